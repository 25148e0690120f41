import gettext
import io

import polib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from surtitle.api import SurtitleError
from surtitle.api.documents import Anchor
from surtitle.api.options import Options
from surtitle.models.languages import LANGUAGES
from tests.support.text_files import Sample

TEMPLATE = r"""# The bakery.
#, fuzzy
msgid ""
msgstr ""
"Project-Id-Version: bakery\n"
"Language: \n"
"Content-Type: text/plain; charset=CHARSET\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"

#: oven.c:1
#, c-format
msgid "One loaf"
msgid_plural "%d loaves"
msgstr[0] ""
msgstr[1] ""

#, c-format
msgid "%d roll"
msgid_plural "%d rolls"
msgstr[0] ""
msgstr[1] ""
"""
HEADER = r"""msgid ""
msgstr ""
"Language: de_AT\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=n != 1;\n"

"""
# What a translation adds stands between « and ».
ENTRIES = r"""#no space
msgid "Bread"
msgstr ""
"Br"
"ot \033[0m"

#, fuzzy
msgid "Cake"
msgstr "Keks"

#, fuzzy
#~ msgid "Gone"
#~ msgstr ""

#. A verb.
«#, fuzzy
»#| msgid "Shut"
msgctxt "menu"
msgid "&Open"
msgstr "«⟦&Open⟧»"

#,« fuzzy,» python-format
msgid ""
"\n"
"Say \"%(word)s\"\n"
msgstr ""«
"\n"
"⟦Say \"%(word)s\"⟧\n"»

msgid "translator-credits"
msgstr ""

msgid "%s: %s"
msgstr ""
"""
UNTRANSLATED = "".join(part.rpartition("»")[2] for part in ENTRIES.split("«"))


def compiled(text):
    """As a program sees it after review."""
    catalogue = polib.pofile(text)
    for entry in catalogue:
        entry.flags.remove("fuzzy")
    return gettext.GNUTranslations(io.BytesIO(catalogue.to_binary()))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_empty_entries_change(tmp_path, line_end):
    sample = Sample(tmp_path, "a.po", (HEADER + UNTRANSLATED).replace("\n", line_end))
    assert [each.place for each in sample.document.passages] == ["Line 25", "Line 30"]
    assert sample.text() == (HEADER + ENTRIES).replace("«", "").replace("»", "").replace("\n", line_end)
    assert sample.text(lambda _: None).encode() == sample.path.read_bytes()


@pytest.mark.parametrize(
    ("to", "locale", "loaves", "rolls"),
    [
        ("de", "de", ["One loaf", "%d loaves", "%d loaves"], ["%d roll", "%d rolls", "%d rolls"]),
        ("ru", "ru", ["%d loaves"] * 3, ["%d roll", "%d rolls", "%d roll"]),
        ("ar", "ar", ["One loaf", "%d loaves", "%d loaves"], ["%d roll", "%d rolls", "%d rolls"]),
        ("zh-Hant", "zh_TW", ["%d loaves"] * 3, ["%d rolls"] * 3),
    ],
)
def test_a_template_gets_the_plural_forms_of_its_language(tmp_path, to, locale, loaves, rolls):
    sample = Sample(tmp_path, "a.pot", TEMPLATE)
    assert sample.document.suffix == ".po"
    text = sample.text(to=to)
    assert text.startswith('# The bakery.\nmsgid ""\n')
    program = compiled(text)
    assert (program.info()["language"], program.charset()) == (locale, "UTF-8")
    assert [program.ngettext("One loaf", "", n)[1:-1] for n in (1, 5, 21)] == loaves
    assert [program.ngettext("%d roll", "", n)[1:-1] for n in (1, 5, 21)] == rolls


def test_every_language_gets_a_header_that_gettext_reads(tmp_path):
    sample = Sample(tmp_path, "a.pot", TEMPLATE[TEMPLATE.index("#: oven") :])
    for code in LANGUAGES:
        assert compiled(sample.text(to=code)).ngettext("%d roll", "", 10**6).startswith("⟦%d roll")


@pytest.mark.parametrize(("declared", "chosen"), [("ISO-8859-2", ""), ("KOI8-R", "iso8859-2")])
def test_a_legacy_file_becomes_utf8(tmp_path, declared, chosen):
    text = HEADER.replace("UTF-8", declared) + 'msgid "Śl"\nmsgstr ""\n'
    output = Sample(tmp_path, "a.po", text.encode("iso8859-2"), options=Options(encoding=chosen)).text()
    assert compiled(output).gettext("Śl") == "⟦Śl⟧"


def test_what_cannot_be_translated_safely_is_left_and_named(tmp_path):
    entries = 'msgid "Ring \\a"\nmsgstr ""\n\n#, python-format\nmsgid "%s of %s"\nmsgstr ""\n'
    sample = Sample(tmp_path, "a.po", HEADER + entries)
    assert [each.place for each in sample.document.omissions] == ["Line 9"]
    assert sample.text([(Anchor(2), " hat ", Anchor(1))]) == HEADER + entries
    assert [each.place for each in sample.remarks] == ["Line 13"]


def test_languages_are_not_mixed(tmp_path):
    with pytest.raises(SurtitleError, match=r"a\.po holds translations into another language \(de_AT\)"):
        Sample(tmp_path, "a.po", HEADER + UNTRANSLATED).text(to="fr")


@pytest.mark.parametrize(
    "entry",
    [
        'msgid "Open\nmsgstr ""',
        'msgid "Open"',
        "Just words",
        'msgid "a"b"\nmsgstr ""',
        'msgid"a"\nmsgstr ""',
        'msgid "a" "b"\nmsgstr ""',
    ],
)
def test_a_damaged_entry_is_named(tmp_path, entry):
    with pytest.raises(SurtitleError, match=r"a\.po is damaged.* line 10 "):
        Sample(tmp_path, "a.po", f"{HEADER}# A note\n{entry}\n")


@given(
    st.lists(st.sampled_from(['"', "\\", "n", " ", "word", "-", "é", "x" * 70]), min_size=1)
    .map("".join)
    .filter(str.strip)
)
def test_any_translation_is_read_back(tmp_path_factory, translation):
    translation = "A" + " ".join(translation.replace(" -", "-").split()).replace("--", "")
    sample = Sample(tmp_path_factory.mktemp("po"), "a.po", 'msgid "Open"\nmsgstr ""')
    output = sample.text([translation])
    assert sample.remarks or compiled(output).gettext("Open") == translation
