"""XLIFF 1.2 and 2. Segments with no translation get one, which is marked for review."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import regex
from lxml import etree

from surtitle.api import Language, SurtitleError, labelled, msg
from surtitle.api.documents import Content, Omission, PlainDocument, Source
from surtitle_plugins.formats.archive import parse_xml, serialise_xml
from surtitle_plugins.formats.localisation.languages import ALL_TRANSLATED, own_tag
from surtitle_plugins.formats.localisation.strings import UNFIT, UnfitTranslation
from surtitle_plugins.formats.splicing.files import encoding_remarks, read_text
from surtitle_plugins.formats.xliff.inline import Segment, inherited
from surtitle_plugins.formats.xliff.versions import LANG, Pair, Xliff1, Xliff2, fill, is_ignorable

_DECLARATION = regex.compile(r"^\s*<\?xml\s[^<>]*>")
_ENCODING = regex.compile(r"""^\s*<\?xml\s[^<>]*?encoding\s*=\s*["']\K[\w.-]+""")
_NEW, _SETTLED = ("new", "needs-translation", "initial"), ("final", "signed-off", "reviewed")


class _Scope(NamedTuple):
    """The part of a file that has one target language."""

    units: list[list[Segment]]
    has_translations: bool


class Xliff(PlainDocument):
    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._name, file = source.path.name, read_text(source, _ENCODING)
        self._tree = _parsed(file.text, self._name)
        root = self._tree.getroot()
        if etree.QName(root).localname != "xliff":
            raise SurtitleError("{name} is XML, but not XLIFF.", self._name)
        self._version = Xliff2() if "srcLang" in root.attrib or root.get("version", "").startswith("2") else Xliff1()
        self._scopes = [self._read(each) for each in self._version.scopes(root)]
        segments = [segment for scope in self._scopes for unit in scope.units for segment in unit]
        self.passages = [passage for segment in segments for passage in segment.string.passages]
        inside = msg("Text inside a tag, such as a tooltip, was not translated.")
        self.omissions = [
            *encoding_remarks(file),
            *(Omission(each.place, inside) for each in segments if each.source.find(".//{*}sub") is not None),
            *[ALL_TRANSLATED] * (not self.passages and any(scope.has_translations for scope in self._scopes)),
        ]

    def _read(self, scope: etree._Element) -> _Scope:
        units = {unit: list(self._version.pairs(unit)) for unit in scope.iter(self._version.unit)}
        if scope.get(self._version.language_key) == scope.get(self._version.source_key, ""):
            units = {unit: [pair.as_original() for pair in pairs] for unit, pairs in units.items()}
        filled = [pair for pairs in units.values() for pair in pairs if not pair.is_blank]
        copies = sum(pair.is_copy for pair in filled)
        # Some programs start each target as a copy. Where most are translations, a copy is one too.
        new = (*_NEW, None) if 2 * copies > len(filled) else _NEW
        wanted = (unit for unit in units if inherited(unit, "translate") != "no")
        return _Scope([list(self._gaps(unit, units[unit], new)) for unit in wanted], copies < len(filled))

    def _gaps(self, unit: etree._Element, pairs: Sequence[Pair], new: Sequence[str | None]) -> Iterator[Segment]:
        place, protecting = msg("Unit “{id}”", unit.get("resname") or unit.get("id", "")), set[str]()
        for pair in pairs:
            is_gap = pair.state not in _SETTLED and (pair.is_blank or (pair.is_copy and pair.state in new))
            # Another segment is read only to learn which of its markers stay open.
            if is_gap or len(pairs) > 1:
                segment = Segment(pair.source, self._name, place, protecting, is_ignorable(pair.source))
                yield from [segment] * is_gap

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        tree, pending, omissions = deepcopy(self._tree), iter(translations), list[Omission]()
        twins = dict(zip(self._tree.iter(), tree.iter(), strict=True))
        for element, scope in zip(self._version.scopes(tree.getroot()), self._scopes, strict=True):
            done = list(filter(None, (_translated(unit, pending, target, omissions) for unit in scope.units)))
            for contents in done:
                targets = self._version.targets_for([twins[source] for source in contents])
                for each, content in zip(targets, contents.values(), strict=True):
                    fill(each, content)
            if done:
                self._set_language(element, target, scope.has_translations)
        path.write_bytes(serialise_xml(tree))
        return omissions

    def _set_language(self, scope: etree._Element, target: Language, has_translations: bool) -> None:
        key = self._version.language_key
        scope.set(key, tag := own_tag(scope.get(key, ""), target, has_translations, self._name) or target.code)
        for element in scope.iter("{*}target"):
            # Suggestions may be in any language.
            if LANG in element.attrib and etree.QName(element.getparent()).localname not in ("alt-trans", "match"):
                element.set(LANG, tag)


def _parsed(text: str, name: str) -> etree._ElementTree:
    try:
        return parse_xml(_DECLARATION.sub("", text, count=1).encode(), name)
    except SurtitleError as error:
        if line := getattr(error.__cause__, "lineno", None):
            raise SurtitleError(labelled(msg("Line {number}", line), str(error))) from error
        raise


def _translated(
    unit: Sequence[Segment], pending: Iterator[Content | None], target: Language, omissions: list[Omission]
) -> dict[etree._Element, etree._Element]:
    """Each source with its new content. Segments without words are copied, so that the unit keeps all its codes."""
    done, any_words = {}, False
    for segment in unit:
        own = list(islice(pending, len(segment.string.passages)))
        try:
            if any(own) or not own:
                done[segment.source] = segment.translated(own, target)
            any_words |= any(own)
        except UnfitTranslation:
            omissions.append(Omission(segment.place, UNFIT))
    return done if any_words else {}


open_xliff = Xliff
