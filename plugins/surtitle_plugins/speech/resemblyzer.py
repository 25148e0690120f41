"""Resemblyzer's voice encoder on ONNX Runtime: three LSTM layers over 40 mel bands, and a linear layer."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from surtitle.api.speech import Samples
from surtitle_plugins.onnx_runtime import open_session
from surtitle_plugins.speech.spectrogram import mel_power
from surtitle_resources import FOLDER

BANDS, WIDTH = 40, 256
GRAPH = FOLDER / "resemblyzer.onnx"
"""tests/training/voice_graph.py makes it."""


class ResemblyzerEncoder:
    width = WIDTH

    def __init__(self, path: Path) -> None:
        self._model = open_session(GRAPH.read_bytes(), 1, onnx_weights(load_file(path)))

    def embed(self, clips: Sequence[Samples]) -> Samples:
        # It takes the power itself, with no logarithm.
        mels = (mel_power(clip, BANDS).T[:, np.newaxis].astype(np.float32) for clip in clips)
        return np.concatenate([self._model.run(None, {"mels": each})[0] for each in mels])


def onnx_weights(stored: dict[str, Samples]) -> dict[str, Samples]:
    def gates(*names: str) -> Samples:
        """PyTorch's order is input, forget, cell and output. ONNX has the output second."""
        return np.concatenate([np.split(stored[f"lstm.{name}"], 4)[at] for name in names for at in (0, 3, 1, 2)])[None]

    weights = {"weight": stored["linear.weight"], "bias": stored["linear.bias"]}
    weights["zero_points"] = np.zeros((1, 4 * WIDTH), np.int8)
    for layer in range(3):
        weights[f"bias{layer}"] = gates(f"bias_ih_l{layer}", f"bias_hh_l{layer}")
        for part in ("ih", "hh"):
            name, matrix = f"{part}{layer}", gates(f"weight_{part}_l{layer}")
            # In whole bytes a layer fits the processor's cache. The first cannot have them: power has too wide a range.
            if layer:
                weights[f"{name}_scale"] = scale = np.abs(matrix).max(axis=2) / 63  # With 127, sums overflow on AVX2.
                matrix = np.round(matrix.transpose(0, 2, 1) / scale).astype(np.int8, order="C")
            weights[name] = matrix
    return weights
