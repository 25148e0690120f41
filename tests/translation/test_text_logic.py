import pytest
from hypothesis import given
from hypothesis import strategies as st

from surtitle.app.text import lines_of
from surtitle.models.families import FAMILIES
from surtitle.models.languages import LANGUAGES
from surtitle.translation.detection import detect_languages
from surtitle.translation.prose import is_prose
from surtitle.translation.segments import LanguagePair, segments_for
from surtitle.translation.spelling import UNKNOWN, respelled
from surtitle.translation.splitting import PIECE_BYTES, expansion_for, split_text

FRAGMENTS = st.sampled_from(
    ["Dr. Who ", "It rose 3.5%. ", "你好。", "\n", "\r\n", "  ", "x" * 400, "é" * 300, "a, ", "1. "]
)
TEXTS = st.lists(FRAGMENTS | st.text(max_size=20), max_size=30).map("".join)


@given(TEXTS, st.booleans())
def test_splitting_loses_nothing_and_bounds_each_piece(text, by_sentence):
    pieces = split_text(text, "en", by_sentence, LANGUAGES["de"])
    assert "".join(pieces) == text
    assert all(0 < len(piece.encode()) <= PIECE_BYTES for piece in pieces)


def test_a_stop_inside_a_name_ends_no_sentence():
    assert split_text("Use ASP.NET. Install .NET now.", "en", True, LANGUAGES["de"]) == [
        "Use ASP.NET. ",
        "Install .NET now.",
    ]


def test_long_text_is_split_at_sentences():
    pieces = split_text("Dr. Smith says that sales rose by 3.5 percent this year. " * 60, "en", False, LANGUAGES["de"])
    assert len(pieces) > 2
    assert all(piece.startswith("Dr. Smith") and piece.endswith("year. ") for piece in pieces)


@given(st.lists(st.text(st.characters(exclude_characters="\r\n"), max_size=8)), st.sampled_from(["\n", "\r\n", "\r"]))
def test_lines_survive_any_line_end(lines, end):
    assert lines_of("".join(line + end for line in lines)) == lines


@given(
    st.floats(allow_nan=False, allow_infinity=False), st.sampled_from(["{:,.2f}", "${:.0f}M", "{:.1f} %", "{:.0f} km"])
)
def test_bare_numbers_are_not_prose(number, form):
    assert not is_prose(form.format(number))


@pytest.mark.parametrize(
    "text",
    [
        "Q3 2026",
        "12:30",
        "https://example.org/a?b=c",
        "www.example.org/green-city",
        "anna@example.org",
        "print(total)",
        "for (i = 0; i < n; i++) {",
        "def main():",
        "import numpy as np",
        "total = price * 2",
        "pip install numpy",
        "max_batch_size",
        "/usr/local/bin",
    ],
)
def test_left_alone(text):
    assert not is_prose(text)


@pytest.mark.parametrize(
    "text",
    [
        "Cost",
        "中",
        "See example.org for more",
        "Revenue (USD)",
        "Author(s)",
        "Growth(in millions)",
        "git is easy to learn",
        "import tariffs",
        "Import duties",
        "Speed = distance over time",
    ],
)
def test_prose(text):
    assert is_prose(text)


def codes(texts):
    return [language and language.code for language in detect_languages(texts)]


def test_short_blocks_take_the_language_of_the_slide():
    assert codes(["Budget", "Nous avons ouvert deux nouveaux bureaux cette année", "42"]) == ["fr", "fr", None]
    assert codes(["会社概要", "私たちは新しい製品を作ります"]) == ["ja", "ja"]


def test_spaces_and_names_do_not_mislead():
    assert codes(["Revenue\xa0rose\xa0by\xa012%\xa0in\xa0the\xa0café."]) == ["en"]
    assert codes(["Plan", "Budget", "Status"]) == ["en"] * 3


