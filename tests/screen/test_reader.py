"""Real OCR on drawn slides."""

from dataclasses import replace

import cv2
import pytest
from rapidfuzz.distance import Levenshtein

from surtitle.api import SurtitleError
from surtitle.layout.text import Alignment
from surtitle.models.languages import LANGUAGES
from surtitle.screen.reader import Ocr, SlideReader
from surtitle_plugins.ocr.tesseract import TesseractRecogniser
from tests.support.slides import Text, bullet_slide, compressed, draw

BULLETS = ["Revenue rose 12% in March", "we opened two new offices", "Customers want faster answers"]
SAMPLES = {
    "zh": ("Noto Sans CJK SC", "我们今年开设了两个新的办公室", "客户希望得到更快的答复"),
    "ja": ("Noto Sans CJK JP", "今年は新しい事務所を開きました", "お客様は早い返事を求めています"),
    "ko": ("Noto Sans CJK KR", "올해 새로운 사무실을 열었습니다", "고객은 빠른 답변을 원합니다"),
    "ru": ("Noto Sans", "В этом году мы открыли два новых офиса", "Клиенты хотят быстрых ответов"),
    "vi": ("Noto Sans", "Năm nay chúng tôi đã mở hai văn phòng mới", "Khách hàng muốn được trả lời nhanh hơn"),
    "ar": ("Noto Sans Arabic", "افتتحنا مكتبين جديدين هذا العام", "يريد العملاء إجابات أسرع"),
    "ug": ("Noto Sans Arabic", "بىز بۇ يىل ئىككى يېڭى ئىشخانا ئاچتۇق", "خېرىدارلار تېز جاۋاب كۈتىدۇ"),
    "bo": ("Noto Serif Tibetan", "ང་ཚོས་ལོ་འདིར་ལས་ཁུངས་གསར་པ་གཉིས་བཙུགས", "བོད་ཀྱི་སྐད་ཡིག་སློབ་སྦྱོང་བྱེད་དགོས"),
}


@pytest.fixture
def read(ocr):
    return SlideReader(ocr, None, lambda notice: pytest.fail(notice.message)).read_blocks


def texts(blocks):
    return [block.text for block in blocks]


def sample(code):
    family, *lines = SAMPLES[code]
    return draw([Text(line, 200, 300 + 200 * row, 48, family=family) for row, line in enumerate(lines)]), lines


@pytest.mark.parametrize("on", ["light", "dark", "gradient", "photo"])
def test_bullets_stay_apart_without_their_glyphs(read, on):
    blocks = read(compressed(bullet_slide("Quarterly results", BULLETS, on), 70))
    assert texts(blocks) == ["Quarterly results", *BULLETS]
    assert [block.lines[0].bulleted for block in blocks] == [False, True, True, True]


@pytest.mark.parametrize("marker", ["1.", "b)", "o", "✓", "➢", "–"])
def test_list_markers_stay_on_the_slide(read, marker):
    items = ["Open a new office", "Sign the contract"]
    slide = [
        each
        for row, item in enumerate(items)
        for each in (Text(marker, 100, 300 + 52 * row), Text(item, 158, 300 + 52 * row))
    ]
    blocks = read(draw(slide))
    assert texts(blocks) == items
    assert all(block.box.x > 150 for block in blocks)


def test_text_in_a_tight_button_and_in_colour_alone(read):
    image = cv2.rectangle(draw([]), (100, 100), (226, 140), (200, 120, 60), -1)
    image[400:700] = (0, 130, 0)
    slide = [Text("Safety", 115, 131, 30, "#ffffff"), Text("Stop the line", 200, 560, 60, "#ff0000")]
    assert texts(read(draw(slide, image))) == ["Safety", "Stop the line"]


def test_style(read):
    title, body, note = read(
        draw(
            [
                Text("Quarterly highlights", 960, 150, 64, "#c02020", bold=True, anchor=0.5),
                Text("A good year for everybody", 100, 500, 36),
                Text("Figures are not yet audited", 1860, 1040, 14, anchor=1),
            ]
        )
    )
    assert note.text == "Figures are not yet audited"
    assert [each.alignment for each in (title, body, note)] == [Alignment.CENTRE, Alignment.LEFT, Alignment.RIGHT]
    assert [each.lines[0].bold for each in (title, body, note)] == [True, False, False]
    assert [each.size for each in (title, body, note)] == pytest.approx([64, 36, 14], rel=0.15)
    assert title.lines[0].colour == pytest.approx((0x20, 0x20, 0xC0), abs=10)


