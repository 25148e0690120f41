"""A quick model before the 1.8B shape.

Usage: python -m tests.benchmarks.quick_first DATA_FOLDER [slide|main|captions|memory|drafts|first-run]...

`slide` and `captions` run in turns with the checkout that EARLIER_CHECKOUT names. The quick model has the shape of
Firefox's, or is the starter with QUICK_MODEL=starter. ROUNDS replaces the 7 rounds.
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median

import cv2
import numpy as np
import psutil

from surtitle.api import EngineSetup, Job, Prompt
from surtitle.app.services import Services
from surtitle.layout.canvas import start_painting
from surtitle.screen.reader import Ocr, SlideReader
from surtitle_plugins.translators.llama import load
from surtitle_plugins.translators.llama.row_planner import GROUP
from tests.benchmarks.captions import report_times
from tests.benchmarks.measure import in_turns, report, report_ratio, run
from tests.benchmarks.workload import OUTPUT_TOKENS, Workload, install_quick, main_model, slide_segments
from tests.slides.decks import slides_in
from tests.support.children import workers
from tests.support.desktop import Projector, RunningOverlay, XDesktop, wait_for
from tests.support.first_run import first_run
from tests.support.first_word import seconds_to_the_first_word
from tests.support.gguf_models import starter

ROUNDS = int(os.environ.get("ROUNDS", 7))
SCREEN = (1920, 1080)
LETTERS_ON_A_SLIDE = range(150, 450)
QUICK_MODEL_BITS, SLOW_LINE = 8 * 32e6, 20e6


def real_slides(data, count):
    """English ones with a usual amount of text, from the decks that are set aside."""

    def is_usual(slide):
        text = "".join(glyph.text for glyph in slide.glyphs)
        return (
            len(text) in LETTERS_ON_A_SLIDE
            and text.count("the") >= 2
            and sum(map(str.isascii, text)) > 0.95 * len(text)
        )

    return random.Random(0).sample(list(filter(is_usual, slides_in(data, set_aside=True))), count)


def words_on(slide):
    words = {}
    for glyph in slide.glyphs:
        words[glyph.word] = words.get(glyph.word, "") + glyph.text
    return list(words.values())


def on_the_screen(pixels):
    scale = min(SCREEN[0] / pixels.shape[1], SCREEN[1] / pixels.shape[0])
    fitted, screen = cv2.resize(pixels, None, fx=scale, fy=scale), np.zeros((*SCREEN[::-1], 3), np.uint8)
    screen[: fitted.shape[0], : fitted.shape[1]] = fitted[: SCREEN[1], : SCREEN[0]]
    return screen


def packages_of(checkout):
    return os.pathsep.join(str(Path(checkout, each)) for each in ("desktop_app", "plugins", "resources"))


class Show:
    """A checkout's overlay, over a projector of its own."""

    def __init__(self, stack, checkout, home, first, *options):
        desktop = stack.enter_context(XDesktop(home, SCREEN))
        self._projector = Projector(desktop, first, fullscreen=True)
        packages = packages_of(checkout)
        script = sys.executable, "-P", Path(__file__).parents[1] / "support/fixed_overlay.py", str(OUTPUT_TOKENS)
        command = "overlay", "--json", "--window", "Talk", "--from", "en", "--to", "de", "--model", main_model().path
        streams = {"stdout": subprocess.PIPE, "stderr": None}
        process = desktop.start(*script, *command, *options, environment={"PYTHONPATH": packages}, **streams)
        self._overlay = RunningOverlay(process)
        self._rest(0)
        self.link = self._overlay.link

    def seconds_for(self, pixels, rests=True):
        """Until every block has a whole wording on the screen, and until each has its final one."""
        known = len(self._overlay.events)
        changed = self._projector.show(pixels)
        events = self._rest(known) if rests else self._finish(known)
        staying = {each["id"] for each in self._overlay.shown.values()}
        blocks = [each for each in events if each["id"] in staying]
        whole = {each["id"]: each["at"] for each in reversed(blocks) if each["final"] or each.get("quick")}
        drawings = [each["at"] for each in events if each["event"] == "drawn" and each["whole"]]
        # A last event that changes no letter brings no drawing.
        ends = max(whole.values()), blocks[-1]["at"]
        return [next((at for at in drawings if at > end), end) - changed for end in ends]

    def _finish(self, known):
        """Waits only until the overlay has drawn its finals, and has had no news for two seconds."""
        events = self._overlay.events

        def is_done():
            latest = {each["id"]: each for each in events[known:]}
            blocks = [each for each in latest.values() if each["event"] == "block"]
            is_drawn = blocks and all(each["final"] for each in blocks) and latest.get(None, {}).get("whole")
            return is_drawn and time.monotonic() > events[-1]["at"] + 2

        wait_for(is_done, 600)
        return events[known:]

    def _rest(self, known):
        """Waits until its processes have nothing left to do, and returns the new events."""
        overlay, app = self._overlay, psutil.Process(self._overlay.process.pid)
        wait_for(lambda: any(each.get("final") for each in overlay.events[known:]), 600)

        def used():
            return sum(sum(each.cpu_times()[:2]) for each in (app, *app.children()))

        before = 0
        while (now := used()) > before + 0.1:
            before = now
            time.sleep(1)
        return overlay.events[known:]


