"""Finds the lines of a listing that their font does not give away: short ones, and code in an ordinary font."""

from collections.abc import Sequence

import regex

from surtitle.layout.text import Line

_STATEMENT = regex.compile(
    r"""^"[\w.@/-]+"\ ?:\ ?(?:["\[{\d]|true|false|null|$)
      | ^</?[A-Za-z][\w:-]*(?:\ [\w:-]+=.*)?>.*</\w+>$ | ^</\w+>$ | ^<\w+\ [\w:-]+=["']
      | ^\$\ [a-z][a-z-]+(?:\ |$) | ^\#(?:include|define)\b
      | ^(?!.*\p{L}{2,}(?:\ \p{L}{2,}){5}).*(?:\w\(.*\);|[\w)]\ ?\{|\w\ ?=\ ?\S.*;)$""",
    regex.VERBOSE,
)
_FARTHEST = 3.2
"""Between baselines, in ems. A listing has blank lines."""


def listings_among(lines: Sequence[Line]) -> set[Line]:
    level = [line for line in lines if not (line.turn or line.vertical) and line.text.isascii()]
    typed = [line for line in level if len(line.text) > 5 and all(word.style.face.mono for word in line.words)]
    found = set(typed)
    for code in typed:
        near = [line for line in level if line not in found and _shares_its_grid(line, code)]
        found.update(near)
        typed += [line for line in near if len(line.text) > 5]
    return found | {line for line in level if _STATEMENT.search(line.text)}


def _shares_its_grid(line: Line, code: Line) -> bool:
    """Whether it starts and ends where the fixed-width letters above or below it would."""
    if abs(line.baseline - code.baseline) > _FARTHEST * code.size or not 0.8 < line.size / code.size < 1.25:
        return False
    pitch = code.box.width / (len(code.text) - 0.25)
    indent = (line.box.x - code.box.x) / pitch
    on_the_grid = abs(indent) < 9 and abs(indent - round(indent)) < 0.3
    is_like_code = len(line.text) > 9 or not line.text.istitle()
    return (
        on_the_grid
        and is_like_code
        and not line.bulleted
        and abs(line.box.width / pitch + 0.3 - len(line.text)) < 0.35
        and _words_are_on(line, pitch)
    )


def _words_are_on(line: Line, pitch: float) -> bool:
    start = 0
    for word in line.words:
        if abs((word.box.centre_x - line.box.x) / pitch + 0.12 - start - len(word.text.rstrip()) / 2) > 0.4:
            return False
        start += len(word.text)
    return True
