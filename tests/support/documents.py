"""A format of one paragraph a line, and a translator that only wraps each segment in a marker."""

import docx
import numpy as np
import pikepdf
from pikepdf import Name

from surtitle.api import Notice
from surtitle.api.documents import Omission, Passage, PasswordNeeded, PlainDocument, Span, words_of
from surtitle.documents.jobs import Order
from surtitle.translation.results import Result
from surtitle.translation.scheduler import EngineState
from surtitle.translation.segments import Translation
from surtitle.translation.service import EngineStatus
from tests.support.scripted_engine import config

HOUSE = "The house is small."


class LineDocument(PlainDocument):
    """*Stars* are emphasis. The first line may be a directive, such as "!locked"."""

    def __init__(self, source):
        super().__init__(source)
        lines = source.path.read_text().splitlines()
        self.directive = lines.pop(0) if lines[0].startswith("!") else ""
        if self.directive == "!locked" and source.password != "sesame":
            raise PasswordNeeded(f"{source.path.name} needs a password.")
        if self.directive == "!damaged":
            raise KeyError("word/document.xml")
        if self.directive == "!recording":
            lines = [speech.text for speech in source.hear(source.path)]
        if self.directive == "!table":
            self.columns = ("odd", "even")
            lines = lines[self.columns.index(source.columns[0]) :: 2] if len(source.columns) == 1 else lines
        self.omissions = [Omission("Chart 1", "Its text is a picture.")] * (self.directive == "!chart")
        self.passages = [
            Passage(_content(line), f"Line {number}", None if line.startswith("Note:") else number)
            for number, line in enumerate(lines, 1)
        ]

    def pictures(self):
        return iter([(1, np.zeros((9, 9, 3), np.uint8))] * (self.directive == "!picture"))

    def write(self, translations, target, bilingual, path):
        path.write_text("half")
        if self.directive == "!unwritable":
            raise ValueError("no room in the box")
        contents = (new or old.content for new, old in zip(translations, self.passages, strict=True))
        path.write_text("".join(f"{''.join(map(_spelled, content))}\n" for content in contents))
        return []


def _content(line):
    return tuple(Span(index, (text,)) if index % 2 else text for index, text in enumerate(line.split("*")))


def _spelled(part):
    return part if isinstance(part, str) else f"*{words_of(part.content)}*"


def use_line_documents(monkeypatch):
    monkeypatch.setattr("surtitle.engines.plugins.Plugins.open_document", staticmethod(LineDocument))
    monkeypatch.setattr("surtitle.documents.checking.choice.check_for", lambda *_: None)


def sentences(count):
    return [f"The house at number {number} is small and the garden is green." for number in range(count)]


class MarkerService:
    """Stands in for the translation service. After `limit` answers it falls silent and calls `on_limit`."""

    def __init__(self, limit=None, on_limit=lambda: None, fails=lambda text: False):
        self.model = config().model
        self.status = EngineStatus(self.model, EngineState("CPU"))
        self.answered, self.unanswered = [], []
        self._limit, self._on_limit, self._fails = limit, on_limit, fails

    def submit(self, segments, listener):
        for segment in segments:
            if len(self.answered) == self._limit:
                self.unanswered.append(segment)
                continue
            self.answered.append(segment)
            error = Notice("The server is down.") if self._fails(segment.text) else None
            marked = Result(f"⟦{segment.text}⟧", content=("⟦", *segment.content, "⟧"))
            result = segment.untranslated if segment.left_alone or error else marked
            listener(Translation(segment, result, final=True, error=error))
        if self.unanswered:
            self._on_limit()

    def cancel(self, segments):
        self.cancelled = set(segments)

    def load(self):
        pass

    close = load


def run(runner, path, service=None, password=None, force=False, others=(), **options):
    (job,) = runner.store.jobs_for([Order(path, **{"target": "de"} | options)])
    runner.stop.clear()
    return runner.run(runner.store.update(job, may_replace=force), service or MarkerService(), password, others)


def wordings_of(runner):
    """Of the one prepared deck."""
    return [line.translation for line in runner.decks.lines(runner.decks.decks()[0].id, "de")]


def save_pdf(path, *pages):
    """Each page is a list of lines, set far apart."""
    with pikepdf.new() as pdf:
        font = pikepdf.Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
        for lines in pages:
            page = pdf.add_blank_page(page_size=(400, 600))
            page.Resources = pikepdf.Dictionary(Font=pikepdf.Dictionary(F=font))
            drawn = (f"BT /F 16 Tf 40 {540 - 100 * at} Td ({line}) Tj ET" for at, line in enumerate(lines))
            page.Contents = pdf.make_stream("\n".join(drawn).encode())
        pdf.save(path)
    return path


def save_docx(path, *paragraphs):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(path)
    return path
