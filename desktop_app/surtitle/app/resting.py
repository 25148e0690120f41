"""Services for a program that stays in the tray for days."""

import ctypes
import gc
import platform

from surtitle.app.services import Services
from surtitle.translation.detection import unload_detector

_HAS_GLIBC = platform.libc_ver()[0] == "glibc"
_M_ARENA_MAX = -8


def stay_small() -> None:
    """Call it before threads start."""
    if _HAS_GLIBC:  # It gives each thread its own heap, whose free end it never returns.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


class RestingServices(Services):
    _reads_in_a_child = True

    def rest(self) -> None:
        """Gives back what OCR and language detection took."""
        self.release_ocr()
        unload_detector()
        gc.collect()
        if _HAS_GLIBC:
            ctypes.CDLL(None).malloc_trim(0)
