"""Draws a call, a browser or an editor around a slide."""

import random

import cv2
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from surtitle.api import Box
from surtitle.layout.canvas import start_painting, to_image, to_pixels
from tests.support.needs import need
from tests.support.slides import background

KINDS = ("call", "browser", "editor")
NAMES = ("Maria Lopez", "Chen Wei", "Tom Becker", "Aisha Khan", "Olga Petrova", "Sam Reed")
CHAT = ("Can everyone hear me now?", "Yes, loud and clear", "Will the slides be shared?", "Sorry, I have to leave")
_DARK = (("#202124", "#202124"), ("#1a1a1a", "#000000"), ("#292929", "#1f1f1f"), ("#35363a", "#525659"))
_LIGHT = (("#ffffff", "#f0f0f0"), ("#f3f2f1", "#e6e6e6"), ("#f9fbfd", "#f9fbfd"), ("#dee1e6", "#ffffff"))


def in_a_program(slide, kind="call", dark=True, size=(1920, 1080), seed=0, chat=None, moment=0):
    """Returns the picture and the slide's box in it. The webcams change with `moment`."""
    start_painting()
    need("fonts")
    chance = random.Random(seed)
    image = to_image(background("light", size))
    with QPainter(image) as painter:
        program = _Program(painter, Box(0, 0, *size), chance, dark)
        wants_chat = chance.random() < 0.5
        if kind == "call":
            program.call(wants_chat if chat is None else chat, moment)
        elif kind == "browser":
            program.browser(slide)
        else:
            program.editor(slide)
        box = program.stage(slide, bordered=kind != "call")
    return to_pixels(image), box


