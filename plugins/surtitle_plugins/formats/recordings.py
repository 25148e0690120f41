"""Audio and video files, which become subtitles."""

from collections.abc import Sequence
from pathlib import Path

from surtitle.api import Language, msg
from surtitle.api.documents import Content, Omission, Passage, PlainDocument, Source, words_of
from surtitle.layout.cues import Cue, as_srt, clock


class RecordingDocument(PlainDocument):
    suits_bilingual = True

    def __init__(self, source: Source) -> None:
        self.suffix = ".srt"
        self._speech = source.hear(source.path)
        self.passages = [Passage((each.text,), clock(each.start)) for each in self._speech if not each.unclear]
        unclear = msg("Speech was heard there, but not understood.")
        self.omissions = [Omission(clock(each.start), unclear) for each in self._speech if each.unclear]

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        cues, remaining = [], iter(translations)
        for speech in self._speech:
            translation = None if speech.unclear else next(remaining)
            texts = [speech.text, words_of(translation)] if translation else [speech.text]
            cues.append(Cue(speech.start, speech.end, texts if bilingual else texts[-1:], words=speech.words))
        path.write_bytes(as_srt(cues).encode())
        return ()


open_recording = RecordingDocument
