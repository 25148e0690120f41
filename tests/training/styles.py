"""Trains the style network, in about a quarter of an hour on two cores. It needs `pip install jax optax`.

Usage: python -m tests.training.styles SAMPLES.pickle [STEPS [WEIGHTS.npz]]

With weights, it goes on from those.
"""

import pickle
import sys
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import optax

from surtitle.screen.style_network import HEIGHT, STRIDE, WEIGHTS, Trait, forward

LAYERS = {
    "edges": (16 * 2, 16),
    "strokes": (9 * 16, 32),
    "shapes": (9 * 32, 48),
    "letters": (3 * (4 * 48 + 1), 96),
    "neighbours": (3 * 96, 96),
    "words": (3 * 96, 96),
    "line": (2 * 96, 96),
    "traits": (96, len(Trait)),
}
WIDTHS = (48, 112, 224, 384)
COLUMNS_A_BATCH = 6144
REAL_SHARE = 0.3


def first_weights(chance):
    weights = {name: chance.normal(0, (2 / shape[0]) ** 0.5, shape) for name, shape in LAYERS.items()}
    weights |= {name: 0.2 * weights[name] for name in ("neighbours", "words", "traits")}
    weights |= {f"{name} bias": np.zeros(shape[1]) for name, shape in LAYERS.items()}
    return {name: jnp.float32(each) for name, each in weights.items()}


def batches(drawn, real, chance):
    """Of a few widths, because each is compiled apart. A line is cut to the width, or stretched a little."""
    pools = {}
    for width, wider in zip(WIDTHS, (*WIDTHS[1:], np.inf), strict=True):
        least = 0 if width == WIDTHS[0] else 0.8 * width
        pools[width] = [[s for s in samples if least <= s[0].shape[1] < 1.6 * wider] for samples in (drawn, real)]
    while True:
        width = chance.choice(WIDTHS, p=(0.08, 0.17, 0.35, 0.4))
        count = COLUMNS_A_BATCH // width
        strips = np.zeros((count, HEIGHT, width, 2), np.float32)
        heights = np.zeros(count, np.float32)
        traits = np.full((count, width // STRIDE, len(Trait)), np.nan, np.float32)
        for row in range(count):
            pool = pools[width][chance.random() < REAL_SHARE]
            strip, heights[row], own = pool[chance.integers(len(pool))]
            start = chance.integers(max(1, strip.shape[1] - width + 1))
            cut, own = strip[:, start : start + width], own[round(start / STRIDE) :][: width // STRIDE]
            strips[row, :, : cut.shape[1]] = (cut / np.float32(255)) ** np.float32(chance.uniform(0.85, 1.2))
            traits[row, : len(own)] = own
        yield strips, heights, traits


def convolve(inputs, filters, down, across):
    layouts = "NHWC", "HWIO", "NHWC"
    return jax.lax.conv_general_dilated(inputs, filters, (down, across), ((1, 1), (1, 1)), dimension_numbers=layouts)


def loss_of(weights, strips, heights, traits):
    found, known, wanted = forward(weights, strips, heights, jnp, convolve), ~jnp.isnan(traits), jnp.nan_to_num(traits)
    flags = optax.sigmoid_binary_cross_entropy(found[..., : Trait.SIZE], wanted[..., : Trait.SIZE])
    measures = 50 * optax.huber_loss(found[..., Trait.SIZE :], wanted[..., Trait.SIZE :], delta=0.05)
    losses = (jnp.concatenate([flags, measures], -1) * known).sum((0, 1)) / (1 + known.sum((0, 1)))
    return losses.sum(), losses


def main(samples, steps=14_000, start=None):
    steps, chance = int(steps), np.random.default_rng(0)
    schedule = optax.warmup_cosine_decay_schedule(0, 2e-3, 200, steps, 1e-5)
    optimiser = optax.chain(optax.clip_by_global_norm(2), optax.adamw(schedule, weight_decay=0.05))
    weights = {name: jnp.float32(each) for name, each in np.load(start).items()} if start else first_weights(chance)
    state, recent = optimiser.init(weights), []

    @jax.jit
    def step(weights, state, *batch):
        gradients, losses = jax.grad(loss_of, has_aux=True)(weights, *batch)
        updates, state = optimiser.update(gradients, state, weights)
        return optax.apply_updates(weights, updates), state, losses

    for number, batch in zip(
        range(1, steps + 1), batches(*pickle.loads(Path(samples).read_bytes()), chance), strict=False
    ):
        weights, state, losses = step(weights, state, *batch)
        recent.append(np.asarray(losses))
        if number % 500 == 0 or number == steps:
            print(number, np.mean(recent[-500:], axis=0).round(3), flush=True)
            np.savez_compressed(WEIGHTS, **{name: np.asarray(each, np.float16) for name, each in weights.items()})


if __name__ == "__main__":
    main(*sys.argv[1:])
