"""Documents of any length, and what a reader other than our own finds in a file."""

import csv
import itertools
import re
import zipfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import docx
import openpyxl
import pypdfium2
import pysubs2
from lxml import etree
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QPainter, QPdfWriter

from surtitle.api import decode
from surtitle.layout.canvas import start_painting

PARAGRAPHS_A_PAGE = 8
_PARAGRAPHS, _TEXTS = {"p", "si", "is", "text"}, {"t", "delText"}
# Runs may split and join, and their properties gain a language or a smaller size.
_RUN_LEVEL = {"r", "t", "rPr", "pPr", "endParaRPr", "bodyPr", "proofErr", "lastRenderedPageBreak"}


def paragraphs(data, count):
    """Two sentences each, and no two alike."""
    lines = [line for line in (Path(data) / "text" / "en.txt").read_text().splitlines() if line.strip()]
    pairs = ((one, lines[(at + step) % len(lines)]) for step in itertools.count(1) for at, one in enumerate(lines))
    return [" ".join(pair) for pair in itertools.islice(pairs, count)]


def save_docx(path, texts):
    document = docx.Document()
    for text in texts:
        document.add_paragraph(text)
    document.save(path)


def save_xlsx(path, texts):
    book = openpyxl.Workbook()
    for row in enumerate(texts):
        book.active.append(row)
    book.save(path)


def save_csv(path, texts):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "text"), *enumerate(texts)])


def save_pdf(path, texts):
    start_painting()
    writer = QPdfWriter(str(path))
    writer.setResolution(72)
    with QPainter(writer) as painter:
        painter.setFont(QFont("DejaVu Sans", 9))
        for index, text in enumerate(texts):
            if index and not index % PARAGRAPHS_A_PAGE:
                writer.newPage()
            painter.drawText(QRect(40, 30 + 95 * (index % PARAGRAPHS_A_PAGE), 480, 90), Qt.TextFlag.TextWordWrap, text)


SAVERS = {"docx": save_docx, "xlsx": save_xlsx, "csv": save_csv, "pdf": save_pdf}


@dataclass
class Contents:
    texts: list = field(default_factory=list)
    structure: Counter = field(default_factory=Counter)
    parts: dict = field(default_factory=dict)


def contents_of(path, password):
    if path.suffix == ".pdf":
        with pypdfium2.PdfDocument(path, password) as pdf:
            kinds = (pypdfium2.raw.FPDF_PAGEOBJ_IMAGE, pypdfium2.raw.FPDF_PAGEOBJ_SHADING)
            pages = [(page.get_size(), len(list(page.get_objects(kinds)))) for page in pdf]
            outline = [item.level for item in pdf.get_toc()]
            return Contents([page.get_textpage().get_text_range() for page in pdf], Counter([*pages, *outline]))
    if not zipfile.is_zipfile(path):
        lines = decode(path.read_bytes(), path.name).text.splitlines()
        # pysubs2 cannot parse every sample's styles, so those are compared as they are written.
        styles = [line for line in lines if line.startswith("Style:")]
        events = pysubs2.SSAFile.from_string("\n".join(line for line in lines if line not in styles))
        timings = Counter((each.start, each.end, each.style, *re.findall(r"\{.*?\}", each.text)) for each in events)
        return Contents([each.plaintext for each in events if not each.is_comment], timings + Counter(styles))
    with zipfile.ZipFile(path) as archive:
        contents = Contents(parts={name: archive.read(name) for name in archive.namelist()})
    for name in sorted(name for name in contents.parts if name.endswith(".xml")):
        _add_part(contents, name, etree.fromstring(contents.parts[name]))
    return contents


def _add_part(contents, name, element, text=None):
    tag = etree.QName(element).localname if isinstance(element.tag, str) else ""
    if tag == "sp" and re.search("Master|Layout", name) and element.find(".//{*}ph") is not None:
        return  # "Click to edit" is never shown to a reader.
    if tag in _PARAGRAPHS:
        contents.texts.append("")
        text = len(contents.texts) - 1
    if tag in _TEXTS and text is not None:
        contents.texts[text] += element.text or ""
    if tag not in _RUN_LEVEL:
        contents.structure[name, tag] += 1
    for child in () if tag.endswith("Pr") and tag in _RUN_LEVEL else element:
        _add_part(contents, name, child, text)
