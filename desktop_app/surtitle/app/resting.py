"""Services for a program that stays in the tray for days."""

import ctypes
import gc
import platform

from surtitle.app.services import Services
from surtitle.translation.detection import unload_detector

_HAS_GLIBC = platform.libc_ver()[0] == "glibc"
_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call it before threads start. glibc gives each its own heap, whose free end it never returns."""
    if _HAS_GLIBC:
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


class RestingServices(Services):
    _reads_in_a_child = True

    def rest(self) -> None:
        """Gives back what OCR and language detection took. Whoever is still reading keeps their own OCR."""
        self._ocr = None
        unload_detector()
        gc.collect()
        if _HAS_GLIBC:
            ctypes.CDLL(None).malloc_trim(0)
