"""Corrects what was heard, or its translation."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from surtitle.api import Priority, msg
from surtitle.app.captioning import NO_MODEL
from surtitle.app.desktop import DesktopServices
from surtitle.app.translator import Translator
from surtitle.models.languages import LANGUAGES
from surtitle.speech.events import UNCLEAR, Caption, Wording
from surtitle.translation.memory.store import Entry
from surtitle.translation.segments import Scope, Segment, Translation
from surtitle.ui.fields import line_edit
from surtitle.ui.parts import button, row
from surtitle.ui.wording import localised


class Corrections(QWidget):
    def __init__(self, services: DesktopServices, translator: Translator) -> None:
        super().__init__()
        self._services, self._translator = services, translator
        self._caption: Caption | None = None
        self._keep: Callable[[Caption], Caption] = lambda caption: caption
        self.editors: list[QLineEdit] = []
        """The original's, then one for each translation."""
        self._form = QFormLayout()
        self.setLayout(row(self._form, button(msg("Save the correction"), self._save), grows=self._form))
        self.hide()

    @property
    def is_being_edited(self) -> bool:
        return any(editor.isModified() for editor in self.editors)

    def present(self, caption: Caption | None, keep: Callable[[Caption], Caption]) -> None:
        """`keep` returns the line as it has kept it."""
        self._caption, self._keep = caption if caption and caption.final else None, keep
        self.setVisible(self._caption is not None)
        while self._form.rowCount():
            self._form.removeRow(0)
        self.editors = []
        for wording in (caption.source, *caption.translations) if caption else ():
            name = LANGUAGES[wording.language].name if self.editors else msg("Heard")
            editor = line_edit(name)
            editor.setText("" if wording.text == UNCLEAR else wording.text)
            editor.setCursorPosition(0)
            editor.returnPressed.connect(self._save)
            self._form.addRow(localised(name), editor)
            self.editors.append(editor)

    def _save(self) -> None:
        """A corrected translation is remembered. The others follow a corrected original, or are tried again.

        What the user makes of unclear speech is only a guess, so it is not remembered.
        """
        service, before, keep = self._translator.service, self._caption, self._keep
        heard, *texts = (editor.text().strip() for editor in self.editors)
        if not (before and heard):
            return
        language = before.source.language
        wordings = {each.language: each for each in before.translations}
        outdated = []
        for old, text in zip(before.translations, texts, strict=True):
            if text and text != old.text:
                wordings[old.language] = Wording.whole(old.language, text)
                if not before.is_unclear:
                    self._translator.correct(Entry(heard, language, old.language, text))
            elif old.error or heard != before.source.text:
                wordings[old.language] = Wording.whole(
                    old.language, heard, None if old.language == language else NO_MODEL
                )
                pair = LANGUAGES[language], LANGUAGES[old.language]
                outdated.append(Segment(heard, *pair, priority=Priority.CAPTIONS, scope=Scope(private=True)))

        def finish(translations: list[Translation]) -> None:
            wordings.update((each.segment.target.code, Wording.of(each)) for each in translations)
            caption = replace(before, source=Wording.whole(language, heard), translations=tuple(wordings.values()))
            caption = keep(caption if heard == before.source.text else replace(caption, words=()))
            if self._caption is before:
                self.present(caption, keep)

        self._services.background.run(lambda: service.translate(outdated) if service else [], finish)
