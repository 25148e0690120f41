"""Runs the built app that SURTITLE_BUNDLE names, from an empty home. Needs no conftest, and no Surtitle in Python."""

import ctypes
import json
import os
import platform
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import docx
import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageFont

from tests.support.desktop import XDesktop, wait_for
from tests.support.viewers import get

PROGRAM = os.environ.get("SURTITLE_BUNDLE")
SENTENCE = "The weather is good today."
SOFTWARE_GPU = next(Path("/usr/share/vulkan/icd.d").glob("lvp_icd*.json"), None)
HAS_KERNELS = platform.machine().lower() in ("x86_64", "amd64") and sys.platform != "darwin"
INTO_GERMAN = ("--from", "en", "--to", "de", "--model", "starter")

pytestmark = pytest.mark.skipif(not PROGRAM, reason="SURTITLE_BUNDLE names no built app")


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """With no Python and no Tesseract on the path."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "QT_", "LD_"))}
    return kept | {"PATH": str(tmp_path_factory.mktemp("path")), "SURTITLE_HOME": str(tmp_path_factory.mktemp("home"))}


@pytest.fixture
def surtitle(environment, tmp_path):
    def run(*arguments, status=0, **variables):
        command = [Path(PROGRAM).absolute(), *arguments]
        result = subprocess.run(command, env=environment | variables, cwd=tmp_path, capture_output=True)
        assert result.returncode == status, result.stderr.decode()
        return result.stdout.decode()

    return run


@pytest.fixture
def picture(tmp_path):
    image = Image.new("RGB", (960, 540), "white")
    ImageDraw.Draw(image).text((80, 200), SENTENCE, "black", ImageFont.load_default(48))
    image.save(tmp_path / "slide.png")
    return "slide.png"


def test_text(surtitle):
    assert "Wetter" in surtitle("text", SENTENCE, *INTO_GERMAN)


def test_sharing(environment):
    with XDesktop(environment["SURTITLE_HOME"], (1280, 720)) as desktop:
        command = Path(PROGRAM).absolute(), "overlay", "--screen", "1", "--json", "--share", "127.0.0.1:0", *INTO_GERMAN
        overlay = desktop.start(
            *command, environment=environment | {"DISPLAY": desktop.display}, stdout=subprocess.PIPE
        )
        url = json.loads(overlay.stdout.readline())["url"]
        assert [get(url + route)[0] for route in ("", "page.js", "words/de.json")] == [200] * 3
        assert desktop.find_window("^Surtitle is sharing$")


@pytest.mark.skipif(not SOFTWARE_GPU, reason="needs Mesa's software Vulkan driver")
def test_vulkan_is_used_where_there_is_a_driver_and_the_processor_where_there_is_none(surtitle):
    if not any(Path(PROGRAM).resolve().parent.glob("_internal/llama_cpp/lib/gpu/*")):
        pytest.skip("built without --gpu")

    def engine(**variables):
        checks = json.loads(surtitle("doctor", "--json", **variables))["checks"]
        return next(each["detail"] for each in checks if each["name"] == "engine")

    surtitle("models", "get", "starter")
    # llama.cpp passes over a software driver unless it is named.
    on_vulkan = engine(VK_ICD_FILENAMES=str(SOFTWARE_GPU), GGML_VK_VISIBLE_DEVICES="0")
    assert "on llvmpipe" in on_vulkan and "Wetter" in on_vulkan
    without = engine(VK_ICD_FILENAMES=os.devnull)
    assert "on CPU" in without and "Wetter" in without


def test_an_image(surtitle, picture, tmp_path):
    (block,) = json.loads(surtitle("image", picture, "--json", "-o", "out.png", *INTO_GERMAN))["blocks"]
    assert "Wetter" in block["translation"]
    assert Image.open(tmp_path / "out.png").size == (960, 540)


def test_its_own_tesseract_reads_vietnamese(surtitle, picture):
    assert "weather" in surtitle("image", picture, "--json", "--no-translate", "--from", "vi")


def test_it_can_use_a_socks_proxy(surtitle):
    server = ("--from", "en", "--to", "de", "--server", "https://intranet.test", "--model", "any")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        variables = {"https_proxy": f"socks://127.0.0.1:{closed.getsockname()[1]}", "SURTITLE_SERVER_KEY": "any"}
        answer = surtitle("text", SENTENCE, "--json", *server, status=1, **variables)
    assert json.loads(answer)["error"].startswith("Cannot reach the proxy")


def test_it_holds_openccs_dictionaries_and_not_its_tools():
    folder = Path(PROGRAM).resolve().parent / ("../Resources" if sys.platform == "darwin" else "_internal")
    assert (folder / "opencc/clib/share/opencc/STPhrases.ocd2").exists()
    assert not (folder / "opencc/clib/bin").exists()


@pytest.mark.skipif(not HAS_KERNELS, reason="The kernels are for x86-64 under Linux and Windows")
def test_it_holds_the_kernels():
    (library,) = Path(PROGRAM).resolve().parent.glob("_internal/surtitle_kernels/*products.*")
    assert ctypes.CDLL(str(library)).take_products


def test_a_word_file(surtitle, tmp_path):
    document = docx.Document()
    document.add_paragraph(SENTENCE)
    document.save(tmp_path / "in.docx")
    surtitle("document", "in.docx", "-o", "out.docx", *INTO_GERMAN)
    assert "Wetter" in docx.Document(tmp_path / "out.docx").paragraphs[0].text


def test_a_pdf(surtitle, tmp_path):
    with pikepdf.new() as pdf:
        page = pdf.add_blank_page()
        font = pikepdf.Dictionary(Type=pikepdf.Name.Font, Subtype=pikepdf.Name.Type1, BaseFont=pikepdf.Name.Helvetica)
        name = page.add_resource(font, pikepdf.Name.Font, pikepdf.Name.F1)
        page.contents_add(f"BT {name} 18 Tf 72 700 Td ({SENTENCE}) Tj ET".encode())
        pdf.save(tmp_path / "in.pdf")
    surtitle("document", "in.pdf", "-o", "out.pdf", *INTO_GERMAN)
    assert "Wetter" in pypdfium2.PdfDocument((tmp_path / "out.pdf").read_bytes())[0].get_textpage().get_text_range()


def test_captions_on_a_file(surtitle, tmp_path):
    windows = (
        "Add-Type -AssemblyName System.Speech; $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
        f"$voice.SetOutputToWaveFile('{tmp_path / 'talk.wav'}'); $voice.Speak('{SENTENCE}'); $voice.Dispose()"
    )
    speak = {
        "linux": ["espeak-ng", "-v", "en-us", "-s", "140", "-w", "talk.wav", SENTENCE],
        "darwin": ["say", "--data-format=LEI16@22050", "-o", "talk.wav", SENTENCE],
        "win32": ["powershell", "-Command", windows],
    }
    subprocess.run(speak[sys.platform], cwd=tmp_path, check=True)
    surtitle("captions", "--input", "talk.wav", "-o", "talk.srt", "--speech-model", "whisper-tiny", *INTO_GERMAN)
    assert "heute" in (tmp_path / "talk.srt").read_text("utf-8").lower()


def test_sherpa_onnx_gets_as_far_as_reading_a_model(surtitle, environment):
    (folder := Path(environment["SURTITLE_HOME"], "voice-models", "campplus")).mkdir(parents=True)
    for name in ("model.json", "3dspeaker_speech_campplus_sv_zh_en_16k-common_advanced.onnx"):
        (folder / name).write_text("damaged")
    assert "Load model from" in surtitle("models", "test", "campplus", status=1)


def test_a_plugin_in_the_users_folder(surtitle, environment, tmp_path):
    example = Path(__file__).parents[2] / "examples" / "surtitle-lyrics"
    shutil.copytree(example, Path(environment["SURTITLE_HOME"], "plugins", example.name))
    (tmp_path / "in.lrc").write_text(f"[00:12.50]{SENTENCE}\n")
    surtitle("document", "in.lrc", "-o", "out.lrc", *INTO_GERMAN)
    assert "Wetter" in (tmp_path / "out.lrc").read_text("utf-8")


def test_the_notices_hold_the_texts_that_wheels_leave_out():
    folder = Path(PROGRAM).resolve().parent
    notices = folder / ("../Resources" if sys.platform == "darwin" else "_internal") / "NOTICES.txt"
    sections = notices.read_text("utf-8").split(f"{'=' * 79}\n")
    for name, words in (
        ("PySide6_Essentials", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("PySide6_Essentials", "GNU GENERAL PUBLIC LICENSE"),
        ("PySide6_Addons", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("ctranslate2", "The OpenNMT Authors"),
        ("sentencepiece", "Apache License"),
        ("opencc", "Susumu Yata"),
        ("rapidjson (in opencc)", "Permission is hereby granted"),
        ("pytesseract", "Apache License"),
        ("sherpa-onnx-core", "Microsoft Corporation"),
        ("socksio", "Permission is hereby granted"),
        ("truststore", "Permission is hereby granted"),
        ("spdlog (in ctranslate2)", "Permission is hereby granted"),
    ):
        assert any(each.lower().startswith(name.lower()) and words in each for each in sections), name


@pytest.mark.skipif(sys.platform != "linux", reason="It is about Linux's library path")
def test_other_programs_get_the_users_library_path(surtitle, tmp_path):
    (tmp_path / "soffice").write_text(f"#!/bin/sh\n{shutil.which('env')} > '{tmp_path}/seen'\n")
    (tmp_path / "soffice").chmod(0o755)
    (tmp_path / "in.doc").write_text(r"{\rtf1 Hello}")
    surtitle("document", "in.doc", *INTO_GERMAN, status=1, PATH=str(tmp_path), LD_LIBRARY_PATH="/users/own")
    seen = (tmp_path / "seen").read_text().splitlines()
    (line,) = [line for line in seen if line.startswith(("LD_", "QT_PLUGIN"))]
    *added, own = line.removeprefix("LD_LIBRARY_PATH=").split(":")
    # Importing OpenCV adds a folder that the bundle does not have.
    assert own == "/users/own" and not any(Path(each).exists() for each in added)


def test_the_window_opens(environment):
    if sys.platform == "linux":
        with XDesktop(environment["SURTITLE_HOME"]) as desktop:
            app = desktop.start(PROGRAM, environment={"PATH": environment["PATH"]})
            assert desktop.xdotool("getwindowpid", desktop.find_window("^Surtitle$")) == str(app.pid)
        return
    with subprocess.Popen([Path(PROGRAM).with_stem("surtitle")], env=environment) as app:
        try:
            assert wait_for(lambda: _shows_a_window(app.pid))
        finally:
            app.kill()


def _shows_a_window(pid):
    if sys.platform == "win32":
        return ctypes.windll.user32.FindWindowW(None, "Surtitle")
    return subprocess.check_output(["lsappinfo", "find", f"pid={pid}"]).strip()
