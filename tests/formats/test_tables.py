import codecs
import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from surtitle.api import SurtitleError
from tests.support.text_files import Sample, hostile

# Each passage stands between ⟦ and ⟧.
TABLE = """\
SKU,⟦Name⟧,notes,⟦Price⟧,⟦Added⟧,⟦Link⟧
AB-001,⟦Red chair⟧,"⟦Soft, with ""real"" wool⟧",12.50,3 Jan 2024,https://a.example/chair
007,"⟦Table⟧","⟦First line⟧
⟦Second line⟧",EUR 99,2024-01-05,a@b.example

AB-003,⟦Lamp⟧
AB-004,X200,=A1&" pieces",5 kg,"March 3, 2024",,
"""


def bare(text):
    return text.replace("⟦", "").replace("⟧", "")


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "top", ["", "⟦Price list⟧\n\n", "⟦Price list⟧,,,,,\n,,,,,\n", "sep=,\n", "# Exported by hand\n"]
)
def test_text_is_found_and_the_rest_stays(tmp_path, separator, top):
    table = (top + TABLE).replace(",", separator).replace("\n", "\r\n")
    sample = Sample(tmp_path, "a.csv", bare(table))
    assert sample.text() == table
    assert sample.document.columns == ["SKU", "Name", "notes", "Price", "Added", "Link"]
    assert not sample.document.omissions


def test_chosen_columns(tmp_path):
    sample = Sample(tmp_path, "a.csv", bare(TABLE), columns=(" NAME",))
    assert sample.texts == ["Name", "Red chair", "Table", "Lamp"]
    assert not sample.document.omissions
    with pytest.raises(SurtitleError, match=r"a\.csv has no column named “Title”\. Its columns are: SKU, Name, notes,"):
        Sample(tmp_path, "a.csv", bare(TABLE), columns=("Title",))


@pytest.mark.parametrize(
    ("table", "texts"),
    [
        ("Item;Cost\nChair, red;1,50\nDesk, blue;2,50\n", ["Item", "Cost", "Chair, red", "Desk, blue"]),
        ("Chair;1,50\nDesk;2,50\n", ["Chair", "Desk"]),
        ("Phrase\nHello, world\nGood day\nYes, please\n", ["Phrase", "Hello, world", "Good day", "Yes, please"]),
        ('id, text\n1, "Hello, world"\n2, Bye\n', ["Hello, world", "Bye"]),
        ('id,text\n1,A 5" nail\n2,"Big" one\n', ['A 5" nail', '"Big" one']),
        (",text\n1,Chair\n2,Desk\n", ["Chair", "Desk"]),
    ],
)
def test_separators_and_quotes(tmp_path, table, texts):
    assert Sample(tmp_path, "a.csv", table).texts == texts


def test_an_unclosed_quote_is_named(tmp_path):
    with pytest.raises(SurtitleError, match="row 2 is never closed"):
        Sample(tmp_path, "a.csv", 'id,text\n1,"Hello, world\n2,Bye\n')


def test_bilingual_adds_a_column(tmp_path):
    sample = Sample(tmp_path, "a.csv", "id,name,size\n1,Chair,5\n2,,6\n3,Desk\n")
    assert (
        sample.text(["Stuhl, rot", None], bilingual=True)
        == 'id,name,name (de),size\n1,Chair,"Stuhl, rot",5\n2,,,6\n3,Desk,\n'
    )


@pytest.mark.parametrize(
    ("word", "encoding", "start"),
    [
        ("Café", "cp1252", codecs.BOM_UTF8),
        ("Shop", "ascii", codecs.BOM_UTF8),
        ("Café", "utf_8", b"id"),
        ("Shop", "utf_16", codecs.BOM_UTF16),
    ],
)
def test_encodings(tmp_path, word, encoding, start):
    sample = Sample(tmp_path, "a.csv", f"id,name\n1,The {word} is open\n".encode(encoding))
    assert sample.texts == [f"The {word} is open"]
    assert sample.written().startswith(start)


