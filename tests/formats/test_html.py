import html

import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st

from surtitle.api import SurtitleError
from surtitle.api.documents import Anchor, Span
from tests.support.text_files import Sample, hostile, marks_of

# Each passage stands between ⟦ and ⟧.
PAGES = [
    "<title>⟦Tom &amp; Jerry⟧</title><meta name=description content='⟦A tale⟧'><meta name=author content=Al>",
    "<p>\r\n  ⟦The roof of the hall will be\r\n  mended in <b>early</b> May&nbsp;2030.⟧\r\n</p><!-- a <p>note -->",
    '<p>⟦See <a href="a?b=1&amp;c" title="⟦More⟧">this <img src=a.png alt="⟦A cat⟧"> page</a> now⟧</p>',
    "<p>⟦Run <code>ls <b>all</b></code> in <span translate=no>Big <i>Shell</i></span>.⟧<pre>keep this</pre>",
    "<script>if (a<b) x='<p>no</p>'</script><style>p{}</style><textarea>keep</textarea><p>⟦Yes⟧",
    '<div translate="no" title="no"><p>Keep <b>me</b></p><p translate="yes">⟦Not me⟧</p>nor me</div>⟦After⟧',
    "<UL><LI>⟦One⟧<LI><B>⟦Two⟧</UL><table><tr><td>⟦Cell⟧<td>12<tr><td>⟦Next⟧</table></div><p>⟦Last⟧",
    "<p>⟦The <b>quick <i>brown</b> fox</i> jumps⟧<p class=notranslate>Keep<p>⟦More⟧",
    "<p>⟦Anna Smith⟧<br>⟦High Street⟧<br><br>⟦and a line that<br>goes on⟧</p>",
    "<nav><a href=a>⟦Home⟧</a> | <a href=b><b>⟦About us⟧</b></a></nav>",
    '<p>⟦Hello {{ name }}, <?php echo "a > b" ?> welcome⟧ <svg><title>icon</title><path/></svg></p>',
    '<input type=submit value="⟦Send⟧"><input value="keep" placeholder="⟦Name⟧">',
    '<textarea placeholder="⟦Your message⟧">keep</textarea><pre lang="c" title="⟦Listing⟧">keep</pre>',
    "<p><label>⟦Name⟧ <input></label><label>⟦Town⟧</label><p translate=no>Keep <button>this</button> too</p>",
    "<p>⟦Ask <ruby translate=no>東<rt>あずま</rt></ruby> today⟧",
    "<select><option>⟦Red⟧<option>⟦Blue⟧</select>",
]


def bare(text):
    return text.replace("⟦", "").replace("⟧", "")


@pytest.mark.parametrize("page", PAGES)
def test_prose_is_found_and_the_rest_stays(tmp_path, page):
    page = f"<!-- é -->{page}"
    assert Sample(tmp_path, "a.html", bare(page)).text() == page


def test_inline_elements_are_marks_that_may_move(tmp_path):
    sample = Sample(tmp_path, "a.html", '<p><em>A <b>red</b> <a href="x">car</a> named <code>k</code></em></p>')
    assert sample.document.passages[0].content == (
        "A ",
        Span(1, ("red",)),
        " ",
        Span(2, ("car",), True),
        " named ",
        Anchor(3, "k"),
    )
    assert (
        sample.text([(Anchor(3), ": ", Span(2, ("une auto ",)), "rouge")])
        == '<p><em><code>k</code>: <a href="x">une auto</a> rouge</em></p>'
    )


@pytest.mark.parametrize(
    ("root", "to", "expected"),
    [
        ("<html>", "ar", '<html lang="ar" dir="rtl">'),
        ("<html lang=ar dir='rtl'>", "de", "<html lang=\"de\" dir='ltr'>"),
    ],
)
def test_language_and_direction(tmp_path, root, to, expected):
    assert Sample(tmp_path, "a.html", f"{root}<p>Hi<code lang=en>x</code>").text(["Yo"], to=to).startswith(expected)


@pytest.mark.parametrize(
    ("head", "encoding", "expected"),
    [
        ('<meta charset="iso-8859-2">', "iso8859_2", '<meta charset="utf-8">'),
        ('<meta http-equiv=Content-Type content="text/html; charset=windows-1250">', "cp1250", 'charset=utf-8">'),
    ],
)
def test_a_declared_encoding_is_read_and_brought_in_step(tmp_path, head, encoding, expected):
    output = Sample(tmp_path, "a.htm", f"{head}<p>Żółta łódź".encode(encoding)).text()
    assert output.endswith(f"{expected}<p>⟦Żółta łódź⟧")


def test_a_page_that_stops_being_ascii_names_its_encoding(tmp_path):
    output = Sample(tmp_path, "a.html", "<!DOCTYPE html>\n<html><head></head><p>Big").text(["Groß"])
    assert output == '<!DOCTYPE html>\n<html lang="de"><head><meta charset="utf-8"></head><p>Groß'


