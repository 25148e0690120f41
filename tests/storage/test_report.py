"""The diagnostics report."""

from contextlib import closing
from pathlib import Path

from surtitle.app.diagnostics import diagnostics_report
from surtitle.app.services import Services
from surtitle.models.hardware import find_hardware
from tests.storage.test_log import python


def test_a_crash_does_not_give_away_a_user_name_in_any_script(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "Jürgen 王")
    python(f"exec(compile('import os; os.abort()', {str(Path.home() / 'app.py')!a}, 'exec'))").wait()
    with closing(Services(print)) as services:
        assert 'File "~/app.py"' in diagnostics_report(services, find_hardware([]))
