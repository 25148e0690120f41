"""Paragraphs laid out at random, as lines without pixels: lists, titles, cards, tables and pages of prose.

Real decks hold few examples of some of these, and none in most languages.
"""

import random
import textwrap
from pathlib import Path

import regex

from surtitle.api import Box
from surtitle.layout.runs import Face, Style
from surtitle.layout.text import UNSPACED_LETTER, Line, Word

FRAME = Box(0, 0, 1920, 1080)
_LANGUAGES = {"en": 8, "de": 3, "fr": 1, "es": 1, "ru": 1, "vi": 0.5, "zh": 2, "ja": 2, "ko": 1, "ar": 1, "hi": 0.5}
_PIECE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]\p{P}*|[^\s\p{Han}\p{Hiragana}\p{Katakana}]+\s*")


class PageMaker:
    def __init__(self, data, seed):
        self._random = random.Random(seed)
        self._texts = {code: Path(data, f"text/{code}.txt").read_text().splitlines() for code in _LANGUAGES}
        self._source = [
            line for line in Path(textwrap.__file__).read_text().splitlines() if regex.search(r"[=(]", line)
        ]

    def make(self):
        """Each line, with a token for its paragraph."""
        chance = self._random
        (self._code,) = chance.choices(list(_LANGUAGES), _LANGUAGES.values())
        self._lines, self._leading = {}, chance.choice([1.1, 1.15, 1.2, 1.2, 1.25, 1.35, 1.5])
        self._em = chance.uniform(0.44, 0.54)
        title, bold = self._phrase(chance.randint(2, 9), chance.random() < 0.4), chance.random() < 0.6
        width = chance.choice([1700, 1700, 1100, 700, 400])
        y = self._set(title, 100, 140, width, chance.uniform(50, 76), chance.choice([0, 0, 0.5]), bold) + 60
        chance.choice(
            [
                *[self._list, self._labels, self._table] * 2,
                *[self._cards, self._prose, self._outline] * 2,
                self._facts,
                self._listing,
            ]
        )(y)
        return self._lines

    def _list(self, top):
        chance = self._random
        size, gap, bulleted = chance.uniform(24, 48), chance.choice([0, 0.2, 0.4, 0.8]), chance.random() < 0.7
        whole, lower = chance.random() < 0.4, bulleted and chance.random() < 0.25
        larger, bold = chance.choice([1, 1.1, 1.25] if bulleted else [1.15, 1.3]), chance.random() < 0.5
        for left, width in chance.choice([[(150, 1600)], [(150, 1000)], [(150, 740), (1020, 740)]]):
            y = top
            while y < 950:
                if chance.random() < 0.15:
                    y = self._set(
                        self._phrase(chance.randint(2, 10)),
                        left - size,
                        y + gap * size,
                        width,
                        size * larger,
                        bold=bold,
                    )
                text = self._sentence() if whole else self._phrase(chance.randint(2, 16))
                text = text[0].lower() + text[1:] if lower else text
                y = self._set(text, left, y, width, size, bulleted=bulleted) + gap * size

    def _labels(self, y):
        """Short items, one under the other, with nothing to set them apart."""
        size, align, titled = (
            self._random.uniform(24, 44),
            self._random.choice([0, 0, 0.5]),
            self._random.random() < 0.5,
        )
        gap = self._random.choice([0, self._random.uniform(0.4, 1.6)])
        # Chinese items often have one length.
        words = self._random.randint(2, 5) if gap and self._code in ("zh", "ja") else 0
        for _ in range(self._random.randint(3, 7)):
            text = self._phrase(words or self._random.randint(1, 5), titled)
            y = self._set(text, 150, y, 1600, size, align) + gap * size

    def _outline(self, y):
        """Items without bullets, some of them indented under a heading."""
        chance = self._random
        size, gap, indent = chance.uniform(26, 46), chance.choice([0, 0.15, 0.2, 0.4]), chance.uniform(1, 2.5)
        width, lead = chance.choice([1650, 1650, 900]), chance.choice(["", "", "", "", "... ", "→ ", "+ "])
        while y < 950:
            heading = self._phrase(chance.randint(1, 9)) + chance.choice(["", "", ":"])
            y = self._set(heading, 120, y, width, size) + gap * size
            for _ in range(chance.choice([0, 1, 1, 2, 3])):
                item = lead + self._phrase(chance.randint(2, 14))
                y = self._set(item, 120 + indent * size, y, width - indent * size, size) + gap * size

    def _facts(self, top):
        """Labels with their values, figures or addresses."""
        chance = self._random
        size, kind, align = chance.uniform(20, 38), chance.randrange(3), chance.choice([0, 0, 0.5])
        for left in range(120, 1500, 560)[: chance.randint(1, 3)]:
            y = top
            for _ in range(chance.randint(1, 3)):
                label, value = self._phrase(chance.randint(1, 2)), self._phrase(chance.randint(1, 2))
                texts = [
                    [f"{label}: {value}", f"{self._phrase(1)}: {chance.randrange(2030)}", f"{value}: {label}"],
                    [label, f"{chance.randrange(100)}{chance.choice(['%', '', ' GB'])}"],
                    [label + chance.choice(["", ":"]), "https://example.org/" + "a" * chance.randrange(9)],
                ][kind]
                for text in texts:
                    y = self._set(text, left, y, 40 * size, size, align * (left == 120))
                y += 2 * size

    def _listing(self, y):
        chance = self._random
        size, start = chance.uniform(20, 34), chance.randrange(len(self._source) - 12)
        for text in self._source[start : start + chance.randint(3, 12)]:
            y = self._set(text.strip(), 120 + size / 4 * (len(text) - len(text.lstrip())), y, 9000, size)

    def _cards(self, y):
        chance = self._random
        size, count, titled = chance.uniform(22, 40), chance.randint(1, 5), chance.random() < 0.4
        width, most, boxed = (
            min(size * chance.uniform(4, 14), 1700 / count - 50),
            chance.choice([2, 4, 9]),
            chance.random() < 0.7,
        )
        for left in range(120, 1800, 1700 // count)[:count]:
            room = (round(left - size / 2), round(left + width + size / 2)) if boxed else None
            self._set(self._phrase(chance.randint(2, most), titled), left, y, width, size, 0.5, room=room)

    def _table(self, y):
        chance = self._random
        size, count, ruled = chance.uniform(20, 36), chance.randint(2, 4), chance.random() < 0.6
        longest, width = [chance.choice([0, 1, 2, 4, 10]) for _ in range(count)], chance.randint(1000, 1700) // count
        padding = size * chance.uniform(0.3 if ruled or max(longest) > 4 else 0, 0.9)
        while y < 900:
            texts = (self._phrase(chance.randint(1, most)) if most else str(chance.randrange(999)) for most in longest)
            cells = [(text, 100 + n * width) for n, text in enumerate(texts)]
            y = padding + max(self._set(text, x, y, width - 40, size, ruled=ruled) for text, x in cells)

    def _prose(self, y):
        chance = self._random
        size, indent = chance.uniform(18, 40), chance.choice([0, 0, 2])
        self._leading = chance.choice([self._leading] * 4 + [1.8, 2.2])
        width, gap = min(1700, size * chance.uniform(12, 45)), 0 if indent else chance.uniform(0.4, 1.2)
        align = 0.5 * (not indent and chance.random() < 0.2)
        while y < 900:
            text = " ".join(self._sentence() for _ in range(chance.randint(1, 3)))
            y = self._set(text, 100, y, width, size, align, indent=indent * size) + gap * size

    def _sentence(self):
        return self._random.choice(self._texts[self._code])

    def _phrase(self, words, titled=False):
        """It ends on a word that carries meaning, as a label does."""
        pieces = _PIECE.findall(regex.sub(r"[.。\"“”„«»]", "", self._sentence()))
        count = words * (2 if self._code in ("zh", "ja") else 1)
        start = self._random.randrange(max(1, len(pieces) - count))
        pieces = pieces[start : start + count] or ["Text"]
        while len(pieces) > 1 and regex.fullmatch(r"[\p{Latin}\p{Cyrillic}]{1,4} |\p{Hiragana}\p{P}*", pieces[-1]):
            pieces.pop()
        text = "".join(pieces).strip(" ,:，、") or "Text"
        return text.title() if titled else text[0].upper() + text[1:]

    def _width(self, text, size):
        return size * sum(1 if UNSPACED_LETTER.match(each) or "가" <= each <= "힣" else self._em for each in text)

    def _set(self, text, left, y, width, size, align=0, bold=False, bulleted=False, ruled=False, room=None, indent=0):
        """Returns the next line's baseline."""
        chance, rows, paragraph = self._random, [""], object()
        for piece in _PIECE.findall(text):
            if rows[-1] and self._width(rows[-1] + piece.rstrip(), size) > width - indent * (len(rows) == 1):
                rows.append("")
            rows[-1] += piece
        for number, row in enumerate(each.strip() for each in rows):
            first, used = number == 0, self._width(row, size) * chance.gauss(1, 0.02)
            x = left + indent * first + (1 - align if self._code == "ar" else align) * (width - used)
            box = Box.between(x + chance.gauss(0, size / 40), y - 0.75 * size, x + used, y + 0.2 * size)
            # Now and then, a line of a sentence is emphasised.
            heavy = bold != (len(rows) > 2 and not first and chance.random() < 0.04)
            words = (Word(row, box, Style(Face(bold=heavy), colour=(*[chance.randint(20, 34)] * 3, 255))),)
            marker = Box(round(left - size), box.y, 8, 8) if bulleted and first and chance.random() < 0.97 else None
            measured, baseline = (
                size * chance.gauss(1, 0.1 if chance.random() < 0.07 else 0.025),
                y + chance.gauss(0, size / 60),
            )
            marks = heavy, marker is not None, False, ruled and first, words, marker, 0, room or (0, FRAME.width)
            self._lines[Line(row, box, None, measured, baseline, (0, 0, 0), *marks)] = paragraph
            y += self._leading * size
        return y
