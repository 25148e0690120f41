"""The commands, from a publisher's key to a translation on a second machine."""

import json
import os
import subprocess

from typer.testing import CliRunner

from surtitle.cli.models import commands
from tests.models.samples import retrained
from tests.support import gguf_models
from tests.support.desktop import SURTITLE


def models(*arguments):
    return CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False).stdout.strip()


def test_publish_update_export_and_import(home_with_starter, starter, tessdata_host, tmp_path):
    def remote(*arguments, status=0):
        variables = os.environ | {"SURTITLE_HOME": str(tmp_path / "remote")}
        result = subprocess.run([*SURTITLE, *arguments], input="", capture_output=True, text=True, env=variables)
        assert result.returncode == status, result.stderr
        return result.stderr if status else result.stdout

    key, source, pack = tmp_path / "acme.key", tmp_path / "source", tmp_path / "kit.surtitle-pack"
    new = retrained(starter.path, tmp_path / "new.gguf")
    public = models("make-key", key)
    models("make-update", "starter", new, "--base", starter.path, "--key", key, "-o", source, "--delta-only")
    assert models("trust", f"{key}.pub") == public
    models("source", source)
    assert models("check") == "starter 1"
    models("update")
    assert models("check") == models("trust", public, "--remove") == ""
    models("get", "ocr-korean")
    signer = models("export", tmp_path / "kit", "starter", "ocr-ko")

    assert f"--signer {signer}" in remote("models", "import", pack, status=1)
    remote("models", "import", pack, "--signer", signer)
    assert remote("text", "Good morning.", "--to", "de") == "Guten Morgen.\n"
    assert (tmp_path / "remote/models/starter/starter-1.gguf").read_bytes() == new.read_bytes()
    assert (tmp_path / "remote/tessdata/kor.traineddata").exists()


def test_a_model_is_tested_when_it_is_added_and_doctor_shows_the_result(home_with_starter):
    def run(*arguments):
        return subprocess.run([*SURTITLE, *map(str, arguments)], input="", capture_output=True, text=True)

    added = run("models", "add", gguf_models.smollm2())
    assert (added.returncode, added.stdout) == (0, "smollm2\n")
    assert "smollm2 could not translate the test sentences" in added.stderr
    passed = run("models", "test", "starter")
    assert (passed.returncode, passed.stdout) == (0, "Starter (T5 small) passed its test, with placeholders.\n")
    missing = run("models", "test", "hy-mt2-7b")
    assert (missing.returncode, "is installed" in missing.stderr) == (1, True)
    checks = {each["name"]: each for each in json.loads(run("doctor", "--json").stdout)["checks"]}
    assert not checks["self-test"]["ok"]
    assert "smollm2 could not" in checks["self-test"]["detail"] and "passed" in checks["self-test"]["detail"]
