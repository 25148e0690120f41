import re

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surtitle.api.documents import Anchor, Span, words_of
from surtitle.models.languages import LANGUAGES
from tests.support.office import (
    field,
    marked,
    opened,
    parts_of,
    patch,
    reworded,
    run,
    select,
    texts,
    translate,
    write_paragraphs,
    write_report,
)

BODY = "word/document.xml"


@pytest.fixture
def report(tmp_path):
    return write_report(tmp_path / "report.docx")


def content_of(tmp_path, paragraph):
    [passage] = opened(write_paragraphs(tmp_path / "one.docx", paragraph)).passages
    return passage.content


def test_finds_the_prose_in_every_place(report):
    assert texts(report) == [
        *("The new park", "The park is very large and it opens in May.", "We planted many trees, see the plan."),
        *("Beside the box", "Text in a box", "Text in a box", "Water the garden", "Close the gate", "Outer cell"),
        *("Inner cell", "A red flag", "City report", "Page 1", "A short footnote.", "A short endnote."),
        "Is this right?",
    ]
    contents, deleted = opened(report).omissions
    assert "table of contents" in contents.reason
    assert "deleted" in deleted.reason


def test_a_marked_copy_differs_only_by_its_markers(report):
    output = translate(report)
    assert texts(output) == [f"«{text}»" for text in texts(report)]
    structure = "//w:body//*[not(ancestor-or-self::w:rPr or self::w:r or self::w:t)]"
    before, after = ([element.tag for element in select(path, BODY, structure)] for path in (report, output))
    assert before == after
    assert select(output, BODY, "//w:r[w:rPr/w:b]/w:t/text()") == ["very"]
    assert select(output, BODY, "//w:ins//w:t/text()") == ["many"]
    assert set(select(output, BODY, "//w:lang/@w:val")) == {"de-DE"}
    changed = {name for name, content in parts_of(report).items() if parts_of(output)[name] != content}
    assert changed == {f"word/{n}.xml" for n in ("document", "header1", "footer1", "footnotes", "endnotes", "comments")}


def test_writing_again_starts_from_the_original(report, tmp_path):
    document, output = opened(report), tmp_path / "scratch"
    document.write([marked(p.content) for p in document.passages], LANGUAGES["ar"], True, output)
    document.write([None] * len(document.passages), LANGUAGES["de"], False, output)
    assert parts_of(output) == parts_of(report)


def test_runs_that_look_alike_merge_and_the_commonest_look_needs_no_span(tmp_path):
    paragraph = (
        run("Plain ")
        + run("but mos", '<w:b/><w:rFonts w:hint="eastAsia"/>')
        + '<w:proofErr w:type="spellStart"/><w:bookmarkStart w:id="0" w:name="_GoBack"/><w:bookmarkEnd w:id="0"/>'
        + run("tly bold", '<w:b/><w:noProof/><w:lang w:val="en-GB"/>')
    )
    assert content_of(tmp_path, paragraph) == (Span(1, ("Plain ",)), "but mostly bold")


def test_links_and_controls_are_essential_and_fields_are_anchors(tmp_path):
    paragraph = (
        f'{run("See ")}<w:hyperlink w:anchor="a">{run("this", "<w:u/>")}</w:hyperlink>{run(" or ")}'
        f"<w:sdt><w:sdtPr/><w:sdtContent>{run('that')}</w:sdtContent></w:sdt>{run(' in ')}{field('REF a', '2.1')}"
        f'{run(" on ")}<w:fldSimple w:instr="PAGE">{run("7")}</w:fldSimple>'
    )
    assert content_of(tmp_path, paragraph) == (
        *("See ", Span(1, ("this",), True), " or ", Span(2, ("that",), True)),
        *(" in ", Anchor(3, "2.1"), " on ", Anchor(4, "7")),
    )


def test_a_break_keeps_words_apart_and_gains_no_space(tmp_path):
    path = write_paragraphs(tmp_path / "a.docx", "<w:r><w:t>One</w:t><w:br/><w:t>two</w:t></w:r>")
    assert texts(path) == ["One two"]
    assert docx.Document(translate(path)).paragraphs[0].text == "«One\ntwo»"


@pytest.mark.parametrize(
    "marked_text",
    [
        "«City of Trees»\t«annual report»\t2024",
        "«Anna Smith»\n«12 High Street»",
        "«Best wishes,»\n \n«the team»",
        "«The Future of\nWork»",
        "«未来の\n働き方。»\n«次の話»",
    ],
)
def test_columns_and_separate_lines_are_translated_apart(tmp_path, marked_text):
    document = docx.Document()
    document.add_paragraph(re.sub("[«»]", "", marked_text))
    document.save(path := tmp_path / "a.docx")
    assert docx.Document(translate(path)).paragraphs[0].text == marked_text


def test_a_bound_control_is_released_so_that_word_keeps_the_translation(tmp_path):
    control = f"<w:sdt><w:sdtPr><w:dataBinding/></w:sdtPr><w:sdtContent>{run('Title')}</w:sdtContent></w:sdt>"
    output = translate(write_paragraphs(tmp_path / "a.docx", control))
    assert "".join(select(output, BODY, "//w:sdt[not(.//w:dataBinding)]//w:t/text()")) == "«Title»"


