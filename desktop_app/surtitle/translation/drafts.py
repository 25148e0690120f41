"""Recent translations' tokens, to offer as drafts when a sentence grows or changes a little."""

from collections import deque

from rapidfuzz import fuzz

from surtitle.translation.segments import Segment

_RECENT = 64
_ALIKE = 80


class Drafts:
    """A wrong draft costs a little time and nothing else: the engine verifies every token."""

    def __init__(self) -> None:
        self._recent: deque[tuple[Segment, str, tuple[int, ...]]] = deque(maxlen=_RECENT)
        self.clear = self._recent.clear

    def add(self, segment: Segment, source: str, tokens: tuple[int, ...]) -> None:
        if tokens:
            self._recent.appendleft((segment, source, tokens))

    def for_text(self, segment: Segment, source: str) -> tuple[int, ...]:
        rated = (
            (max(fuzz.ratio(earlier, source), _ALIKE * source.startswith(earlier)), tokens)
            for other, earlier, tokens in self._recent
            if (other.scope.id, other.target) == (segment.scope.id, segment.target)
        )
        likeness, tokens = max(rated, key=lambda each: each[0], default=(0, ()))
        return tokens if likeness >= _ALIKE else ()
