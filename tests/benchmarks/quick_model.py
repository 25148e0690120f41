"""Times a quick model of the real shape, with random weights, against fxtranslate, and weighs its process.

Usage: python -m tests.benchmarks.quick_model [ROUNDS]

fxtranslate uses one thread, so for more it gets a process for each, and they share the blocks.
"""

import multiprocessing
import random
import re
import tempfile
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue

import fxtranslate
import psutil

from surtitle.api import Job, Prompt
from surtitle.engines.cores import share_cores
from surtitle.engines.translator_process import BuiltInSetup, Command, EngineProcess, Ready
from tests.benchmarks.measure import in_turns, report, report_ratio, run, seconds
from tests.support.marian_models import BASE_MEMORY, install, made_up_words, random_model

BLOCKS, TOKENS_IN, TOKENS_OUT = 6, 14, 34
MOST_MEGABYTES = 170
_theirs = None


class Engine:
    def __init__(self, folder, threads):
        others, self._events = set(psutil.Process().children()), SimpleQueue()
        self._engine = EngineProcess(BuiltInSetup(folder, threads, False, engine="marian"), self._events.put)
        self.close = self._engine.close
        assert isinstance(self._events.get(), Ready)
        (self._process,) = set(psutil.Process().children()) - others

    def translate(self, blocks, languages="en de"):
        jobs = [Job(number, Prompt(languages, each), fixed_length=TOKENS_OUT) for number, each in enumerate(blocks)]
        self._engine.send(Command(tuple(jobs)))
        outputs = []
        while sum(each.finished for each in outputs) < len(blocks):
            outputs += self._events.get()
        assert sum(len(each.tokens) for each in outputs) == len(blocks) * TOKENS_OUT

    @property
    def peak_megabytes(self):
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self._process.pid}/status").read_text())[1]) * 1024 / 1e6


def _load_theirs(files):
    global _theirs
    _theirs = fxtranslate.Translator(*files)


def _translate_theirs(block):
    # It stops at twice the source's length, with its end, and four more.
    assert len(_theirs.translate(block).split()) == TOKENS_OUT


def compare(folder, files, slides, threads):
    pool = multiprocessing.get_context("spawn").Pool(threads, _load_theirs, (files,))
    with pool, closing(Engine(folder, threads)) as engine:
        times = in_turns(
            len(slides),
            lambda number: seconds(pool.map, _translate_theirs, slides[number], 1),
            lambda number: seconds(engine.translate, slides[number]),
        )
    # The first round warms up.
    report_ratio(f"Six blocks on {threads} thread(s), against fxtranslate", *(each[1:] for each in times), at_least=1.5)


def main(rounds="15"):
    files, words, chance = random_model(BASE_MEMORY), made_up_words(BASE_MEMORY.tokens - 2), random.Random(0)
    slides = [[" ".join(chance.sample(words, TOKENS_IN)) for _ in range(BLOCKS)] for _ in range(int(rounds) + 1)]
    cores = share_cores().translation
    with tempfile.TemporaryDirectory() as name:
        for direction in ("fr-en", "en-fr", "en-de"):
            install(folder := Path(name), direction, files)
        for threads in sorted({1, cores}):
            compare(folder, files, slides, threads)
        with closing(Engine(folder, cores)) as engine:
            for languages, title in (
                ("en de", "one direction"),
                ("fr de", "two directions"),
                ("en fr", "a third in turn"),
            ):
                for slide in slides[:3]:
                    engine.translate(slide, languages)
                report(f"Peak memory with {title}", engine.peak_megabytes, "{:.0f} MB", at_most=MOST_MEGABYTES)


if __name__ == "__main__":
    run(main)