def slide(data):
    chosen = real_slides(data, ROUNDS + 1)
    first, *slides = (on_the_screen(each.pixels) for each in chosen)
    with ExitStack() as stack:
        homes = [Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in range(2)]
        quick = install_quick(homes[0], data, [word for each in chosen for word in words_on(each)])
        now = Show(stack, Path(__file__).parents[2], homes[0], first, "--quick-model", quick)
        before = Show(stack, os.environ["EARLIER_CHECKOUT"], homes[1], first)
        ours, theirs = in_turns(
            ROUNDS, lambda at: now.seconds_for(slides[at]), lambda at: before.seconds_for(slides[at])
        )
    (whole, final), (earlier, _) = zip(*ours, strict=True), zip(*theirs, strict=True)
    report_times("A real slide, from its change to all of it translated on screen", whole)
    report_times("The same, to the main model's wording", final)
    report_ratio("How much sooner than the earlier checkout", earlier, whole, at_least=6)


@contextmanager
def both_models(data):
    with tempfile.TemporaryDirectory() as home:
        os.environ["SURTITLE_HOME"] = home
        work, name = Workload(data), install_quick(Path(home), data)
        with closing(Services(print)) as services:
            quick = services.config_for(services.find_model(name))
        with closing(work.start_service(quick=quick)) as service:
            service.load()
            wait_for(lambda: service.status.quick and service.status.state.device, 600)
            list(service.stream(slide_segments(work.new_blocks(6))))
            yield work, service


def main_wording(data):
    quick_times = []

    def seconds(number, best_only):
        service.forget().result()
        started = time.perf_counter()
        events = [(time.perf_counter() - started, each) for each in service.stream(slides[number], best_only)]
        if not best_only:
            quick_times.append(max(at for at, each in events if each.quick))
        return events[-1][0]

    with both_models(data) as (work, service):
        slides = [slide_segments(work.new_blocks(6)) for _ in range(ROUNDS)]
        both, alone = in_turns(ROUNDS, lambda at: seconds(at, False), lambda at: seconds(at, True))
    report_times("The quick wording of six blocks", quick_times)
    report_ratio("The main model's wording, with the quick one against without", both, alone, at_most=1.1)


