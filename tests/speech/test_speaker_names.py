"""Names, merges and corrections hold for later captions, and in the stored meeting."""

import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pysubs2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from surtitle.api.speech import Word
from surtitle.speech.events import UNCLEAR, Caption, Removed, Speaker, Wording
from surtitle.speech.export import transcript_as
from surtitle.speech.speaker_names import NO_NAMES
from surtitle.speech.transcripts import Details, Transcript, TranscriptStore
from tests.release.data_folder import RECORDED
from tests.support.full_disk import full_disk

HOSTILE = st.lists(st.sampled_from(["<b>", "{\\a}", "-->", "\n\n", "# ", "**", "[a](b)", "&lt;", "\0", "_"])).map(
    "".join
)


def line(number, voice, text="Good morning.", speaker=Speaker.UNKNOWN):
    words = (Word(text, 3.0 * number, 3.0 * number + 2),)
    return Caption(number, 3.0 * number, 3.0 * number + 2, Wording.whole("en", text), (), speaker, True, voice, words)


@pytest.fixture
def store(tmp_path):
    with closing(TranscriptStore(tmp_path / "transcripts.db", print)) as store:
        yield store


def reopened(store):
    meeting = store.meetings()[0]
    return Transcript(store, meeting.title, print, meeting)


def labels(names):
    return [names.label_of(line(1, voice)) for voice in (1, 2, 3)]


def test_speakers_are_named_merged_and_separated():
    names = NO_NAMES.with_name(3, "  Ann ")
    assert labels(names) == ["Speaker 1", "Speaker 2", "Ann"]
    merged = names.with_merge(2, 1).with_merge(3, 2)
    assert labels(merged) == ["Ann"] * 3
    assert labels(merged.without_merge(1)) == ["Speaker 1", "Speaker 1", "Ann"]
    assert labels(merged.with_name(3, "")) == ["Speaker 3"] * 3


def test_the_microphone_stays_you():
    lines = [line(1, 1, speaker=Speaker.YOU), line(2, 1, speaker=Speaker.OTHERS), line(3, None, speaker=Speaker.OTHERS)]
    assert list(map(NO_NAMES.label_of, lines)) == ["You", "Speaker 1", "Others"]


@given(st.lists(st.tuples(st.integers(1, 3), st.integers(1, 3))))
def test_any_merges_give_one_label_and_can_all_be_undone(pairs):
    names = NO_NAMES.with_name(2, "Bo")
    for voice, into in pairs:
        names = names.with_merge(voice, into)
    assert all(labels(names)[voice - 1] == labels(names)[into - 1] for voice, into in pairs)
    assert labels(names.without_merge(1).without_merge(2).without_merge(3)) == ["Speaker 1", "Bo", "Speaker 3"]


@given(HOSTILE)
def test_a_name_stays_text_in_every_export(name):
    names = NO_NAMES.with_name(1, f"A{name}")
    srt, vtt, text, markdown = (
        transcript_as(each, [line(1, 1)], False, names) for each in (".srt", ".vtt", ".txt", ".md")
    )
    for content in (srt, vtt):
        (cue,) = pysubs2.SSAFile.from_string(content)
        assert content.count("-->") == 1 and "<b>" not in content and cue.text.endswith("morning.")
    assert "{" not in srt and text == f"[00:00:03] {names.names[1]}: Good morning.\n"
    (_, inline, _) = MarkdownIt().parse(markdown)
    assert [each.content for each in inline.children if each.content] == [f"00:00:03 {names.names[1]}", "Good morning."]


def test_unclear_speech_is_marked_once_and_in_the_interfaces_language():
    unclear = replace(line(1, None, "[unclear]"), translations=(Wording.whole("de", UNCLEAR),))
    assert transcript_as(".txt", [unclear], True) == "[00:00:03] [unclear]\n"
    assert transcript_as(".txt", [unclear], True, localised=lambda text: "?" * (text is UNCLEAR)) == "[00:00:03] ?\n"


def test_voices_word_times_names_and_the_recording_are_stored(store, tmp_path):
    details = Details(NO_NAMES.with_name(1, "Secret").with_merge(2, 1), Path("/calls/caf\udce9.mkv"), 2)
    transcript = Transcript(store, details.recording.name, lambda notice: None)
    transcript.describe(replace(details, names=NO_NAMES))
    assert not store.meetings()
    transcript.take(line(1, 2), save=True)
    with full_disk():
        transcript.describe(details)
    store.catch_up()
    again = reopened(store)
    assert (again.details, again.captions, again.captions[0].words) == (details, [line(1, 2)], line(1, 2).words)
    again.delete()
    assert not any(b"Secret" in file.read_bytes() for file in tmp_path.glob("transcripts*"))


def test_the_first_releases_transcript_takes_voices_and_names(tmp_path, store):
    shutil.copy(RECORDED / "home" / "transcripts.db", tmp_path)
    old = reopened(store)
    assert old.details == Details() and [each.voice for each in old.captions] == [None, None]
    old.take(line(99, 1), save=True)
    old.describe(Details(NO_NAMES.with_name(1, "Ann")))
    again = reopened(store)
    assert list(map(again.details.names.label_of, again.captions)) == ["Others", "You", "Ann"]


@pytest.mark.parametrize("corrected_after", [0, 1, 2])
def test_a_correction_outlives_its_lines_return_for_another_voice(store, corrected_after):
    transcript = Transcript(store, "Meeting", print)
    for change in (line(1, 1), line(2, 1)):
        transcript.take(change, save=True)
    reissue = [Removed(1), replace(line(1, 2), id=7)]
    for change in reissue[:corrected_after]:
        transcript.take(change, save=True)
    transcript.correct(line(1, 1, "Good evening."))
    for change in reissue[corrected_after:]:
        transcript.take(change, save=True)
    assert transcript.captions == reopened(store).captions == [replace(line(1, 2, "Good evening."), id=7), line(2, 1)]
