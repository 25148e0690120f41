"""What the `captions` command prints and saves."""

import re
from contextlib import redirect_stdout
from dataclasses import replace

import pytest

from surtitle.api import SurtitleError
from surtitle.cli.captions import _Report
from surtitle.speech.events import Caption, Delayed, Ended, Level, Removed, Speaker, Wording, change_of_trouble
from tests.support.full_disk import full_disk


def final(number, text):
    return Caption(number, 0, 1, Wording.whole("en", text), final=True)


def test_a_recording_prints_a_repaired_sentence_once(capsys):
    report = _Report(as_json=False, bilingual=False, output=None, live=False)
    for event in (final(1, "Tomorrow."), Removed(1), final(2, "Tomorrow, I mean today."), Ended()):
        report.take(event)
    assert capsys.readouterr().out == "[00:00:00] Tomorrow, I mean today.\n"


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