def test_xhtml_stays_well_formed_and_no_entity_is_resolved(tmp_path):
    page = '<?xml version="1.0"?><!DOCTYPE html [<!ENTITY own "secret">]>'
    page += "<html><title/><p>By &own; <b>now<br/><br/>and</b> then</p></html>"
    sample = Sample(tmp_path, "a.xhtml", page)
    assert sample.texts == ["By &own;", "now", "and", "then"]
    assert sample.text().endswith(
        '<html xml:lang="de"><title/><p>⟦By &own;⟧ <b>⟦now⟧<br/><br/>⟦and⟧</b> ⟦then⟧</p></html>'
    )


def test_bilingual_repeats_no_id_or_picture(tmp_path):
    sample = Sample(tmp_path, "a.html", "<title>Car</title><p>A <a id=k href=x>car</a><img src=a> here</p>")
    assert sample.text(["Auto", ("Ein ", Span(1, ("Auto",)), Anchor(2))], bilingual=True) == (
        "<title>Car / Auto</title><p>A <a id=k href=x>car</a><img src=a> here"
        '<br/><span lang="de" dir="ltr">Ein <a href=x>Auto</a></span></p>'
    )


@pytest.mark.parametrize("tag", ["<div>", "<b>a"])
def test_nesting_is_limited(tmp_path, tag):
    assert Sample(tmp_path, "a.html", tag * 200 + "Deep").text().count("⟦") == 1
    with pytest.raises(SurtitleError, match=r"a\.html is nested more than 200"):
        Sample(tmp_path, "a.html", tag * 201 + "Deep")


def test_a_bilingual_menu_stays_on_its_line(tmp_path):
    output = Sample(tmp_path, "a.html", "<a href=a>One</a> <a href=b>Two</a>").text(["Eins", "Zwei"], bilingual=True)
    assert output == "<a href=a>One / Eins</a> <a href=b>Two / Zwei</a>"


def test_unclosed_paragraphs_and_items_are_not_nesting(tmp_path):
    assert len(Sample(tmp_path, "a.html", "<p><font>One" * 300 + "<ul>" + "<li><b>Two" * 300).texts) == 600


@given(hostile)
def test_a_translation_never_becomes_markup(tmp_path_factory, translation):
    page = "<html><title>T</title><body><p title='Tip'>One <a href=x>two</a>\nthree <img alt=Cat></p></body></html>"
    output = Sample(tmp_path_factory.mktemp("page"), "a.html", page).text(
        lambda content: (translation, *marks_of(content))
    )
    root = lxml.html.fromstring(output)
    assert [each.tag for each in root.iter() if each.tag != "meta"] == [
        "html",
        "head",
        "title",
        "body",
        "p",
        "a",
        "img",
    ]
    assert root.find(".//p").get("title") == root.find(".//img").get("alt") == translation
    assert root.find(".//p").text.split() == root.findtext(".//title").split() == translation.split()


SOUP = '<p> </p> <b> </b> <a> </a> <code> </code> <br> <li> <svg> </svg> <!-- --> < > " word . &amp;'


@given(st.lists(st.sampled_from(SOUP.split()), max_size=40))
def test_any_soup_comes_back(tmp_path_factory, parts):
    page = "é" + "".join(parts)
    output = Sample(tmp_path_factory.mktemp("page"), "a.html", page).text(lambda content: content)
    assert html.unescape(output) == html.unescape(page)


@pytest.mark.parametrize(
    "ruby",
    [
        "<ruby>小麦<rt>こむぎ</rt></ruby>",
        "<ruby>小<rp>（</rp><rt>こ</rt><rp>）</rp>麦<rt><b>むぎ</b></rt></ruby>",
        "<ruby><rb>小<rt>こ<rb>麦<rp>(<rt>むぎ<rp>)</ruby>",
        "<ruby><rb>小麦</rb><rtc><rt>こ</rt><rt>むぎ</rt></rtc></ruby>",
    ],
)
@pytest.mark.parametrize("name", ["a.html", "a.md"])
def test_readings_go_with_the_words_that_they_read(tmp_path, name, ruby):
    page = f"<i>{ruby}の<b>{ruby}</b>と{ruby}</i>"
    sample = Sample(tmp_path, name, page)
    assert [each.content for each in sample.document.passages] == [("小麦の", Span(1, ("小麦",)), "と小麦")]
    assert sample.text([("Nur ", Span(1, ("Weizen",)))]) == "<i>Nur <b>Weizen</b></i>"
    assert sample.text(["Weizen"], bilingual=True).count(ruby) == 3
    assert sample.text([None]) == page


@pytest.mark.parametrize(
    ("words", "to", "mode"),
    [("朝のパン", "de", "horizontal-tb"), ("朝のパン", "zh", "vertical-rl"), ("A turned label", "de", "vertical-rl")],
)
@pytest.mark.parametrize("bilingual", [False, True])
def test_columns_become_lines_where_the_target_needs_it(tmp_path, words, to, mode, bilingual):
    start = '<style>html{{-epub-writing-mode:{0}}}</style><pre>writing-mode:tb</pre><p style="writing-mode: {0}">'
    sample = Sample(tmp_path, "a.html", "<!-- é -->" + start.format("vertical-rl") + words)
    assert start.format(mode) in sample.text(["Brot"], to=to, bilingual=bilingual)
