"""TMX 1.4 files, which translation tools exchange."""

import re
from collections.abc import Collection, Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

from lxml import etree

from surtitle.api import SurtitleError, msg, sentences, too_large
from surtitle.models.languages import find_language
from surtitle.storage.files import explaining_read_errors, replacing
from surtitle.translation.marks import find_marks
from surtitle.translation.memory.store import Entry, MemoryStore

MOST_BYTES = 500 * 10**6
_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_MACHINE = "surtitle-machine"
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def import_tmx(path: Path, store: MemoryStore) -> str:
    """Each unit becomes a correction; the user's own stay as they are. Returns a report."""
    entries: list[Entry] = []
    skipped = machine = 0
    for unit, source_code in _units(path):
        if unit.get("creationid") == _MACHINE:
            machine += 1
            continue
        pairs = list(_pairs(unit, source_code))
        skipped += not pairs
        entries += pairs
    # Where a file has a text twice, the later unit is usually the revised one.
    distinct = {entry.text_and_languages: entry for entry in entries}
    added = store.correct(distinct.values(), overwrite=False)
    known = len(distinct) - added
    return sentences(
        msg("Imported {n:,} from {name}.", added, path.name),
        msg("{n:,} were there already and stay as they were.", known) if known else "",
        msg("{n:,} units lack two texts in languages that Surtitle knows.", skipped) if skipped else "",
        msg("{n:,} unchecked machine translations were left out.", machine) if machine else "",
    )


def _units(path: Path) -> Iterator[tuple[Any, str]]:
    source_code = ""
    try:
        with explaining_read_errors(path), path.open("rb") as file:
            if path.stat().st_size > MOST_BYTES:
                raise too_large(path.name, MOST_BYTES)
            for event, element in etree.iterparse(file, ("start", "end"), resolve_entities=False, remove_comments=True):
                name = etree.QName(element).localname
                if element.getparent() is None and name != "tmx":
                    raise SurtitleError("{name} is not a TMX file: it starts with <{tag}>.", path.name, name)
                if name == "header":
                    source_code = element.get("srclang", source_code)
                elif name == "tu" and event == "end":
                    yield element, element.get("srclang", source_code)
                    element.clear()
    except etree.XMLSyntaxError as error:
        raise SurtitleError("{name} is damaged or is not a TMX file: {cause}.", path.name, error.msg) from error


def _pairs(unit: Any, source_code: str) -> Iterator[Entry]:
    texts = {}
    for variant in unit.iterfind("{*}tuv"):
        language = find_language(variant.get(_LANG) or variant.get("lang") or "")
        segment = variant.find("{*}seg")
        if language and segment is not None:
            # These hold the original file's formatting codes. Those that Surtitle knows as marks stay.
            for code in segment.iter("{*}bpt", "{*}ept", "{*}ph", "{*}it", "{*}ut"):
                if len(find_marks(code.text or "").text) != 1:
                    code.text = None
            texts[language.code] = re.sub(r"\s*\n\s+", " ", "".join(segment.itertext())).strip()
    stated = find_language(source_code)
    for source in [stated.code] if stated else texts:
        for target, text in texts.items():
            if target != source and text and texts.get(source):
                yield Entry(texts[source], source, target, text)


def export_tmx(path: Path, entries: Collection[Entry]) -> int:
    header = {
        "creationtool": "Surtitle",
        "creationtoolversion": version("surtitle"),
        "segtype": "paragraph",
        "o-tmf": "Surtitle",
        "adminlang": "en",
        "srclang": "*all*",
        "datatype": "plaintext",
    }
    with replacing(path) as scratch, scratch.open("wb") as file, etree.xmlfile(file, encoding="UTF-8") as output:
        output.write_declaration()
        with output.element("tmx", version="1.4"):
            output.write(etree.Element("header", header), pretty_print=True)
            with output.element("body"):
                for entry in entries:
                    output.write(_unit(entry), pretty_print=True)
    return len(entries)


def _unit(entry: Entry) -> Any:
    unit = etree.Element(
        "tu", {"srclang": entry.source_language} | ({} if entry.corrected else {"creationid": _MACHINE})
    )
    for code, text in ((entry.source_language, entry.source), (entry.target_language, entry.translation)):
        etree.SubElement(etree.SubElement(unit, "tuv", {_LANG: code}), "seg").text = _NOT_IN_XML.sub("", text)
    return unit
