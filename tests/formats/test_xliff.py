import pytest
from hypothesis import given
from lxml import etree

from surtitle.api import SurtitleError
from surtitle.api.documents import Anchor, Span
from tests.support.text_files import Sample, hostile, marks_of

HEAD = "<?xml version='1.0' encoding='UTF-8'?>\n"
ONE = (
    '<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">'
    '<file original="a" datatype="plaintext" source-language="en"« target-language="de"»><body>{}</body></file></xliff>'
)
TWO = (
    '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en"« trgLang="de"»>'
    '<file id="f">{}</file></xliff>'
)
REVIEW = 'state="needs-review-translation" state-qualifier="mt-suggestion"'
TRANSLATED = 'state="translated" subState="surtitle:needs-review"'
CODES_1 = (
    'A <g id="1">red <x id="2"/></g> <bpt id="3">&lt;b&gt;</bpt>car<ept id="3">&lt;/b&gt;</ept> by '
    '<mrk mtype="protected">Big Motors</mrk><!--c--> for <ph id="4">%d</ph>'
)
CODES_2 = (
    'A <pc id="1">red <ph id="2" disp="%s"/></pc> <sc id="3"/>car<ec startRef="3"/> by<cp hex="0001"/> '
    '<mrk id="4" translate="no">Big Motors</mrk>'
)
# What a translation adds stands between « and ».
UNITS_1 = f"""
  <trans-unit id="1">
    <source>{CODES_1}</source>«
    <target {REVIEW}>⟦{CODES_1}⟧</target>»
    <note>Keep</note><alt-trans><target xml:lang="fr">Auto</target></alt-trans>
  </trans-unit>
  <trans-unit id="2"><source>Bread</source><target state="new">Brot</target></trans-unit>
  <trans-unit id="3"><source>Taxi</source><target>Taxi</target></trans-unit>
  <trans-unit id="4" approved="yes"><source>Dropped</source><target/></trans-unit>
  <group translate="no"><trans-unit id="5"><source>Keep</source></trans-unit>
    <trans-unit id="6" translate="yes"><source> Go
</source>«<target {REVIEW}> ⟦Go⟧
</target>»</trans-unit></group>
  <trans-unit id="7"><source>One. 2</source>
    <seg-source><mrk mtype="seg" mid="1">One.</mrk> <mrk mtype="seg" mid="2">2</mrk></seg-source>«
    <target {REVIEW}><mrk mtype="seg" mid="1">⟦One.⟧</mrk> <mrk mtype="seg" mid="2">2</mrk></target>»
  </trans-unit>
  <trans-unit id="8"><source>Yes. No.</source>
    <seg-source><mrk mtype="seg" mid="1">Yes.</mrk> <mrk mtype="seg" mid="2">No.</mrk></seg-source>
    <target« {REVIEW}»><mrk mtype="seg" mid="1">Ja.</mrk> <mrk mtype="seg" mid="2">«⟦No.⟧»</mrk></target></trans-unit>
"""
UNITS_2 = f"""
  <unit id="1"><originalData><data id="d">Keep</data></originalData>
    <segment« {TRANSLATED}»><source>{CODES_2}</source>«<target>⟦{CODES_2}⟧</target>»</segment>
    <ignorable><source> kept </source>«<target> kept </target>»</ignorable>
    <segment state="reviewed"><source>See <sm id="m" translate="no"/>The</source><target>Siehe The</target></segment>
    <segment« {TRANSLATED}»><source xml:space="preserve">End<em startRef="m"/> now</source>«<target
 xml:space="preserve">⟦End<em startRef="m"/> now⟧</target>»</segment>
  </unit>
  <group id="g" translate="no"><unit id="2"><segment><source>Keep</source></segment></unit></group>
""".replace("<target\n", "<target")


def before(text):
    return HEAD + "".join(part.rpartition("»")[2] for part in text.split("«"))


def unit(source, rest=""):
    return before(ONE.format(f'<trans-unit id="u"><source>{source}</source>{rest}</trans-unit>'))


@pytest.mark.parametrize(
    ("text", "texts"),
    [
        (ONE.format(UNITS_1), ["A red {2} car by Big Motors for %d", "Go", "One.", "No."]),
        (TWO.format(UNITS_2), ["A red %s car by Big Motors", "End now"]),
    ],
    ids=["1.2", "2.0"],
)
def test_gaps_are_filled_and_the_rest_stays(tmp_path, text, texts):
    sample = Sample(tmp_path, "a.xlf", before(text))
    assert sample.texts == texts
    assert sample.document.passages[0].content[-1].words in ("%d", "Big Motors")
    for _ in range(2):
        assert sample.text() == HEAD + text.replace("«", "").replace("»", "")
    assert etree.canonicalize(sample.text(lambda _: None)) == etree.canonicalize(before(text))


