import pysubs2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from surtitle.api import SurtitleError
from surtitle.api.documents import Anchor, Span
from surtitle.api.options import Options
from tests.support.text_files import Sample, hostile, marks_of

ASS_HEAD = (
    "[Script Info]\nScriptType: v4.00+\n\n[V4+ Styles]\nFormat: Name, Fontname\nStyle: Default,Arial\n\n"
    "[Events]\nFormat: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n"
)


def subtitles(kind, *cues, step=2):
    times = [(f"0:00:{index * step:02}", f"0:00:{index * step + 2:02}") for index in range(len(cues))]
    if kind == "ass":
        cues = [cue.replace("\n", "\\N") for cue in cues]
        return ASS_HEAD + "".join(
            f"Dialogue: 0,{a}.00,{b}.00,Default,,0,0,0,,{cue}\n" for (a, b), cue in zip(times, cues, strict=True)
        )
    head, point = ("WEBVTT\nLanguage: en\n\nNOTE keep me\n\n", ".") if kind == "vtt" else ("", ",")
    return head + "".join(
        f"{number}\n0{a}{point}000 --> 0{b}{point}000\n{cue}\n\n"
        for number, ((a, b), cue) in enumerate(zip(times, cues, strict=True), 1)
    )


def sample(folder, kind, *cues, **options):
    return Sample(folder, f"film.{kind}", subtitles(kind, *cues, **options))


def shown(text):
    return [event.plaintext for event in pysubs2.SSAFile.from_string(text)]


@pytest.mark.parametrize("kind", ["srt", "vtt", "ass"])
def test_a_sentence_is_one_passage_and_is_shared_out_at_a_clause(tmp_path, kind):
    film = sample(tmp_path, kind, "When we finally got to\nthe old station", "the last train had left.", "Too bad.")
    assert film.texts == ["When we finally got to the old station the last train had left.", "Too bad."]
    output = film.text(["Als wir endlich am Bahnhof ankamen, war der letzte Zug schon weg.", None])
    expected = subtitles(kind, "Als wir endlich am\nBahnhof ankamen,", "war der letzte Zug schon weg.", "Too bad.")
    assert output == expected.replace("Language: en", "Language: de")


@pytest.mark.parametrize(
    ("cues", "step", "texts"),
    [
        (["I went to see Dr.", "Watson today."], 2, ["I went to see Dr. Watson today."]),
        (["I thought...", "...that you knew."], 2, ["I thought... ...that you knew."]),
        (["I thought...", "Never mind."], 2, ["I thought...", "Never mind."]),
        (["I went to", "the shop."], 20, ["I went to", "the shop."]),
        (["- Who is it\n- Only me", "and the dog."], 2, ["Who is it", "Only me and the dog."]),
        (["MAN:\nHello", "[door slams]", "go away."], 2, ["MAN:", "Hello", "[door slams]", "go away."]),
        (["♪ Row the boat ♪", "♪ down the stream ♪"], 2, ["Row the boat", "down the stream"]),
        (["Part one", "The long road"], 2, ["Part one", "The long road"]),
    ],
)
def test_where_sentences_end(tmp_path, cues, step, texts):
    assert sample(tmp_path, "srt", *cues, step=step).texts == texts


@pytest.mark.parametrize(
    ("kind", "cue", "expected"),
    [
        (
            "srt",
            '{\\an8}<font color="red">- Hi.\n- <i>Bye.</i></font>',
            '{\\an8}<font color="red">- ⟦Hi.⟧\n- <i>⟦Bye.⟧</i></font>',
        ),
        ("srt", "It is <b>not</b> mine.", "⟦It is <b>not</b> mine.⟧"),
        ("srt", r"One.\NTwo.<br />Three.", r"⟦One.⟧\N⟦Two.⟧<br />⟦Three.⟧"),
        ("srt", "<Speaking in French>", "<⟦Speaking in French⟧>"),
        ("srt", "# We are #1 #", "# ⟦We are #1⟧ #"),
        ("vtt", "<v Al>Tom &amp; I</v> <v Bo><c.loud>No!</c>", "<v Al>⟦Tom &amp; I⟧</v> <v Bo><c.loud>⟦No!⟧</c>"),
        ("vtt", "&gt;&gt; One <00:00:01.000>two.", "&gt;&gt; ⟦One <00:00:01.000>two.⟧"),
        ("ass", r"{\pos(1,2)}Well, {\i1}go{\i0}\hon.", r"{\pos(1,2)}⟦Well, {\i1}go{\i0}\hon.⟧"),
        ("ass", r"{\p1}m 0 0 l 9 9{\p0}Exit", r"{\p1}m 0 0 l 9 9{\p0}⟦Exit⟧"),
        ("ass", r"{\p1}m 0 0 l 9 9", r"{\p1}m 0 0 l 9 9"),
    ],
)
def test_markup_stays(tmp_path, kind, cue, expected):
    assert sample(tmp_path, kind, cue).text() == subtitles(kind, expected).replace(": en", ": de")


