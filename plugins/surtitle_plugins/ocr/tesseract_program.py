"""Starts the Tesseract program, and stops it if it hangs."""

import locale
import os
import re
import subprocess
from collections.abc import Sequence
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

from surtitle.api import SurtitleError

SECONDS_TO_ANSWER = 90.0
_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_folder: ContextVar[Path | None] = ContextVar("folder", default=None)


class TesseractFailure(Exception):
    """Its text is Tesseract's own complaint."""


def read(folder: Path, picture: str, output: str, packs: Sequence[str], options: str) -> None:
    """File names are relative to `folder`, because on Windows Tesseract cannot open every path."""
    pytesseract = _pytesseract()
    earlier = _folder.set(folder)
    try:
        # Its shorter calls give either the table or the text, and would make Tesseract read twice.
        pytesseract.run_tesseract(picture, output, "", "+".join(packs), options, timeout=SECONDS_TO_ANSWER)
    except pytesseract.TesseractError as error:
        raise TesseractFailure(error.message or error.status) from error
    except UnicodeDecodeError as error:  # On Windows, it complains in the system's code page.
        raise TesseractFailure(" ".join(error.object.decode(locale.getencoding(), "replace").split())) from error
    except pytesseract.TesseractNotFoundError as error:
        raise SurtitleError("Tesseract is no longer installed.") from error
    except RuntimeError as error:  # How pytesseract tells of a time-out.
        raise _too_slow() from error
    finally:
        _folder.reset(earlier)


def list_packs() -> tuple[Path | None, set[str]]:
    """Their folder and their names. pytesseract's own list lacks the folder and a time-out, and opens a console."""
    try:
        listing = subprocess.run(
            ["tesseract", "--list-langs"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            creationflags=_NO_WINDOW,
            timeout=SECONDS_TO_ANSWER,
        )
    except subprocess.TimeoutExpired as error:
        raise _too_slow() from error
    # On Windows, the folder's name comes in the system's code page.
    title, _, packs = listing.stdout.decode(locale.getencoding(), "surrogateescape").partition("\n")
    place = re.search('"(.+)"', title)
    return Path(place[1]) if place else None, set(packs.split())


def _too_slow() -> SurtitleError:
    return SurtitleError("Tesseract did not answer in {seconds:g} seconds, so it was stopped.", SECONDS_TO_ANSWER)


@cache
def _pytesseract() -> Any:
    """It takes no folder and no environment, so they are added to the options that it gives to Popen."""
    from pytesseract import pytesseract

    usual = pytesseract.subprocess_args

    def subprocess_args(*arguments: Any, **keywords: Any) -> Any:
        options = usual(*arguments, **keywords)
        if folder := _folder.get():  # A plugin's own calls are left alone.
            # Its threads cost more than they save on images this small. The engines must not inherit the limit.
            options |= {"cwd": folder, "env": os.environ | {"OMP_THREAD_LIMIT": "1"}, "creationflags": _NO_WINDOW}
        return options

    pytesseract.subprocess_args = subprocess_args
    return pytesseract