def test_long_blocks_and_other_scripts_keep_their_own():
    texts = ["We opened two new offices this year", "Wir haben dieses Jahr zwei neue Büros eröffnet", "Спасибо"]
    assert codes(texts) == ["en", "de", "ru"]
    assert codes(["这是我们的发展计划"]) + codes(["這是我們的發展計劃"]) == ["zh", "zh-Hant"]


@given(st.lists(st.text(max_size=30), max_size=5))
def test_detection_answers_for_any_text(texts):
    assert len(detect_languages(texts)) == len(texts)


def test_a_stated_source_still_leaves_the_target_language_alone():
    pair = LanguagePair(LANGUAGES["en"], LANGUAGES["de"])
    segments = segments_for(["Gift", "Wir haben dieses Jahr zwei neue Büros eröffnet"], pair)
    assert [segment.left_alone for segment in segments] == [False, True]


@pytest.mark.parametrize(
    ("text", "target", "source"),
    [
        ("不支持CPU/IO topology based scheduling", "en", "zh"),
        ("Kubernetes scheduling with topology hints は使えません", "en", "ja"),
        ("The cluster scheduler не работает with these nodes at all", "en", "ru"),
        ("我们的系统现在完全不能支持 topology based scheduling", "zh", "en"),
        ("我们的系统现在完全不能支持 Microsoft Teams Rooms", "zh", "zh"),
        ("The angle α and the step Δx are small", "en", "en"),
        ("We met our partner Huawei (华为) last week", "en", "en"),
    ],
)
@pytest.mark.parametrize("stated", [False, True])
def test_a_line_that_mixes_scripts_is_translated(text, target, source, stated):
    pair = LanguagePair(LANGUAGES[source] if stated else None, LANGUAGES[target])
    assert segments_for([text], pair)[0].source.code == source


@pytest.mark.parametrize(("code", "tokens_for_one"), [("bo", 11), ("gu", 8), ("my", 11), ("de", 2)])
def test_pieces_are_shorter_for_scripts_that_take_many_tokens(code, tokens_for_one):
    pieces = split_text("Sales rose by three percent this year. " * 90, "en", False, LANGUAGES[code])
    assert 300 < max(map(len, pieces)) / 4 * tokens_for_one <= 900
    assert expansion_for(LANGUAGES[code]) >= 1.5 * tokens_for_one


@pytest.mark.parametrize(
    "word", ["SCHÄDEN", "BESCHRÄNKT", "QUALITÄT", "LÖSUNGEN", "MÖGLICH", "ÄNDERUNG", "EU-Ökolabel", "Öltank", "Älter"]
)
def test_a_missing_letter_is_told_by_its_neighbours(word):
    gapped = word.replace("Ä", UNKNOWN).replace("Ö", UNKNOWN)
    assert respelled(gapped, "", LANGUAGES["de"], FAMILIES["t5"].missing_letters["de"]) == word


def test_a_missing_letter_that_could_be_either_is_not_guessed():
    assert UNKNOWN in respelled(f"Z{UNKNOWN}LLE", "", LANGUAGES["de"], FAMILIES["t5"].missing_letters["de"])


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("价格", "價格"),
        ("以后", "以後"),
        ("开源，后面", "開源，後面"),
        ("開源，机器", "開源，機器"),
        ("皇后", "皇后"),
        ("台灣，干擾，公里", "台灣，干擾，公里"),
    ],
)
def test_simplified_words_are_converted_though_big5_has_their_letters(text, wanted):
    assert respelled(text, "", LANGUAGES["zh-Hant"], {}) == wanted


@given(st.text("发展计划后台裡面臺灣 abc，。1", max_size=30))
def test_conversion_to_traditional_keeps_the_length_and_settles_at_once(text):
    converted = respelled(text, "", LANGUAGES["zh-Hant"], {})
    assert len(converted) == len(text)
    assert not set("发计") & set(converted)
    assert respelled(converted, "", LANGUAGES["zh-Hant"], {}) == converted
