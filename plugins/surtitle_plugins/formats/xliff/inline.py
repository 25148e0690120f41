"""The text and the inline codes of one XLIFF source, and the same codes in its target."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace

import regex
from lxml import etree

from surtitle.api import Language
from surtitle.api.documents import Content
from surtitle_plugins.formats.localisation.codes import Code, Syntax, tag_code
from surtitle_plugins.formats.localisation.strings import MARK, ProgramString, UnfitTranslation, mark
from surtitle_plugins.formats.splicing.tokens import Kind

SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_STARTS, _ENDS = ("bpt", "bx", "sc", "sm"), ("ept", "ex", "ec", "em")
_NATIVE_TAG = regex.compile(r"<(?P<close>/?)(?P<tag>[A-Za-z][\w:-]*)")
_INDENTATION = regex.compile(r"(?<=\S)[ \t]*+\n[ \t]++(?=\S)")


class Segment:
    def __init__(self, source: etree._Element, name: str, place: str, protecting: set[str], kept: bool) -> None:
        """`protecting` holds the open markers with translate="no", which may end in a later segment of the unit."""
        self.source, self.place, self._protecting, self._kept = source, place, protecting, kept
        self._codes: list[Code] = []
        self._originals: list[tuple[Kind, etree._Element | str]] = []
        """For each code, what a target gets: the start of an element, its end, or the whole of it."""
        text = self._flattened(source)
        if inherited(source, SPACE) != "preserve":
            text = _INDENTATION.sub(" ", text)
        # Apple's strings take numbered placeholders. Of other programs nothing is known.
        self.string = ProgramString(text, name, place, Syntax(numbers="%@" in text and not self._codes), self._codes)

    def translated(self, translations: Sequence[Content | None], target: Language) -> etree._Element:
        """An element whose content is the translation."""
        opened = [(self.source, result := etree.Element("target"))]
        for index, piece in enumerate(MARK.split(self.string.translated(translations, target))):
            kind, original = self._originals[int(piece)] if index % 2 else (Kind.TEXT, piece)
            parent = opened[-1][1]
            if isinstance(original, str):
                _append_text(parent, original)
            elif kind is Kind.ATOM:
                parent.append(deepcopy(original))
                parent[-1].tail = None
            elif kind is Kind.OPEN:
                opened.append((original, etree.SubElement(parent, original.tag, original.attrib)))
            elif opened.pop()[0] is not original:
                raise UnfitTranslation
        return result

    def _flattened(self, parent: etree._Element) -> str:
        parts = [self._words(parent.text)]
        for element in parent:
            parts += [self._inline(element), self._words(element.tail)]
        return "".join(parts)

    def _words(self, text: str | None) -> str:
        if text and (self._kept or self._protecting):
            return self._marked(Code("", words=text), Kind.TEXT, text)
        return text or ""

    def _inline(self, element: etree._Element) -> str:
        tag = etree.QName(element).localname if isinstance(element.tag, str) else ""
        ordered = element.get("canReorder", "yes") != "yes"
        protected = element.get("translate") == "no" or element.get("mtype") == "protected"
        if tag in ("g", "pc", "mrk") and not protected:
            name = f"#{len(self._codes)}"
            start = self._marked(Code("", Kind.OPEN, name=name, ordered=ordered), Kind.OPEN, element)
            return start + self._flattened(element) + self._marked(Code("", Kind.CLOSE, name=name), Kind.CLOSE, element)
        pair = element.get("startRef") or element.get("rid") or element.get("id", "")
        if tag == "sm" and protected:
            self._protecting.add(pair)
        elif tag == "em":
            self._protecting.discard(pair)
        if tag in _STARTS or tag in _ENDS:
            code = Code("", Kind.OPEN if tag in _STARTS else Kind.CLOSE, name=f"={pair}")
        elif tag in ("x", "ph"):
            code = _placeholder(element)
        else:
            code = Code("", words="".join(element.itertext()) if protected else "")
        return self._marked(replace(code, ordered=ordered), Kind.ATOM, element)

    def _marked(self, code: Code, kind: Kind, original: etree._Element | str) -> str:
        self._codes.append(replace(code, text=mark(len(self._codes))))
        self._originals.append((kind, original))
        return self._codes[-1].text


def _placeholder(element: etree._Element) -> Code:
    """It takes a word's place, unless it is known to be a break, a picture or a tag."""
    native = next(filter(None, (element.text, *map(element.get, ("equiv-text", "disp", "equiv")))), "").strip()
    if element.get("ctype") == "lb" or element.get("subType") == "xlf:lb":
        return Code("", Kind.BREAK)
    if found := _NATIVE_TAG.match(native):
        return tag_code("", found["tag"].lower(), closes=bool(found["close"]))
    if (element.get("ctype") or element.get("type")) in ("image", "fmt"):
        return Code("")
    return Code("", words=native or f"{{{element.get('id', '')}}}")


def _append_text(parent: etree._Element, text: str) -> None:
    if (last := next(reversed(parent), None)) is None:
        parent.text = (parent.text or "") + text
    else:
        last.tail = (last.tail or "") + text


def inherited(element: etree._Element, key: str) -> str | None:
    return next(filter(None, (each.get(key) for each in (element, *element.iterancestors()))), None)