def test_a_marker_protects_text_in_the_next_segment(tmp_path):
    assert Sample(tmp_path, "a.xlf", before(TWO.format(UNITS_2))).document.passages[1].content[0] == Anchor(1, "End")


@pytest.mark.parametrize(
    "target", ["<target/>", "<target>Open</target>", '<target state="new" xml:lang="en">Open</target>']
)
def test_a_blank_or_a_copy_is_no_translation(tmp_path, target):
    (written,) = etree.fromstring(Sample(tmp_path, "a.xliff", unit("Open", target)).written()).iter("{*}target")
    assert (written.text, written.get("state")) == ("⟦Open⟧", "needs-review-translation")
    assert "en" not in written.attrib.values()


def test_a_catalogue_from_english_into_english_is_an_original(tmp_path):
    text = unit("menu.open", "<target>Open it</target>").replace('"en"', '"en" target-language="en"')
    output = Sample(tmp_path, "a.xlf", text).text()
    assert f"<source>menu.open</source><target {REVIEW}>⟦Open it⟧</target>" in output
    assert 'target-language="de"' in output


def test_codes_move_with_their_words(tmp_path):
    bold, end = '<x id="B" equiv-text="&lt;b&gt;"/>', '<x id="E" equiv-text="&lt;/b&gt;"/>'
    sample = Sample(tmp_path, "a.xlf", unit(f'<x id="n"/> has a {bold}red{end}\n    <g id="1">Ford</g>'))
    output = sample.text([(Span(3, ("Ford ", Span(2, ("rouge",)))), " de ", Anchor(1))])
    assert f'><g id="1">Ford {bold}rouge{end}</g> de <x id="n"/></target>' in output


@pytest.mark.parametrize(
    ("source", "translations"),
    [
        ('A <ph id="1" canReorder="firstNo"/> b <ph id="2" canReorder="no"/>', [(Anchor(2), "x", Anchor(1))]),
        ('A <pc id="1">b <pc id="2">c</pc> d\n\nE</pc> f', [(Span(2, ("x", Anchor(1))),), None]),
    ],
)
def test_a_translation_that_breaks_the_codes_is_left_out_and_named(tmp_path, source, translations):
    sample = Sample(
        tmp_path, "a.xlf", before(TWO.format(f'<unit id="u"><segment><source>{source}</source></segment></unit>'))
    )
    assert "<target" not in sample.text(translations)
    assert [each.place for each in sample.remarks] == ["Unit “u”"]


def test_text_inside_a_code_is_reported(tmp_path):
    sample = Sample(tmp_path, "a.xlf", unit('See <ph id="1">&lt;img alt="<sub>A cat</sub>"&gt;</ph>'))
    assert [each.place for each in sample.document.omissions] == ["Unit “u”"]


def test_the_files_own_language_is_kept_and_never_mixed(tmp_path):
    sample = Sample(tmp_path, "a.xlf", before(TWO.format(UNITS_2)).replace('"en"', '"en" trgLang="de-CH"'))
    assert 'trgLang="de-CH"' in sample.text()
    with pytest.raises(SurtitleError, match=r"a\.xlf holds translations into another language \(de-CH\)"):
        sample.text(to="fr")


@pytest.mark.parametrize("encoding", ["UTF-16", "windows-1250"])
def test_a_declared_encoding_is_read(tmp_path, encoding):
    assert Sample(tmp_path, "a.xlf", unit("Łódź").replace("UTF-8", encoding).encode(encoding)).texts == ["Łódź"]


def test_an_entity_is_never_resolved(tmp_path):
    (secret := tmp_path / "secret.txt").write_text("swordfish")
    text = unit("Open &e; now").replace("<xliff", f'<!DOCTYPE xliff [<!ENTITY e SYSTEM "{secret.as_uri()}">]><xliff')
    assert "⟦Open &e; now⟧" in (output := Sample(tmp_path, "a.xlf", text).text())
    assert "swordfish" not in output


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<html/>", "a.xlf is XML, but not XLIFF"),
        (unit("A & B"), "Line 2: a.xlf is damaged"),
        (unit("<g>" * 210 + "</g>" * 210), "a.xlf is nested"),
    ],
    ids=["html", "ampersand", "deep"],
)
def test_bad_files(tmp_path, text, cause):
    with pytest.raises(SurtitleError, match=cause):
        Sample(tmp_path, "a.xlf", text)


@given(hostile)
def test_a_translation_never_becomes_markup(tmp_path_factory, translation):
    sample = Sample(tmp_path_factory.mktemp("xliff"), "a.xlf", unit(CODES_1))
    root = etree.fromstring(sample.written(lambda content: (translation, *marks_of(content))))
    source, *targets = ([each.get("id") for each in part.iter()] for part in root.iter("{*}source", "{*}target"))
    assert targets == ([] if sample.remarks else [source])
