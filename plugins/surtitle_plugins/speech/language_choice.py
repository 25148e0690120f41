"""Which language is spoken, and where another begins, from a recogniser's odds."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from surtitle.api.speech import SAMPLE_RATE, Heard, Hearing

_SHORTEST_TELLING_SECONDS = 1.5
_SURE, _SURE_AMONG_THE_NAMED = 0.9, 0.8

Odds = Mapping[str, float]


def likeliest(odds: Odds, hearing: Hearing) -> tuple[str, float]:
    """With its probability among those that may be spoken."""
    allowed = {code: odds[code] for code in hearing.languages if code in odds} or {
        code: each for code, each in odds.items() if code != "zh-Hant"
    }
    best = max(allowed, key=lambda code: allowed[code] * hearing.leanings.get(code, 1))
    return best, allowed[best] / (sum(allowed.values()) or 1)


def change_of_language(hearing: Hearing, odds_between: Callable[[float, float], Odds]) -> Heard | None:
    """The first pause that has one language before it and, beyond doubt, another after it."""
    seconds, cuts = len(hearing.samples) / SAMPLE_RATE, list[float]()
    earliest = 0 if hearing.language else _SHORTEST_TELLING_SECONDS
    for (_, end), (start, _) in pairwise(hearing.phrases if len(hearing.languages) != 1 else ()):
        if earliest <= (pause := (end + start) / 2) <= seconds - _SHORTEST_TELLING_SECONDS:
            cuts.append(pause)
            earliest = pause + _SHORTEST_TELLING_SECONDS
    if not cuts:
        return None
    language = hearing.language or likeliest(odds_between(0, cuts[0]), hearing)[0]
    for start, end in pairwise([*cuts, seconds]):
        found, certainty = likeliest(odds_between(start, end), hearing)
        if found != language and _is_sure(certainty, hearing):
            return Heard("", found, certainty, changes_at=start)
    return None


def change_around(hearing: Hearing, start: float, end: float, odds: Callable[[], Odds]) -> Heard | None:
    """Before or after a part that was skipped, as speech in another language often is."""
    if len(hearing.languages) == 1 or end - start < _SHORTEST_TELLING_SECONDS or not hearing.phrases:
        return None
    found, certainty = likeliest(odds(), hearing)
    if found == hearing.language or not _is_sure(certainty, hearing):
        return None
    if start > hearing.phrases[0][0]:
        return Heard("", found, certainty, changes_at=start)
    return Heard("", hearing.language or found, changes_at=end) if end < hearing.phrases[-1][1] else None


def _is_sure(certainty: float, hearing: Hearing) -> bool:
    return certainty >= (_SURE_AMONG_THE_NAMED if hearing.languages else _SURE)