def test_a_style_that_crosses_cues_is_closed_and_opened_again(tmp_path):
    film = sample(tmp_path, "srt", "It was <i>very</i> cold", "up on the hill.")
    output = film.text([("Es war ", Span(1, ("sehr kalt dort oben",)), " am Berg.")])
    assert output == subtitles("srt", "Es war <i>sehr kalt</i>", "<i>dort oben</i> am Berg.")


def test_an_override_stays_in_its_cue(tmp_path):
    film = sample(tmp_path, "ass", r"It was {\fad(9,9)}cold", "on the hill.")
    assert film.text([("Am Berg war es ", Anchor(1), "kalt.")]) == subtitles(
        "ass", r"Am Berg war{\fad(9,9)}", "es kalt."
    )


def test_scripts_without_spaces_and_short_answers(tmp_path):
    film = sample(tmp_path, "srt", "When we got to the station", "the last train had left.")
    assert shown(film.text(["我们到车站时，最后一班火车已经开走了。"], to="zh")) == [
        "我们到车站时，",
        "最后一班火车已经开走了。",
    ]
    assert shown(film.text(["Weg."])) == ["Weg.", "Weg."]
    assert shown(film.text(["غادر القطار."], to="ar")) == ["\u202bغادر\u202c", "\u202bالقطار.\u202c"]


def test_long_lines_are_wrapped(tmp_path):
    [cue] = shown(
        sample(tmp_path, "srt", "Sorry.").text(["Es tut mir wirklich sehr leid, dass ich schon wieder zu spät bin."])
    )
    assert cue == "Es tut mir wirklich sehr leid,\ndass ich schon wieder zu spät bin."


@pytest.mark.parametrize("kind", ["srt", "vtt", "ass"])
def test_bilingual(tmp_path, kind):
    assert shown(sample(tmp_path, kind, "- Yes.\n- No.").text(["Ja.", "Nein."], bilingual=True))[0].startswith(
        "- Yes.\n- No.\n- Ja.\n- Nein."
    )


def test_untidy_files(tmp_path):
    text = "00:00:01.5 --> 00:00:02 X1:4\rOne.\r2\r0:00:03,00-->0:00:04,00\r\rTwo.\r\r3\r00:0x:05 --> 00:00:06\rLost.\r"
    film = Sample(tmp_path, "film.SRT", text.encode("utf_16"))
    assert film.written().decode("utf_16") == text.replace("One.", "⟦One.⟧").replace("Two.", "⟦Two.⟧")
    assert [each.reason for each in film.document.omissions] == ["This cue's timing cannot be read."]
    assert Sample(tmp_path, "really-ass.srt", subtitles("ass", "One.")).texts == ["One."]


def test_prose_is_not_subtitles(tmp_path):
    with pytest.raises(SurtitleError, match=r"letter\.srt holds no subtitles"):
        Sample(tmp_path, "letter.srt", "Dear Anna,\n\nSee you at 10:30.")


@given(st.sampled_from(["srt", "vtt", "ass"]), hostile)
def test_a_translation_never_becomes_markup_and_no_cue_is_empty(tmp_path_factory, kind, translation):
    folder = tmp_path_factory.mktemp("film")
    styled = r"{\i1}very{\i0}" if kind == "ass" else "<i>very</i>"
    film = sample(folder, kind, f"It was {styled}\ncold", "up there on", "the hill.")
    output = film.text(lambda content: (translation, *marks_of(content)))
    events = pysubs2.SSAFile.from_string(output)
    assert [event.start for event in events] == [0, 2000, 4000]
    assert kind == "ass" or output.count("-->") == 3
    for event in events:
        assert event.plaintext.strip()
        assert "{\\" not in event.text.replace("{\\i1}", "").replace("{\\i0}", "")
    assert "".join(event.plaintext for event in events).count("word") >= translation.count("word")


@pytest.mark.parametrize("kind", ["srt", "vtt", "ass"])
def test_cue_by_cue_keeps_each_cue_to_itself(tmp_path, kind):
    content = subtitles(kind, "I have never\nin my life", "eaten such a good", "apple cake.")
    film = Sample(tmp_path, f"film.{kind}", content, options=Options(cue_by_cue=True))
    assert film.texts == ["I have never in my life", "eaten such a good", "apple cake."]
    assert shown(film.text(["Nie", "aß ich einen so guten", None])) == ["Nie", "aß ich einen so guten", "apple cake."]
