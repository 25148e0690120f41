"""The engine beside Llama(). Usage: python -m tests.benchmarks.engine DATA_FOLDER"""

import itertools
import re
import time
from contextlib import closing
from pathlib import Path

from llama_cpp import Llama

from tests.benchmarks.measure import in_turns, report, report_ratio, run, seconds
from tests.benchmarks.workload import OUTPUT_TOKENS, Workload, slide_segments
from tests.support.children import workers

ROUNDS = 5


def main(data):
    work = Workload(data)
    threads = work.setup.threads
    peer = Llama(str(work.model.path), n_ctx=2048, n_threads=threads, n_threads_batch=threads, verbose=False)
    slides = [work.new_blocks(6) for _ in range(ROUNDS + 1)]

    def block_by_block(texts):
        for text in texts:
            tokens = peer.generate(work.prompt_tokens(text), temp=0, repeat_penalty=1.05)
            assert len(list(itertools.islice(tokens, OUTPUT_TOKENS))) == OUTPUT_TOKENS

    def first_token(count):
        segments = slide_segments(work.new_blocks(count))
        started = time.perf_counter()
        times = [time.perf_counter() for each in service.stream(segments) if each.segment is segments[0]]
        return times[0] - started

    with closing(work.start_service()) as service:
        block_by_block(slides[-1][:1])
        service.translate(slide_segments(slides[-1]))
        theirs, ours = in_turns(
            ROUNDS,
            lambda number: seconds(block_by_block, slides[number]),
            lambda number: seconds(service.translate, slide_segments(slides[number])),
        )
        report_ratio("A new slide, speed against Llama()", theirs, ours, at_least=1.5)
        with_others, alone = in_turns(ROUNDS, lambda _: first_token(6), lambda _: first_token(1))
        report_ratio("Title's first token, against alone", with_others, alone, at_most=1.2)
        bullets = [seconds(service.translate, slide_segments(work.new_blocks(1))) for _ in range(ROUNDS)]
        report_ratio("Translating one new bullet, against a slide", bullets, ours, at_most=1 / 3)
        # Long blocks fill the cache.
        service.translate(slide_segments([" ".join(work.new_blocks(5)) for _ in range(16)]))
        status = Path(f"/proc/{workers()[0].pid}/status").read_text()
        peak = 1024 * int(re.search(r"VmHWM:\s+(\d+)", status)[1])
        report("Engine's peak memory", peak / 1e9, "{:.2f} GB", at_most=1.4)


if __name__ == "__main__":
    run(main)
