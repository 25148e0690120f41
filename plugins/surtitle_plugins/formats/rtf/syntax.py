"""RTF's groups, control words and text. The file is read as Latin-1, so that a character is a byte."""

from collections.abc import Iterator

import regex

_SIGNS = {
    **{"emdash": "—", "endash": "–", "bullet": "•", "lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”"},
    **{"emspace": "\u2003", "enspace": "\u2002", "qmspace": "\u2005", "zwj": "\u200d", "zwnj": "\u200c"},
    **{"ltrmark": "\u200e", "rtlmark": "\u200f", "zwbo": "\u200b", "zwnbo": "\u2060"},
    **{"~": "\xa0", "_": "\u2011", "-": ""},
}
_WORDS = "|".join(name for name in _SIGNS if name.isalpha())
_ESCAPE = rf"""\\(?:'(?P<byte>[0-9a-fA-F]{{2}})|u(?P<code>-?\d{{1,5}})[ ]?
    |(?P<sign>[~_\-\\{{}}]|(?:{_WORDS})(?![a-zA-Z])[ ]?))"""
_LINE_SEPARATOR = r"\\u8232(?!\d)"
_TOKEN = regex.compile(
    rf"""(?P<open>\{{)|(?P<close>\}})|[\r\n]++
    |(?P<gap>\t|[ ]{{3,}}+)
    |(?P<line>{_LINE_SEPARATOR}[ ]?(?:\?|\\'..)?)
    |(?P<text>(?:[^\\{{}}\t ]++|[ ]{{1,2}}+(?![ ])|(?!{_LINE_SEPARATOR}){_ESCAPE})++)
    |\\(?P<word>[a-zA-Z]++)(?P<number>-?\d{{1,10}})?[ ]?
    |\\(?P<symbol>.?)""",
    regex.VERBOSE | regex.DOTALL,
)
_PART = regex.compile(rf"{_ESCAPE}|(?P<plain>[^\\\r\n]+)", regex.VERBOSE)
_UNSAFE = regex.compile(r"[\\{}]|[^ -~]")


def tokens_of(text: str) -> Iterator[regex.Match[str]]:
    """Binary data is passed over, whatever it looks like."""
    position = 0
    while token := _TOKEN.match(text, position):
        position = token.end() + (max(0, int(token["number"] or 0)) if token["word"] == "bin" else 0)
        yield token


def decoded(text: str, codec: str, fallback: int) -> str:
    """`fallback` is how many characters after each \\u only repeat it, for old programs."""
    parts, waiting, skip = [], bytearray(), 0
    for part in _PART.finditer(text):
        sign = (part["sign"] or "").strip()
        if part["plain"]:
            waiting += part["plain"][skip:].encode("latin-1")
            skip = max(0, skip - len(part["plain"]))
        elif skip and not part["code"]:
            skip -= 1
        elif part["byte"]:
            waiting.append(int(part["byte"], 16))
        elif sign and sign not in _SIGNS:
            waiting.append(ord(sign))  # It may be the second byte of a Japanese letter.
        else:
            parts += [waiting.decode(codec, "replace"), _SIGNS[sign] if sign else chr(int(part["code"]) % 0x10000)]
            waiting, skip = bytearray(), 0 if sign else fallback
    return paired("".join(parts) + waiting.decode(codec, "replace"))


def paired(text: str) -> str:
    """Joins the halves of each letter beyond 16 bits. A half that is alone stays."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")


def escaped(text: str) -> str:
    """For a group that has \\uc1."""
    return _UNSAFE.sub(lambda found: "\\" + found[0] if found[0] in "\\{}" else _as_unicode(found[0]), text)


def _as_unicode(letter: str) -> str:
    units = letter.encode("utf-16-be", "surrogatepass")
    return "".join(rf"\u{int.from_bytes(units[at : at + 2], signed=True)}\'3f" for at in range(0, len(units), 2))