@pytest.mark.parametrize("size", [16, 22, 40])
def test_wrapped_columns_are_read_one_after_the_other(read, size):
    left = ["The northern team opened two", "new offices and hired many", "engineers during the spring"]
    right = ["The southern team closed one", "old factory and moved all its", "machines to the coast"]
    slide = [Text("Two teams", 100, 150, 60)]
    for x, lines in ((100, left), (100 + 20 * size, right)):
        slide += [Text(line, x, 300 + row * 1.3 * size, size) for row, line in enumerate(lines)]
    assert texts(read(draw(slide))) == ["Two teams", " ".join(left), " ".join(right)]


@pytest.mark.parametrize("ruled", [False, True])
def test_a_table_is_read_cell_by_cell_across(read, ruled):
    rows = [("Region", "Sales", "Trend"), ("North America", "120", "rising"), ("Europe", "95", "flat")]
    image = draw(
        [Text(cell, 120 + 330 * x, 300 + 56 * y, 36) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    )
    for step in range(4 * ruled):
        cv2.line(image, (105, 260 + 56 * step), (1095, 260 + 56 * step), (90, 90, 90))
        cv2.line(image, (105 + 330 * step, 260), (105 + 330 * step, 428), (90, 90, 90))
    assert texts(read(image)) == [cell for row in rows for cell in row]


@pytest.mark.parametrize("code", SAMPLES)
@pytest.mark.parametrize("stated", [False, True])
def test_scripts(ocr, code, stated):
    image, lines = sample(code)
    blocks = SlideReader(ocr, LANGUAGES[code] if stated else None, lambda notice: None).read_blocks(image)
    assert Levenshtein.normalized_distance("\n".join(texts(blocks)), "\n".join(lines)) < 0.08


@pytest.mark.parametrize("code", ["zh", "ja"])
def test_vertical_text_runs_from_the_right(read, code):
    family, *columns = SAMPLES[code]
    letters = [
        Text(letter, 1200 - 70 * column, 150 + 46 * row, 44, family=family)
        for column, text in enumerate(columns)
        for row, letter in enumerate(text)
    ]
    (block,) = read(draw(letters))
    assert block.vertical
    assert block.text == "".join(columns)


def with_packs(ocr, *packs):
    tesseract = TesseractRecogniser(1)
    tesseract._packs = set(packs)
    return Ocr(ocr.detector, (ocr.recognisers[0], tesseract))


def test_a_missing_pack_is_named(ocr):
    with pytest.raises(SurtitleError, match="tesseract-ocr-kor"):
        SlideReader(with_packs(ocr, "eng"), LANGUAGES["ko"], print)


def test_an_unreadable_script_gets_a_message_and_no_nonsense(ocr):
    notices = []
    assert SlideReader(with_packs(ocr, "eng", "osd"), None, notices.append).read_blocks(sample("ru")[0]) == []
    assert "tesseract-ocr-rus" in notices[0].message


@pytest.mark.parametrize("earlier", ["zh", "ru"])
def test_unclear_latin_text_is_left_with_a_message_and_starts_no_search_for_a_script(ocr, monkeypatch, earlier):
    usual, tesseract = ocr.recognisers
    read, notices = usual.read, []
    reader = SlideReader(ocr, None, notices.append)
    assert reader.read_blocks(sample(earlier)[0])

    def doubting(lines, language):
        return (replace(each, confidence=0.7) if "faster" in each.text else each for each in read(lines, language))

    monkeypatch.setattr(usual, "read", doubting)
    monkeypatch.setattr(tesseract, "guess_script", lambda lines: pytest.fail("It searched."))
    blocks = reader.read_blocks(bullet_slide("Our year in review", BULLETS))
    assert [each.text for each in blocks] == ["Our year in review", *BULLETS[:2]]
    assert ["too unclear" in each.message for each in notices] == [True]


def test_a_picture_without_text(read):
    assert read(draw([], "photo")) == []
