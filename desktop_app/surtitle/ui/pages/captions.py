"""The Captions page."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QFileDialog, QProgressBar, QStackedWidget, QWidget

from surtitle.api import Notice
from surtitle.speech.events import Caption, Level, Removed, Speaker
from surtitle.speech.export import export_transcript
from surtitle.speech.transcripts import Meeting, Transcript
from surtitle.ui import fields
from surtitle.ui.captions.controller import Captioning
from surtitle.ui.captions.corrections import Corrections
from surtitle.ui.captions.transcript_view import TranscriptView
from surtitle.ui.parts import STRETCH, button, column, heading, label, row
from surtitle.ui.wording import tr
from surtitle.ui.workspace import Workspace

_SOURCES = {"This computer's sound": "system", "The microphone": "microphone", "Both": "both"}
_EXPORTS = {
    "Subtitles (*.srt)": ".srt",
    "Web subtitles (*.vtt)": ".vtt",
    "Text (*.txt)": ".txt",
    "Markdown (*.md)": ".md",
}
_METER_FLOOR = -80


class CaptionsPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.captioning = captioning = Captioning(workspace)
        self._transcript: Transcript | None = None
        self._start = button("Start captions", captioning.toggle, main=True)
        self._source = fields.choice(workspace, "caption_source", _SOURCES)
        self._source.setAccessibleName(tr("Listen to"))
        self._source.setMinimumHeight(30)
        self._recording = button("Caption a recording…", self._choose_recording)
        self._state = label(wrap=False)
        self.meters = {speaker: _meter(speaker) for speaker in Speaker}
        self.meetings = QComboBox(placeholderText=tr("Earlier transcripts"))
        self.meetings.setAccessibleName(tr("Transcripts"))
        self.meetings.setMinimumHeight(30)
        self.meetings.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.meetings.setMinimumContentsLength(22)
        self.meetings.activated.connect(lambda: self._reopen(self.meetings.currentData()))
        self.search = fields.line_edit("Search the transcript")
        self.view = TranscriptView()
        self.corrections = Corrections(workspace)
        self._delete = button("Delete…", self._ask_to_delete)
        self._for_transcript = (self.search, button("Copy", self.view.copy), button("Export…", self._choose_export))
        empty = label("Press Start captions, and read along in a bar above your call.\nThe transcript appears here.")
        empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._body = QStackedWidget()
        self._body.addWidget(empty)
        self._body.addWidget(self.view)
        options = row(
            label("Also into", wrap=False),
            fields.more_languages(workspace, "caption_targets"),
            fields.switch(workspace, "caption_original", "Show the original too"),
            fields.switch(workspace, "caption_locked", "Lock the bar"),
            STRETCH,
        )
        layout = column(
            row(heading("Captions"), STRETCH, self._state, *self.meters.values()),
            row(self._start, label("Listen to", wrap=False), self._source, STRETCH, self._recording),
            options,
            self._body,
            self.corrections,
            row(self.meetings, *self._for_transcript, self._delete),
        )
        layout.setStretchFactor(self._body, 1)
        self.setLayout(layout)
        self.search.textChanged.connect(self.view.search)
        self.view.itemSelectionChanged.connect(self._on_selection)
        captioning.state_changed.connect(self._on_state)
        captioning.began.connect(self._present)
        captioning.changed.connect(self._on_change)
        captioning.level_changed.connect(self._on_level)
        self._present(None)

    def showEvent(self, event: QShowEvent) -> None:
        self._list_meetings()

    def export_file(self, path: Path) -> None:
        workspace, captions = self._workspace, self._transcript.captions if self._transcript else []
        workspace.relay.in_background(
            lambda: export_transcript(path, captions, workspace.services.settings.caption_original),
            lambda _: workspace.noticed.emit(Notice(f"The transcript is in {path}.")),
            workspace.noticed.emit,
        )

    def _on_state(self) -> None:
        busy = bool(self.captioning.state)
        self._state.setText(self.captioning.state)
        self._start.setText(self.captioning.stop_label if busy else "Start captions")
        for each in (self._source, self._recording, self.meetings):
            each.setEnabled(not busy)
        self._delete.setEnabled(self._transcript is not None and not busy)
        if not busy:
            for meter in self.meters.values():
                meter.hide()
            self._list_meetings()

    def _on_level(self, level: Level) -> None:
        meter = self.meters[level.speaker]
        meter.setValue(round(min(0, max(level.decibels, meter.value() - 2, _METER_FLOOR))))
        meter.show()

    def _on_change(self, change: Caption | Removed) -> None:
        if isinstance(change, Caption):
            self.view.put(change)
        else:
            self.view.remove(change.id)

    def _on_selection(self) -> None:
        selected = self.view.selected
        self.corrections.present(selected[0] if len(selected) == 1 else None, partial(self._keep, self._transcript))

    def _keep(self, transcript: Transcript | None, caption: Caption) -> None:
        if transcript:
            transcript.take(caption, save=transcript.is_kept)
        if transcript is self._transcript:
            self.view.put(caption)

    def _present(self, transcript: Transcript | None) -> None:
        self._transcript = transcript
        self.search.clear()
        self.view.fill(transcript.captions if transcript else [], follow=self.captioning.is_listening)
        self._body.setCurrentIndex(transcript is not None)
        for each in self._for_transcript:
            each.setEnabled(transcript is not None)
        self._delete.setEnabled(transcript is not None and not self.captioning.state)
        self._list_meetings()

    def _list_meetings(self) -> None:
        def fill(meetings: list[Meeting]) -> None:
            self.meetings.clear()
            for meeting in meetings:
                self.meetings.addItem(meeting.name, meeting)
            shown = self._transcript and self._transcript.meeting
            self.meetings.setCurrentIndex(meetings.index(shown) if shown in meetings else -1)

        if self.isVisible():
            self._workspace.relay.in_background(self.captioning.store.meetings, fill, self._workspace.noticed.emit)

    def _reopen(self, meeting: Meeting) -> None:
        workspace = self._workspace
        load = partial(Transcript, self.captioning.store, meeting.title, workspace.services.notify, meeting)

        def present(transcript: Transcript) -> None:
            if not self.captioning.is_listening:
                self._present(transcript)

        workspace.relay.in_background(load, present, workspace.noticed.emit)

    def _ask_to_delete(self) -> None:
        workspace, doomed = self._workspace, self._transcript
        assert doomed

        def delete() -> None:
            workspace.relay.in_background(
                doomed.delete,
                lambda _: self._present(None) if self._transcript is doomed else self._list_meetings(),
                workspace.noticed.emit,
            )

        workspace.asked.emit(f"Delete “{doomed.meeting.name}” for good?", {"Delete the transcript": delete})

    def _choose_recording(self) -> None:
        if name := QFileDialog.getOpenFileName(self, tr("Choose an audio or video file"))[0]:
            self.captioning.start(Path(name))

    def _choose_export(self) -> None:
        dialog = QFileDialog(self, tr("Export the transcript"), "transcript", ";;".join(_EXPORTS))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(".srt")
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(_EXPORTS[kind]))
        if dialog.exec():
            self.export_file(Path(dialog.selectedFiles()[0]))


def _meter(speaker: Speaker) -> QProgressBar:
    meter = QProgressBar(minimum=_METER_FLOOR, maximum=0, value=_METER_FLOOR)
    meter.hide()
    meter.setFormat(tr(speaker.capitalize()))
    meter.setAccessibleName(tr(f"Sound level {speaker.capitalize()}") if speaker else tr("Sound level"))
    meter.setFixedSize(120, 18)
    return meter
