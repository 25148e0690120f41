"""Turns sound in any format that a WAVEFORMATEX describes into the recogniser's."""

import struct

import av
import numpy as np

from surtitle.api.speech import SAMPLE_RATE, Samples

HEADER = struct.Struct("<HHIIHHH")
"""The last field counts the bytes that follow it."""

_INTEGER, _FLOAT, _EXTENSIBLE = 1, 3, 0xFFFE
_SUBFORMAT_OFFSET = 24
_WIDTHS = {_INTEGER: (1, 2, 3, 4), _FLOAT: (4, 8)}


class WaveDecoder:
    def __init__(self, header: bytes) -> None:
        """Raises ValueError for a compressed format."""
        kind, self._channels, self._rate, _, self.frame_bytes, _, _ = HEADER.unpack_from(header)
        if kind == _EXTENSIBLE:
            (kind,) = struct.unpack_from("<I", header, _SUBFORMAT_OFFSET)
        self._is_float, self._width = kind == _FLOAT, self.frame_bytes // max(1, self._channels)
        if self._width not in _WIDTHS.get(kind, ()):
            raise ValueError(f"format {kind} with {self._width} bytes a sample")
        self._resampler = av.AudioResampler("flt", "mono", SAMPLE_RATE)

    def decode(self, data: bytes) -> Samples:
        return self._resample(self._numbers(data).reshape(-1, self._channels).mean(axis=1, dtype=np.float32))

    def silence(self, frames: int) -> Samples:
        return self._resample(np.zeros(frames, np.float32))

    def _numbers(self, data: bytes) -> Samples:
        numbers: Samples
        if self._is_float:
            numbers = np.nan_to_num(np.frombuffer(data, f"<f{self._width}"), posinf=0, neginf=0)
        elif self._width == 1:
            numbers = np.frombuffer(data, np.uint8) / 128 - 1
        else:
            # The valid bits are the highest, so every width is padded from below to 32 bits.
            padded = np.pad(np.frombuffer(data, np.uint8).reshape(-1, self._width), ((0, 0), (4 - self._width, 0)))
            numbers = padded.ravel().view("<i4") / 2**31
        return numbers

    def _resample(self, mono: Samples) -> Samples:
        frame = av.AudioFrame.from_ndarray(mono[None], "flt", "mono")
        frame.rate = self._rate
        return np.concatenate([mono[:0], *(each.to_ndarray()[0] for each in self._resampler.resample(frame))])
