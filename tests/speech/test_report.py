"""What the `captions` command prints and saves."""

import json
import re
from contextlib import redirect_stdout
from dataclasses import replace

import pytest

from surtitle.api import SurtitleError
from surtitle.api.speech import Word
from surtitle.cli.captions import _Report
from surtitle.speech.events import Caption, Delayed, Ended, Level, Removed, Speaker, Wording, change_of_trouble
from tests.support.full_disk import full_disk


def final(number, text):
    return Caption(number, 0, 1, Wording.whole("en", text), final=True)


def said(number, start, text, voice=None):
    return replace(final(number, text), start=start, end=start + 2, voice=voice)


def test_a_recording_is_printed_once_and_in_order_with_its_final_speakers(capsys, tmp_path):
    report = _Report(as_json=False, bilingual=False, output=tmp_path / "out.txt", live=False, speakers=True)
    for event in (said(1, 0, "One.", 1), said(2, 60, "Two.", 1), Removed(1), said(3, 0, "One.", 2), Ended()):
        report.take(event)
    report.finish()
    expected = "[00:00:00] Speaker 2: One.\n[00:01:00] Speaker 1: Two.\n"
    assert capsys.readouterr().out == (tmp_path / "out.txt").read_text() == expected


def test_a_live_line_is_printed_at_once_and_not_again_for_another_voice(capsys):
    report = _Report(as_json=False, bilingual=False, output=None, live=True, speakers=True)
    report.take(said(1, 0, "Hello.", 1))
    assert capsys.readouterr().out == "[00:00:00] Speaker 1: Hello.\n"
    for event in (Removed(1), said(2, 0, "Hello.", 2), Ended()):
        report.take(event)
    assert not capsys.readouterr().out


def test_a_finals_json_has_its_words_and_voice(capsys):
    words = Word("Good", 0.104, 0.3), Word(" morning.", 0.3, 1)
    _Report(True, False, None, live=False, speakers=True).take(replace(said(1, 0, "Good morning.", 2), words=words))
    printed = json.loads(capsys.readouterr().out)
    assert (printed["voice"], printed["speaker"]) == (2, None)
    assert printed["words"] == [
        {"word": "Good", "start": 0.1, "end": 0.3},
        {"word": " morning.", "start": 0.3, "end": 1},
    ]


def test_it_says_when_the_last_trouble_is_over(capsys):
    report = _Report(as_json=False, bilingual=False, output=None, live=True)
    for change in (("", "Silent."), ("Silent.", "Unplugged."), ("Unplugged.", "")):
        for event in change_of_trouble(*change):
            report.take(event)
    assert capsys.readouterr().err == "Silent.\nUnplugged.\nThe captions are back to normal.\n"


def test_a_recording_is_printed_in_order_when_a_sentence_was_overtaken(capsys, tmp_path):
    report = _Report(as_json=False, bilingual=False, output=tmp_path / "out.txt", live=False)
    first, *later = (replace(final(number, f"Line {number}."), start=number) for number in range(4))
    report.take(Delayed(first))
    assert "Line 0." in (tmp_path / "out.txt").read_text()
    for event in (*later, first, Ended()):
        report.take(event)
    assert capsys.readouterr().out == "".join(f"[00:00:0{number}] Line {number}.\n" for number in range(4))


@pytest.mark.parametrize("as_json", [False, True])
def test_a_full_disk_costs_one_warning_and_no_caption(as_json, capsys, tmp_path, monkeypatch):
    monkeypatch.setattr("surtitle.cli.captions._SECONDS_BETWEEN_SAVES", -1)
    saved, printed = tmp_path / "out.srt", tmp_path / "printed"
    with printed.open("w") as stdout, redirect_stdout(stdout):
        report = _Report(as_json, bilingual=False, output=saved, live=True)
        report.take(final(0, "Line 0."))
        with full_disk():
            for number in range(1, 100):
                report.take(final(number, f"Line {number}."))
            with pytest.raises(SurtitleError, match=r"Cannot write .*out\.srt"):
                report.finish()
        report.take(Level(Speaker.UNKNOWN, -60))
    for path in (saved, printed):
        assert list(dict.fromkeys(re.findall(r"Line (\d+)", path.read_text()))) == list(map(str, range(100)))
    assert len(printed.read_text().splitlines()) == 100
    (warning,) = capsys.readouterr().err.splitlines()
    assert "The captions go on" in warning and not report.failed
