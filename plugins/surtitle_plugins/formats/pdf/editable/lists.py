"""Bullets and numbers as Word's own, so that a list numbers itself again when it is edited."""

from string import ascii_lowercase

import regex
from docx.document import Document

from surtitle_plugins.formats.office.elements import Element
from surtitle_plugins.formats.pdf.editable.markup import printable, w

_COUNTED = regex.compile(r"([(\[]?(?:[0-9]+\.)*?)([1-9][0-9]{0,3}|[a-zA-Z]|[ivx]+|[IVX]+)([.)\]]?)")
_ROMAN = [ten + one for ten in ("", "x", "xx") for one in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")]


class Lists:
    def __init__(self, document: Document) -> None:
        self._numbering = document.part.numbering_part.element
        self._first_instance = self._numbering.num_lst[0]
        self._count = 100  # Beyond the template's own.
        self._open: dict[tuple[str, str, int], int] = {}
        """By its format, its pattern and the value that would go on with it: a list's number."""

    def numbering_for(self, marker: str) -> Element:
        kinds = self._readings(marker)
        kind = next((each for each in kinds if each in self._open), min(kinds, key=lambda each: each[2]))
        name, pattern, value = kind
        number = self._open.pop(kind, None) or self._start(*kind)
        self._open[name, pattern, value + (name != "bullet")] = number
        return _item_of(number)

    def numbering_alone(self, marker: str) -> Element:
        """For a text box, which is not counted in the order of the text around it."""
        return _item_of(self._start(*min(self._readings(marker), key=lambda each: each[2])))

    def _readings(self, marker: str) -> list[tuple[str, str, int]]:
        """An "i" is a letter or a numeral."""
        found = _COUNTED.fullmatch(marker)
        before, counter, after = found.groups() if found and marker != "o" else ("", "", "")
        pattern, case = f"{before}%1{after}", "upper" if counter.isupper() else "lower"
        kinds = [("decimal", pattern, int(counter))] if counter.isdigit() else []
        kinds += [
            (f"{case}Letter", pattern, at) for at, each in enumerate(ascii_lowercase, 1) if each == counter.lower()
        ]
        kinds += [(f"{case}Roman", pattern, at) for at, each in enumerate(_ROMAN) if at and each == counter.lower()]
        return kinds or [("bullet", printable(marker), 1)]

    def _start(self, name: str, pattern: str, value: int) -> int:
        self._count += 1
        level = w("lvl", w("start", val=value), w("numFmt", val=name), w("lvlText", val=pattern), ilvl=0)
        self._first_instance.addprevious(w("abstractNum", level, abstractNumId=self._count))
        self._numbering.append(w("num", w("abstractNumId", val=self._count), numId=self._count))
        return self._count


def _item_of(number: int) -> Element:
    return w("numPr", w("ilvl", val=0), w("numId", val=number))
