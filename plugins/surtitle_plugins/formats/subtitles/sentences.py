"""Joins cues into sentences, and shares a sentence's translation out over the same cues."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import timedelta

from surtitle.api import Language
from surtitle.api.documents import Content, Passage, words_of
from surtitle_plugins.formats.splicing.edits import Edit
from surtitle_plugins.formats.splicing.line_breaking import lines_of, measure_line, share, width_shown, wrap
from surtitle_plugins.formats.splicing.marks import Fragment, Marks, is_mark, spell, unwrapped
from surtitle_plugins.formats.splicing.tokens import Kind, Token
from surtitle_plugins.formats.subtitles.cues import CuePart, ParsedCue, is_finished, parts_of
from surtitle_plugins.formats.subtitles.dialects import Dialect

_LONGEST_PAUSE, _LONGEST_OVERLAP = 3.0, 0.3
_MOST_CUES = 8
# Lines may be a little wider than usual, if that saves a third one.
_USUAL_WIDTH, _MOST_WIDTH = 42, 48
# Players lay a line out from the left, which would put a full stop at the wrong end.
_RIGHT_TO_LEFT = "\u202b{}\u202c"


class CueSentence:
    def __init__(self, parts: Sequence[CuePart], name: str) -> None:
        self._parts, self._marks = parts, Marks()
        content = [each for part in parts for each in ("\n", *self._marks.lift(part.body, name))]
        self.passage = Passage(unwrapped(content[1:]), str(timedelta(seconds=int(parts[0].cue.start))))

    def edits(self, translation: Content, target: Language, dialect: Dialect) -> Iterator[tuple[ParsedCue, Edit]]:
        if not words_of(translation).strip():
            return
        shares = _balanced(
            self._marks, share(self._marks.pieces(translation), [measure_line(each.body) for each in self._parts], 1)
        )
        for index, part in enumerate(self._parts):
            # With fewer words than cues, the words stay on screen for longer.
            pieces = _with_own_tags(shares[index * len(shares) // len(self._parts)], part, self._marks)
            room = min(max(_USUAL_WIDTH, width_shown(pieces) // 2 + 5), _MOST_WIDTH)
            lines = [
                spell(line, dialect.escape, lambda token: dialect.text[token.start : token.end])
                for line in wrap(pieces, lines_of(part.body), room)
            ]
            breaks = (dialect.text[token.start : token.end] for token in part.body if token.kind is Kind.WRAP)
            form = _RIGHT_TO_LEFT if target.right_to_left else "{}"
            text = next(breaks, dialect.line_break).join(map(form.format, lines))
            yield part.cue, Edit(part.body[0].start, part.body[-1].end, text)


def _balanced(marks: Marks, shares: Sequence[list[Fragment]]) -> list[list[Fragment]]:
    """A style ends with its cue, so one that goes on is closed there and opened again in the next."""
    balanced = []
    opened: list[Token] = []
    for pieces in shares:
        reopened = list(opened)
        for piece in pieces:
            if isinstance(piece, Token) and piece.kind is Kind.OPEN:
                opened.append(piece)
            elif is_mark(piece, Kind.CLOSE):
                opened.pop()
        balanced.append([*reopened, *pieces, *map(marks.closer_of, reversed(opened))])
    return balanced


def _with_own_tags(pieces: Sequence[Fragment], part: CuePart, marks: Marks) -> list[Fragment]:
    """Positions and karaoke times belong to their cue, and keep their order in it."""
    own = iter(marks.anchors_in(part.body))
    placed = [next(own, "") if is_mark(each, Kind.ATOM) else each for each in pieces]
    return [*placed, *own]


def sentences_in(cues: Sequence[ParsedCue], name: str, cue_by_cue: bool) -> list[CueSentence]:
    """Signs and other speakers may come between the cues of a sentence."""
    if cue_by_cue:
        return [CueSentence([part], name) for cue in cues for part in parts_of(cue, name)]
    tracks: dict[str, list[CuePart]] = defaultdict(list)
    for cue in cues:
        tracks[cue.track] += parts_of(cue, name)
    chains = [chain for parts in tracks.values() for chain in _chains(parts)]
    return [CueSentence(chain, name) for chain in sorted(chains, key=lambda chain: chain[0].body[0].start)]


def _chains(parts: Sequence[CuePart]) -> Iterator[Sequence[CuePart]]:
    start = 0
    for index, (part, following) in enumerate(zip(parts, [*parts[1:], None], strict=False), 1):
        finished = is_finished(part.text, following.text if following else "")
        if following is None or finished or not _adjoin(part, following) or index - start == _MOST_CUES:
            yield from [parts[start:index]] if finished or part.closes else _unpunctuated(parts[start:index])
            start = index


def _adjoin(part: CuePart, following: CuePart) -> bool:
    pause = following.cue.start - part.cue.end
    return (
        part.cue is not following.cue
        and -_LONGEST_OVERLAP <= pause <= _LONGEST_PAUSE
        and not (part.closes or following.opens)
    )


def _unpunctuated(parts: Sequence[CuePart]) -> Iterator[Sequence[CuePart]]:
    """In lyrics and titles no sentence ever ends. Only a comma or a small letter shows that one goes on."""
    start = 0
    for index in range(1, len(parts)):
        if not parts[index].text[:1].islower() and not parts[index - 1].text.endswith((",", "，", "、", "،")):
            yield parts[start:index]
            start = index
    yield parts[start:]
