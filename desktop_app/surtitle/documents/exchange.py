"""A review goes out to a translator's tool as XLIFF 1.2, and its changes come back.

A unit's id holds a digest of its source and one of the target that went out. So whatever a tool keeps or drops, and
however the job has been edited since, it is known which targets the reviewer changed.
"""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any

from lxml import etree

from surtitle.api import SurtitleError, msg, sentences, some_of
from surtitle.documents.jobs import Verdict
from surtitle.documents.review import Review, Row
from surtitle.documents.xliff_units import Code, Inline, Role, Unit
from surtitle.models.languages import find_language, language_named
from surtitle.storage.files import write_atomically
from surtitle.translation.markup import MARK, Markup
from surtitle.translation.memory.store import Entry

_XLIFF = "urn:oasis:names:tc:xliff:document:1.2"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_MOST_NAMED = 10
_FOREIGN = msg("the original has no such text.")
_BROKEN = msg("a tag is missing, doubled, unknown or out of order.")
_PARTIAL = msg("part of the translation is empty.")
_DOUBLED = msg("another unit has a different translation of the same text.")


def export_review(review: Review, path: Path) -> str:
    """Returns a sentence for the user."""
    files, rows = review.files, list(dict.fromkeys(review.in_order))
    if (
        files
        and path.exists()
        and any(each.exists() and path.samefile(each) for each in (files.original, files.output))
    ):
        raise SurtitleError("{name} is the document itself. Choose another name for its review.", path.name)
    languages = Counter(row.line.language for row in rows if row.line.language)
    source = max(languages, key=languages.__getitem__, default="und")
    root = etree.Element(f"{{{_XLIFF}}}xliff", version="1.2", nsmap={None: _XLIFF})
    about = {
        "original": review.name,
        "datatype": "plaintext",
        "source-language": source,
        "target-language": review.target,
    }
    body = _add(_add(root, "file", about), "body")
    for row in rows:
        _add_unit(body, row)
    for element in root.iter(*(f"{{{_XLIFF}}}{name}" for name in ("xliff", "file", "body", "trans-unit"))):
        element.text = "\n"
        for child in element:
            child.tail = "\n"
    write_atomically(path, etree.tostring(root, encoding="UTF-8", xml_declaration=True))
    unlocked = msg("Unlike the document, it has no password.") if files and files.password else ""
    return sentences(msg("Saved {n:,} passage(s) in {name}.", len(rows), path.name), unlocked)


def _add_unit(body: Any, row: Row) -> None:
    line = row.line
    target = () if line.verdict.failed else _inline(row.markup, line.translation)
    unit = _add(body, "trans-unit", {"id": f"{_digest(line.text)}-{_digest(_shape(target))}", _SPACE: "preserve"})
    _fill(_add(unit, "source"), _inline(row.markup, line.text), row.markup)
    if line.verdict.failed:
        state = {"state": "needs-translation"}
    elif line.verdict is Verdict.CORRECTED:
        state = {"state": "signed-off"}
    else:
        state = {"state": "needs-review-translation" if line.verdict.flagged else "translated"}
    _fill(_add(unit, "target", state), target, row.markup)
    for note in filter(None, (*line.notes, row.place)):
        _add(unit, "note", {"from": "Surtitle"}).text = _NOT_XML.sub(" ", note)


def _add(parent: Any, name: str, attributes: dict[str, str] | None = None) -> Any:
    values = {key: _NOT_XML.sub(" ", value) for key, value in (attributes or {}).items()}
    return etree.SubElement(parent, f"{{{_XLIFF}}}{name}", values)


def _fill(element: Any, inline: Inline, markup: Markup) -> None:
    for part in inline:
        if isinstance(part, str):
            holder, name = (element[-1], "tail") if len(element) else (element, "text")
            setattr(holder, name, (getattr(holder, name) or "") + part)
        elif part.role is Role.OPENS:
            element = _add(element, "g", {"id": part.id})
        elif part.role is Role.CLOSES:
            element = element.getparent()
        elif (mark := f"{{{part.id}}}") in markup.parts:
            _add(element, "ph", {"id": part.id}).text = _NOT_XML.sub(" ", markup.plain(mark))
        else:
            _add(element, "x", {"id": part.id})


def _inline(markup: Markup, marked: str) -> Inline:
    """Well nested, whatever has become of the marks."""
    parts, opened, unused = list[str | Code](), list[str](), set(markup.parts)
    for index, piece in enumerate(MARK.split(marked)):
        number = piece.strip("</>{}gax")
        if index % 2 == 0 or (piece.startswith("{") and piece not in markup.parts):
            parts.append(_NOT_XML.sub(" ", markup.plain(piece)))
        elif piece.startswith("</"):
            while number in opened:
                parts.append(Code(Role.CLOSES, opened.pop()))
        elif piece in unused:
            unused.remove(piece)
            opens = piece.startswith(("<g", "<a"))
            parts.append(Code(Role.OPENS if opens else Role.ALONE, number))
            opened += [number] * opens
    return (*filter(None, parts), *(Code(Role.CLOSES, number) for number in reversed(opened)))