@given(st.sampled_from(",;\t"), hostile, st.booleans())
def test_a_translation_stays_one_cell_and_never_becomes_a_formula(tmp_path_factory, separator, translation, bilingual):
    sample = Sample(tmp_path_factory.mktemp("table"), "a.csv", "id,name,size\n1,Chair,5\n".replace(",", separator))
    _, row = csv.reader(io.StringIO(sample.text([translation], bilingual=bilingual)), delimiter=separator)
    guard = "'" * translation.lstrip().startswith(tuple("=+-@"))
    assert row == ["1", *["Chair"] * bilingual, guard + translation, "5"]


@pytest.mark.parametrize(
    ("cell", "texts"),
    [
        ("<p>⟦Fresh&nbsp;bread &amp; <b>butter</b>.⟧</p>", ["Fresh\xa0bread & butter."]),
        ('"<h1>⟦Rolls⟧</h1><img src=""a.png"" alt=""⟦A roll⟧"">"', ["Rolls", "A roll"]),
        ('"⟦Fish &amp; chips⟧\n⟦It&#39;s hot⟧"', ["Fish & chips", "It's hot"]),
        ("⟦Salt&amp;vinegar crisps⟧", ["Salt&vinegar crisps"]),
        ("⟦Hello <b>{name}</b> again⟧", ["Hello {name} again"]),
        ('"⟦A <b>big</b> loaf⟧\n\n⟦Baked daily⟧\r\n⟦no nuts⟧"', ["A big loaf", "Baked daily", "no nuts"]),
        ('"<p\nid=a>⟦A big\nloaf⟧</p>\n⟦Rye⟧\n⟦Wheat⟧<!-- not\nthis -->"', ["A big loaf", "Rye", "Wheat"]),
        ("⟦Q&A for <all> of us⟧", ["Q&A for <all> of us"]),
    ],
)
@pytest.mark.parametrize("table", ["sku,text\nA-1,{}\n", "123\n{}\n"])
def test_html_in_a_cell_stays_html(tmp_path, table, cell, texts):
    table = table.format(cell)
    sample = Sample(tmp_path, "a.csv", table.replace("⟦", "").replace("⟧", ""))
    assert sorted(sample.texts) == sorted(texts)
    assert sample.text().replace('"', "") == table.replace('"', "")


def test_an_entity_alone_makes_no_tag_of_a_bracket(tmp_path):
    sample = Sample(tmp_path, "a.csv", "sku,text\nA-1,Tea &amp; cake if x<y or <none> is left\n")
    assert sample.texts == ["Tea & cake if x<y or <none> is left"]


def test_a_translation_never_becomes_html_in_a_cell(tmp_path):
    sample = Sample(tmp_path, "a.csv", "sku;text\nA-1;<p>Fresh bread</p>\n")
    assert sample.text(["<b> & {{x"]) == 'sku;text\nA-1;"<p>&lt;b&gt; &amp; &#123;{x</p>"\n'


def test_a_column_is_reported_only_if_words_in_it_are_left(tmp_path):
    sample = Sample(tmp_path, "a.csv", "Id,Name,Price\n" + "1,Chair,20\n" * 9 + "2,Table,on request\n")
    assert [each.place for each in sample.document.omissions] == ["Column “Price”"]


def test_a_column_of_codes_stays_but_words_in_capitals_do_not(tmp_path):
    codes, answers, states = ["AAPL", "MSFT", "NVDA", "CSCO", "INTC", "OPEN"], ["YES", "NO"] * 3, ["OPEN", "DONE"] * 3
    table = "Share,Held,Order\n" + "".join(",".join(row) + "\n" for row in zip(codes, answers, states, strict=True))
    assert Sample(tmp_path, "a.csv", table).texts == ["Share", "Held", "Order", *["YES", "OPEN", "NO", "DONE"] * 3]
