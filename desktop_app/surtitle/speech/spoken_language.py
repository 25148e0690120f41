"""Which languages a source has been speaking."""

from surtitle.api.speech import Heard

_REMEMBERED = 3
_TELLING_SECONDS, _TELLING_CERTAINTY = 1.0, 0.7
# Accented or distant English passes for almost anything, while other languages seldom pass for English.
_AT_FIRST = "en"
# Recognisers turn to these when they are lost.
_OFTEN_MISTAKEN = dict.fromkeys(("cy", "nn", "jv"), 0.05)


class SpokenLanguages:
    def __init__(self, named: tuple[str, ...] = ()) -> None:
        self.named = named
        """By the user. With none, it may be any."""
        self._recent: list[str] = []

    @property
    def only(self) -> str | None:
        return self.named[0] if len(self.named) == 1 else None

    def leanings(self, seconds: float, so_far: str) -> dict[str, float]:
        """The less is said, the more it takes to change language. A return to a recent one takes less."""
        weight = 10 + 100 / max(1, seconds) ** 2
        leanings = _OFTEN_MISTAKEN | dict.fromkeys(self.named, weight / 3)
        for rank, code in enumerate(self._recent or [_AT_FIRST] * (not self.named)):
            leanings[code] = weight / 2 if rank else weight
        return leanings | ({so_far: 1.1 * weight} if so_far and (leanings.get(so_far, 0) > 1 or seconds > 3) else {})

    def note(self, heard: Heard, seconds: float) -> None:
        if heard.text and seconds >= _TELLING_SECONDS and heard.certainty >= _TELLING_CERTAINTY:
            self._recent = list(dict.fromkeys([heard.language, *self._recent]))[:_REMEMBERED]
