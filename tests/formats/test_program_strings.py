import pytest
from hypothesis import given
from hypothesis import strategies as st

from surtitle.api.documents import Anchor, Span, words_of
from surtitle.models.languages import find_language
from surtitle_plugins.formats.localisation.codes import Syntax
from surtitle_plugins.formats.localisation.strings import ProgramString, UnfitTranslation
from tests.support.text_files import hostile, marked, marks_of

C, PYTHON = Syntax(printf=True, doubled="%", numbers=True), Syntax(printf=True, doubled="%")
BRACES, UNKNOWN = Syntax(doubled="{}", numbers=True), Syntax()


def read(text, syntax=UNKNOWN):
    return ProgramString(text, "a.po", "", syntax)


def translated(text, translation, syntax=UNKNOWN):
    return read(text, syntax).translated([translation], find_language("de"))


@pytest.mark.parametrize(
    "text",
    [
        "\n  ⟦Open the file⟧ \n\n⟦Close it:⟧\t%s\n",
        "⟦This program reads all the files in the folder that you name and\nwrites a list of them.⟧\n",
        "  -a, --all     ⟦show all entries⟧",
        '<p>⟦See <a href="%s">the <b>guide</b></a>⟧</p><p>⟦Run <code>make all</code>⟧<br/>⟦Thanks⟧</p>',
        "{n, plural, offset:1 =0 {⟦None⟧} one {⟦# file by {who}⟧} other {{sex, select, f {⟦Hers⟧} other {⟦His⟧}}}}",
        "⟦One choice.⟧|⟦{{ limit }} choices.⟧",
        "⟦Up to 50% off <any old thing>⟧",
    ],
)
def test_prose_is_found_and_the_rest_stays(text):
    string = read(text.replace("⟦", "").replace("⟧", ""))
    assert string.translated([marked(each.content) for each in string.passages], find_language("de")) == text


@pytest.mark.parametrize(
    ("syntax", "placeholders"),
    [
        (C, ["%s", "%-5.2f", "% d", "%2$lld", "%.*s", "%<PRIu64>", "%m"]),
        (PYTHON, ["%(user name)s", "%r"]),
        (BRACES, ["{}", "{0}", "{user.name!r:>5}", "{0,5:N2}", "{0:>{width}}"]),
        (UNKNOWN, ["%s", "%1", "%L1", "%n", "%@", "%1$@", "%#@files@", "%name", "%name%", "%{name}", "%<n>d"]),
        (UNKNOWN, ["{{ a | b }}", "${name}", "$HOME", "$(ARG1)", "$1", "@name", "--dry-run", "<file>", "{ $n }"]),
        (UNKNOWN, ["html_path", "MAX_SIZE", "__all__", "-v", "`git add`", "user_id", ":count"]),
        (UNKNOWN, [":ref:`the guide <guide>`", ":py:func:`open`", "``a b``", "`Home <https://a.example>`_"]),
        (UNKNOWN, ["https://a.example/?a=1&b=2"]),
    ],
)
def test_placeholders_take_the_place_of_words(syntax, placeholders):
    for placeholder in placeholders:
        (passage,) = read(f"Copy {placeholder} now", syntax).passages
        assert passage.content == ("Copy ", Anchor(1, placeholder), " now")


@pytest.mark.parametrize(
    ("text", "syntax", "expected"),
    [
        ("Put %s in %5d", C, "%2$5d hat %1$s"),
        ("Put {} in {:>5}", BRACES, "{1:>5} hat {0}"),
        ("Put %(a)s in %(b)s", PYTHON, "%(b)s hat %(a)s"),
        ("Put %s in %s", PYTHON, None),
        ("Put %s in %d", UNKNOWN, None),
        ("Put %.*s in %d", C, None),
    ],
)
def test_placeholders_change_places_only_where_the_program_can_follow(text, syntax, expected):
    if expected:
        assert translated(text, (Anchor(2), " hat ", Anchor(1)), syntax) == expected
    else:
        with pytest.raises(UnfitTranslation):
            translated(text, (Anchor(2), " hat ", Anchor(1)), syntax)


@pytest.mark.parametrize(
    ("text", "syntax", "sent", "written"),
    [("100%% done", C, "100% done", "a %% {b c} 'd'"), ("Type {{a b}}", BRACES, "Type {a b}", "a % {{b c}} 'd'")],
)
def test_doubled_signs_are_single_for_the_model(text, syntax, sent, written):
    assert words_of(read(text, syntax).passages[0].content) == sent
    assert translated(text, ("a % {b c} 'd'",), syntax) == written


@pytest.mark.parametrize("translation", [("Hallo %d",), ("Hallo {name}",), ("<script>Hallo",)])
def test_a_translation_brings_no_code_of_its_own(translation):
    with pytest.raises(UnfitTranslation):
        translated("Hello", translation)


@pytest.mark.parametrize(
    ("text", "sent", "translation", "written"),
    [
        ("&File", "File", "Datei", "&Datei"),
        ("Save &As...", "Save As...", "Dann ablegen...", "Dann &ablegen..."),
        ("E_xit", "Exit", "Ex und hopp", "E_x und hopp"),
        ("~Open…", "Open…", "打开…", "打开(~O)…"),
        ("文件(&F)", "文件", "File", "&File"),
        ("&Cut && paste", "Cut & paste", "Aus & ein", "&Aus && ein"),
        ("R&D costs", "R&D costs", "F&E", "F&E"),
        ("Barnes&Noble books", "Barnes&Noble books", "Bücher", "Bücher"),
        ("Bad user_1", "Bad user_1", "Falsch", "Falsch"),
        ("A _very_ big one", "A _very_ big one", "Groß", "Groß"),
    ],
)
def test_an_accelerator_finds_a_letter_in_the_translation(text, sent, translation, written):
    assert words_of(read(text).passages[0].content) == sent
    assert translated(text, (translation,)) == written


def test_a_word_that_only_looks_like_an_option_is_no_fault():
    assert translated("Save as PDF", ("PDF-Ein- und -ausgabe -x",)) == "PDF-Ein- und -ausgabe -x"
    assert translated("Set $HOME now", ("设置", Anchor(1), "吧")) == "设置$HOME吧"


def test_the_address_of_a_markdown_link_stays():
    assert Anchor(1, "docs/page.md") in read("See [the guide](docs/page.md).").passages[0].content


def test_an_apostrophe_does_not_quote_a_placeholder():
    assert translated("Photo of {who}", ("Photo d'", Anchor(1))) == "Photo d’{who}"
    assert translated("Open '{name}'", ("Ouvrir '", Anchor(1), "'")) == "Ouvrir '{name}'"


def test_tags_move_with_their_words():
    assert translated("A <b>red</b> car", ("Une auto ", Span(1, ("rouge",), True))) == "Une auto <b>rouge</b>"


@given(st.lists(hostile | st.sampled_from(["\n", "\t", "%s", "%%", "{0}", "<b>", "</b>", "<br>"]), max_size=8), hostile)
def test_a_translation_has_the_placeholders_of_its_original_or_is_refused(parts, translation):
    text = "".join(parts)
    string, german = read(text, C), find_language("de")
    try:
        output = string.translated([(translation, *marks_of(each.content)) for each in string.passages], german)
    except UnfitTranslation:
        return
    assert read(output, C).placeholders["%s"] == string.placeholders["%s"]
    assert "\0" not in output
    assert (output.startswith("\n"), output.endswith("\n")) == (text.startswith("\n"), text.endswith("\n"))
