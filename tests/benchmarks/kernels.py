"""Our kernels beside llama.cpp's: one step's time on the 1.8B shape, and SmolLM2's answers.

Usage: python -m tests.benchmarks.kernels DATA_FOLDER [PART]...

The parts are steps and quality.
"""

import os
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import patch

import numpy as np

from surtitle.api import EngineSetup
from surtitle_plugins.translators.llama.native import BatchRow, NativeContext, NativeModel
from surtitle_plugins.translators.llama.vocabulary import Vocabulary
from tests.benchmarks.measure import in_turns, report, run, seconds
from tests.support.divergence import divergence, log_probabilities
from tests.support.gguf_models import random_1_8b, smollm2, smollm2_q4_k_m

ROUNDS = 9
TOKENS_BEFORE = 42
SEQUENCES = 16


def our_kernels():
    from surtitle_kernels import KERNELS  # Not every machine has them.

    return KERNELS


def model_with(kernel, path, **options):
    with patch.dict(os.environ, SURTITLE_KERNEL=kernel):
        model = NativeModel(EngineSetup(path, 2, use_gpu=False, **options))
    assert (model.kernel or "none") == kernel
    return model


def steps(_data):
    def step(context, count, _round):
        """A token for each sequence, or six prompts."""
        sequences = count if count <= SEQUENCES else 6
        length = count // sequences
        for slot in range(sequences):
            context.share(SEQUENCES, slot, TOKENS_BEFORE)
        places = [(slot, at) for slot in range(sequences) for at in range(length)]
        rows = [BatchRow(500 + slot + at, TOKENS_BEFORE + at, slot, at == length - 1) for slot, at in places]
        elapsed = seconds(context.decode, rows)
        for slot in range(sequences):
            context.forget(slot)
        return elapsed

    names, counts = ("none", *our_kernels()), (1, 4, 6, 16, 84)
    contexts = [NativeContext(model_with(name, random_1_8b()), 2, 2048, 128, SEQUENCES + 1) for name in names]
    for context in contexts:
        context.decode([BatchRow(100 + at, at, SEQUENCES) for at in range(TOKENS_BEFORE)])
    for count in counts:
        times = in_turns(ROUNDS, *(partial(step, context, count) for context in contexts))
        for name, each in zip(names, times, strict=True):
            report(f"A step of {count} rows, with the kernel {name}", 1000 * median(each), "{:.0f} ms")


def quality(data):
    full = model_with("none", smollm2())
    lines = [line for code in ("en", "de") for line in Path(data, "text", f"{code}.txt").read_text().splitlines()[-50:]]
    texts = [Vocabulary(full, ()).encode_text(line)[:128] for line in lines]
    truth = log_probabilities(full, texts)
    theirs = log_probabilities(model_with("none", smollm2_q4_k_m()), texts)
    contenders = {"llama.cpp without repacking": model_with("none", smollm2_q4_k_m(), low_memory=True)}
    contenders |= {name: model_with(name, smollm2_q4_k_m()) for name in our_kernels()}
    before = divergence(truth, theirs)
    for name, model in contenders.items():
        ours = log_probabilities(model, texts)
        growth, note = divergence(truth, ours) / before, f"from {before:.4f} nats, over {len(truth)} tokens"
        report(f"{name}: divergence from the unquantised model", growth, "{:.3f}×", at_most=1.1, note=note)
        shortfall = theirs.max(axis=1) - theirs[np.arange(len(ours)), ours.argmax(axis=1)]
        note = f"the others are within {shortfall.max():.2f} nats of it"
        report(f"{name}: the same best token", np.mean(shortfall == 0), "{:.1%}", note=note)


def main(data, *names):
    parts = {"steps": steps, "quality": quality}
    for name in names or parts:
        parts[name](data)


if __name__ == "__main__":
    run(main)
