"""Hotkey to selector, launch to window, and the cost of idling in the tray, under Xvfb at 1080p.

python -m tests.benchmarks.habits [ROUNDS [IDLE_SECONDS]]
"""

import json
import tempfile
import time
from pathlib import Path
from statistics import median

import mss
import psutil

from surtitle.models.store import ModelStore
from tests.benchmarks.live import report_launch
from tests.benchmarks.measure import report, run
from tests.support import gguf_models
from tests.support.desktop import SURTITLE, Projector, XDesktop, wait_for
from tests.support.slides import bullet_slide

CORNER = {"left": 1800, "top": 1000, "width": 1, "height": 1}


def hotkey_to_selector(desktop, camera):
    """Until the shade is on the screen. It includes starting xdotool."""
    bright = camera.grab(CORNER).pixel(0, 0)
    started = time.monotonic()
    desktop.start("xdotool", "key", "--delay", "0", "ctrl+alt+s")
    while sum(camera.grab(CORNER).pixel(0, 0)) > 0.8 * sum(bright) or not any(camera.grab(CORNER).pixel(0, 0)):
        assert time.monotonic() < started + 20
        time.sleep(0.003)
    elapsed = time.monotonic() - started
    desktop.xdotool("sleep", 0.3, "key", "Escape", "sleep", 1)
    return elapsed


def report_idling(name, app, seconds):
    family = [app, *app.children(recursive=True)]
    before = sum(sum(each.cpu_times()[:2]) for each in family)
    time.sleep(seconds)
    share = (sum(sum(each.cpu_times()[:2]) for each in family) - before) / seconds
    memory = [each.memory_full_info() for each in family]
    resident, private = (sum(getattr(each, kind) for each in memory) / 1e6 for kind in ("rss", "uss"))
    report(f"{name}, share of a core", share, "{:.2%}", under=0.005)
    report(f"{name}, resident memory", resident, "{:.0f} MB", under=200, note=f"{private:.0f} MB private")


def main(rounds=9, idle_seconds=60):
    rounds, idle_seconds = int(rounds), int(idle_seconds)
    with tempfile.TemporaryDirectory() as home, XDesktop(home) as desktop:
        ModelStore(Path(home)).add(gguf_models.starter().path)
        Path(home, "settings.json").write_text(json.dumps({"target": "de", "idle_minutes": 1}))
        report_launch(desktop, rounds)
        desktop.start("trayer", "--edge", "top", "--widthtype", "request")
        Projector(desktop, bullet_slide("Good morning", ["The house is small"]), fullscreen=True)
        app = psutil.Process(desktop.start(*SURTITLE, "--tray").pid)
        time.sleep(8)
        report_idling("Idle after starting in the tray", app, idle_seconds)
        with mss.MSS(display=desktop.display) as camera:
            first = 1000 * hotkey_to_selector(desktop, camera)
            time.sleep(10)  # That one set the models loading.
            later = [1000 * hotkey_to_selector(desktop, camera) for _ in range(rounds)]
        report("Hotkey to selector, the first time", first, "{:.0f} ms", at_most=200)
        report("Hotkey to selector, later", median(later), "{:.0f} ms", at_most=200, note=f"worst {max(later):.0f} ms")
        desktop.xdotool("key", "ctrl+alt+s", "sleep", 1, "key", "Return", "sleep", 15, "key", "Escape")
        wait_for(lambda: not app.children(), 120)
        time.sleep(3)
        report_idling("Idle after a snapshot, once the models are unloaded", app, idle_seconds)


if __name__ == "__main__":
    run(main)
