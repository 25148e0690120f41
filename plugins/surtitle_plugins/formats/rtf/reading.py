"""Walks an RTF file, and collects its paragraphs."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial

import regex

from surtitle.api import SurtitleError, msg
from surtitle.api.documents import Omission
from surtitle_plugins.formats.office.measuring import is_fixed_width
from surtitle_plugins.formats.rtf.formatting import Direction, Font, Letters
from surtitle_plugins.formats.rtf.shapes import EDGES, Shape, TextBox
from surtitle_plugins.formats.rtf.syntax import decoded, tokens_of
from surtitle_plugins.formats.splicing.tokens import Kind, check_depth

_STORIES = {
    **dict.fromkeys(("header", "headerl", "headerr", "headerf"), msg("Headers")),
    **dict.fromkeys(("footer", "footerl", "footerr", "footerf"), msg("Footers")),
    **dict.fromkeys(("shptxt", "dptxbxtext"), msg("Text boxes")),
    "footnote": msg("Footnotes"),
    "annotation": msg("Comments"),
}
_NOT_TEXT = regex.compile(
    r"""(font|color|file|rev)tbl|stylesheet|info|list(override)?table|template|listtext|pn(text|txt[ab])?|xe|tc|txe|upr
    |pict|nonshppict|object|shp(grp)?|do|nonesttables|a?ftn(sepc?|cn)|mmath(Pr)?|NeXTGraphic|bkmk(start|end)""",
    regex.VERBOSE,
)
"""Groups that hold none, besides those that a star marks."""
_NEED_NOT_MOVE = regex.compile(r"\{\s*(\\\*\s*)?\\(bkmk(start|end)\s+(_GoBack|_Hlk|OLE_LINK)|xml(open|close))")
_PARAGRAPH_ENDS = {"par", "cell", "nestcell", "row", "nestrow", "sect"}
_GAPS = regex.compile(r"tab|page|column|p(mar|ind)tabq[lcr]")
_COMPUTED = {"chftn": "", "chatn": "", "chpgn": "1", "sectnum": "1", "chtime": "12:00"}
_COMPUTED |= dict.fromkeys(("chdate", "chdpl", "chdpa"), "1.1.2000")
_WORDED_FIELDS = regex.compile(r"(?i)\s*(HYPERLINK|TOC|INDEX|REF|STYLEREF)\b")
"""Their results are the document's own words."""
_PHRASE = regex.compile(r"[^\W\d]{2,}\W+[^\W\d]{2,}\W+[^\W\d]{2,}")
_CHARACTER_SETS = {"ansi": 1252, "mac": 10000, "pc": 437, "pca": 850}
_FIELDS_LEFT = msg("The wording of fields, citations, equations and list choices was kept.")
_LEFT = {"ffl": _FIELDS_LEFT, "object": msg("An embedded object was not translated.")}


@dataclass(frozen=True, slots=True)
class Item:
    """Words, something that is kept whole, or an end of a link."""

    kind: Kind
    start: int
    end: int
    letters: Letters
    words: str = ""
    fallback: int = 1
    """Its \\uc."""
    font: str = ""

    @property
    def is_fixed_width(self) -> bool:
        return is_fixed_width(self.font)


@dataclass
class Paragraph:
    place: str
    depth: int
    """How many stories lie around its own."""
    box: TextBox | None = None
    stretches: list[list[Item]] = field(default_factory=lambda: [[]])
    """Parted by tabs and wide gaps."""
    direction: Direction | None = None
    """As it is at its first words."""
    end: int = 0


@dataclass
class _Story:
    """The body, a header, a footnote or the like."""

    paragraph: Paragraph


@dataclass
class _Field:
    start: int
    story: _Story | None
    instruction: list[str] = field(default_factory=list)
    result: list[str] = field(default_factory=list)
    result_end: int | None = None
    """Only if the result is translated."""


