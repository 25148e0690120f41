"""Slides for the engine benchmarks: blocks of 14 source tokens, each answered with 18."""

import itertools
import os
import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from llama_cpp import Llama

from surtitle.app.services import Services
from surtitle.models.catalogue import QUICK
from surtitle.models.firefox import FIREFOX
from surtitle.models.languages import LANGUAGES
from surtitle.models.store import model_at
from surtitle.translation.preferences import Preferences
from surtitle.translation.prompts import build_prompt
from surtitle.translation.segments import Segment
from surtitle.translation.service import EngineConfig, TranslationService
from tests.support.gguf_models import HY_ASSISTANT, HY_BEGIN, HY_USER, random_1_8b, starter

SOURCE_TOKENS, OUTPUT_TOKENS = 14, 18
ENGLISH, GERMAN = LANGUAGES["en"], LANGUAGES["de"]


def main_model():
    """MAIN_MODEL names a smaller GGUF file, to try a benchmark out."""
    return model_at(Path(os.environ.get("MAIN_MODEL") or random_1_8b()))


def install_quick(home, data, more_words=()):
    """Returns its name. It has the shape of Firefox's models, and knows the words that it will be given."""
    if os.environ.get("QUICK_MODEL") == "starter":
        return str(starter().path)
    from tests.support.marian_models import BASE_MEMORY, install, made_up_words, random_model, vocabulary_of

    known = [*more_words, *(Path(data) / "text" / "en.txt").read_text().split()]
    words = list(dict.fromkeys([*known, *made_up_words(BASE_MEMORY.tokens)]))[: BASE_MEMORY.tokens - 2]
    model, _, target = random_model(BASE_MEMORY)
    install(home / QUICK.folder, "en-de", (model, vocabulary_of(words), target))
    return FIREFOX


class Workload:
    def __init__(self, data):
        # Or the engine's process would import the benchmark, and count its libraries as its own memory.
        sys.modules["__main__"].__spec__ = find_spec("surtitle.__main__")
        self.model = main_model()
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

    def start_service(self, memory=None, quick=None, **changes):
        config = EngineConfig(self.model, replace(self.setup, **changes))
        service = TranslationService(config, print, memory=memory, quick=quick)
        service.configure(lambda: Preferences(fixed_length=OUTPUT_TOKENS, step_down=False))
        return service


def slide_segments(texts):
    return [Segment(text, ENGLISH, GERMAN, leads=index == 0) for index, text in enumerate(texts)]
