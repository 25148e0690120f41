"""Finds what a reviewer has changed, and what cannot be taken."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from surtitle.api import SurtitleError, msg, some_of
from surtitle.documents.exchange.codes import digest_of, inline_of, number_of, shape_of
from surtitle.documents.exchange.units import Code, Inline, Role, Unit
from surtitle.documents.review import Review, Row
from surtitle.models.languages import find_language, language_named
from surtitle.translation.markup import Markup
from surtitle.translation.memory.store import Entry
from surtitle.translation.prose import is_prose

_MOST_NAMED = 10
_FOREIGN = msg("the original has no such text.")
_BROKEN = msg("a tag is missing, doubled, unknown or out of order.")
_PARTIAL = msg("part of the translation is empty.")
_DOUBLED = msg("another unit has a different translation of the same text.")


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


def require_sources(units: Sequence[Unit], name: str, markups: Iterable[Markup], document: str) -> None:
    """Either side may have only a part of the other's texts."""
    distinct = {each.text: each for each in markups}.values()
    known = set(map(_source_shape, distinct))
    shared = sum(shape_of(unit.source, with_ids=False) in known for unit in units)
    if 2 * shared < max(1, min(len(units), sum(is_prose(each.prose) for each in distinct))):
        raise SurtitleError("{name} is not a review of {document}: its texts are different.", name, document)


def changes_in(units: Sequence[Unit], name: str, review: Review) -> Changes:
    require_language(units, name, review.target)
    require_sources(units, name, (row.markup for row in review.rows), review.name)
    rows, changes, first = _rows_of(units, review), Changes(name), dict[Row, str]()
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


def _source_shape(markup: Markup) -> str:
    return shape_of(inline_of(markup, markup.text), with_ids=False)


def _rows_of(units: Iterable[Unit], review: Review) -> Iterator[Row | None]:
    """By the source itself, since a tool may number units and codes anew. The id only settles a tie."""
    alike = defaultdict[str, dict[str, Row]](dict)
    for row in review.rows:
        alike[_source_shape(row.markup)][digest_of(row.line.text)] = row
    for unit in units:
        rows = alike[shape_of(unit.source, with_ids=False)]
        yield next(iter(rows.values())) if len(rows) == 1 else rows.get(unit.id.partition("-")[0])


def _new_translation(unit: Unit, row: Row | None) -> str | None:
    """With its marks. None if the reviewer has neither changed it nor approved what was flagged."""
    if row is None:
        raise _Skipped(_FOREIGN)
    line, markup = row.line, row.markup
    as_exported = unit.id.partition("-")[2]
    if unit.is_partial or not (shape_of(unit.target) or as_exported in ("", digest_of("")) or line.verdict.failed):
        raise _Skipped(_PARTIAL)
    codes = ([part for part in each if isinstance(part, Code)] for each in (unit.source, inline_of(markup, line.text)))
    ours = dict(zip(*codes, strict=True))
    if not all(isinstance(part, str) or part in ours for part in unit.target):
        raise _Skipped(_BROKEN)
    target = tuple(part if isinstance(part, str) else ours[part] for part in unit.target)
    shape = shape_of(target)
    is_current = shape == shape_of(inline_of(markup, line.translation))
    if is_current and unit.is_approved and line.verdict.flagged:
        return line.translation
    if is_current or not shape or digest_of(shape) == as_exported:
        return None
    return _marked(target, markup)


def _marked(target: Inline, markup: Markup) -> str:
    """Mere emphasis may have been taken out. Everything else must be there, once."""
    unused = {number_of(mark): mark for mark in markup.parts}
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
