"""Judges an answer that is still being written."""

import regex

from surtitle.api import Language
from surtitle.translation.checks.leaks import check_leaks
from surtitle.translation.checks.shape import chatter_in, is_far_longer, loop_in
from surtitle.translation.spelling import UNKNOWN

_LONGEST_UNIT = 80
_REPEATED_ENDING = regex.compile(rf"(?r)\1\s*(\S.{{0,{_LONGEST_UNIT}}}?)\Z", regex.DOTALL)
_ECHO_LENGTH = 16
# Further than any answer goes that could still end well.
_HOPELESS_LOOP = 120


def is_fit_to_show(text: str, source: str, target: Language, prompt: str) -> bool:
    """What may turn into a loop or a leak waits for more tokens. `prompt` is what was shown beside the source."""
    repeated = _REPEATED_ENDING.search(text[-2 * _LONGEST_UNIT - 8 :])
    return (
        any(map(str.isalnum, text))
        and UNKNOWN not in text
        and not (repeated and len(repeated[0]) > 2)
        and not loop_in(text, source)
        and not is_far_longer(text, source)
        and not chatter_in(text, source)
        and text.strip()[-_ECHO_LENGTH:] not in prompt
        and not any(check_leaks(source, text, target, prompt))
    )


def is_hopeless(text: str, source: str) -> bool:
    """Such an answer would otherwise run on to the cap, which can take minutes."""
    return len(loop_in(text, source)) > _HOPELESS_LOOP or is_far_longer(text, source)
