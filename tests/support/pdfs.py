"""Makes small PDFs, translates them, and reads the results back with Poppler."""

import io
import shutil
import subprocess
from collections import namedtuple
from pathlib import Path

import numpy as np
import pikepdf
from lxml import html
from pikepdf import Dictionary, Name
from PIL import Image

from surtitle.api.documents import Source, words_of
from surtitle.models.languages import LANGUAGES
from surtitle_plugins.formats.pdf import open_pdf
from tests.support.needs import need

SetLine = namedtuple("SetLine", "text left top right bottom size")
FONTS = {"Sans": "Helvetica", "Bold": "Helvetica-Bold", "Serif": "Times-Roman", "Mono": "Courier", "Math": "Symbol"}


def text(x, y, *lines, font="Sans", size=12):
    shown = " T* ".join(f"{pikepdf.String(line).unparse().decode()} Tj" for line in lines)
    return f"BT /{font} {size} Tf {1.2 * size} TL {x} {y} Td {shown} ET\n"


def new_pdf(*contents, **page_entries):
    """Pages of 400 by 300 points, which share their resources."""
    pdf = pikepdf.new()
    fonts = {
        f"/{key}": Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name(f"/{name}"))
        for key, name in FONTS.items()
    }
    resources = pdf.make_indirect(Dictionary(Font=Dictionary(fonts), XObject=Dictionary()))
    for content in contents:
        page = pdf.add_blank_page(page_size=(400, 300))
        page.Contents, page.Resources = pdf.make_stream(content.encode("latin-1")), resources
        for key, value in page_entries.items():
            page[f"/{key}"] = value
    return pdf


def saved(pdf, folder, **options):
    pdf.save(folder / "in.pdf", **options)
    return folder / "in.pdf"


def add_picture(pdf, pixels):
    """Named /Picture."""
    height, width = pixels.shape[:2]
    image = pdf.make_stream(pixels.tobytes(), Subtype=Name.Image, Width=width, Height=height, BitsPerComponent=8)
    image.ColorSpace = Name.DeviceRGB
    pdf.pages[0].Resources.XObject.Picture = image
    return pdf


def texts_of(path, **source):
    return [words_of(passage.content) for passage in open_pdf(Source(path, **source)).passages]


def translate(path, translator, to="de", bilingual=False, **source):
    """`translator` is a function of a passage's content, or a dict by its words. Returns the file and omissions."""
    need("fonts")
    document = open_pdf(Source(path, **source))
    contents = [passage.content for passage in document.passages]
    if isinstance(translator, dict):
        assert set(translator) <= set(map(words_of, contents))
        translations = [(translator[words],) if words in translator else None for words in map(words_of, contents)]
    else:
        translations = list(map(translator, contents))
    output = path.with_name("out.pdf")
    return output, [*document.omissions, *document.write(translations, LANGUAGES[to], bilingual, output)]


def marked(content):
    return ("«", *content, "»")


def _poppler(*command):
    need("Poppler")
    return subprocess.run(command, capture_output=True, check=True).stdout


def extracted(path, *options):
    return " ".join(_poppler("pdftotext", *options, path, "-").decode().split())


def word_boxes(path):
    """Left, top, right and bottom of each word's last occurrence, from the top left of the page as shown."""
    words = html.fromstring(_poppler("pdftotext", "-bbox", "-cropbox", path, "-").decode()).iter("word")
    return {word.text: [float(word.get(edge)) for edge in ("xmin", "ymin", "xmax", "ymax")] for word in words}


def rendered(path, page=1, dpi=72):
    png = _poppler("pdftoppm", "-png", "-cropbox", "-r", str(dpi), "-f", str(page), "-l", str(page), path)
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))


def case(name, folder):
    """A copy, since the output is written beside it."""
    return Path(shutil.copy(Path(__file__).parents[1] / "formats" / "cases" / f"{name}.pdf", folder))


def set_lines(path):
    """Each line's text, box and font size, as Poppler reads the first page."""
    page = html.fromstring(
        _poppler("pdftohtml", "-xml", "-i", "-stdout", "-zoom", "3", "-noroundcoord", "-l", "1", path)
    )
    sizes = {font.get("id"): float(font.get("size")) / 3 for font in page.iter("fontspec")}
    lines = []
    for line in page.iter("text"):
        left, top, width, height = (float(line.get(edge)) / 3 for edge in ("left", "top", "width", "height"))
        lines.append(
            SetLine(line.text_content().strip(), left, top, left + width, top + height, sizes[line.get("font")])
        )
    return [line for line in lines if line.text]
