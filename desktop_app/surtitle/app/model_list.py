"""The tables of what this machine can run, which both front ends show."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from surtitle.api import join_with, msg, telling
from surtitle.app.services import Services
from surtitle.engines.recogniser_process import whisper_has_gpu
from surtitle.engines.translator_process import usable_gpus
from surtitle.models.catalogue import (
    CATALOGUE,
    KINDS,
    OCR,
    SPEECH,
    TRANSLATION,
    CatalogueModel,
    Kind,
    entries_of,
    size_in_words,
)
from surtitle.models.hardware import Fit, Hardware, find_hardware
from surtitle.models.store import Model

READING_HEADINGS = (msg("Language"), msg("State"), msg("Size"))
HEADINGS = (msg("State"), msg("Size"), msg("Runs"), msg("Tokens a second"), msg("Languages"))


@dataclass(frozen=True)
class ModelRow:
    id: str
    name: str
    state: str
    size: str
    runs: str
    speed: str
    coverage: str
    licence: str
    installed: bool
    in_use: bool
    kind: str
    revision: int = 0
    for_speech: bool = False
    """For `doctor --json`."""

    @property
    def cells(self) -> tuple[str, ...]:
        state = msg("{state}, revision {revision}", self.state, self.revision) if self.revision else self.state
        return state, self.size, self.runs, self.speed, self.coverage


@dataclass(frozen=True)
class ReadingRow:
    entry: CatalogueModel
    own: bool
    """In the store, so that Surtitle can remove it."""
    with_tesseract: bool
    system_copy: Model | None
    """Tesseract's, if it says where that is."""

    @property
    def installed(self) -> bool:
        return self.own or self.with_tesseract

    @property
    def cells(self) -> tuple[str, ...]:
        state = msg("installed" if self.own else "came with Tesseract" if self.with_tesseract else "available")
        return self.entry.coverage, state, size_in_words(self.entry.size)


def this_machine() -> Hardware:
    return find_hardware(usable_gpus(), cuda_works=whisper_has_gpu)


def speech_model_for(hardware: Hardware) -> CatalogueModel:
    """The largest that keeps up with a speaker while a translator runs beside it."""
    if hardware.cores < 2 or hardware.memory < 3 * 2**30:
        return CATALOGUE["whisper-tiny"]
    return CATALOGUE["whisper-small" if hardware.has_cuda or hardware.cores >= 8 else "whisper-base"]


def list_models(services: Services, hardware: Hardware) -> list[ModelRow]:
    """All but the reading packs, which are many and have a table of their own."""
    usual = services.usual_model()
    rows = list(_rows(services, hardware, TRANSLATION, usual))
    for plugin in services.plugins.added("translators"):
        if all(row.id != plugin.name for row in rows):
            in_use, licence = bool(usual and usual.id == plugin.name), msg("See the plugin {package}", plugin.package)
            facts = _state(in_use, True, False), "-", "-", "-", "-", licence
            rows.append(ModelRow(plugin.name, plugin.name, *facts, True, in_use, TRANSLATION.id))
    for kind in KINDS.values():
        if kind not in (TRANSLATION, OCR):
            rows += _rows(services, hardware, kind, services.chosen(kind) if kind.setting else None)
    return rows


def list_reading_packs(services: Services) -> list[ReadingRow]:
    """Asks Tesseract, so keep it off the GUI thread."""
    system: dict[str, Path | None] = {}
    with telling(services.notify):
        system = services.plugins.load("text_recognisers", "tesseract")(1).system_packs()
    own, rows = {model.id for model in services.store.installed(OCR)}, []
    for entry in entries_of(OCR).values():
        path = system.get(code := Path(entry.contents[0]).stem)
        copy = Model.in_folder(entry, path.parent) if path else None
        rows.append(ReadingRow(entry, entry.id in own, code in system, copy))
    return rows


def _rows(services: Services, hardware: Hardware, kind: Kind, usual: Model | None) -> Iterator[ModelRow]:
    entries, installed = entries_of(kind), {model.id: model for model in services.store.installed(kind)}
    speeds, results = services.speeds.all(), services.self_tests.all()
    recommended = hardware.recommended, speech_model_for(hardware)
    for model in (installed | entries).values():
        entry, local = entries.get(model.id), installed.get(model.id)
        size, fingerprint = model.size, local.fingerprint if local else ""
        in_use, tested = local is not None and local == usual, results.get(fingerprint)
        yield ModelRow(
            model.id,
            model.name,
            _state(in_use, bool(local), entry in recommended),
            size_in_words(size),
            (Fit.CPU if tested and tested.prefers_cpu else _fit(kind, size, hardware)).value,
            f"{speeds[fingerprint]:.0f}" if fingerprint in speeds else "-",
            (entry or model.family).coverage,
            join_with("{name}. {remark}", (entry.licence, entry.restriction)) if entry else msg("Your own file"),
            bool(local),
            in_use,
            kind.id,
            local.revision if local else 0,
            for_speech=kind == SPEECH,
        )


def _fit(kind: Kind, size: int, hardware: Hardware) -> Fit:
    if kind.gpu == "any":
        return hardware.fit(size)
    return Fit.GPU if kind.gpu == "cuda" and hardware.has_cuda else Fit.CPU


def _state(in_use: bool, installed: bool, recommended: bool) -> str:
    return msg("in use" if in_use else "installed" if installed else "recommended" if recommended else "available")
