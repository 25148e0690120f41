"""The YAML or TOML at the top of a page. Only values under keys that are known to hold prose are translated."""

import json
from collections.abc import Callable, Iterator

import regex

from surtitle.api import Language, msg
from surtitle.api.documents import Passage
from surtitle_plugins.formats.splicing.edits import Edit, Field, direction_of
from surtitle_plugins.formats.splicing.marks import unwrapped

_BLOCK = regex.compile(
    r"(?:---|\+\+\+)[ \t]*[\r\n]+(?=[ \t]*(?:[\w\"'-][^\r\n]*[:=]|[#\[]))"
    r".*?[\r\n](?:---|\.\.\.|\+\+\+)[ \t]*(?=[\r\n]|\Z)",
    regex.DOTALL,
)
_PROSE = regex.compile(
    r"""(?<=[\r\n])(?P<indent>[ ]*+)(?:\w+[_-])?
    (?:(?:sub|link)?title|description|summary|abstract|excerpt|caption|alt|tagline|lead|headline|sidebar_label)
    [ \t]*(?P<sign>:(?=\s)|=)(?:[ \t]*[\r\n]+(?P=indent)(?=[ ]+[^\s:-][^:\r\n]*[\r\n]))?[ \t]*+
    (?: \"\"\"\s*(?P<long>(?:[^"\\]|\\.|"(?!""))*?)\s*\"\"\"
      | (?P<double>"(?:[^"\\]|\\.)*+")
      | (?P<single>'(?:[^']|'')*+')(?!')
      | [|>][-+\d]*[ \t]*(?P<block>(?:(?:[ \t]*[\r\n])++(?P=indent)[ ][^\r\n]*+)++)
      | (?P<plain>[^\s\[{&*!|>#"'](?:[ \t]*+[^\s#]++|(?<!\s)\#|[ \t]*+[\r\n]++(?P=indent)[ ]++(?=[^\s#]))*+)
    )""",
    regex.VERBOSE | regex.IGNORECASE | regex.DOTALL,
)
_SETTING = regex.compile(
    r"""[\r\n](?:lang|language|locale|(?P<direction>dir|direction))[ \t]*[:=][ \t]*["']?\K[\w-]+"""
)
_PARAGRAPH = regex.compile(r"\S++(?:[ \t]*+(?:\r?\n|\r)?+[ \t]*+\S++)*+")
_NEEDS_QUOTES = regex.compile(
    r"(?i)^(?:[\p{ASCII}--\p{L}]|(?:y|n|yes|no|true|false|null|on|off)$|\s|$)|:(?:\s|$)|\s#", regex.V1
)
_ESCAPE = regex.compile(r"\\(?:u(\p{AHex}{4})|(.))", regex.DOTALL)


def _quoted(words: str) -> str:
    return json.dumps(words, ensure_ascii=False)


def _unescaped(value: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else regex.sub("[nrt]", " ", found[2]), value)


class FrontMatter:
    def __init__(self, text: str) -> None:
        self._text = found[0] if (found := _BLOCK.match(text)) else ""
        self.end = len(self._text)

    def fields(self) -> Iterator[Field]:
        for found in _PROSE.finditer(self._text):
            for edges, words, escape in self._values(found):
                if any(map(str.isalpha, words)):
                    yield Field(Passage(unwrapped([words.strip()]), msg("Front matter")), *edges, escape)

    def settings(self, target: Language) -> Iterator[Edit]:
        for found in _SETTING.finditer(self._text):
            if not found["direction"]:
                # A bare `no` would be read as false.
                bare = target.code == "no" and self._text[found.start() - 1] not in "'\""
                yield Edit(*found.span(), _quoted(target.code) if bare else target.code)
            elif found[0] in ("ltr", "rtl"):
                yield Edit(*found.span(), direction_of(target))

    def _values(self, found: regex.Match[str]) -> Iterator[tuple[tuple[int, int], str, Callable[[str], str]]]:
        if found["block"]:
            yield from (
                (each.span(), each[0], str.strip) for each in _PARAGRAPH.finditer(self._text, *found.span("block"))
            )
        elif found["long"]:
            yield found.span("long"), _unescaped(found["long"]), lambda words: _quoted(words)[1:-1]
        elif found["double"]:
            yield found.span("double"), _unescaped(found["double"][1:-1]), _quoted
        elif found["single"]:
            words = found["single"][1:-1].replace("''", "'")
            yield found.span("single"), words, lambda words: _quoted(words) if "'" in words else f"'{words}'"
        elif found["plain"] and found["sign"] == ":" and found["plain"].lower() not in ("true", "false", "null"):
            yield (
                found.span("plain"),
                found["plain"],
                lambda words: _quoted(words) if _NEEDS_QUOTES.search(words) else words,
            )