def _shape(inline: Inline, with_ids: bool = True) -> str:
    """Equal for texts that differ only in their runs of spaces."""
    parts = (part if isinstance(part, str) else f"\0{part.role.value}{part.id * with_ids}\0" for part in inline)
    return re.sub(" +", " ", "".join(parts)).strip(" ")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


@dataclass
class Changes:
    """What has come back. Finding it is slow and changes nothing."""

    name: str
    translations: dict[Row, str] = field(default_factory=dict)
    skipped: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The units for each reason."""

    def apply_to(self, review: Review) -> list[Entry]:
        """Returns the corrections for the memory."""
        corrections = (
            review.keep_original(row) if translation == row.line.text else review.correct(row, translation)
            for row, translation in self.translations.items()
        )
        return [each for each in corrections if each]

    @property
    def summary(self) -> str:
        if not self.translations:
            return msg("No change was taken from {name}.", self.name)
        return msg("Took {n:,} change(s) from {name}.", len(self.translations), self.name)

    @property
    def complaints(self) -> list[str]:
        return [
            msg(
                "Skipped {n:,} unit(s) of {name}: {reason} {units}",
                len(units),
                self.name,
                reason,
                some_of(units, _MOST_NAMED),
            )
            for reason, units in self.skipped.items()
        ]


def require_language(units: Iterable[Unit], name: str, target: str) -> None:
    wanted = language_named(target)
    for stated in {unit.language for unit in units} - {""}:
        if (language := find_language(stated)) != wanted:
            names = language.name if language else stated, wanted.name
            raise SurtitleError("{name} is a translation into {language}, not into {wanted}.", name, *names)


def changes_in(units: Sequence[Unit], name: str, review: Review) -> Changes:
    require_language(units, name, review.target)
    rows, changes, first = list(_rows_of(units, review)), Changes(name), dict[Row, str]()
    if 2 * sum(map(bool, rows)) < max(1, min(len(units), len(review.rows))):
        raise SurtitleError("{name} is not a review of {document}: its texts are different.", name, review.name)
    for number, (unit, row) in enumerate(zip(units, rows, strict=True), 1):
        try:
            translation = _new_translation(unit, row)
            if row and translation is not None:
                if first.setdefault(row, translation) != translation:
                    raise _Skipped(_DOUBLED)
                changes.translations[row] = translation
        except _Skipped as skipped:
            words = "".join(part for part in unit.source if isinstance(part, str)).strip()
            opening = words[:30] + "…" * (len(words) > 30)
            changes.skipped[skipped.args[0]].append(msg("no. {number} “{words}”", number, opening))
    return changes


class _Skipped(Exception):
    """Its argument is the reason."""


def _rows_of(units: Iterable[Unit], review: Review) -> Iterator[Row | None]:
    """By the source itself, since a tool may number units and codes anew. The id only settles a tie."""
    alike = defaultdict[str, dict[str, Row]](dict)
    for row in review.rows:
        alike[_shape(_inline(row.markup, row.line.text), with_ids=False)][_digest(row.line.text)] = row
    for unit in units:
        rows = alike[_shape(unit.source, with_ids=False)]
        yield next(iter(rows.values())) if len(rows) == 1 else rows.get(unit.id.partition("-")[0])


def _new_translation(unit: Unit, row: Row | None) -> str | None:
    """With its marks. None if the reviewer has neither changed it nor approved what was flagged."""
    if row is None:
        raise _Skipped(_FOREIGN)
    line, markup = row.line, row.markup
    as_exported = unit.id.partition("-")[2]
    if unit.is_partial or not (_shape(unit.target) or as_exported in ("", _digest("")) or line.verdict.failed):
        raise _Skipped(_PARTIAL)
    codes = ([part for part in each if isinstance(part, Code)] for each in (unit.source, _inline(markup, line.text)))
    ours = dict(zip(*codes, strict=True))
    if not all(isinstance(part, str) or part in ours for part in unit.target):
        raise _Skipped(_BROKEN)
    target = tuple(part if isinstance(part, str) else ours[part] for part in unit.target)
    shape = _shape(target)
    is_current = shape == _shape(_inline(markup, line.translation))
    if is_current and unit.is_approved and line.verdict.flagged:
        return line.translation
    if is_current or not shape or _digest(shape) == as_exported:
        return None
    return _marked(target, markup)


def _marked(target: Inline, markup: Markup) -> str:
    """Mere emphasis may have been taken out. Everything else must be there, once."""
    unused = {mark.strip("</>{}gax"): mark for mark in markup.parts}
    text, opened = "", list[tuple[str, str]]()
    for is_text, parts in groupby(target, lambda part: isinstance(part, str)):
        if is_text:
            text += markup.escaped("".join(map(str, parts)))
        for code in (part for part in parts if isinstance(part, Code)):
            if code.role is Role.CLOSES and opened and opened[-1][0] == code.id:
                text += opened.pop()[1].replace("<", "</")
            elif code.role is not Role.CLOSES and code.id in unused:
                text += (mark := unused.pop(code.id))
                opened += [(code.id, mark)] * (code.role is Role.OPENS)
            else:
                raise _Skipped(_BROKEN)
    if opened or not all(mark.startswith("<g") for mark in unused.values()):
        raise _Skipped(_BROKEN)
    if not markup.plain(text).strip():
        raise _Skipped(_PARTIAL)
    return text.strip()
