from dataclasses import replace

import pysubs2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from surtitle.speech.events import Caption, Removed, Speaker, Wording
from surtitle.speech.export import transcript_as
from surtitle.speech.transcripts import Transcript, TranscriptStore
from tests.support.full_disk import full_disk

HOSTILE = st.lists(
    st.sampled_from(["<b>", "{\\an8}", "-->", "\n\n", "# ", "1. ", "*a*", "[a](b)", "&amp;", "- ", "x"])
).map("".join)


def caption(number, text="Good morning", speaker=Speaker.UNKNOWN):
    wordings = Wording.whole("en", "Secret words"), (Wording.whole("de", text),)
    return Caption(number, 3600 + 4.25 * number, 3603 + 4.25 * number, *wordings, speaker, final=True)


@pytest.fixture
def store(tmp_path):
    store = TranscriptStore(tmp_path / "transcripts.db", print)
    yield store
    store.close()


def test_a_transcript_is_on_disk_as_it_grows(store, tmp_path):
    transcript = Transcript(store, "Meeting", print)
    for change in (caption(2, speaker=Speaker.YOU), caption(1), caption(3), Removed(3), caption(1, "Corrected")):
        transcript.take(change, save=True)
    other = TranscriptStore(tmp_path / "transcripts.db", print)
    (meeting,) = other.meetings()
    assert other.captions(meeting) == [caption(1, "Corrected"), caption(2, speaker=Speaker.YOU)]
    other.close()
    store.delete(meeting)
    assert not any(b"Secret" in file.read_bytes() for file in tmp_path.glob("transcripts*"))


def test_with_saving_off_nothing_is_written(store, tmp_path):
    transcript = Transcript(store, "Meeting", print)
    for change in (caption(1), caption(2), Removed(2)):
        transcript.take(change, save=False)
    assert transcript.captions == [caption(1)]
    assert not list(tmp_path.glob("transcripts*"))


def test_a_store_that_fails_is_reported_once_and_caught_up_with(tmp_path):
    (blocker := tmp_path / "data").touch()
    store, notices = TranscriptStore(blocker / "transcripts.db", print), []
    transcript = Transcript(store, "Meeting", notices.append)
    for number in (1, 2):
        transcript.take(caption(number), save=True)
    blocker.unlink()
    transcript.take(caption(3), save=True)
    assert len(notices) == 1
    assert len(store.captions(transcript.meeting)) == 3
    store.close()


@pytest.mark.parametrize("suffix", [".srt", ".vtt"])
@given(text=HOSTILE)
def test_subtitles_keep_their_times_whatever_is_said(suffix, text):
    content = transcript_as(suffix, [caption(2), caption(1, f"a{text}")], with_source=False)
    assert [(cue.start, cue.end) for cue in pysubs2.SSAFile.from_string(content)] == [
        (3604250, 3607250),
        (3608500, 3611500),
    ]
    assert content.count("-->") == 2
    assert "<b>" not in content


@given(HOSTILE)
def test_markdown_shows_what_was_said_as_text(text):
    tokens = MarkdownIt().parse(transcript_as(".md", [caption(1, f"{text}x", Speaker.OTHERS)], with_source=True))
    assert [each.type for each in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    words = [each.content for each in tokens[1].children if each.content]
    assert words == ["01:00:04 Others", "Secret words", " ".join(f"{text}x".split())]


@pytest.mark.parametrize("saved_before", [0, 1])
def test_what_a_full_disk_refused_is_written_when_the_store_closes(tmp_path, saved_before):
    store, notices = TranscriptStore(tmp_path / "transcripts.db", print), []
    kept, deleted = Transcript(store, "Meeting", notices.append), Transcript(store, "Deleted", lambda _: None)
    for number in range(saved_before):
        kept.take(caption(number), save=True)
    with full_disk():
        for number in range(saved_before, 4):
            kept.take(caption(number), save=True)
        kept.take(caption(9), save=False)
        deleted.take(caption(1), save=True)
        store.catch_up()
    deleted.delete()
    store.close()
    assert len(notices) == 1
    assert [store.captions(each) for each in store.meetings()] == [list(map(caption, range(4)))]
    store.close()


def test_a_disk_that_fills_a_second_time_is_told_of_again(store):
    notices = []
    transcript = Transcript(store, "Meeting", notices.append)
    for number in (1, 2):
        with full_disk():
            transcript.take(caption(number), save=True)
            store.catch_up()
        store.catch_up()
        assert len(notices) == len(store.captions(transcript.meeting)) == number


def test_a_meeting_is_written_again_when_its_store_is_found_damaged(store, tmp_path):
    transcript, other = Transcript(store, "Meeting", print), Transcript(store, "Other", print)
    transcript.take(caption(1), save=True)
    store.close()
    (tmp_path / "transcripts.db").write_bytes(b"rubbish" * 1000)
    other.meeting = replace(other.meeting, began=0.0)
    other.take(caption(7), save=True)
    transcript.take(caption(2), save=True)
    assert [store.captions(each) for each in store.meetings()] == [[caption(1), caption(2)], [caption(7)]]
