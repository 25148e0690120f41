"""Timed sentences as subtitle files."""

import html
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

from surtitle.api.speech import Word
from surtitle.layout.cue_division import divided

_SHORTEST_SECONDS = 1.2
# SRT has no escapes, so what a player would take for a tag gets a look-alike.
_SRT_SAFE = str.maketrans("<>{}", "‹›｛｝")


@dataclass(frozen=True)
class Cue:
    """A subtitle file divides a long one into several."""

    start: float
    end: float
    texts: Sequence[str]
    """The same sentence in each language, without line ends."""
    speaker: str = ""
    words: Sequence[Word] = ()
    """What was said. Without them, the first text is spread over the time."""

    @property
    def label(self) -> str:
        return self.speaker and f"{self.speaker}: "

    @property
    def labelled(self) -> list[str]:
        return [text if at else self.label + text for at, text in enumerate(self.texts)]

    @property
    def timed_words(self) -> list[Word]:
        """Within the cue, since a recogniser's times are only guesses."""

        def within(seconds: float) -> float:
            return max(self.start, min(seconds, self.end))

        *first, last = self.words or [Word("".join(self.texts[:1]), self.start, self.end)]
        return [
            Word(each.text, within(each.start), self.end if each is last else within(each.end))
            for each in (*first, last)
        ]


def clock(seconds: float, decimal_mark: str = "") -> str:
    """Without a decimal mark, whole seconds."""
    whole, milliseconds = divmod(round(1000 * seconds), 1000)
    fraction = f"{decimal_mark}{milliseconds:03}" if decimal_mark else ""
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}{fraction}"


def as_srt(cues: Sequence[Cue]) -> str:
    return "".join(
        f"{number}\n{times}\n{text.translate(_SRT_SAFE)}\n\n"
        for number, (times, _, text) in enumerate(_subtitles(cues, ",", labelled=True), 1)
    )


def as_vtt(cues: Sequence[Cue]) -> str:
    return "WEBVTT\n\n" + "".join(
        f"{times}\n{speaker and f'<v {html.escape(speaker, quote=False)}>'}{html.escape(text, quote=False)}\n\n"
        for times, speaker, text in _subtitles(cues, ".", labelled=False)
    )


def _subtitles(cues: Sequence[Cue], decimal_mark: str, labelled: bool) -> Iterator[tuple[str, str, str]]:
    """The times, speaker and text of each. A short one stays until it can be read, or the next one comes."""
    parts = [(part, cue) for cue in cues for part in divided(cue.timed_words, cue.texts, cue.label if labelled else "")]
    parts.sort(key=lambda each: each[0].start)
    for (part, cue), next_start in zip(parts, [*(each.start for each, _ in parts[1:]), inf], strict=False):
        end = max(part.end, min(part.start + _SHORTEST_SECONDS, next_start))
        yield f"{clock(part.start, decimal_mark)} --> {clock(end, decimal_mark)}", cue.speaker, "\n".join(part.lines)
