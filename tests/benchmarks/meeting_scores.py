"""Captions of a meeting against its transcript, which has times for turns but not for words."""

import csv
from dataclasses import dataclass
from itertools import permutations

import jiwer
import numpy as np
import regex
from rapidfuzz.distance import Indel
from unicode_rbnf import RbnfEngine

_HUMS = regex.compile(r"u+[hm]+|e+r+m*|h?m+|mhm|huh|ah")
_SPELLINGS = {"kay": "okay", "ok": "okay", "cause": "because", "gonna": "going to", "alright": "all right"}
_NUMBERS = RbnfEngine.for_language("en")
_STEP = 0.02


@dataclass(frozen=True)
class Turn:
    start: float
    end: float
    speaker: str
    text: str


def turns_in(path):
    with path.open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Turn(float(row["start"]), float(row["end"]), row["speaker"], row["text"]) for row in rows]


def plain_words(text):
    """Without hums, which nobody wants in a caption, and with numbers and casual forms spelt one way."""
    text = regex.sub(r"\d+", lambda found: f" {_NUMBERS.format_number(found[0]).text} ", text.replace("%", " percent"))
    words = regex.findall(r"\w+", regex.sub(r"['’_]", "", text.lower().replace("[unclear]", "")))
    return " ".join(_SPELLINGS.get(word, word) for word in words if not _HUMS.fullmatch(word)).split()


def word_counts(turns, text):
    """How many words there are, how many errors, and how many of those are dropped words."""
    said = plain_words(" ".join(each.text for each in turns))
    found = jiwer.process_words(" ".join(said), " ".join(plain_words(text)))
    return np.array([len(said), found.substitutions + found.deletions + found.insertions, found.deletions])


def _sentence_words(turns, index):
    """A turn's words, each with how many more its speaker's sentence has."""
    turn = turns[index]
    later = next((each for each in turns[index + 1 :] if each.speaker == turn.speaker), None)
    words = []
    for sentence in regex.split(r"(?<=[.?!])\s+", turn.text):
        runs_on = later and later.start - turn.end < 3 and not sentence.endswith((".", "?", "!"))
        own = plain_words(sentence)
        words += [
            (word, len(own) - at + (len(plain_words(later.text)) if runs_on else 0)) for at, word in enumerate(own, 1)
        ]
    return words


def sentence_fit(turns, caption):
    """Whether it ends inside a sentence that goes on, and how many sentences of over two words it touches.

    One word short is not inside: it was dropped or misheard, which the word errors count.
    None if its words match no turn that is near its end.
    """
    heard, best = plain_words(caption.source.text), (0.5, None)
    for index, turn in enumerate(turns):
        if heard and turn.start - 0.5 < caption.end < turn.end + 1:
            words = _sentence_words(turns, index)
            for end in range(1, len(words) + 1):
                said = [word for word, _ in words[:end]]
                likeness = max(
                    Indel.normalized_similarity(" ".join(heard[-6:]), " ".join(said[-count:])) for count in range(1, 9)
                )
                nearness = abs(turn.start + end / len(words) * (turn.end - turn.start) - caption.end) / 100
                best = max(best, (likeness - nearness, words[:end]), key=lambda each: each[0])
    if not (words := best[1]):
        return None
    marks = "".join("w" if goes_on else "w " for _, goes_on in words[-len(heard) :])
    return words[-1][1] > 1, sum(len(each) > 2 for each in marks.split())


def speaker_seconds(turns, captions):
    """Of the time in which just one person speaks: all, what has a caption, and what has the right voice."""
    times = np.arange(0, max(each.end for each in turns), _STEP)

    def when(spans):
        return np.any([(each.start <= times) & (times < each.end) for each in spans], axis=0)

    people = np.array([when(each for each in turns if each.speaker == name) for name in {t.speaker for t in turns}])
    people &= people.sum(axis=0) == 1
    voices = [when(each for each in captions if each.voice == voice) for voice in {each.voice for each in captions}]
    shared = np.array([(people & voice).sum(axis=1) for voice in voices]).reshape(len(voices), len(people))
    padded = np.pad(shared, ((0, max(0, len(people) - len(voices))), (0, 0)))
    right = max(padded[pick, range(len(people))].sum() for pick in permutations(range(len(padded)), len(people)))
    captioned = (people & when(captions)).sum() if captions else 0
    return np.array([people.sum(), captioned, right]) * _STEP
