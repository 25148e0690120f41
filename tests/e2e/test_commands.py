"""The real command, with the real starter and no display."""

import json
import os
import subprocess

import pytest

from surtitle.layout.image_files import open_picture
from surtitle.screen.pictures import save_picture
from tests.support.desktop import SURTITLE
from tests.support.hub import running_hub
from tests.support.marks import marked_rows
from tests.support.slides import bullet_slide

pytestmark = pytest.mark.usefixtures("home_with_starter")


def surtitle(*arguments, status=0, stdin=b"", **options):
    result = subprocess.run([*SURTITLE, *map(str, arguments)], input=stdin, capture_output=True, **options)
    assert result.returncode == status, result.stderr.decode()
    return result.stdout.decode(), result.stderr.decode()


def read_image(path):
    blocks = json.loads(surtitle("image", path, "--json", "--no-translate")[0])["blocks"]
    return [block["source"] for block in blocks]


def test_an_installed_model_needs_no_network():
    with running_hub() as hub:
        proxies = dict.fromkeys(("HF_ENDPOINT", "HTTPS_PROXY", "HTTP_PROXY"), hub.url)
        output = surtitle("text", "Good morning.", "--to", "DE", "--model", "starter", env=os.environ | proxies)
    assert (output, hub.requests) == (("Guten Morgen.\n", ""), [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_lines(encoding):
    text = "The house is small.\r\n\r\n€ 42\r\nGood morning."
    output, _ = surtitle("text", "--lines", "--to", "de", stdin=text.encode(encoding))
    assert output == "Das Haus ist klein.\n\n€ 42\nGuten Morgen.\n"


def test_a_glossary_file_findings_and_the_memory_across_runs(tmp_path):
    (tmp_path / "terms.json").write_text('{"drivers": "Chauffeure", "bus": ""}')
    command = "text", "We need 25°C for the drivers.", "--to", "de", "--json", "--glossary", tmp_path / "terms.json"
    output, messages = surtitle(*command)
    first, second = json.loads(output), json.loads(surtitle(*command)[0])
    assert "Entry 2" in messages
    assert "25°C" in first["translation"] and "Chauffeure" in first["translation"]
    assert (first["cached"], first["findings"]) == (False, [])
    assert second == first | {"cached": True}


def test_lines_are_answered_before_the_input_ends():
    command = [*SURTITLE, "text", "--lines", "--to", "de"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(b"The house is small.\n")
        process.stdin.flush()
        assert process.stdout.readline() == b"Das Haus ist klein.\n"
        process.terminate()
        assert process.stderr.read() == b""


def test_image(tmp_path):
    save_picture(bullet_slide("Good morning", ["The house is small", "12.5%"]), source := tmp_path / "in.png")
    output, _ = surtitle("image", source, "--to", "de", "--json", "-o", tmp_path / "out.png")
    german = ["Guten Morgen", "Das Haus ist klein", "12.5%"]
    assert [block["translation"] for block in json.loads(output)["blocks"]] == german
    assert read_image(tmp_path / "out.png") == german


def test_a_line_that_cannot_be_translated_stays_marked(tmp_path):
    save_picture(bullet_slide("Good morning", ["这是我们的发展计划"]), source := tmp_path / "in.png")
    output, messages = surtitle("image", source, "--to", "de")
    assert (output, messages.count("\n")) == ("Guten Morgen\n[not translated] 这是我们的发展计划\n", 1)
    surtitle("image", source, "--to", "de", "-o", tmp_path / "out.png")
    assert read_image(tmp_path / "out.png") == ["Guten Morgen", "这是我们的发展计划"]
    assert marked_rows(open_picture(tmp_path / "out.png")) == [pytest.approx(340, abs=10)]


def test_demo_without_a_display(tmp_path):
    _, messages = surtitle("demo", "--to", "ja", cwd=tmp_path)
    assert "translates into German" in messages
    assert str(tmp_path / "surtitle-demo.png") in messages
    assert read_image(tmp_path / "surtitle-demo.png")[0] == "Eine grünere Stadt bis 2030"


def test_models_and_doctor(starter):
    checks = {check["name"]: check["ok"] for check in json.loads(surtitle("doctor", "--json")[0])["checks"]}
    assert checks.items() >= {"engine": True, "ocr": True, "tesseract": True, "fonts": True, "capture": False}.items()
    surtitle("models", "remove", "starter")
    assert "English to German, French and Romanian" in surtitle("text", "Hi", "--to", "de", status=1)[1]
    model_id = surtitle("models", "add", starter.path)[0].strip()
    assert any(line.startswith(model_id) and "in use" in line for line in surtitle("models", "list")[0].splitlines())


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["text", "Hi", "--to", "xx"], 2, "Unknown language “xx”"),
        (["text", "Hi", "--to", "ja"], 1, "cannot translate into Japanese"),
        (["text", "这是我们的发展计划", "--to", "de"], 1, "cannot translate Chinese to German"),
        (["text", "Hi", "--to", "de", "--model", __file__], 1, "not a GGUF"),
        (["image", __file__, "--no-translate"], 1, "not an image"),
        (["models", "get", "hy-mt1.5-1.8b"], 1, "not valid in the EU"),
        (["overlay", "--region", "1,2,3"], 2, "not a region"),
        (["overlay", "--screen", "1"], 1, "no display"),
        ([], 1, "no display"),
    ],
)
def test_bad_input_gets_one_plain_message(arguments, status, cause):
    _, message = surtitle(*arguments, status=status)
    assert cause in message
    assert message.count("\n") == 1
