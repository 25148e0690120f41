"""Furigana: small kana that spell out the letters beside them. They are erased with their line, and not translated."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import regex

from surtitle.api import Box
from surtitle.layout.text import Line

_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}ー\s]")
_HAN, _HIRAGANA = regex.compile(r"\p{Han}"), regex.compile(r"\p{Hiragana}")


def with_reading_aids(lines: Sequence[Line]) -> list[Line]:
    spelled = [line for line in lines if 2 * len(_KANA.findall(line.text)) > len(line.text)]
    aids = {line: [aid for aid in spelled if _helps(aid, line)] for line in lines if _HAN.search(line.text)}
    taken = {aid for own in aids.values() for aid in own}
    return [_including(line, aids.get(line, [])) for line in lines if line not in taken]


def _helps(aid: Line, line: Line) -> bool:
    """An aid stands above a line, or to the right of a column."""
    small, box = (aid.box.transposed(), line.box.transposed()) if line.vertical else (aid.box, line.box)
    beside = small.centre_y > box.bottom if line.vertical else small.centre_y < box.y
    along = box.padded(line.size, 0).overlap_x(small) == small.width
    close = small.height < 0.62 * line.size and small.overlap_y(box) > -0.35 * line.size
    return close and beside and along and _keeps_to_han(aid, line)


def _keeps_to_han(aid: Line, line: Line) -> bool:
    """A subtitle in kana runs on past the line's own kana, which need no spelling out."""
    overlap = Box.overlap_y if line.vertical else Box.overlap_x
    kana = (word.box for word in line.words if _HIRAGANA.match(word.text))
    middles = [box.padded(-0.4 * box.width, -0.4 * box.height) for box in kana]
    return not any(overlap(middle, word.box) > 0 for middle in middles for word in aid.words)


def _including(line: Line, aids: list[Line]) -> Line:
    if not aids:
        return line
    box = Box.around(each.box for each in (line, *aids))
    mask = np.zeros((box.height, box.width), bool)
    for each in (line, *aids):
        mask[each.box.relative_to(box).slices] |= each.mask
    return replace(line, box=box, mask=mask)
