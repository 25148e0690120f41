"""Slides for the engine benchmarks: blocks of 14 source tokens, each answered with 18."""

import itertools
import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from llama_cpp import Llama

from surtitle.app.services import Services
from surtitle.models.languages import LANGUAGES
from surtitle.models.store import model_at
from surtitle.translation.preferences import Preferences
from surtitle.translation.prompts import build_prompt
from surtitle.translation.segments import Segment
from surtitle.translation.service import EngineConfig, TranslationService
from tests.support.gguf_models import HY_ASSISTANT, HY_BEGIN, HY_USER, random_1_8b

SOURCE_TOKENS, OUTPUT_TOKENS = 14, 18
ENGLISH, GERMAN = LANGUAGES["en"], LANGUAGES["de"]


class Workload:
    def __init__(self, data):
        # Or the engine's process would import the benchmark, and count its libraries as its own memory.
        sys.modules["__main__"].__spec__ = find_spec("surtitle.__main__")
        self.model = model_at(random_1_8b())
        self.setup = Services(print).engine_setup(self.model)
        self._vocabulary = Llama(str(self.model.path), vocab_only=True, verbose=False)
        lines = map(self._tokens, (Path(data) / "text" / "en.txt").read_text().splitlines())
        cuts = (line[start:][:SOURCE_TOKENS] for line in lines for start in (0, SOURCE_TOKENS))
        texts = (self._vocabulary.detokenize(cut).decode(errors="ignore").strip() for cut in cuts)
        self._texts = (text for text in texts if len(self._tokens(text)) == SOURCE_TOKENS)

    def _tokens(self, text):
        return self._vocabulary.tokenize(text.encode(), add_bos=False)

    def new_blocks(self, count):
        return list(itertools.islice(self._texts, count))

    def prompt_tokens(self, text):
        prompt = build_prompt(self.model.family, text, ENGLISH, GERMAN)
        return [HY_BEGIN, HY_USER, *self._tokens(prompt.instruction + prompt.text), HY_ASSISTANT]

    def partial_characters(self):
        """llama-server refuses to return output that holds these tokens' broken UTF-8."""
        pieces = (self._vocabulary.detokenize([token]) for token in range(self._vocabulary.n_vocab()))
        return [token for token, piece in enumerate(pieces) if piece.decode(errors="ignore").encode() != piece]

    def start_service(self, memory=None, **changes):
        service = TranslationService(EngineConfig(self.model, replace(self.setup, **changes)), print, memory=memory)
        service.configure(lambda: Preferences(fixed_length=OUTPUT_TOKENS, step_down=False))
        return service


def slide_segments(texts):
    return [Segment(text, ENGLISH, GERMAN, leads=index == 0) for index, text in enumerate(texts)]
