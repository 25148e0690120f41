"""The service beside llama-server, on the 1.8B shape.

Usage: LLAMA_SERVER=PROGRAM python -m tests.benchmarks.service DATA_FOLDER [PART]...

The parts are slide, talk, paragraphs, document, context, low-memory and fifty-tokens.
"""

import random
import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import median

import httpx

from surtitle.api import Job, Priority
from surtitle.translation.context import RECENT_SEGMENTS, History
from surtitle.translation.memory.store import MemoryStore
from surtitle.translation.prompts import Extras, build_prompt
from surtitle.translation.segments import Scope, Segment
from tests.benchmarks.measure import in_turns, report, report_ratio, run, seconds
from tests.benchmarks.workload import ENGLISH, GERMAN, OUTPUT_TOKENS, Workload, slide_segments
from tests.support.children import workers
from tests.support.llama_server import llama_server

ROUNDS = 5
GPU_TOKENS_A_SECOND = 200


def talk(work):
    """Twenty slides of three blocks and a footer; five are built in two steps, and two are returned to."""
    (footer,) = work.new_blocks(1)
    slides = [[*work.new_blocks(3), footer] for _ in range(20)]
    states = []
    for number, slide in enumerate(slides):
        states += [[*slide[:1], footer]] * (number % 4 == 1) + [slide] + [slides[number - 3]] * (number in (6, 14))
    return states


@contextmanager
def race(work, slots):
    """Gives a function that times lists of texts in turns: the server's seconds for each, and ours."""
    banned = [[token, False] for token in work.partial_characters()]
    options = "--parallel", slots, "--ctx-size", 2048, "--threads", work.setup.threads, "--cache-prompt"
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(work.start_service(MemoryStore(Path(folder, "memory.db"), print))) as service,
        llama_server(work.model.path, *options) as url,
        httpx.Client(timeout=600, trust_env=False) as client,
        ThreadPoolExecutor(slots) as pool,
    ):

        def complete(text):
            request = {"prompt": work.prompt_tokens(text), "n_predict": OUTPUT_TOKENS, "ignore_eos": True}
            options = {"temperature": 0, "repeat_penalty": 1.05, "cache_prompt": True, "logit_bias": banned}
            response = client.post(f"{url}/completion", json=request | options).json()
            assert response.get("tokens_predicted") == OUTPUT_TOKENS, response

        def in_turns_over(lists, segments_of=slide_segments):
            return in_turns(
                len(lists),
                lambda number: seconds(lambda: list(pool.map(complete, lists[number]))),
                lambda number: seconds(service.translate, segments_of(lists[number])),
            )

        in_turns_over([work.new_blocks(slots)])  # Each of the server's slots reads the instruction.
        yield in_turns_over


def background(texts):
    return [replace(each, priority=Priority.DOCUMENTS, leads=False) for each in slide_segments(texts)]


def new_slide(work):
    with race(work, 6) as in_turns_over:
        new_slides = in_turns_over([work.new_blocks(6) for _ in range(ROUNDS)])
    report_ratio("A new slide, speed against llama-server", *new_slides, at_least=1.25)


def whole_talk(work):
    with race(work, 6) as in_turns_over:
        states = talk(work)
        blocks = [block for state in states for block in state]
        theirs, ours = map(sum, in_turns_over(states))
    repeated = 1 - len(set(blocks)) / len(blocks)
    note = f"{repeated:.0%} repeated; {theirs:.0f} s over {ours:.0f} s"
    report("A talk, speed against llama-server", theirs / ours, "{:.2f}×", at_least=1.8, note=note)


def paragraphs(work):
    """Two hundred, in two halves so that each contender goes first once."""
    with race(work, 16) as in_turns_over:
        theirs, ours = map(sum, in_turns_over([work.new_blocks(100) for _ in range(2)], background))
    note = f"{theirs:.0f} s over {ours:.0f} s"
    report("A document, speed against llama-server", theirs / ours, "{:.2f}×", at_least=1.2, note=note)


def during_a_document(work):
    chance = random.Random(0)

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
            at_most=2,
        )


def context(work):
    """Sentences one after another, with the turns that they get at this engine's speed, and at a GPU's.

    The service keeps no nonsense as a turn, so other text stands in for the answers. The engine has not written that
    text and must read it, which makes these figures an upper bound.
    """

    def compare(name, tokens_a_second):
        history, meeting, before = History(), Scope(), []

        def next_prompt():
            text, answer = work.new_blocks(2)
            segment = Segment(text, ENGLISH, GERMAN, scope=meeting, before=tuple(before))
            turns = history.turns_for(segment, tokens_a_second)
            history.add(segment, (text, answer))
            before.append(text)
            return build_prompt(work.model.family, text, ENGLISH, GERMAN, Extras(turns=turns))

        prompts = [next_prompt() for _ in range(RECENT_SEGMENTS + ROUNDS)][RECENT_SEGMENTS:]
        given, none = in_turns(ROUNDS, lambda number: complete(prompts[number]), lambda _: complete(plain_prompt()))
        amount = f"{tokens_a_second:.0f} tokens a second, {len(prompts[-1].turns)} turns"
        report_ratio(f"Time with the context given at {name} ({amount}), against none", given, none)

    def plain_prompt():
        return build_prompt(work.model.family, *work.new_blocks(1), ENGLISH, GERMAN)

    def complete(prompt):
        return seconds(service.complete, [Job(0, prompt, fixed_length=OUTPUT_TOKENS)])

    with closing(work.start_service()) as service:
        for _ in range(2):  # The first loads the model.
            complete(plain_prompt())
        compare("this engine's speed", service.status.state.tokens_a_second)
        compare("a GPU's speed", GPU_TOKENS_A_SECOND)


def low_memory(work):
    with closing(work.start_service(low_memory=True)) as service:
        service.translate(slide_segments(work.new_blocks(6)))
        status = Path(f"/proc/{workers()[0].pid}/status").read_text()
    private = 1024 * int(re.search(r"RssAnon:\s+(\d+)", status)[1])
    report("Low-memory mode, private memory", private / 1e6, "{:.0f} MB", at_most=300)


def fifty_tokens(work):
    """The target is for a GPU."""

    def complete():
        prompt = build_prompt(work.model.family, *work.new_blocks(1), ENGLISH, GERMAN)
        return seconds(service.complete, [Job(0, prompt, fixed_length=50)])

    with closing(work.start_service()) as service:
        _loading, *times = (complete() for _ in range(ROUNDS + 1))
        device = service.status.state.device
    report(f"50 tokens on {device}", median(times), "{:.2f} s", at_most=None if device == "CPU" else 0.18)


def main(data, *names):
    parts = {"slide": new_slide, "talk": whole_talk, "paragraphs": paragraphs, "document": during_a_document}
    parts |= {"context": context, "low-memory": low_memory, "fifty-tokens": fifty_tokens}
    for name in names or parts:
        parts[name](Workload(data))  # Together they need more text than there is.


if __name__ == "__main__":
    run(main)
