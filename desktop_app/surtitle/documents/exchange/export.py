"""Writes a review as XLIFF 1.2, which every tool reads."""

from collections import Counter
from pathlib import Path
from typing import Any

from lxml import etree

from surtitle.api import SurtitleError, msg, sentences
from surtitle.documents.exchange.codes import NOT_XML, digest_of, inline_of, shape_of
from surtitle.documents.exchange.units import Inline, Role
from surtitle.documents.jobs import Verdict
from surtitle.documents.review import Review, Row
from surtitle.storage.files import write_atomically
from surtitle.translation.markup import Markup

_XLIFF = "urn:oasis:names:tc:xliff:document:1.2"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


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
    target = () if line.verdict.failed else inline_of(row.markup, line.translation)
    unit = _add(body, "trans-unit", {"id": f"{digest_of(line.text)}-{digest_of(shape_of(target))}", _SPACE: "preserve"})
    _fill(_add(unit, "source"), inline_of(row.markup, line.text), row.markup)
    if line.verdict.failed:
        state = {"state": "needs-translation"}
    elif line.verdict is Verdict.CORRECTED:
        state = {"state": "signed-off"}
    else:
        state = {"state": "needs-review-translation" if line.verdict.flagged else "translated"}
    _fill(_add(unit, "target", state), target, row.markup)
    for note in filter(None, (*line.notes, row.place)):
        _add(unit, "note", {"from": "Surtitle"}).text = NOT_XML.sub(" ", note)


def _add(parent: Any, name: str, attributes: dict[str, str] | None = None) -> Any:
    values = {key: NOT_XML.sub(" ", value) for key, value in (attributes or {}).items()}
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
            _add(element, "ph", {"id": part.id}).text = NOT_XML.sub(" ", markup.plain(mark))
        else:
            _add(element, "x", {"id": part.id})
