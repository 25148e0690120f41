"""3D-Speaker's CAM++ on sherpa-onnx."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from surtitle.api.speech import SAMPLE_RATE, Samples
from surtitle_plugins.speech.sherpa import load_sherpa

# It pools a mean and a deviation over time, which a few frames cannot give.
_FEWEST_SAMPLES = SAMPLE_RATE // 2


class CamPlusEncoder:
    def __init__(self, path: Path) -> None:
        sherpa = load_sherpa()
        self._extractor = sherpa.SpeakerEmbeddingExtractor(
            sherpa.SpeakerEmbeddingExtractorConfig(model=str(path), num_threads=1)
        )
        self.width: int = self._extractor.dim

    def embed(self, clips: Sequence[Samples]) -> Samples:
        return np.array([self._embed(clip) for clip in clips])

    def _embed(self, clip: Samples) -> Samples:
        stream = self._extractor.create_stream()
        stream.accept_waveform(SAMPLE_RATE, np.resize(clip, max(len(clip), _FEWEST_SAMPLES)))
        stream.input_finished()
        return np.array(self._extractor.compute(stream))
