"""A realistic deck whose every paragraph has a known place, and a rehearsal of it in Impress."""

import io
import subprocess
import time
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from PIL import Image
from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.util import Inches, Pt
from rapidfuzz import fuzz

from surtitle.api import Box
from surtitle.storage.decks import DeckStore
from tests.support.desktop import SURTITLE
from tests.support.impress import build_by_paragraph, open_in_impress, start_show
from tests.support.slides import Text, draw

KINDS = ("bullets", "columns", "twins", "build", "table", "picture", "prose")
_WIDTH, _HEIGHT = Inches(13.333), Inches(7.5)
_QUIET_SECONDS, _MOST_SECONDS_A_STEP = 1.5, 45


@dataclass
class Frame:
    """A shape or a cell."""

    box: Box
    paragraphs: list[str]
    builds: bool = False
    pictured: bool = False


class Talk:
    """With `edited`, the speaker has changed a number and a word on each slide of twins since preparing it."""

    def __init__(self, sentences, slides, edited=False):
        self.pages = []
        self.edits = []
        self._sentences = iter(sentences)
        self._edited = edited
        self._deck = Presentation()
        self._deck.slide_width, self._deck.slide_height = _WIDTH, _HEIGHT
        for number in range(slides):
            kind = KINDS[number % len(KINDS)]
            layout = {"columns": 3, "table": 5, "picture": 5, "prose": 5}.get(kind, 1)
            self._slide = self._deck.slides.add_slide(self._deck.slide_layouts[layout])
            self.pages.append([])
            self._fill(self._slide.shapes.title, (0.6, 0.3, 12.1, 1.2), [self._words(5)], 36)
            getattr(self, f"_{kind}")()
            if number % 3 == 2:
                self._darken()

    def save(self, path):
        self._deck.save(path)
        return path

    def _words(self, count):
        return " ".join(next(self._sentences).split()[:count])

    def _fill(self, shape, inches, paragraphs, points, builds=False):
        shape.left, shape.top, shape.width, shape.height = box = Box(*map(Inches, inches))
        shape.text_frame.text = "\n".join(paragraphs)
        shape.text_frame.word_wrap = True
        for paragraph in shape.text_frame.paragraphs:
            paragraph.runs[0].font.size = Pt(points)
        self.pages[-1].append(Frame(box, paragraphs, builds))

    def _body(self, paragraphs, points=24, builds=False):
        self._fill(self._slide.placeholders[1], (0.6, 1.7, 12.1, 5.5), paragraphs, points, builds)

    def _bullets(self):
        self._body([self._words(count) for count in (26, 9, 40, 18)])

    def _build(self):
        self._body([self._words(count) for count in (12, 24, 16)], 28, builds=True)
        build_by_paragraph(self._slide, self._slide.placeholders[1])

    def _columns(self):
        for index, left in ((1, 0.6), (2, 6.9)):
            self._fill(self._slide.placeholders[index], (left, 1.7, 5.8, 5.5), [self._words(15) for _ in range(3)], 20)

    def _prose(self):
        shape = self._slide.shapes.add_textbox(0, 0, 1, 1)
        self._fill(shape, (1.5, 1.9, 10, 5), [self._words(40) for _ in range(3)], 20)

    def _twins(self):
        year = 2000 + len(self.pages)
        twins = [f"Sales rose {share}% in {year}" for share in ("12", "17", "1.2")]
        twins += [f"Plan {letter} can start in {year}" for letter in "AB"] + [f"Plan B cannot start in {year}"]
        before = [f"The margin was 3% in {year}", f"Prices may fall in {year}"]
        after = [f"The margin was -3% in {year}", f"Prices may fail in {year}"]
        self.edits += after if self._edited else []
        self._body(twins + (after if self._edited else before))

    def _table(self):
        whole = Box(*map(Inches, (0.9, 1.9, 11.4, 4.4)))
        table = self._slide.shapes.add_table(4, 3, *whole).table
        for row in range(4):
            for column in range(3):
                table.cell(row, column).text = text = self._words((2, 3, 8)[column] if row else 2)
                width, height = whole.width // 3, whole.height // 4
                self.pages[-1].append(
                    Frame(Box(whole.x + column * width, whole.y + row * height, width, height), [text])
                )

    def _picture(self):
        labels = [self._words(4) for _ in range(3)]
        texts = [Text(text, 70, 120 + 170 * row, 44, "#ffffff") for row, text in enumerate(labels)]
        Image.fromarray(draw(texts, "gradient", (1200, 600))).save(file := io.BytesIO(), "PNG")
        box = Box(*map(Inches, (1.7, 1.9, 10, 5)))
        self._slide.shapes.add_picture(file, *box)
        self.pages[-1].append(Frame(box, labels, pictured=True))

    def _darken(self):
        self._slide.background.fill.solid()
        self._slide.background.fill.fore_color.rgb = RGBColor(24, 36, 64)
        for shape in filter(lambda shape: shape.has_text_frame, self._slide.shapes):
            for paragraph in shape.text_frame.paragraphs:
                paragraph.runs[0].font.color.rgb = RGBColor(245, 245, 245)


