"""How each subtitle format spells its cues. Files are told apart by content, since names are often wrong."""

import html
from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import pairwise

import regex

from surtitle.api import Language, SurtitleError, msg
from surtitle.api.documents import Omission
from surtitle_plugins.formats.splicing.edits import Edit
from surtitle_plugins.formats.splicing.files import line_end_of, lines_in
from surtitle_plugins.formats.splicing.tokens import Kind, Token, tokenise
from surtitle_plugins.formats.subtitles.cues import DRAWING, SIGN, VOICE, ParsedCue

_TIME = r"(?:\d{1,4}:)?\d\d?:\d\d?(?:[.,:]\d{1,9})?"
_TIMING = regex.compile(rf"\s*({_TIME})\s*--?>\s*({_TIME})")
_LINE_START = r"(?:^|[\r\n]|\\[Nn])[ \t]{0,9}(?:(?:<[^<>]{1,99}>|\{[^{}]{0,999}\}) ?){0,9}"
_ASIDE = r"(?!(?:v|lang) )[A-Za-z]+,? [^<>=\r\n]{1,200}>"
"""Words in angle brackets, which are no tag."""
_SIGNS = rf"(?P<sign>[♪♫]+|(?<!\w)#(?!\w)|(?=[-‐–—>&])(?<={_LINE_START})(?:[-‐–—](?![\d-])|>>+|(?:&gt;){{2,}}))"
_LANGUAGE = regex.compile(r"(?i)[\r\n]Language: *\K[\w-]+")
_BRACES = str.maketrans("{}", "｛｝")


def _seconds(time: str) -> float:
    clock, fraction = [*regex.split(r"[.,]|(?<=:\d+:\d+):", time.strip()), "0"][:2]
    whole = sum(int(part) * 60.0**place for place, part in enumerate(reversed(clock.split(":"))))
    return whole + float(f"0.{fraction}")


class Dialect(ABC):
    markup: regex.Pattern[str]
    line_break: str

    def __init__(self, text: str) -> None:
        self.text = text
        self.omissions: list[Omission] = []
        self.cues = [cue for cue in self._cues() if cue.tokens]

    @abstractmethod
    def _cues(self) -> Iterator[ParsedCue]: ...

    @abstractmethod
    def _token(self, found: regex.Match[str], start: int, end: int) -> Token: ...

    def escape(self, words: str) -> str:
        """SRT and ASS have no escapes, so signs that would be markup give way to look-alikes."""
        return regex.sub(r"\\(?=[Nnh]|$)", "＼", words.translate(_BRACES))

    def unescape(self, text: str) -> str:
        """Editors leave ASS's hard spaces in SRT too."""
        return text.replace("\\h", "\xa0")

    def both(self, original: str, translated: str) -> str:
        return original + self.line_break + translated

    def settings(self, target: Language) -> Iterator[Edit]:
        if found := _LANGUAGE.search(self.text, 0, self.cues[0].tokens[0].start):
            yield Edit(*found.span(), target.code)

    def _tokens(self, start: int, end: int) -> list[Token]:
        text, markup = self.text[start:end], []
        for found in self.markup.finditer(text):
            edges = start + found.start(), start + found.end()
            markup.append(Token(Kind.ATOM, *edges, name=SIGN) if found["sign"] else self._token(found, *edges))
        return list(tokenise(text, start, markup, self.unescape))


class SubRip(Dialect):
    markup = regex.compile(
        rf"(?P<wrap>\\[Nn]|(?i:<br ?/?>))|<(?!{_ASIDE})(?P<close>/?)(?P<name>[A-Za-z]+|\d\d:)[^<>\r\n]*>"
        rf"|\{{(?:\\|[A-Za-z]:)[^{{}}]*\}}|{_SIGNS}|(?P<sign><(?={_ASIDE})|>(?<=<{_ASIDE}))"
    )

    def __init__(self, text: str) -> None:
        self.line_break = line_end_of(text)
        super().__init__(text)

    def escape(self, words: str) -> str:
        return regex.sub(r"<(?! ?\d| [^>]*$)", "‹", regex.sub(r"--?>", "→", super().escape(words)))

    def _cues(self) -> Iterator[ParsedCue]:
        lines = [(self.text[start:end], start, end) for start, end in lines_in(self.text)]
        timings = {index: found for index, line in enumerate(lines) if (found := _TIMING.match(line[0]))}
        for index, following in pairwise([*timings, len(lines)]):
            numbered = following in timings and lines[following - 1][0].strip(" \t\ufeff").isdigit()
            body = self._body(lines[index + 1 : following - numbered])
            if body := [line for line in body if line[0].strip()]:
                tokens = self._tokens(body[0][1], body[-1][2])
                voices = [self.text[each.start : each.end] for each in tokens if each.name == VOICE]
                yield ParsedCue(_seconds(timings[index][1]), _seconds(timings[index][2]), tokens, "".join(voices[:1]))

    def _body(self, lines: list[tuple[str, int, int]]) -> list[tuple[str, int, int]]:
        """Stops before a cue whose timing is damaged."""
        for index, (line, _, _) in enumerate(lines):
            if "-->" in line and regex.search(r"\d:\d", line):
                self.omissions.append(Omission(line.strip()[:40], msg("This cue's timing cannot be read.")))
                return lines[: index - (index > 0 and lines[index - 1][0].strip().isdigit())]
        return lines

    def _token(self, found: regex.Match[str], start: int, end: int) -> Token:
        if found["wrap"]:
            return Token(Kind.WRAP, start, end)
        name = (found["name"] or "").lower()
        kind = Kind.ATOM if not name.isalpha() else Kind.CLOSE if found["close"] else Kind.OPEN
        return Token(kind, start, end, name=name, essential=name not in ("i", "b", "u"))


