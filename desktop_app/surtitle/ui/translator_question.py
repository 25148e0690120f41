"""The banner that asks for what a waiting action lacks: a model, or languages that the model translates."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from surtitle.api import Fix, Notice
from surtitle.app.services import refusal_of
from surtitle.app.targets import system_languages, written_by
from surtitle.models.catalogue import DEFAULT, size_in_words
from surtitle.models.hardware import Hardware
from surtitle.models.languages import ENGLISH
from surtitle.models.store import Model
from surtitle.ui.banners import Actions, Banners
from surtitle.ui.workspace import Workspace

_MOST_LANGUAGES = 3

_Answers = dict[str, Callable[[], object]]


class TranslatorQuestion(QObject):
    """It shows for as long as something waits, so nothing starts unannounced. Closing it gives up."""

    def __init__(
        self,
        workspace: Workspace,
        banners: Banners,
        remedies_for: Callable[[Notice], Actions],
        list_targets: Callable[[], None],
    ) -> None:
        super().__init__(banners)
        self._workspace, self._banners = workspace, banners
        self._remedies_for, self._list_targets = remedies_for, list_targets
        self._recommended = DEFAULT
        self._hardware_sought = False
        self._shown = ""
        workspace.waiting_changed.connect(self._ask)
        workspace.models_changed.connect(self._ask)
        workspace.hardware_found.connect(self._on_hardware)

    def _on_hardware(self, hardware: Hardware) -> None:
        self._hardware_sought = True
        if hardware.recommended != self._recommended:
            self._recommended = hardware.recommended
            self._ask()

    def _ask(self) -> None:
        workspace = self._workspace
        self._banners.dismiss(self._shown)
        if not workspace.waiting or workspace.can_translate:
            return
        question, answers = self._about(workspace.service.model) if workspace.service else self._about_a_model()
        self._shown = "\n".join([question, *self._remarks()])
        workspace.asked.emit(self._shown, answers)
        self._banners.pin(self._shown, workspace.stop_waiting)
        if not self._hardware_sought:
            self._hardware_sought = True
            workspace.find_hardware()

    def _remarks(self) -> list[str]:
        workspace, remarks = self._workspace, []
        if files := list(dict.fromkeys(path for each in workspace.waiting for path in each.files)):
            remarks.append(f"{len(files)} files are waiting." if files[1:] else f"“{files[0].name}” is waiting.")
        if workspace.coming_model:
            remarks.append(f"Surtitle carries on when {workspace.coming_model.name} has been downloaded.")
        return remarks

    def _about_a_model(self) -> tuple[str, _Answers]:
        return "Translating needs a model.", self._other_models(Fix.USE_STARTER, Fix.USE_FILE)

    def _about(self, model: Model) -> tuple[str, _Answers]:
        workspace, family = self._workspace, model.family
        target, refusal = workspace.target, refusal_of(model, workspace.pair)
        if target and family.writes(target):
            answers: _Answers = {"Detect the language": partial(workspace.save, source=None)}
        else:
            answers = self._targets(model)
        if target and refusal:
            question = refusal.message
        else:
            question = f"Which language do you want to translate into? {model.name} covers {family.coverage}."
        return question, answers | self._other_models(Fix.CHOOSE_MODEL)

    def _targets(self, model: Model) -> _Answers:
        written = written_by(model)
        likely = dict.fromkeys(each for each in (*system_languages(), ENGLISH) if each in written)
        offered = list(likely)[:_MOST_LANGUAGES] if len(written) > _MOST_LANGUAGES else written
        answers: _Answers = {
            model.family.label_of(each): partial(self._workspace.save, target=each.code) for each in offered
        }
        return answers | ({"Another language…": self._list_targets} if len(written) > len(offered) else {})

    def _other_models(self, *fixes: Fix) -> _Answers:
        """First one that translates the pair: an installed one, or else a download."""
        workspace, pair = self._workspace, self._workspace.pair
        if workspace.coming_model:
            return {}
        in_use = workspace.service.model.id if workspace.service else None
        installed = [each for each in workspace.services.store.installed() if each.id != in_use]
        entry, answers = self._recommended, _Answers()
        size, download = size_in_words(entry.size), partial(workspace.download, entry)
        if model := next((each for each in installed if not refusal_of(each, pair)), None):
            use = partial(workspace.save, model=model.id, use_server=False)
            answers[f"Use {model.name} for {pair.target.name}"] = use
        elif not in_use:
            answers[f"Download {entry.name} ({size})"] = download
        elif entry.family.translates(pair.source or ENGLISH, pair.target):
            answers[f"Download {entry.name} ({size}) for {pair.target.name}"] = download
        return answers | dict(self._remedies_for(Notice("", fixes)))
