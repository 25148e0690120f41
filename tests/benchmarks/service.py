"""The service beside llama-server, on the 1.8B shape.

Usage: LLAMA_SERVER=PROGRAM python -m tests.benchmarks.service DATA_FOLDER
"""

import random
import re
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import httpx

from surtitle.api import Priority
from surtitle.translation.memory.store import MemoryStore
from tests.benchmarks.measure import in_turns, report_ratio, seconds
from tests.benchmarks.workload import OUTPUT_TOKENS, Workload, slide_segments
from tests.support.children import workers
from tests.support.llama_server import llama_server

ROUNDS = 5


def talk(work):
    """Twenty slides of three blocks and a footer; five are built in two steps, and two are returned to."""
    (footer,) = work.new_blocks(1)
    slides = [[*work.new_blocks(3), footer] for _ in range(20)]
    states = []
    for number, slide in enumerate(slides):
        states += [[*slide[:1], footer]] * (number % 4 == 1) + [slide] + [slides[number - 3]] * (number in (6, 14))
    return states


def beside_the_server(work):
    banned = [[token, False] for token in work.partial_characters()]
    options = "--parallel", 6, "--ctx-size", 2048, "--threads", work.setup.threads, "--cache-prompt"
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(work.start_service(MemoryStore(Path(folder, "memory.db"), print))) as service,
        llama_server(work.model.path, *options) as url,
        httpx.Client(timeout=600, trust_env=False) as client,
        ThreadPoolExecutor(6) as pool,
    ):

        def complete(text):
            request = {"prompt": work.prompt_tokens(text), "n_predict": OUTPUT_TOKENS, "ignore_eos": True}
            options = {"temperature": 0, "repeat_penalty": 1.05, "cache_prompt": True, "logit_bias": banned}
            response = client.post(f"{url}/completion", json=request | options).json()
            assert response.get("tokens_predicted") == OUTPUT_TOKENS, response

        def in_turns_over(states):
            return in_turns(
                len(states),
                lambda number: seconds(lambda: list(pool.map(complete, states[number]))),
                lambda number: seconds(service.translate, slide_segments(states[number])),
            )

        in_turns_over([work.new_blocks(6)])
        report_ratio(
            "A new slide, speed against llama-server", *in_turns_over([work.new_blocks(6) for _ in range(ROUNDS)])
        )
        states = talk(work)
        blocks = [block for state in states for block in state]
        theirs, ours = map(sum, in_turns_over(states))
        repeated = 1 - len(set(blocks)) / len(blocks)
        print(
            f"A talk with {repeated:.0%} repeated: {theirs / ours:.2f} ({theirs:.0f} s over {ours:.0f} s)", flush=True
        )


def during_a_document(work):
    chance = random.Random(0)

    def background(texts):
        return [replace(each, priority=Priority.DOCUMENTS, leads=False) for each in slide_segments(texts)]

    def first_token(busy):
        document = background(work.new_blocks(16)) if busy else []
        service.submit(document, lambda translation: None)
        time.sleep(chance.uniform(0.5, 3) if busy else 0.6)
        with closing(service.stream(slide_segments(work.new_blocks(1)))) as stream:
            elapsed = seconds(next, stream)
        service.cancel(document)
        return elapsed

    with closing(work.start_service()) as service:
        service.translate(slide_segments(work.new_blocks(1)))
        report_ratio(
            "First live token, during a document against idle",
            *in_turns(9, lambda _: first_token(True), lambda _: first_token(False)),
        )
        with_context, without = in_turns(
            2,
            lambda _: seconds(
                service.translate,
                [replace(each, before=tuple(work.new_blocks(3))) for each in background(work.new_blocks(4))],
            ),
            lambda _: seconds(service.translate, background(work.new_blocks(4))),
        )
        report_ratio("Three segments of context, against none", with_context, without)


def low_memory(work):
    with closing(work.start_service(low_memory=True)) as service:
        service.translate(slide_segments(work.new_blocks(6)))
        status = Path(f"/proc/{workers()[0].pid}/status").read_text()
    private = 1024 * int(re.search(r"RssAnon:\s+(\d+)", status)[1])
    print(f"Low-memory mode, private memory: {private / 1e6:.0f} MB")


if __name__ == "__main__":
    workload = Workload(sys.argv[1])
    for benchmark in (beside_the_server, during_a_document, low_memory):
        benchmark(workload)
