"""Splits long text into pieces that fit a prompt, losing nothing."""

from collections.abc import Iterator

import regex
import sentencex

from surtitle.api import Language

# No token is shorter than a byte, so this bounds a piece's tokens for every model.
PIECE_BYTES = 900
SENTENCE_BYTES = 450
# The tokens to allow for one of English. Vocabularies spell the rarer scripts a letter, or even a byte, at a time:
# Gujarati has been found to take 8, and Tibetan 11.
_TOKENS_FOR_ONE = {
    **dict.fromkeys(("Latin", "Han", "Hiragana", "Katakana", "Cyrillic", "Arabic", "Hangul", "Hebrew"), 4),
    **dict.fromkeys(("Thai", "Greek", "Devanagari", "Bengali"), 6),
    **dict.fromkeys(("Gujarati", "Tamil", "Telugu"), 8),
}
_TOKENS_IN_THE_RAREST = 11
_BYTES_IN_A_TOKEN = 4
_MOST_OUTPUT_TOKENS = 900

_LINES = regex.compile(r"[^\r\n]+[\r\n]*|[\r\n]+")
# The places to break an overlong sentence, best first. Each pattern takes all the text, in runs.
_BREAKS = (
    regex.compile(r".*?(?:[,;:]\s+|[，；：、，།،]\s*|\Z)", regex.DOTALL),
    regex.compile(r"\S*\s*"),
    regex.compile(r"\X"),
    regex.compile(r".", regex.DOTALL),
)


def expansion_for(target: Language) -> float:
    """The cap on an answer, in tokens for each token of the text."""
    return 4.0 if target.script in ("Latin", "Han") else max(12.0, 1.5 * _tokens_for_one(target))


def _tokens_for_one(language: Language) -> float:
    return max(_TOKENS_FOR_ONE.get(script, _TOKENS_IN_THE_RAREST) for script in language.scripts)


def split_text(text: str, language_code: str, by_sentence: bool, target: Language) -> list[str]:
    """Joined again, the pieces are the text. A line end always ends a piece, and each one's translation has room."""
    room = int(_MOST_OUTPUT_TOKENS * _BYTES_IN_A_TOKEN / _tokens_for_one(target))
    limit = min(SENTENCE_BYTES if by_sentence else PIECE_BYTES, room)
    pieces: list[str] = []
    for line in _LINES.findall(text):
        parts = [part for sentence in _sentences(line, language_code) for part in _within(sentence, limit)]
        pieces += parts if by_sentence else _packed(parts, limit)
    return pieces


def _sentences(line: str, language_code: str) -> Iterator[str]:
    start = 0
    for sentence in sentencex.segment(language_code.split("-")[0], line)[:-1]:
        found = line.find(sentence, start)
        # A list number such as "1." belongs to what follows it, and the stop in "ASP.NET" ends nothing.
        if found >= 0 and any(map(str.isalpha, sentence)) and not sentence.endswith("."):
            yield line[start : found + len(sentence)]
            start = found + len(sentence)
    if start < len(line):
        yield line[start:]


def _within(text: str, limit: int, level: int = 0) -> list[str]:
    if len(text.encode()) <= limit:
        return [text]
    runs = filter(None, _BREAKS[level].findall(text))
    return _packed([part for run in runs for part in _within(run, limit, level + 1)], limit)


def _packed(parts: list[str], limit: int) -> list[str]:
    pieces: list[str] = []
    for part in parts:
        if pieces and len((pieces[-1] + part).encode()) <= limit:
            pieces[-1] += part
        else:
            pieces.append(part)
    return pieces