class WebVtt(SubRip):
    def escape(self, words: str) -> str:
        return html.escape(words, quote=False).replace("{\\", "｛\\").replace("\xa0", "&nbsp;")

    def unescape(self, text: str) -> str:
        return html.unescape(text)

    def both(self, original: str, translated: str) -> str:
        # Time stamps inside a cue must rise, and so cannot come twice.
        return super().both(original, regex.sub(r"<\d[\d:.]+>", "", translated))

    def _body(self, lines: list[tuple[str, int, int]]) -> list[tuple[str, int, int]]:
        """Notes and the next cue's name follow a blank line."""
        lines = super()._body(lines)
        return lines[: next((index for index, line in enumerate(lines) if not line[0]), len(lines))]


class SubStation(Dialect):
    markup = regex.compile(
        r"(?P<drawing>\{[^{}]*\\p[1-9][^{}]*\}.*?(?:\{[^{}]*\\p0[^{}]*\}|$))"
        rf"|\{{[^{{}}]*\}}|(?P<wrap>\\[Nn])|{_SIGNS}"
    )
    line_break = "\\N"

    def escape(self, words: str) -> str:
        return super().escape(words).replace("\xa0", "\\h")

    def both(self, original: str, translated: str) -> str:
        words = self.markup.sub(lambda found: "" if found["drawing"] else found[0], translated)
        return super().both(original + "{\\r}" * ("{" in original), words)

    def _cues(self) -> Iterator[ParsedCue]:
        names = ["layer", "start", "end", "style", "name", "marginl", "marginr", "marginv", "effect", "text"]
        for number, (start, end) in enumerate(lines_in(self.text), 1):
            kind, _, rest = self.text[start:end].partition(":")
            kind = kind.strip().lower()
            if kind == "format" and rest.strip().lower().endswith("text"):
                names = [name.strip().lower() for name in rest.split(",")]
            elif kind == "dialogue":
                fields = dict(zip(names, rest.split(",", len(names) - 1), strict=False))
                times = _TIMING.fullmatch(f"{fields.get('start')}-->{fields.get('end')}")
                if times and "text" in fields:
                    track = ",".join(fields.get(key, "") for key in ("layer", "style", "name"))
                    tokens = self._paired(self._tokens(end - len(fields["text"]), end))
                    yield ParsedCue(_seconds(times[1]), _seconds(times[2]), tokens, track)
                else:
                    self.omissions.append(Omission(msg("Line {number}", number), msg("This cue is damaged.")))

    def _token(self, found: regex.Match[str], start: int, end: int) -> Token:
        if found["wrap"] or found["drawing"]:
            return Token(Kind.WRAP, start, end) if found["wrap"] else Token(Kind.ATOM, start, end, name=DRAWING)
        tags = sorted(regex.findall(r"\\(fn|r|\d?[a-zA-Z]+)", found[0]))
        return Token(Kind.ATOM, start, end, name="\\".join(["", *tags]))

    @staticmethod
    def _paired(tokens: list[Token]) -> list[Token]:
        """Two neighbouring overrides of the same property style the words between them."""
        overrides = [index for index, token in enumerate(tokens) if token.name.startswith("\\")]
        for first, second in pairwise(overrides):
            opener, closer = tokens[first], tokens[second]
            if opener.kind is Kind.ATOM and closer.name in (opener.name, "\\r") and "\\k" not in opener.name.lower():
                tokens[first] = Token(Kind.OPEN, opener.start, opener.end, name=opener.name, essential=True)
                tokens[second] = Token(Kind.CLOSE, closer.start, closer.end, name=opener.name)
        return tokens


def dialect_of(text: str, name: str) -> Dialect:
    substation = regex.search(r"(?i)(?:^|[\r\n])\[(?:Script Info|Events)\]", text)
    dialect = (SubStation if substation else WebVtt if text.lstrip().startswith("WEBVTT") else SubRip)(text)
    if not dialect.cues:
        raise SurtitleError("{name} holds no subtitles: no text with a start and an end time was found in it.", name)
    return dialect
