"""The language of what a recogniser has written down, for one that does not say."""

import math
from collections.abc import Sequence

from py3langid.langid import MODEL_FILE, LanguageIdentifier

# Log odds. A word or two fits many languages, and then the common one is the better guess.
_PRIORS = {"en": 4.0, "de": 2.0, "es": 2.0, "fr": 2.0, "it": 1.5, "ru": 2.0}
# The detector takes overlapping runs of letters for separate evidence, so it is too sure of itself.
_WEIGHT = 0.5


class WrittenLanguage:
    def __init__(self, languages: Sequence[str]) -> None:
        self._languages = languages
        self._detector = LanguageIdentifier.from_model_file(MODEL_FILE)

    def odds(self, text: str) -> dict[str, float]:
        found = dict(self._detector.rank(text)) if text else dict.fromkeys(self._languages, 0)
        scores = {code: _WEIGHT * float(found[code]) + _PRIORS.get(code, 0) for code in self._languages}
        top = max(scores.values())
        return {code: math.exp(score - top) for code, score in scores.items()}
