"""Finds the language of each of a group of texts."""

import functools
import math
import threading
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import regex

from surtitle.api import Language
from surtitle.models.languages import CORE_CODES, ENGLISH, LANGUAGES, find_language
from surtitle.translation.prose import QUOTED, is_prose, words_of

_SCRIPTS = {
    script: regex.compile(rf"\p{{{script}}}")
    for script in sorted({language.script for language in LANGUAGES.values()} | {"Mongolian"})
}
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_SCRIPTS["Han"] = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")
# Latin names and acronyms are common in other scripts' prose, and the reverse is rare.
_LETTER_WEIGHTS = {"Latin": 1, "Han": 6, "Hangul": 6}
_SAMPLE_LENGTH = 2000
_WORDS_TO_STAND_ALONE = 4
# Log odds. A word or two fits many languages, and then the common one is the better guess.
_PRIORS = {"en": 6.0, "zh": 6.0, "de": 4.0, "fr": 4.0, "es": 4.0, "ru": 4.0, "ja": 4.0, "ar": 4.0, "hi": 4.0}
_ENGLISH_GRAMMAR = regex.compile(r"\b(?:the|and|with|from|this|that|are|you|our|have|has|by)\b")
# Letters of other scripts that are not just a symbol, as Δ and µ are.
_OTHER_WORDS = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}ー]+|\p{Hangul}+|[[\p{L}\p{M}]--\p{Latin}]{3,}", regex.V1
)
_LATIN_PHRASE = regex.compile(r"(?<!\p{Latin})\p{Latin}++(?: \p{Latin}++){2,}")
_CORE_PRIOR = 2.5
_ODDS_TO_DISSENT = 8.0

_loading = threading.Lock()


def script_of(text: str) -> str | None:
    weights = {name: len(letter.findall(text)) * _LETTER_WEIGHTS.get(name, 3) for name, letter in _SCRIPTS.items()}
    script = max(weights, key=weights.__getitem__)
    return script if weights[script] else None


def detect_languages(texts: Sequence[str], surroundings: Sequence[str] = ()) -> list[Language | None]:
    """None for what is not prose. A text too short to tell takes the language of all in its script."""
    samples = [words_of(text[:_SAMPLE_LENGTH]) if is_prose(text) else "" for text in (*texts, *surroundings)]
    scripts = [script_of(sample) for sample in samples]
    by_script: dict[str, list[str]] = defaultdict(list)
    for script, sample in zip(scripts, samples, strict=True):
        if script:
            by_script[script].append(sample)
    overall = {script: _best("\n".join(group)[:_SAMPLE_LENGTH], script) for script, group in by_script.items()}
    return [
        _own_language(sample, script, overall[script]) if script else None
        for script, sample in zip(scripts[: len(texts)], samples, strict=False)
    ]


def foreign_part(text: str, language: Language) -> Language | None:
    """The language of what a reader of `language` cannot read, in a text that mixes scripts. Names do not count."""
    words = QUOTED.sub(" ", words_of(text[:_SAMPLE_LENGTH]))
    phrases = [each for each in _OTHER_WORDS.findall(words) if script_of(each) not in (None, *language.scripts)]
    if "Latin" not in language.scripts:
        phrases += [each for each in _LATIN_PHRASE.findall(words) if sum(map(str.islower, each.split())) > 1]
    return detect_languages([" ".join(phrases)])[0] if phrases else None


def load_detector() -> Any:
    with _loading:
        return _identifier()


def unload_detector() -> None:
    _identifier.cache_clear()


@functools.cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE)


def _own_language(text: str, script: str, overall: Language) -> Language:
    if script == "Han":
        # Japanese headings often have no kana; a whole sentence without any is Chinese.
        stands_alone = _KANA.search(text) or len(text) >= 16
        return _best(text, script) if stands_alone else overall
    if len(text.split()) < _WORDS_TO_STAND_ALONE:
        return overall
    scores = _scores(text, script)
    own = max(scores, key=scores.__getitem__)
    return own if scores[own] - scores[overall] > _ODDS_TO_DISSENT else overall


def _best(text: str, script: str) -> Language:
    if script == "Han" and _KANA.search(text):
        return LANGUAGES["ja"]
    scores = _scores(text, script)
    best = max(scores, key=scores.__getitem__)
    # The detector has one class for both. Each legacy character set holds just one of the two.
    if best.code == "zh" and _missing_from("gb2312", text) > _missing_from("big5", text):
        return LANGUAGES["zh-Hant"]
    return best


def _scores(text: str, script: str) -> dict[Language, float]:
    scores = {language: -math.inf for language in LANGUAGES.values() if script in language.scripts}
    weight = 2 if script == "Latin" and len(text.split()) < 4 else 1
    for code, score in load_detector().rank(" ".join(text.split())):
        language = find_language(code)
        if language and language in scores:
            scores[language] = score + weight * _PRIORS.get(code, _CORE_PRIOR if code in CORE_CODES else 0)
    if script == "Latin":  # One accented name can outweigh a short sentence's letters, but not its grammar.
        scores[ENGLISH] += 6 * len(set(_ENGLISH_GRAMMAR.findall(text)))
    return scores


def _missing_from(character_set: str, text: str) -> int:
    return sum(not letter.encode(character_set, "ignore") for letter in _SCRIPTS["Han"].findall(text))


def odds_against(language: Language, text: str) -> float:
    """Log odds. Zero for a language that the detector does not know."""
    scores = _scores(text[:_SAMPLE_LENGTH], language.script)
    return max(scores.values()) - scores[language] if scores[language] > -math.inf else 0
