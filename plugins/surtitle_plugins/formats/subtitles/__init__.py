"""SRT, VTT, ASS and SSA subtitles."""

from collections import defaultdict
from collections.abc import Sequence

from surtitle.api import Language
from surtitle.api.documents import Content, Source
from surtitle_plugins.formats.splicing.edits import Edit, Edited
from surtitle_plugins.formats.splicing.files import TextDocument, read_text
from surtitle_plugins.formats.subtitles.cues import ParsedCue
from surtitle_plugins.formats.subtitles.dialects import dialect_of
from surtitle_plugins.formats.subtitles.sentences import sentences_in


class Subtitles(TextDocument):
    def __init__(self, source: Source) -> None:
        super().__init__(source, read_text(source))
        self._dialect = dialect_of(self._file.text, source.path.name)
        self._sentences = sentences_in(self._dialect.cues, source.path.name, source.options.cue_by_cue)
        self.passages = [sentence.passage for sentence in self._sentences]
        self.omissions = [*self.omissions, *self._dialect.omissions]

    def _text(self, translations: Sequence[Content | None], target: Language, bilingual: bool) -> str:
        text, dialect = self._file.text, self._dialect
        by_cue: dict[ParsedCue, list[Edit]] = defaultdict(list)
        for sentence, translation in zip(self._sentences, translations, strict=True):
            for cue, edit in sentence.edits(translation, target, dialect) if translation else ():
                by_cue[cue].append(edit)
        edits = list(dialect.settings(target)) if by_cue and not bilingual else []
        for cue, changes in by_cue.items():
            start, end = cue.tokens[0].start, cue.tokens[-1].end
            translated = Edited(text, changes).copy(start, end)
            edits.append(Edit(start, end, dialect.both(text[start:end], translated) if bilingual else translated))
        return str(Edited(text, edits))


open_subtitles = Subtitles
