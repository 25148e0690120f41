"""Runs `surtitle` of any checkout with each answer at a fixed length, and prints an event for each drawing.

Usage: python -P fixed_overlay.py TOKENS ARGUMENT...
"""

import json
import os
import sys
from dataclasses import replace
from importlib.util import find_spec

from surtitle.app.services import Services
from surtitle.cli import main
from surtitle.ui.overlay.controller import Overlay

if __name__ == "__main__":
    __spec__ = find_spec("surtitle.__main__")  # Or an engine's process would run this file.
    tokens, preferences, present = int(sys.argv.pop(1)), Services.preferences, Overlay._present

    def present_and_tell(overlay, drawn):
        present(overlay, drawn)
        items = drawn[0].scene.items if drawn[0].scene else ()
        whole = not any(getattr(item, "pending", False) for item in items)
        os.write(1, json.dumps({"event": "drawn", "id": None, "whole": whole}).encode() + b"\n")

    Services.preferences = lambda services: replace(preferences(services), fixed_length=tokens, step_down=False)
    Overlay._present = present_and_tell
    main()
