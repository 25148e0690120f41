"""Frames that reach the screen through the real mirror, under Xvfb with the starter.

Usage: python -m tests.benchmarks.mirror [SECONDS]

The source is 1920×1080, and all of it is redrawn 30 times a second. It and the X server share the cores with the app.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

import mss
import numpy as np
import psutil

from surtitle.models.store import ModelStore
from tests.benchmarks.measure import report, run
from tests.support import gguf_models
from tests.support.cinema import STRIPES, frame_number, start_cinema
from tests.support.desktop import XDesktop, wait_for
from tests.support.slides import FULL_HD


def watch(desktop, mirror, app, seconds, name):
    def stripes(x, y, width, height):
        return {"left": x, "top": y + round(STRIPES * height), "width": width, "height": 1}

    rows = stripes(0, 0, *FULL_HD), stripes(*desktop.geometry(mirror))
    first_seen = {}, {}
    with mss.MSS(display=desktop.display) as camera:
        app.cpu_percent()
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            for row, seen in zip(rows, first_seen, strict=True):
                seen.setdefault(frame_number(np.array(camera.grab(row))[0]), time.monotonic())
            time.sleep(0.006)
    source, shown = first_seen
    delay = median(at - source[number] for number, at in shown.items() if number in source)
    source_rate, rate = ((len(each) - 1) / seconds for each in first_seen)
    cost = f"{1000 * delay:.0f} ms behind, on {app.cpu_percent():.0f}% of one core"
    note = f"{rate:.1f} of the source's {source_rate:.1f}, {cost}"
    # The source itself has only 30, so without rounding a frame lost at either end would be a miss.
    report(name, round(rate), "{} frames a second", at_least=30, note=note)


def main(seconds=20):
    with tempfile.TemporaryDirectory() as home, XDesktop(home, monitors=2) as desktop:
        ModelStore(Path(home)).add(gguf_models.starter().path)
        start_cinema(desktop, *FULL_HD)
        overlay = desktop.overlay("--window", "Cinema", "--mirror", "--from", "en")
        mirror, app = desktop.find_window("^Surtitle mirror$"), psutil.Process(overlay.process.pid)
        desktop.xdotool("windowmove", "--sync", mirror, FULL_HD[0] + 100, 100)
        overlay.wait_for("Good morning")
        desktop.xdotool("windowactivate", "--sync", mirror, "key", "F11")
        wait_for(lambda: desktop.geometry(mirror)[2:] == list(FULL_HD))
        time.sleep(2)
        # The stripes count to 1,024, which lasts 34 seconds.
        watch(desktop, mirror, app, min(30, float(seconds)), "Fullscreen at 1080p")


if __name__ == "__main__":
    run(main)
