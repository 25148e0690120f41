"""Subtitles of at most two lines and 7 s, which start with their speech."""

from itertools import pairwise

import pysubs2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from surtitle.api.speech import Word
from surtitle.layout.cues import Cue, as_srt, as_vtt
from surtitle.layout.line_breaks import width_of

LONG = (
    "When we looked at the results of the last quarter, we saw that sales in the north had grown quickly, "
    "while the costs of transport and storage stayed almost the same as they were two years ago."
)
GERMAN = (
    "Als wir uns die Ergebnisse des letzten Quartals ansahen, stellten wir fest, dass der Umsatz im Norden schnell "
    "gewachsen war, während die Kosten für Transport und Lagerung fast dieselben blieben wie vor zwei Jahren."
)
CHINESE = "当我们查看上个季度的业绩时，我们发现北方的销售额增长得很快，而运输和仓储的成本却与两年前几乎完全相同。"
TEXTS = st.lists(
    st.sampled_from(["a ", "the ", "meeting, ", "Quartalsergebnisse ", "end. ", "会议", "结束。", "「はい」", "(x) "]),
    min_size=1,
    max_size=70,
).map(lambda words: "".join(words).strip())


def spoken(text, start=10.0, each=0.4):
    return [Word(f" {word}", start + at * each, start + (at + 0.9) * each) for at, word in enumerate(text.split())]


def subtitles(words, *texts, speaker="", write=as_srt):
    content = write([Cue(words[0].start, words[-1].end, texts, speaker, words)])
    return [(each.start, each.end, each.text.split(r"\N")) for each in pysubs2.SSAFile.from_string(content)]


def letters(*texts):
    return "".join("".join(texts).split())


@pytest.mark.parametrize("write", [as_srt, as_vtt])
def test_a_long_sentence_is_divided_at_its_commas_and_each_part_starts_with_its_word(write):
    words = spoken(LONG)
    cues = subtitles(words, LONG, write=write)
    assert [lines[-1].split()[-1] for _, _, lines in cues][:2] == ["quarter,", "quickly,"]
    assert [start for start, _, _ in cues][:3] == [round(1000 * words[at].start) for at in (0, 10, 20)]


@pytest.mark.parametrize(
    ("translation", "second", "third"), [(GERMAN, "stellten", "während"), (CHINESE, "我们发现", "而运输")]
)
def test_the_translation_is_divided_in_step(translation, second, third):
    cues = {start: lines[0] for start, _, lines in subtitles(spoken(LONG), translation)}
    assert cues[14_000].startswith(second) and cues[18_000].startswith(third)


def test_a_pause_is_the_place_to_divide_and_shows_nothing():
    words = [*spoken("I do not think that we should"), *spoken("sign the contract with them today.", 16.5)]
    first, second = subtitles(words, "".join(word.text for word in words).strip())
    assert first == (10_000, 12_760, ["I do not think that we should"]) and second[0] == 16_500


def test_the_speaker_is_named_once_in_srt_and_on_each_cue_in_vtt():
    cue = Cue(0, 15, [LONG], "Ann")
    assert as_srt([cue]).count("Ann: ") == 1
    assert as_vtt([cue]).count("<v Ann>") == as_vtt([cue]).count("-->") > 2


def test_a_short_translation_stays_for_the_whole_of_a_long_sentence():
    cues = subtitles(words := spoken(LONG), "Ja")
    assert {tuple(lines) for _, _, lines in cues} == {("Ja",)} and cues[-1][1] == round(1000 * words[-1].end)


def test_lines_that_overlap_come_in_order_of_time():
    cues = pysubs2.SSAFile.from_string(as_srt([Cue(0, 15, [LONG], "Others"), Cue(2, 3, ["Yes."], "You")]))
    assert cues[1].text == "You: Yes."


@given(TEXTS, TEXTS, st.sampled_from(["source", "translation", "both"]), st.sampled_from(["", "Speaker 2"]), st.data())
def test_any_words_at_any_times_keep_to_the_limits_and_none_is_lost(source, translation, shown, speaker, data):
    start, words = 5.0, []
    for word in source.split():
        start += data.draw(st.sampled_from([-0.2, 0, 0, 0.3, 0.3, 0.6, 4]))
        words.append(Word(f" {word}", max(0, start), max(0, start) + data.draw(st.sampled_from([0, 0.3, 9]))))
    texts = {"source": [source], "translation": [translation], "both": [source, translation]}[shown]
    cues = subtitles(words, *texts, speaker=speaker)
    assert all(0 < end - start <= 7000 and len(lines) <= 2 for start, end, lines in cues)
    assert all(width_of(line) <= 42 for _, _, lines in cues for line in lines)
    assert all(one[1] <= other[0] for one, other in pairwise(cues))
    for at, text in enumerate(texts):
        written = iter(letters(*(lines[at] if texts[1:] else "".join(lines) for _, _, lines in cues)))
        assert all(letter in written for letter in letters(text))


@given(TEXTS)
def test_the_spoken_words_are_written_exactly_once(text):
    assert letters(*(line for _, _, lines in subtitles(spoken(text), text) for line in lines)) == letters(text)
