"""Refuses a file that would exhaust the memory, before any of it is parsed."""

import psutil

from surtitle.api import SurtitleError

MOST_MEMORY = 16 * 10**9
MARKUP_COST, TEXT_COST, PIXEL_COST = 60, 50, 11
"""Bytes of memory for each byte of XML, each byte of a text file, and each pixel."""


def require_memory(need: int, name: str) -> None:
    if need > (room := min(psutil.virtual_memory().available, MOST_MEMORY)):
        raise SurtitleError(
            "{name} is too large: it needs about {need:.1f} GB of memory, and Surtitle can use "
            "{room:.1f} GB. Split it into smaller files.",
            name,
            need / 10**9,
            room / 10**9,
        )
