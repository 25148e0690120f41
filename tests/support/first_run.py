"""Runs the window with the starter in the place of both the quick model and the main one, each from a stand-in hub.

Usage: python first_run.py GGUF QUICK_HUB MAIN_HUB
"""

import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from threading import Event


@contextmanager
def first_run(desktop, starter, **streams):
    """Yields the program, and the event that lets the main model's download go on."""
    from tests.support.hub import running_hub

    with running_hub() as quick, running_hub() as main:
        quick.content = main.content = starter.path.read_bytes()
        main.gate = Event()
        try:
            yield desktop.start(sys.executable, "-P", __file__, starter.path, quick.url, main.url, **streams), main.gate
        finally:
            main.gate.set()


def _run(path, quick_hub, main_hub):
    from surtitle.app import quick_downloads
    from surtitle.cli.commands import run
    from surtitle.models.catalogue import DEFAULT, STARTER, RemoteFile
    from surtitle.models.hardware import Hardware
    from surtitle.storage.files import digest_of

    files = (RemoteFile("model.gguf", Path(path).stat().st_size, digest_of(Path(path))),)
    served = {"files": files, "contents": ("model.gguf",), "converter": "", "mirror": "", "family": STARTER.family}
    quick = replace(STARTER, host=quick_hub, **served)
    Hardware.recommended = replace(DEFAULT, host=main_hub, **served)
    quick_downloads.fetch_quick = lambda services, pair, progress: services.fetch(quick, progress)
    del sys.argv[1:]
    run()


if __name__ == "__main__":
    _run(*sys.argv[1:])
