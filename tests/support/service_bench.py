"""A translation service over a scripted engine, with a memory on disk."""

from contextlib import closing

from surtitle.models.languages import LANGUAGES
from surtitle.translation.glossary.matching import Glossary
from surtitle.translation.memory.store import MemoryStore
from surtitle.translation.preferences import Preferences
from surtitle.translation.segments import Segment
from surtitle.translation.service import TranslationService
from tests.support.scripted_engine import ScriptedEngine, config

SOURCE, GERMAN = "The board met 12 times this year.", "Der Vorstand traf sich dieses Jahr 12 Mal."


def segment(text=SOURCE, into="de", written_in="en", **options):
    return Segment(text, LANGUAGES[written_in], LANGUAGES[into], **options)


class Bench:
    def __init__(self, folder, stack):
        self.path, self.notices, self._stack = folder / "memory.db", [], stack
        self.memory = stack.enter_context(closing(MemoryStore(self.path, self.notices.append)))

    def start(self, answer=lambda prompt: GERMAN, model=None, lighter=None, terms=(), streams=False, **preferences):
        self.engine = ScriptedEngine(answer, streams)
        self.service = TranslationService(
            model or config(), self.notices.append, memory=self.memory, lighter=lighter, start_engine=self.engine.start
        )
        self._stack.callback(self.service.close)
        self.service.configure(lambda: Preferences(Glossary(terms), **preferences))
        return self

    def one(self, text=SOURCE, **options):
        return self.service.translate([segment(text, **options)])[0]

    def on_disk(self):
        self.service.close()
        return b"".join(file.read_bytes() for file in self.path.parent.glob("memory.db*"))
