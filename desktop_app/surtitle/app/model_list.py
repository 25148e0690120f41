"""The table of what this machine can run, which both front ends show."""

from collections.abc import Iterator
from dataclasses import dataclass

from surtitle.app.ocr_packs import ocr_store
from surtitle.app.services import Services
from surtitle.app.speech_models import speech_store, usual_speech_model
from surtitle.app.speeds import known_speeds
from surtitle.engines.host import usable_gpus
from surtitle.engines.recognition import whisper_has_gpu
from surtitle.models.catalogue import CATALOGUE, size_in_words
from surtitle.models.hardware import Fit, Hardware, find_hardware
from surtitle.models.ocr_packs import find_ocr_pack
from surtitle.models.speech import SPEECH_MODELS, SPOKEN_CODES, speech_model_for

HEADINGS = ("State", "Size", "Runs", "Tokens a second", "Languages")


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
    for_speech: bool = False
    revision: int = 0

    @property
    def cells(self) -> tuple[str, ...]:
        state = f"{self.state}, revision {self.revision}" if self.revision else self.state
        return state, self.size, self.runs, self.speed, self.coverage


def this_machine() -> Hardware:
    return find_hardware(usable_gpus(), cuda_works=whisper_has_gpu)


def list_models(services: Services, hardware: Hardware) -> list[ModelRow]:
    installed = {model.id: model for model in services.store.installed()}
    usual, speeds, results = services.usual_model(), known_speeds(services), services.self_tests.all()
    rows = []
    for model in (installed | CATALOGUE).values():
        entry, local = CATALOGUE.get(model.id), installed.get(model.id)
        size = entry.size if entry else installed[model.id].path.stat().st_size
        licence = ". ".join(filter(None, (entry.licence, entry.restriction))) if entry else "Your own file"
        in_use = local is not None and local == usual
        state = _state(in_use, bool(local), entry is hardware.recommended)
        speed = f"{speeds[local.fingerprint]:.0f}" if local and local.fingerprint in speeds else "-"
        tested = results.get(local.fingerprint) if local else None
        runs = Fit.CPU if tested and tested.prefers_cpu else hardware.fit(size)
        facts = size_in_words(size), runs.value, speed, model.family.coverage, licence
        rows.append(
            ModelRow(model.id, model.name, state, *facts, bool(local), in_use, revision=local.revision if local else 0)
        )
    taken = {row.id for row in rows}
    for plugin in services.plugins.added("translators"):
        if plugin.name not in taken:
            taken.add(plugin.name)
            in_use, licence = bool(usual and usual.id == plugin.name), f"See the plugin {plugin.package}"
            facts = "-", "-", "-", "-", licence
            rows.append(ModelRow(plugin.name, plugin.name, _state(in_use, True, False), *facts, True, in_use))
    return [*rows, *_speech_rows(services, hardware)]


def remove_model(services: Services, model_id: str) -> None:
    if speech_model := SPEECH_MODELS.get(model_id.casefold()):
        speech_store(services).remove(speech_model)
    elif pack := find_ocr_pack(model_id):
        ocr_store(services).remove(pack)
    else:
        services.store.remove(model_id)


def _speech_rows(services: Services, hardware: Hardware) -> Iterator[ModelRow]:
    installed, usual = speech_store(services).installed(), usual_speech_model(services)
    runs = Fit.GPU if hardware.has_cuda else Fit.CPU
    for model in SPEECH_MODELS.values():
        state = _state(model is usual, model in installed, model is speech_model_for(hardware))
        facts = size_in_words(model.size), runs.value, "-", f"speech in {len(SPOKEN_CODES)} languages", model.licence
        yield ModelRow(model.id, model.name, state, *facts, model in installed, model is usual, for_speech=True)


def _state(in_use: bool, installed: bool, recommended: bool) -> str:
    return "in use" if in_use else "installed" if installed else "recommended" if recommended else "available"
