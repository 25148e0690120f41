"""A translator plugin, written against the first release. It notes what it is asked, and can be made to hang."""

import os
import threading

from surtitle.api import PlainTranslator

PHRASES = {
    "The weather is good today": "Das Wetter ist heute gut",
    "The house is very small": "Das Haus ist sehr klein",
    "The children are in the garden": "Die Kinder sind im Garten",
    "The train leaves in the evening": "Der Zug fährt am Abend ab",
    "The library opens on Monday": "Die Bibliothek öffnet am Montag",
    "The shop is closed this week": "Der Laden ist diese Woche geschlossen",
    "Welcome to our yearly meeting": "Willkommen zu unserem Jahrestreffen",
    "Thank you all for coming": "Danke, dass Sie alle gekommen sind",
    "The ticket costs 12 euros": "Die Karte kostet 17 Euro",
    "We are talking about": "Wir sprechen über",
    "gear box": "Zahnradkasten",
    "Blue Harbour": "Blauer Hafen",
}


class Phrasebook(PlainTranslator):
    def translate(self, text, source, target):
        if notes := os.environ.get("PHRASEBOOK_NOTES"):
            with open(notes, "a", encoding="utf-8") as file:  # noqa: PTH123
                print(text, file=file)
        if text == os.environ.get("PHRASEBOOK_HANGS_AT"):
            threading.Event().wait()
        for english, german in PHRASES.items():
            text = text.replace(english, german)
        return text
