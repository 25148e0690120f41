"""A small convolutional network that tells, along a line, how its letters are set.

`tests/training/styles.py` trains it, and runs `forward` on JAX's arrays.
"""

from collections.abc import Callable, Mapping
from enum import IntEnum
from functools import cache
from typing import Any

import cv2
import numpy as np
from threadpoolctl import ThreadpoolController

from surtitle.api import Pixels
from surtitle.layout.channels import ranked
from surtitle.screen.ink import Ink
from surtitle_resources import FOLDER

WEIGHTS = FOLDER / "reading" / "styles.npz"
HEIGHT, MARGIN, STRIDE = 32, 2, 4
_WIDEST = 4096
_thread_pools = cache(ThreadpoolController)


class Trait(IntEnum):
    """The network's outputs. The first five are logits."""

    BOLD = 0
    ITALIC = 1
    SERIF = 2
    MONO = 3
    MATHS = 4
    SIZE = 5
    """The logarithm of the font's size over the ink's height."""
    BASELINE = 6
    """As a share of the ink's height, from its top."""


def traits_of(ink: Ink, image: Pixels) -> Pixels:
    """One row of traits for each column of the ink."""
    strip = strip_of(ink, image)
    # BLAS's threads would spin on after these small products, on the cores that OCR needs next.
    with _thread_pools().limit(limits=1, user_api="blas"):
        traits = forward(_weights(), strip[np.newaxis] / np.float32(255), np.array([ink.box.height], np.float32))[0]
    return np.asarray(traits[np.arange(ink.box.width) * len(traits) // ink.box.width])


def strip_of(ink: Ink, image: Pixels) -> Pixels:
    """The ink at one height, by colour and by brightness alone, which compression blurs less."""
    grey = cv2.cvtColor(np.ascontiguousarray(image[ink.box.slices]), cv2.COLOR_BGR2GRAY).astype(np.float32)
    paper = grey[ink.strength <= ranked(ink.strength[::2, ::2].ravel(), 0.25)]
    shade = np.abs(grey - ranked(paper[:: 1 + len(paper) // 500])) * (ink.strength > 0)
    layers = np.dstack([ink.strength, np.minimum(shade / max(8, float(ranked(shade[::2, ::2].ravel(), 0.98))), 1)])
    scale = (HEIGHT - 2 * MARGIN) / ink.box.height
    size = min(_WIDEST, STRIDE * max(1, round(ink.box.width * scale / STRIDE))), HEIGHT - 2 * MARGIN
    strip = cv2.resize(layers, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)
    return np.pad(255 * strip, ((MARGIN, MARGIN), (0, 0), (0, 0))).round().astype(np.uint8)


def _convolve(inputs: Pixels, filters: Pixels, down: int, across: int) -> Pixels:
    padded = np.pad(inputs, ((0, 0), (1, 1), (1, 1), (0, 0)))
    patches = np.lib.stride_tricks.sliding_window_view(padded, filters.shape[:2], (1, 2))[:, ::down, ::across]
    return np.tensordot(patches.transpose(0, 1, 2, 4, 5, 3), filters, 3)


def forward(
    weights: Mapping[str, Any], strips: Any, heights: Any, xp: Any = np, convolve: Callable[..., Any] = _convolve
) -> Any:
    """From a batch of strips, and their heights before scaling, to the traits at every fourth column."""

    def layer(name: str, inputs: Any) -> Any:
        outputs = inputs.reshape(-1, inputs.shape[-1]) @ weights[name] + weights[f"{name} bias"]
        return outputs.reshape(*inputs.shape[:-1], -1)

    def convolved(name: str, inputs: Any, kernel: int, down: int, across: int) -> Any:
        filters = weights[name].reshape(kernel, kernel, inputs.shape[-1], -1)
        return xp.maximum(convolve(inputs, filters, down, across) + weights[f"{name} bias"], 0)

    def along(name: str, inputs: Any, reach: int) -> Any:
        padded = xp.pad(inputs, ((0, 0), (reach, reach), (0, 0)))
        return xp.maximum(layer(name, xp.concatenate([padded[:, : -2 * reach], inputs, padded[:, 2 * reach :]], -1)), 0)

    strokes = convolved("strokes", convolved("edges", strips, 4, 2, 2), 3, 2, 2)
    columns = convolved("shapes", strokes, 3, 2, 1).transpose(0, 2, 1, 3)
    columns = columns.reshape(*columns.shape[:2], -1)
    # Small print is blurred, and so looks heavier.
    blur = xp.broadcast_to((16 / heights)[:, None, None], (*columns.shape[:2], 1))
    letters = along("letters", xp.concatenate([columns, blur], -1), 1)
    letters = letters + along("neighbours", letters, 3)
    letters = letters + along("words", letters, 7)
    line = xp.broadcast_to(letters.mean(axis=1, keepdims=True), letters.shape)
    return layer("traits", xp.maximum(layer("line", xp.concatenate([letters, line], -1)), 0))


@cache
def _weights() -> dict[str, Pixels]:
    with np.load(WEIGHTS) as stored:
        return {name: each.astype(np.float32) for name, each in stored.items()}