def test_any_order_and_nesting_gives_sound_xml(tmp_path):
    path = write_paragraphs(
        tmp_path / "a.docx",
        f'{run("One ")}<w:commentRangeStart w:id="1"/>{run("two", "<w:b/>")}<w:commentRangeEnd w:id="1"/>{run(" and ")}'
        f'<w:ins w:id="2">{run("three ")}</w:ins><w:hyperlink w:anchor="a">{run("four ")}</w:hyperlink>'
        f"{field('HYPERLINK a', 'five ')}{field('PAGE', '6')}{run(' end')}",
    )
    document, output = opened(path), tmp_path / "out.docx"

    @settings(max_examples=25)
    @given(st.permutations(document.passages[0].content), st.integers(0, 9))
    def check(parts, cut):
        first = next(part for part in parts if isinstance(part, Span) and part.essential)
        rest = [part for part in parts if part is not first]
        translation = (Span(first.id, (*first.content, *rest[:cut], "!"), True), *rest[cut:])
        document.write([translation], LANGUAGES["de"], False, output)
        assert "".join(select(output, BODY, "//w:t/text()")) == words_of(translation)
        assert select(output, BODY, "//w:commentRangeStart/following::w:commentRangeEnd")
        assert not select(output, BODY, "//w:ins//w:hyperlink | //w:hyperlink//w:hyperlink")
        assert re.fullmatch("(beginseparateend)+", "".join(select(output, BODY, "//@w:fldCharType")))
        ids = select(output, BODY, "//w:ins/@w:id")
        assert len(ids) == len(set(ids)) > 0

    check()


def test_a_bilingual_copy_repeats_no_note_id_or_list_number(report):
    output = translate(report, reworded(str.upper), bilingual=True)
    lines = [paragraph.text for paragraph in docx.Document(output).paragraphs]
    assert lines[:2] == ["1\tThe new park\t1", "1\tTHE NEW PARK\t1"]
    assert lines[lines.index("Water the garden") + 1] == "WATER THE GARDEN"
    for name in ("footnoteReference", "commentReference", "bookmarkStart", "txbxContent", "del", "drawing"):
        assert len(select(output, BODY, f"//w:{name}")) == len(select(report, BODY, f"//w:{name}"))
    assert len(set(select(output, BODY, "//w:ins/@w:id"))) == 2
    assert select(output, BODY, "//w:p[w:pPr/w:numPr/w:numId/@w:val = 0]//w:t/text()") == [
        "WATER THE GARDEN",
        "CLOSE THE GATE",
    ]
    steps = select(output, BODY, "//@w:fldCharType")
    assert steps.count("begin") == steps.count("end")


def test_direction_follows_the_target_there_and_back(tmp_path):
    path = write_paragraphs(tmp_path / "a.docx", '<w:pPr><w:jc w:val="left"/></w:pPr>' + run("Hello", "<w:b/>"))
    arabic = translate(path, lambda _: ("مرحبا New York",), "ar")
    assert select(arabic, BODY, "//w:bidi[following-sibling::w:jc]/@w:val") == ["1"]
    assert select(arabic, BODY, "//w:r[w:rPr[w:rtl and w:bCs and w:lang/@w:bidi = 'ar-SA']]/w:t/text()") == ["مرحبا "]
    english = translate(arabic, lambda _: ("<b>Hello</b> & more",), "en")
    assert select(english, BODY, "//w:bidi/@w:val | //w:rtl") == ["0"]
    assert texts(english) == ["<b>Hello</b> & more"]


def test_the_words_of_a_list_number_are_translated_if_it_is_used(tmp_path):
    path = write_paragraphs(tmp_path / "a.docx", '<w:pPr><w:pStyle w:val="ListNumber"/></w:pPr>' + run("Trees"))
    patch(path, "word/numbering.xml", 'w:val="%1."', 'w:val="Chapter %1.%2"')
    assert texts(path) == ["Trees", "Chapter %1.%2"]
    labels = select(translate(path), "word/numbering.xml", "//w:lvlText/@w:val")
    assert [label for label in labels if "«" in label] == ["«Chapter %1.%2»"]


def test_the_language_goes_between_the_old_shadow_and_the_new(tmp_path):
    output = translate(write_paragraphs(tmp_path / "a.docx", run("Hello", "<w:shadow/><w14:shadow/>")))
    assert [each.prefix for each in select(output, "word/document.xml", "//w:r[1]/w:rPr/*")] == ["w", "w", "w14"]


def test_a_translation_adds_no_counter_to_a_list_label(tmp_path):
    numbered = '<w:pPr><w:pStyle w:val="ListNumber"/></w:pPr>'
    path = write_paragraphs(tmp_path / "a.docx", numbered + run("Go"))
    patch(path, "word/numbering.xml", 'w:val="%1."', 'w:val="Step %1"')
    output = translate(path, reworded(lambda text: f"%2 {text}"))
    assert "％2 Step %1" in select(output, "word/numbering.xml", "//w:lvlText/@w:val")


@pytest.mark.parametrize(("translator", "flat"), [(marked, [3, 4, 5]), (reworded(str.upper), [])])
def test_padding_before_a_page_break_gives_way_to_longer_text(tmp_path, translator, flat):
    page_break = '<w:r><w:br w:type="page"/></w:r>'
    paragraphs = run("The park"), "", run("It opens in May"), run(" "), "", page_break, "", run("The plan")
    output = docx.Document(translate(write_paragraphs(tmp_path / "a.docx", *paragraphs), translator))
    assert [at for at, each in enumerate(output.paragraphs) if each.paragraph_format.line_spacing] == flat