@dataclass
class Tally:
    """The final blocks of a show, apart from numbers and the like, which are left alone."""

    prepared: list = field(default_factory=list)
    afresh: list = field(default_factory=list)
    wrong: list = field(default_factory=list)


def prepare(desktop, path):
    """Returns the stored lines."""
    command = [*SURTITLE, "prepare", str(path), "--to", "de"]
    subprocess.run(command, env=desktop.environment | {"DISPLAY": ""}, check=True, capture_output=True)
    with closing(DeckStore(Path(desktop.environment["SURTITLE_HOME"], "decks.db"), print)) as store:
        return store.lines(store.decks()[0].id, "de")


def rehearse(desktop, talk, lines):
    """Clicks through the talk beneath the overlay."""
    editor = open_in_impress(desktop, talk.save(desktop.folder / "shown.pptx"))
    window = start_show(desktop, editor)
    overlay = desktop.overlay("--window", "Presenting")
    wrong = {}
    for page, frames in enumerate(talk.pages, 1):
        wordings = {(line.source, line.translation) for line in lines if line.page == page}
        for clicks in range(1 + sum(len(frame.paragraphs) for frame in frames if frame.builds)):
            visible = [replace(each, paragraphs=each.paragraphs[:clicks]) if each.builds else each for each in frames]
            shown = _once_settled(overlay, " ".join(text for frame in visible for text in frame.paragraphs))
            scale = _WIDTH / desktop.geometry(window)[2]
            wrong |= {each["id"]: each for each in _misplaced(shown, visible, wordings, scale)}
            desktop.xdotool("key", "Right")
    overlay.stop()
    finals = [each for each in overlay.events if each.get("final")]
    prepared, afresh = [each for each in finals if each["prepared"]], [each for each in finals if not each["prepared"]]
    afresh = [each for each in afresh if not each["cached"] or each["translation"] != each["source"]]
    return Tally(prepared, afresh, list(wrong.values()))


def _once_settled(overlay, expected):
    """The blocks on show, once they are about what the slide says and have stopped changing."""
    deadline = time.monotonic() + _MOST_SECONDS_A_STEP
    while True:
        assert overlay.process.poll() is None, overlay.process.stderr.read()
        count = len(overlay.events)
        time.sleep(_QUIET_SECONDS)
        latest = [each for each in {each["id"]: each for each in overlay.events[:count]}.values() if "box" in each]
        alike = fuzz.token_sort_ratio(" ".join(each["source"] for each in latest), expected) > 93
        still = count == len(overlay.events) and all(each["final"] for each in latest)
        if (alike and still) or time.monotonic() > deadline:
            assert latest, "the overlay shows nothing"
            return latest


def _misplaced(shown, frames, wordings, scale):
    """Judged by position: from the top down, a frame's prepared blocks must be its own paragraphs."""
    awaited = [(frame, iter(frame.paragraphs)) for frame in frames]
    for block in sorted((each for each in shown if each["prepared"]), key=lambda each: each["box"][1]):
        box = Box(*block["box"]).scaled(scale)
        frame, paragraphs = max(awaited, key=lambda each: each[0].box.clipped(box).area)
        # A picture's text was itself read by OCR when the deck was prepared.
        least = 90 if frame.pictured else 100
        own = any(fuzz.ratio(block["source"], text) >= least for text in paragraphs)
        if not own or (block["source"], block["translation"]) not in wordings:
            yield block
