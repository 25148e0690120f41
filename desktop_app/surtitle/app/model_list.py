"""The tables of what this machine can run, which both front ends show."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from surtitle.api import join_with, msg, telling
from surtitle.app.services import Services
from surtitle.engines.recogniser_process import whisper_has_gpu
from surtitle.engines.translator_process import usable_gpus
from surtitle.models.catalogue import (
    CATALOGUE,
    DEFAULT_VOICES,
    KINDS,
    OCR,
    QUICK,
    SPEECH,
    TRANSLATION,
    CatalogueModel,
    Kind,
    entries_of,
    size_in_words,
)
from surtitle.models.hardware import Fit, Hardware, find_hardware
from surtitle.models.languages import find_language
from surtitle.models.store import Model

READING_HEADINGS = (msg("Language"), msg("State"), msg("Size"))
QUICK_HEADINGS = (msg("Languages"), msg("State"), msg("Size"))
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


@dataclass(frozen=True)
class QuickRow:
    entry: CatalogueModel
    stored: Model | None
    cells: tuple[str, ...]


def this_machine() -> Hardware:
    return find_hardware(usable_gpus(), cuda_works=whisper_has_gpu)


def speech_model_for(hardware: Hardware, languages: Collection[str] = ()) -> CatalogueModel:
    """The best for these language codes that keeps up with a speaker while a translator runs beside it.

    With no languages it is a Whisper, because anything may be spoken.
    """
    gibibytes = hardware.memory / 2**30
    video_gibibytes = max((gpu.total for gpu in hardware.gpus), default=0) / 2**30 if hardware.has_cuda else 0
    keeps_up = {
        # Machines report a little less than their nominal 6 or 8 GiB.
        "whisper-large-v3-turbo": video_gibibytes >= 5.5 and gibibytes >= 7,
        "parakeet": bool(languages) and hardware.cores >= 2 and gibibytes >= 7,
        # In English alone it is no better than Whisper.
        "sensevoice": bool(set(languages) - {"en"}) and gibibytes >= 3,
        "whisper-small": (hardware.has_cuda or hardware.cores >= 8) and hardware.cores >= 2 and gibibytes >= 3,
        "whisper-base": hardware.cores >= 2 and gibibytes >= 3,
        "whisper-tiny": True,
    }
    ranked = sorted(keeps_up, key=lambda each: (not CATALOGUE[each].takes(languages), not keeps_up[each]))
    # Where no model knows them all, the caller says which is lacking.
    return CATALOGUE[ranked[0]]


def installed_speech_model(services: Services, languages: Collection[str] = ()) -> CatalogueModel | None:
    """The user's choice if it knows these language codes, else the best installed one that does."""
    saved = (services.settings.speech_model or "").casefold()
    stored = services.candidates(SPEECH)
    # A Whisper that failed its test is still the last resort.
    usable = [
        entry
        for each in stored
        if (entry := each.entry) and entry.takes(languages) and (entry.is_whisper or not services.failed_its_test(each))
    ]
    if usable and usable[0].id == saved:
        return usable[0]
    specialists = [
        each for each in usable if not each.is_whisper and (each.id == "parakeet" or set(languages) != {"en"})
    ]
    return next(iter(specialists if languages and specialists else usable), None)


def lighter_speech_models(
    services: Services, model: CatalogueModel, languages: Collection[str] = ()
) -> list[CatalogueModel]:
    """The installed Whispers to step down to, in order. The other models are about as fast as Whisper base."""
    size = (model if model.is_whisper else CATALOGUE["whisper-base"]).size if model.files else 0
    working = (each.entry for each in services.store.installed(SPEECH) if not services.failed_its_test(each))
    return [each for each in working if each and each.is_whisper and each.size < size and each.takes(languages)]


def list_models(services: Services, hardware: Hardware) -> list[ModelRow]:
    """All but the reading packs and the quick models' directions, which are many and have tables of their own."""
    usual = services.usual_model()
    rows = list(_rows(services, hardware, TRANSLATION, usual))
    if firefox := services.firefox():
        in_use, licence = firefox == usual, next(iter(entries_of(QUICK).values())).licence
        cells = _state(in_use, True, False), size_in_words(firefox.size), Fit.CPU.value, "-", firefox.family.coverage
        rows.append(ModelRow(firefox.id, firefox.name, *cells, licence, True, in_use, TRANSLATION.id))
    for plugin in services.plugins.added("translators"):
        if all(row.id != plugin.name for row in rows):
            in_use, licence = bool(usual and usual.id == plugin.name), msg("See the plugin {package}", plugin.package)
            facts = _state(in_use, True, False), "-", "-", "-", "-", licence
            rows.append(ModelRow(plugin.name, plugin.name, *facts, True, in_use, TRANSLATION.id))
    for kind in KINDS.values():
        if kind not in (TRANSLATION, QUICK, OCR):
            rows += _rows(services, hardware, kind, _in_use(services, kind))
    return rows


def list_quick_models(services: Services) -> list[QuickRow]:
    installed, rows = {model.id: model for model in services.store.installed(QUICK)}, []
    for entry in entries_of(QUICK).values():
        if model := installed.get(entry.id):
            state = msg("failed its test" if services.failed_its_test(model) else "installed")
            size = size_in_words(model.size)
        else:
            state, size = msg("available"), msg("about {size}", size_in_words(entry.size))
        rows.append(QuickRow(entry, model, (entry.coverage, state, size)))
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
    recommended = hardware.recommended, speech_model_for(hardware, _spoken_languages(services)), DEFAULT_VOICES
    for model in (installed | entries).values():
        entry, local = entries.get(model.id), installed.get(model.id)
        size, fingerprint = model.size, local.fingerprint if local else ""
        failed, tested = local is not None and services.failed_its_test(local), results.get(fingerprint)
        in_use = local is not None and local == usual and not failed
        on_cpu = (tested and tested.prefers_cpu) or (entry and entry.cpu_only)
        yield ModelRow(
            model.id,
            model.name,
            msg("failed its test") if failed else _state(in_use, bool(local), entry in recommended),
            size_in_words(size),
            (Fit.CPU if on_cpu else _fit(kind, size, hardware)).value,
            f"{speeds[fingerprint]:.0f}" if fingerprint in speeds else "-",
            (entry or model.family).coverage,
            join_with("{name}. {remark}", (entry.licence, entry.restriction)) if entry else msg("Your own file"),
            bool(local),
            in_use,
            kind.id,
            local.revision if local else 0,
            for_speech=kind == SPEECH,
        )


def _in_use(services: Services, kind: Kind) -> Model | None:
    if kind == SPEECH and (entry := installed_speech_model(services, _spoken_languages(services))):
        return services.store.find(entry.id, kind)
    return services.chosen(kind) if kind.setting else None


def _spoken_languages(services: Services) -> list[str]:
    return [language.code for language in map(find_language, services.settings.spoken) if language]


def _fit(kind: Kind, size: int, hardware: Hardware) -> Fit:
    if kind.gpu == "any":
        return hardware.fit(size)
    return Fit.GPU if kind.gpu == "cuda" and hardware.has_cuda else Fit.CPU


def _state(in_use: bool, installed: bool, recommended: bool) -> str:
    return msg("in use" if in_use else "installed" if installed else "recommended" if recommended else "available")