class _Program:
    def __init__(self, painter, whole, chance, dark):
        self._painter, self._free, self._chance = painter, whole, chance
        self._bars, self._stage = chance.choice(_DARK if dark else _LIGHT)
        self._ink, self._tile = ("#e8eaed", "#3c4043") if dark else ("#303030", "#d0d4da")
        self._em = chance.choice((12, 13, 14) if whole.height < 1000 else (13, 14, 17, 20))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._fill(whole, self._stage)

    def call(self, chat, moment):
        em, chance = self._em, self._chance
        self._words(self._take("top", 2.6), ["Weekly planning meeting", "Recording"])
        labels = ["Mute", "Camera", "Share", "People", "Chat", "React", "Leave"]
        self._icons(self._take(chance.choice(("top", "bottom", "bottom")), 5), labels, chance.random() < 0.5)
        side = chance.choice(("top", "right", "right", None))
        if chat:
            panel = self._take("right", 20)
            for row, (name, message) in enumerate(zip(NAMES, CHAT, strict=False)):
                self._text(name, panel.x + em, panel.y + (3 + 4 * row) * em, bold=True)
                self._text(message, panel.x + em, panel.y + (4.5 + 4 * row) * em)
        if side:
            strip = self._take(side, 7.5 if side == "top" else 12.5, self._stage)
            for number, name in enumerate(NAMES):
                step = (13 * em * number, 0) if side == "top" else (0, 8 * em * number)
                tile = Box(strip.x + 4, strip.y + 4, 12 * em, round(6.75 * em)).moved(*step)
                if strip.contains(tile):
                    self._participant(tile, name, number, moment)

    def browser(self, slide):
        self._words(self._take("top", 2.6), ["Inbox (3)", "Quarterly review", "Calendar", "New tab"])
        address = self._take("top", 2.8)
        self._icons(address._replace(width=11 * self._em), "1234", labelled=False, centred=False)
        self._text("https://example.org/talks/quarterly-review", 14 * self._em, address.centre_y + 5)
        self._icons(address.moved(address.width - 9 * self._em, 0), "123", labelled=False, centred=False)
        if self._chance.random() < 0.5:
            self._thumbnails(slide)
        if self._chance.random() < 0.5:
            self._words(self._take("bottom", 3), ["Previous", "4 of 20", "Next", "Download"])

    def editor(self, slide):
        self._words(self._take("top", 2.2), ["File", "Home", "Insert", "Design", "Slide Show", "Review", "View"])
        self._icons(self._take("top", 5), ["Paste", "Slide", "Layout", "Font", "Shapes"] * 2, True, centred=False)
        self._words(self._take("bottom", 1.8), ["Slide 4 of 20", "English (UK)", "Notes", "Comments"])
        self._thumbnails(slide)
        if self._chance.random() < 0.5:
            self._words(self._take("bottom", 5), ["Remember to thank the team before the questions"])

    def stage(self, slide, bordered):
        room = self._free.padded(-self._chance.choice((0, 8, 16, 40)))
        scale = min(room.width / slide.shape[1], room.height / slide.shape[0])
        width, height = round(scale * slide.shape[1]), round(scale * slide.shape[0])
        box = Box(room.x + (room.width - width) // 2, room.y + (room.height - height) // 2, width, height)
        if bordered:
            self._fill(box.padded(1), "#909090")
        self._picture(slide, box)
        return box

    def _take(self, side, ems, colour=None):
        free, length = self._free, round(ems * self._em)
        part = {
            "top": free._replace(height=length),
            "bottom": free._replace(y=free.bottom - length, height=length),
            "left": free._replace(width=length),
            "right": free._replace(x=free.right - length, width=length),
        }[side]
        (self._free,) = free.without(part)
        self._fill(part, colour or self._bars)
        return part

    def _participant(self, tile, name, number, moment):
        self._fill(tile, self._tile)
        if number % 3 == 2:
            initials = "".join(word[0] for word in name.split())
            self._text(initials, tile.centre_x - self._em, tile.centre_y + self._em / 2, 1.6)
        else:
            self._picture(background("photo", tile[2:], number + 10 * moment) + 60, tile)
        self._text(name, tile.x + 6, tile.bottom - 6)

    def _thumbnails(self, slide):
        strip, width = self._take("left", 14), 11 * self._em
        height = width * slide.shape[0] // slide.shape[1]
        for number, y in enumerate(range(strip.y + 10, strip.bottom - height, height + 14), 1):
            self._text(str(number), strip.x + 6, y + self._em)
            self._picture(slide, Box(strip.x + 2 * self._em, y, width, height))

    def _icons(self, bar, labels, labelled, centred=True):
        em = self._em
        pitch = (5 if labelled else 3.5 if centred else 2.6) * em
        start = bar.centre_x - pitch * len(labels) / 2 if centred else bar.x + em
        self._painter.setPen(QPen(QColor(self._ink), 2))
        for number, label in enumerate(labels):
            x, y = round(start + number * pitch), round(bar.centre_y - (1.6 if labelled else 0.7) * em)
            shape = self._painter.drawEllipse if number % 2 else self._painter.drawRect
            shape(QRect(x, y, round(1.4 * em), round(1.4 * em)))
            if labelled:
                self._text(label, x - em / 2, y + 2.9 * em)

    def _words(self, bar, words):
        x = bar.x + self._em
        for word in words:
            x += self._text(word, x, bar.centre_y + self._em / 3) + 2 * self._em

    def _text(self, text, x, baseline, ems=1, bold=False):
        font = QFont("Noto Sans")
        font.setPixelSize(round(ems * self._em))
        font.setBold(bold)
        self._painter.setFont(font)
        self._painter.setPen(QPen(QColor(self._ink), 2, Qt.PenStyle.SolidLine))
        self._painter.drawText(round(x), round(baseline), text)
        return self._painter.fontMetrics().horizontalAdvance(text)

    def _picture(self, pixels, box):
        self._painter.drawImage(box.x, box.y, to_image(cv2.resize(pixels, box[2:], interpolation=cv2.INTER_AREA)))

    def _fill(self, box, colour):
        self._painter.fillRect(QRect(*box), QColor(colour))
