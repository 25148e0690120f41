"""A translator that makes text a quarter longer, in words that no original has."""

import random
from dataclasses import replace

import regex

from surtitle.api.documents import Span, words_of
from surtitle.translation.prose import ADDRESS
from surtitle.translation.results import Result
from surtitle.translation.segments import Translation
from tests.support.documents import MarkerService

GROWTH = 1.25
_WIDE = r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}ー]"
_WORD = regex.compile(
    rf"(?P<kept>{ADDRESS.pattern})|(?P<wide>{_WIDE}{{1,3}})|[[\p{{L}}\p{{M}}]--{_WIDE}]{{2,}}", regex.X | regex.V1
)
_SIGNS = {
    "，": ", ",
    "、": ", ",
    "。": ". ",
    "：": ": ",
    "；": "; ",
    "（": " (",
    "）": ") ",
    "？": "? ",
    "！": "! ",
    "،": ",",
}
_SIGNS |= {"「": " „", "」": "“ ", "・": ", "}


def lengthened(text):
    """A wide character is as long as two letters. Figures and addresses stay."""
    owed = 0.0

    def swapped(found):
        nonlocal owed
        if found["kept"]:
            return found[0]
        space = bool(found["wide"])
        owed += GROWTH * (len(found[0]) * (1 + space) + (not space)) - 1
        length, chance = max(2, round(owed)), random.Random(found[0])
        owed -= length
        word = "".join(chance.choice("aeiouä" if at % 2 else "bdfghklmnprstwz") for at in range(length))
        return (
            f" {word} "
            if space
            else word.upper()
            if found[0].isupper()
            else word.title()
            if found[0][0].isupper()
            else word
        )

    text = _WORD.sub(swapped, text).translate(str.maketrans(_SIGNS))
    return regex.sub(r"(?<=\S) {2,3}(?=\S)", " ", regex.sub(r"(?<=\p{L}) (?=[,.:;?!)])", "", text))


def lengthened_content(content):
    return tuple(
        lengthened(part)
        if isinstance(part, str)
        else replace(part, content=lengthened_content(part.content))
        if isinstance(part, Span)
        else part
        for part in content
    )


class StandInService(MarkerService):
    def submit(self, segments, listener):
        for segment in segments:
            self.answered.append(segment)
            content = lengthened_content(segment.content)
            result = segment.untranslated if segment.left_alone else Result(words_of(content), content=content)
            listener(Translation(segment, result, final=True))
