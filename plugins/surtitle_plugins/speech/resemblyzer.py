"""Resemblyzer's voice encoder in NumPy: three LSTM layers over 40 mel bands, and a linear layer."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from safetensors.numpy import load_file

from surtitle.api.speech import Samples
from surtitle_plugins.speech.spectrogram import _HOP, _WINDOW, _mel_filters

_BANDS, _LAYERS = 40, 3


class ResemblyzerEncoder:
    width = 256

    def __init__(self, path: Path) -> None:
        weights = load_file(path)
        self._layers = [_Lstm(weights, index) for index in range(_LAYERS)]
        self._linear, self._bias = weights["linear.weight"].T, weights["linear.bias"]

    def embed(self, clips: Sequence[Samples]) -> Samples:
        return np.array([self._embed(clip) for clip in clips])

    def _embed(self, clip: Samples) -> Samples:
        steps = mel_power(clip)
        for layer in self._layers:
            steps = layer.run(steps)
        return np.asarray(np.maximum(steps[-1] @ self._linear + self._bias, 0))


def mel_power(clip: Samples) -> Samples:
    """As librosa's melspectrogram, and with no logarithm. A row for each 10 ms."""
    windows = sliding_window_view(np.pad(clip, _WINDOW // 2), _WINDOW)[::_HOP] * np.hanning(_WINDOW + 1)[:-1]
    return np.asarray(np.abs(np.fft.rfft(windows)) ** 2 @ _mel_filters(_BANDS).T, np.float32)


class _Lstm:
    """PyTorch's gates are input, forget, cell and output. One tanh serves all: sigmoid(x) = (tanh(x / 2) + 1) / 2."""

    def __init__(self, weights: dict[str, Samples], index: int) -> None:
        def arranged(name: str) -> Samples:
            entry, forget, cell, output = np.split(weights[f"lstm.{name}_l{index}"], 4)
            return np.ascontiguousarray(np.concatenate([entry / 2, forget / 2, output / 2, cell]).T)

        self._input, self._recurrent = arranged("weight_ih"), arranged("weight_hh")
        self._bias = arranged("bias_ih") + arranged("bias_hh")

    def run(self, steps: Samples) -> Samples:
        width = len(self._recurrent)
        hidden, cell = np.zeros((2, width), np.float32)
        gates, outputs = np.empty(4 * width, np.float32), np.empty((len(steps), width), np.float32)
        (entry, forget, output, candidate), sigmoids = np.split(gates, 4), gates[: 3 * width]
        for driven, result in zip(steps @ self._input + self._bias, outputs, strict=True):
            np.tanh(hidden @ self._recurrent + driven, out=gates)
            sigmoids += 1
            sigmoids *= 0.5
            cell = forget * cell + entry * candidate
            hidden = np.multiply(output, np.tanh(cell), out=result)
        return outputs
