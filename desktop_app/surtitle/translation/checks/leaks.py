"""Parts of the prompt that came back with the translation."""

from collections.abc import Iterator

import regex
from rapidfuzz import fuzz

from surtitle.api import Language, msg
from surtitle.layout.text import UNSPACED_LETTER
from surtitle.translation.checks.number_words import own_name
from surtitle.translation.checks.shape import MENTIONS_TRANSLATING, weighted_length
from surtitle.translation.results import Finding, Severity

_LEAK_LENGTH = 24
_SAME_NAME = 75
_BRACKET = regex.compile(r"[\[(【（〔［]")
_OTHER_BRACKET = regex.compile(r"[<＜〈《〖「『※]")
_LIST_MARKER = regex.compile(r"[(（](?:\p{L}|[IVXivx]{2,4})[)）]")
_COLON = regex.compile("[:：]")
_BRACKETED_LABEL = regex.compile(r"[*#\s]*[\[(【（〔［][^\])】）〕］]*\p{L}[^\])】）〕］]*[\])】）〕］]?")
_LABEL = regex.compile(r"[*#\s]*(?P<words>\p{L}[\p{L}\p{M}'’ -]{0,32}?)[*\s]*[:：](?!//|\s*[\"“„«「])")
# What a prompt calls its parts, and a chat its turns, as models translate those words.
_PROMPT_WORDS = regex.compile(
    r"""text[oe]?\b|testo|tekst|текст|文本|原文|本文|テキスト|텍스트|원문|النص|पाठ|văn\ bản|ข้อความ
      | origen|origem|original|исходн|оригинал|context|kontext|контекст
      | background|hintergrund|de\ fondo|背景|배경|\banswer|antwort|respuesta|réponse|ответ|回答|答案
      | output|ausgabe|输出|assistant|assistent""",
    regex.IGNORECASE | regex.VERBOSE,
)
# A translator may put a colon for any of these.
_PAUSE = regex.compile(r"[:：,，、;；|–—→※\"“”«»「【＜〈《]|\s-\s")


def leading_label(source: str, text: str, target: Language) -> str:
    """Such as “[Source Text]” or “German:”, in any language, unless the source has its like."""
    if _LIST_MARKER.match(text):
        return ""
    if bracketed := _BRACKETED_LABEL.match(text):
        # "Note: ..." may become "【注】...".
        spare = len(_BRACKET.findall(source)) + bool(_LABEL.match(source) and not _COLON.search(text))
        spare += len(_OTHER_BRACKET.findall(source)) if _OTHER_BRACKET.match(source) else 0
        return bracketed[0].strip() if len(_BRACKET.findall(text)) > spare else ""
    label = _LABEL.match(text)
    if not label or len(_COLON.findall(text)) <= len(_COLON.findall(source)):
        return ""
    words, rest = label["words"].casefold(), text[label.end() :]
    if len(words.split()) > 4 or fuzz.partial_ratio(words, source.casefold()) > _SAME_NAME:
        return ""
    names_the_target = words in (target.name.casefold(), target.chinese_name, own_name(target).casefold())
    if names_the_target or (_PROMPT_WORDS.search(words) and not _PROMPT_WORDS.search(source)):
        return label[0].strip()
    # Any other label is the model's own if the rest is a whole translation without it.
    # Without spaces there are no words to count, and length alone needs a wider margin.
    least = weighted_length(source) * (1.5 if UNSPACED_LETTER.search(source) else 1)
    is_whole = len(rest.split()) >= len(source.split()) and weighted_length(rest) >= least
    is_short = len(words.split()) <= 2 and weighted_length(words) <= 14
    return label[0].strip() if is_whole and is_short and not _PAUSE.search(source) else ""


def check_leaks(source: str, text: str, target: Language, prompt: str) -> Iterator[Finding]:
    """The prompt may come back as it was, or translated; the second shows in a label or in talk of translating."""
    for line in regex.split(r"\n|(?<=[.:。：，]) ?", prompt):
        if weighted_length(line) >= _LEAK_LENGTH and line in text and line not in source:
            message = msg("Part of the model's instructions or context came back.")
            yield Finding("leak", Severity.CRITICAL, message, words=line)
            return
    mention = MENTIONS_TRANSLATING.search(text)
    if label := leading_label(source, text, target):
        yield Finding("leak", Severity.CRITICAL, msg("The model put a label of its own in front."), words=label)
    elif (
        mention
        and not MENTIONS_TRANSLATING.search(source)
        and weighted_length(text) > 1.25 * weighted_length(source) + 24
    ):
        message = msg("The model's instructions seem to have come back.")
        yield Finding("leak", Severity.CRITICAL, message, words=mention[0])
