"""The keys and types of the first release's JSON. More keys may be added."""

import json
from types import NoneType

import cv2

from surtitle.cli.captions import _Report
from surtitle.speech.events import Removed
from tests.release.data_folder import surtitle
from tests.support.desktop import Projector, XDesktop, wait_for
from tests.support.slides import Text, draw
from tests.support.voice import install_whisper, script, write_wav

NUMBER, TEXT_OR_NULL = int | float, str | NoneType
FINDING = {"kind": str, "severity": str, "message": str, "source_words": str, "words": str, "span": list | NoneType}
WORD = {"word": str, "confidence": NUMBER}
CANDIDATE = {"text": str, "reason": str, "confidence": NUMBER | NoneType}
TRANSLATION = {
    "source": str,
    "translation": str,
    "findings": [FINDING],
    "words": [WORD],
    "candidates": [CANDIDATE],
    "corrected": bool,
    "error": TEXT_OR_NULL,
}
CAPTION = {
    "event": str,
    "id": int,
    "start": NUMBER,
    "end": NUMBER,
    "source": str,
    "translation": str,
    "final": bool,
    "language": str,
    "speaker": TEXT_OR_NULL,
    "translations": {"de": str},
    "settled": {"source": int, "translation": int},
    "error": TEXT_OR_NULL,
}
GPU = {"name": str, "free": int, "total": int, "usable": bool}
DOCTOR = {
    "checks": [{"name": str, "ok": bool, "required": bool, "detail": str}],
    "hardware": {"cores": int, "memory": int, "free_memory": int, "gpus": [GPU], "npus": [str]},
    "models": [
        dict.fromkeys(("id", "name", "state", "size", "runs", "speed", "coverage", "licence"), str)
        | {"installed": bool, "in_use": bool, "for_speech": bool, "revision": int}
    ],
}
WEATHER = "The weather is good today."


def check(value, shape, place="the output"):
    if isinstance(shape, dict):
        for key, inner in shape.items():
            assert key in value, f"{place} has no {key}"
            check(value[key], inner, key)
    elif isinstance(shape, list):
        assert isinstance(value, list), place
        for each in value:
            check(each, shape[0], place)
    else:
        assert isinstance(value, shape), place


def printed(*arguments):
    return [json.loads(line) for line in surtitle(*arguments, "--json").stdout.splitlines()]


def test_text(documents):
    plain, wrong = printed("text", f"{WEATHER}\nThe ticket costs 12 euros.")
    (doubtful,) = printed("text", "We are talking about gear box.")
    (scored,) = printed("text", "Good morning, everyone.", "--model", "greeter")
    check([plain, wrong, doubtful, scored], [TRANSLATION | {"cached": bool}])
    assert wrong["findings"] and scored["words"] and doubtful["candidates"]


def test_image(documents):
    cv2.imwrite(str(path := documents / "slide.png"), draw([Text(WEATHER, 60, 120)], size=(1000, 300)))
    (translated,), (read,) = printed("image", path), printed("image", path, "--no-translate")
    check(translated, {"blocks": [TRANSLATION | {"box": [int]}]})
    check(read, {"blocks": [{"box": [int], "source": str, "translation": str}]})
    assert [(each["source"], len(each["box"])) for each in translated["blocks"] + read["blocks"]] == [(WEATHER, 4)] * 2


def test_overlay(documents, home):
    with XDesktop(home, (1280, 720)) as desktop:
        projector = Projector(desktop, draw([Text(WEATHER, 60, 120)], size=(1000, 450)), at=(100, 150))
        overlay = desktop.overlay("--window", "Talk")
        block = overlay.wait_for(WEATHER)[WEATHER]
        projector.show(draw([], size=(1000, 450)))
        wait_for(lambda: any((each["event"], each["id"]) == ("remove", block["id"]) for each in list(overlay.events)))
        overlay.stop()
    check(block, TRANSLATION | {"id": int, "box": [int], "final": bool, "cached": bool, "prepared": bool})
    assert block["event"] == "block"


def test_captions(documents, home):
    install_whisper(home)
    captions = printed("captions", "--input", write_wav(documents / "call.wav", script(0.5, WEATHER, 1)), "--to", "de")
    check(captions, [CAPTION])
    assert (captions[-1]["event"], captions[-1]["final"]) == ("caption", True)


def test_a_caption_that_is_taken_back(capsys):
    """No recording brings this about every time."""
    report = _Report(as_json=True, bilingual=False, output=None, live=True)
    report.take(Removed(7))
    report.finish()
    assert json.loads(capsys.readouterr().out).items() >= {"event": "remove", "id": 7}.items()


def test_doctor(documents):
    (report,) = printed("doctor")
    check(report, DOCTOR)
    assert report["checks"] and report["models"]