@dataclass
class _Group:
    start: int = 0
    letters: Letters = field(default_factory=Letters)
    direction: Direction = field(default_factory=Direction)
    fallback: int = 1
    story: _Story | None = None
    words: list[str] | None = None
    """Takes the text that belongs to no story."""
    in_field: _Field | None = None
    in_font_table: bool = False
    shape: Shape | None = None
    """Not in its text box."""
    depth: int = 0
    is_starred: bool = False
    when_closed: tuple[Callable[[int], None], ...] = ()


class Reader:
    def __init__(self, text: str, name: str) -> None:
        self.paragraphs: list[Paragraph] = []
        self.omissions: dict[Omission, None] = {}
        self.shapes: list[Shape] = []
        self._text, self._name = text, name
        self._fonts: dict[int, Font] = {}
        self._font = Font()
        self._code_page, self._usual_font = 1252, 0
        self._last_end = 0
        self._body = _Story(Paragraph(msg("Body"), 0))
        self._groups = [_Group(story=self._body)]
        self._read()

    def _read(self) -> None:
        for token in tokens_of(self._text):
            group = self._groups[-1]
            if token["open"]:
                self._groups.append(inner := copy(group))
                inner.start, inner.is_starred, inner.when_closed = token.start(), False, ()
                check_depth(len(self._groups) - 1, self._name)
            elif token["close"]:
                for action in self._groups.pop().when_closed:
                    action(token.end())
                if len(self._groups) == 1:
                    self._end_paragraph(self._body, token.start())
                    if "\\par" in self._text[token.end() :]:
                        self._omit(self._body, msg("Text after the document's end, which no program shows, was left."))
                    return
            elif token["text"]:
                self._read_text(group, token)
            elif token["symbol"] == "*":
                group.is_starred = True
            elif word := "par" if token["symbol"] in ("\r", "\n") else "tab" if token["gap"] else token["word"]:
                self._read_word(group, word, token)
            elif token["line"]:
                self._read_word(group, "line", token)
        raise SurtitleError("{name} is cut off. Save or download it again.", self._name)

    def _read_text(self, group: _Group, token: regex.Match[str]) -> None:
        if group.story is None and group.words is None:
            return
        fonts = [self._fonts.get(number, Font()) for number in group.letters.fonts or [self._usual_font]]
        font = next((each for each in fonts if each.charset), fonts[0])
        words = decoded(token[0], font.codec(self._code_page), group.fallback)
        if group.story is None:
            assert group.words is not None
            group.words.append(words)
            return
        hidden = group.letters.is_on("v") or group.letters.is_on("deleted")
        if unread := "\ufffd" in words and not font.is_symbolic:
            self._omit(group.story, msg("Some text is in an encoding that could not be read, and was left."))
        if hidden or unread or font.is_symbolic:
            self._add(group.story, Item(Kind.ATOM, *token.span(), group.letters, "□" * (not hidden), group.fallback))
        else:
            item = Item(Kind.TEXT, *token.span(), group.letters, words, group.fallback, font.family)
            self._add(group.story, item)
            group.story.paragraph.direction = group.story.paragraph.direction or group.direction

    def _read_word(self, group: _Group, word: str, token: regex.Match[str]) -> None:
        number, story = token["number"] or "", group.story
        if word in _LEFT:
            self._omit(story or self._body, _LEFT[word])
        if word in _STORIES:
            self._start_story(group, word)
        elif word in ("field", "fldinst", "fldrslt"):
            self._read_field(group, word, token.end())
        elif (group.is_starred and word != "cs") or _NOT_TEXT.fullmatch(word):
            if word == "shp" or (word == "do" and not group.shape):  # A shape may hold an older form of itself.
                group.shape = Shape((story or self._body).paragraph.place)
                self.shapes.append(group.shape)
            self._keep_whole(group)
            group.in_font_table = word == "fonttbl"
            if word == "pn":  # It numbers the paragraphs around it.
                self._groups[-2].direction = replace(self._groups[-2].direction, listed=True)
        elif group.in_font_table:
            self._read_font(group, word, int(number or 0))
        elif group.shape and word in (*EDGES, "sn", "sv"):
            _read_shape(group, group.shape, word, int(number or 0))
        elif story and word in _PARAGRAPH_ENDS:
            self._end_paragraph(story, token.start())
        elif story and _GAPS.fullmatch(word):
            story.paragraph.stretches.append([])
        elif story and word == "line":
            self._add(story, Item(Kind.BREAK, *token.span(), group.letters, fallback=group.fallback))
        elif story and word in _COMPUTED:
            self._add(story, Item(Kind.ATOM, *token.span(), group.letters, _COMPUTED[word]))
        elif word == "uc":
            group.fallback = max(0, int(number or 1))
        elif word == "deff":
            self._usual_font = int(number or 0)
        elif word == "ansicpg" or word in _CHARACTER_SETS:
            self._code_page = int(number or 0) or _CHARACTER_SETS.get(word, 1252)
        else:
            group.letters = group.letters.after(word, number)
            group.direction = group.direction.after(word, number, token.end())
        group.is_starred = False

    def _read_font(self, group: _Group, word: str, number: int) -> None:
        if word == "f":
            self._font = self._fonts[number] = Font()
            group.words = self._font.name
        elif word == "fcharset":
            self._font.charset = number
        elif word == "cpg":
            self._font.code_page = number

    def _keep_whole(self, group: _Group) -> None:
        stays = _NEED_NOT_MOVE.match(self._text, group.start) and not group.in_field
        if group.story and self._last_end <= group.start and not stays:
            group.when_closed += (partial(self._add_whole, group.story, group.start, []),)
        group.story = group.words = None

    def _add_whole(self, story: _Story, start: int, words: list[str], end: int) -> None:
        around = self._groups[-1]
        self._add(story, Item(Kind.ATOM, start, end, around.letters, "".join(words).strip(), around.fallback))

    def _start_story(self, group: _Group, word: str) -> None:
        self._keep_whole(group)
        group.depth, group.direction, group.in_field = group.depth + 1, Direction(), None
        box, group.shape = TextBox(group.shape) if group.shape else None, None
        story = group.story = _Story(Paragraph(_STORIES[word], group.depth, box))
        group.when_closed += (lambda end: self._end_paragraph(story, end - 1),)

    def _read_field(self, group: _Group, word: str, end: int) -> None:
        if word == "field":
            # Without a group of its own, a field cannot be moved, and its result is read as any other text.
            if self._last_end <= group.start:
                group.in_field = _Field(group.start, group.story)
                group.when_closed += (partial(self._end_field, group.in_field),)
                group.story = group.words = None
        elif (current := group.in_field) is None:
            if word == "fldinst":
                self._keep_whole(group)
        elif word == "fldinst":
            group.story, group.words = None, current.instruction
        elif current.story and current.result_end is None and _WORDED_FIELDS.match("".join(current.instruction)):
            group.story, current.result_end = current.story, end
            self._add(current.story, Item(Kind.OPEN, current.start, end, group.letters, fallback=group.fallback))
            group.when_closed += (lambda end: setattr(current, "result_end", end - 1),)
        else:
            group.words = current.result

    def _end_field(self, ended: _Field, end: int) -> None:
        if ended.story and ended.result_end is not None:
            self._add(ended.story, Item(Kind.CLOSE, ended.result_end, end, Letters()))
        elif ended.story:
            self._add_whole(ended.story, ended.start, ended.result, end)
            if _PHRASE.search("".join(ended.result)[:1000]):
                self._omit(ended.story, _FIELDS_LEFT)

    def _add(self, story: _Story, item: Item) -> None:
        story.paragraph.stretches[-1].append(item)
        self._last_end = item.end

    def _end_paragraph(self, story: _Story, end: int) -> None:
        ended = story.paragraph
        story.paragraph = Paragraph(ended.place, ended.depth, ended.box)
        if ended.direction:
            ended.end = end
            self.paragraphs.append(ended)

    def _omit(self, story: _Story, reason: str) -> None:
        self.omissions[Omission(story.paragraph.place, reason)] = None


def _read_shape(group: _Group, shape: Shape, word: str, number: int) -> None:
    if word == "sn":
        group.words = []
        shape.properties.append((group.words, []))
    elif word != "sv":
        shape.edges[word] = number / 20
    elif shape.properties:
        group.words = shape.properties[-1][1]
