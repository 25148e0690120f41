"""A Windows Python under Wine, on an X server of the tests' own. docs/platforms.md says how to set one up."""

import os
import shutil
from pathlib import Path

from tests.support.desktop import XDesktop

PYTHON = os.environ.get("SURTITLE_WINE_PYTHON")
_ROOT = Path(__file__).parents[2]


def is_installed():
    return bool(PYTHON and shutil.which("wine"))


class Wine(XDesktop):
    def __init__(self, home, environment=None):
        super().__init__(home, (1280, 720))
        self.environment |= {
            # Kept between runs, because making one takes long.
            "WINEPREFIX": str(Path(PYTHON).parent / "wine-prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "WINEPATH": f"Z:{Path(PYTHON).parent}/Library/bin",
            "PYTHONPATH": f"Z:{_ROOT};Z:{_ROOT}/desktop_app",
            **(environment or {}),
        }
        self.start("wine", "winecfg", "-v", "win10").wait()

    def __exit__(self, *_):
        self.run("wineserver", "--kill")
        super().__exit__()
