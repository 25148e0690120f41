"""Finds faults in a translation without a reference."""

from surtitle.api import Language
from surtitle.translation.checks.figures import check_addresses, check_figures
from surtitle.translation.checks.language import check_language
from surtitle.translation.checks.leaks import check_leaks
from surtitle.translation.checks.shape import check_shape
from surtitle.translation.results import Finding


def check(source: str, text: str, written_in: Language, target: Language, prompt: str = "") -> list[Finding]:
    """`prompt` is what the model was shown beside the source."""
    return [
        *check_shape(source, text),
        *check_leaks(source, text, target, prompt),
        *check_language(source, text, written_in, target),
        *check_addresses(source, text),
        *check_figures(source, text, written_in, target),
    ]