def first_word(data):
    checkout = os.environ["EARLIER_CHECKOUT"]
    command = sys.executable, "-P", Path(__file__).parents[1] / "support/first_word.py", data
    environment = os.environ | {"PYTHONPATH": os.pathsep.join((packages_of(checkout), checkout))}

    def before(number):
        print(number, file=earlier.stdin, flush=True)
        return next(float(line.split()[1]) for line in earlier.stdout if line.startswith("seconds"))

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with both_models(data) as (_, service), subprocess.Popen(command, env=environment, **pipes) as earlier:
        before(0)  # It has loaded by then.
        ours, theirs = in_turns(ROUNDS, lambda at: seconds_to_the_first_word(service, data, at), before)
    report_times("Start of speech to the first translated word", ours)
    report_ratio("Against the earlier checkout", ours, theirs, at_most=0.6)


def memory(data):
    with both_models(data) as (work, service):
        # Long blocks fill the cache.
        list(service.stream(slide_segments([" ".join(work.new_blocks(5)) for _ in range(16)])))
        statuses = (Path(f"/proc/{each.pid}/status").read_text() for each in workers())
        peaks = [1024e-9 * int(re.search(r"VmHWM:\s+(\d+)", each)[1]) for each in statuses]
    note = " and ".join(f"{each:.2f}" for each in peaks)
    report("The translator processes' peak memory", sum(peaks), "{:.2f} GB", at_most=1.55, note=note)


def drafts(data):
    """Random weights accept none. So the starter is the main model, and a professional's wording the quick one's."""

    def steps_and_tokens(text, draft):
        translator.submit(Job(0, Prompt("translate English to German: ", text), draft_text=draft))
        steps = []
        while translator.busy:
            steps.append(translator.step())
        return len(steps), [each.tokens for step in steps for each in step]

    translator = load(EngineSetup(starter().path, 2))
    translator._context.planner.spare_for_drafts = lambda rows: -rows % GROUP
    english, german = (Path(data, "text", f"{code}.txt").read_text().splitlines()[-30:] for code in ("en", "de"))
    plain, drafted = (list(map(steps_and_tokens, english, each)) for each in ([""] * 30, german))
    same = sum(one[1] == other[1] for one, other in zip(plain, drafted, strict=True))
    share = sum(steps for steps, _ in drafted) / sum(steps for steps, _ in plain)
    report("Steps with a rough draft, against none", share, "{:.2f}", note=f"{same} of 30 outputs are the same")


def first_minute(data):
    """The starter stands in for the quick model, and the main one's download never ends. Looking takes time too."""

    def find(words):
        def look():
            time.sleep(0.5)
            lines = (line for block in reader.read_blocks(desktop.screenshot()) for line in block.lines)
            return next((line.box for line in lines if line.text.startswith(words)), None)

        return wait_for(look, 300)

    def click(words):
        box = find(words)
        desktop.xdotool("mousemove", int(box.centre_x), int(box.centre_y), "click", 1)

    start_painting()
    reader, times = SlideReader(Ocr.load(1), None, print), []
    for _ in range(min(ROUNDS, 3)):
        with tempfile.TemporaryDirectory() as home, XDesktop(home, (1280, 800)) as desktop:
            Path(home, "settings.json").write_text(json.dumps({"target": "de"}))
            started = time.monotonic()
            with first_run(desktop, starter()):
                click("Start translating")
                click("Try the demo")
                desktop.xdotool("windowactivate", "--sync", desktop.find_window("^Surtitle demo"), "key", "a")
                find("Was wir in diesem Jahr")
                times.append(time.monotonic() - started)
    download = QUICK_MODEL_BITS / SLOW_LINE
    note = f"{median(times):.1f} s on loopback, and {download:.0f} s for 32 MB at 20 Mbit/s"
    report("From the first launch to a translated slide", median(times) + download, "{:.0f} s", at_most=60, note=note)


def main(data, *names):
    parts = {"slide": slide, "main": main_wording, "captions": first_word, "memory": memory}
    parts |= {"drafts": drafts, "first-run": first_minute}
    for name in names or parts:
        print(f"== {name}", flush=True)
        parts[name](data)


if __name__ == "__main__":
    run(main)
