"""Lays out horizontally what was set in columns, for a language that is never written so."""

from collections.abc import Sequence

import regex

from surtitle.api import Language
from surtitle.api.documents import Passage, words_of

_EAST_ASIAN = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Mongolian}]")
_VERTICAL = regex.compile(r"(?i)(writing-mode\s*:\s*)(?:vertical-(?:rl|lr)|tb(?:-rl|-lr)?)\b")
_STYLES = regex.compile(r"(?is)<style\b.*?(?:</style|\Z)|<\w[^<>]*+>")


def is_east_asian(passages: Sequence[Passage]) -> bool:
    """Other pages use a vertical mode only to turn a label on its side, which should stay so."""
    return 2 * sum(bool(_EAST_ASIAN.search(words_of(each.content))) for each in passages) > len(passages)


def suits_columns(language: Language) -> bool:
    return language.script == "Han"


def horizontal_css(css: str) -> str:
    return _VERTICAL.sub(r"\1horizontal-tb", css)


def horizontal_html(page: str) -> str:
    return _STYLES.sub(lambda found: horizontal_css(found[0]), page) if _VERTICAL.search(page) else page
