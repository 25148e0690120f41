"""Text in the pictures of Office files."""

import io
from types import SimpleNamespace

import docx
import numpy as np
import pptx
import pytest
import xlsxwriter
from PIL import Image

from surtitle.api.options import Options
from tests.support.office import RELATIONSHIPS, opened, pack, parts_of, patch, picture, select, translate

SIZE = (200, 80)


def read_picture(pixels):
    """Finds a word in pictures of one size, and draws a black bar for its translation."""

    def draw(translations, target, bilingual):
        drawn = pixels.copy()
        drawn[30:40, 20:60] = 0
        return drawn

    texts = ["Exit"] * (pixels.shape[1::-1] == SIZE)
    return SimpleNamespace(texts=texts, contents=[(text,) for text in texts], draw=draw)


ASKED = {"options": Options(picture_text=True), "read_picture": read_picture}


def sign(kind="PNG"):
    Image.new("RGBA" if kind == "PNG" else "RGB", SIZE, (255, 255, 255, 0)).save(file := io.BytesIO(), kind)
    return file


def write_docx(path, *images):
    document = docx.Document()
    for image in images:
        document.add_picture(image)
    document.save(path)
    return path


def write_pptx(path, *images):
    deck = pptx.Presentation()
    for image in images:
        deck.slides.add_slide(deck.slide_layouts[6]).shapes.add_picture(image, 0, 0)
    deck.save(path)
    return path


def write_xlsx(path, *images):
    with xlsxwriter.Workbook(path) as book:
        for image in images:
            book.add_worksheet().insert_image("A1", "", {"image_data": image, "description": ""})
    return path


def media(path):
    return [content for name, content in sorted(parts_of(path).items()) if "/media/" in name]


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize("write", [write_docx, write_pptx, write_xlsx])
def test_only_pictures_with_text_change_and_only_on_request(tmp_path, write, kind):
    path = write(tmp_path / f"a.{write.__name__[-4:]}", sign(kind), picture())
    assert (opened(path).omissions, media(translate(path))) == ([], media(path))
    worded, plain = media(translate(path, **ASKED))
    image = Image.open(io.BytesIO(worded))
    assert (image.format, image.size, plain) == (kind, SIZE, media(path)[1])
    pixels = np.asarray(image.convert("RGBA"))
    assert pixels[35, 40].tolist() == pytest.approx([0, 0, 0, 255], abs=20)
    assert pixels[70, 150, 3] == (0 if kind == "PNG" else 255)


def test_a_shape_under_the_text_stays_solid(tmp_path):
    image = Image.open(sign())
    image.paste((110, 170, 70, 255), (10, 26, 100, 44))
    image.save(file := io.BytesIO(), "PNG")
    [drawn] = media(translate(write_docx(tmp_path / "a.docx", file), **ASKED))
    assert np.asarray(Image.open(io.BytesIO(drawn)))[26:44, 10:100, 3].min() == 255


def test_a_picture_whose_text_stays_keeps_its_bytes(tmp_path):
    path = write_docx(tmp_path / "a.docx", sign("JPEG"))
    assert media(translate(path, lambda _: None, **ASKED)) == media(path)


def test_a_picture_that_cannot_be_read_is_named(tmp_path):
    path = write_pptx(tmp_path / "a.pptx", picture(), sign())
    pack(path, parts_of(path) | {"ppt/media/image2.png": b"A drawing"})
    assert [omission.place for omission in opened(path, **ASKED).omissions] == ["Slide 2"]


def test_a_picture_that_a_slide_outside_the_range_shows_too_is_kept(tmp_path):
    path = write_pptx(tmp_path / "a.pptx", sign(), sign())
    source = ASKED | {"options": Options(pages="2", picture_text=True)}
    assert [omission.place for omission in opened(path, **source).omissions] == ["Slide 2, picture"]
    assert media(translate(path, **source)) == media(path)


def test_the_translation_is_shown_in_place_of_an_svg(tmp_path):
    path = write_docx(tmp_path / "a.docx", sign())
    pack(path, parts_of(path) | {"word/media/sign.svg": "<svg/>"})
    link = f'<Relationship Id="svg" Type="{RELATIONSHIPS}/image" Target="media/sign.svg"/></Relationships>'
    patch(path, "word/_rels/document.xml.rels", "</Relationships>", link)
    drawing = '"><a:extLst><a:ext><svgBlip r:embed="svg"/></a:ext></a:extLst></a:blip><a:stretch>'
    patch(path, "word/document.xml", '"/><a:stretch>', drawing)
    assert opened(path, **ASKED).omissions == []
    assert select(translate(path, **ASKED), "word/document.xml", "//svgBlip") == []


def test_pictures_in_a_sheet_s_header_and_cells_are_redrawn(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.set_header("&L&G", {"image_left": "logo.png", "image_data_left": sign()})
        sheet.embed_image("A1", "sign.jpg", {"image_data": sign("JPEG")})
    assert [old != new for old, new in zip(media(path), media(translate(path, **ASKED)), strict=True)] == [True] * 2
