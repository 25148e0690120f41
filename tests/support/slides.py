"""Draws slides whose text is known."""

from dataclasses import dataclass

import cv2
import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from surtitle.layout.canvas import start_painting, to_image, to_pixels
from tests.support.needs import need

FULL_HD = (1920, 1080)


@dataclass(frozen=True)
class Text:
    text: str
    x: float
    baseline: float
    size: int = 40
    colour: str = "#202020"
    bold: bool = False
    anchor: float = 0
    """0 sets the text's left at x, 0.5 its centre and 1 its right."""
    family: str = "Noto Sans"


def background(kind, size=FULL_HD, seed=0):
    width, height = size
    if kind == "gradient":
        corners = np.array([[(110, 50, 20), (120, 40, 90)], [(130, 110, 10), (60, 30, 140)]], np.uint8)
        return cv2.resize(corners, size, interpolation=cv2.INTER_LINEAR)
    if kind == "photo":
        random = np.random.default_rng(seed)
        octaves = [(5, 70), (16, 35), (70, 18), (300, 10)]
        layers = [
            cv2.resize(random.random((cells, cells, 3), np.float32), size, interpolation=cv2.INTER_CUBIC) * gain
            for cells, gain in octaves
        ]
        return np.clip(sum(layers), 0, 255).astype(np.uint8)
    return np.full((height, width, 3), {"light": (250, 250, 250), "dark": (40, 28, 20)}[kind], np.uint8)


def font_of(text):
    need("fonts")
    font = QFont(text.family)
    font.setPixelSize(text.size)
    font.setBold(text.bold)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


def width_of(text):
    start_painting()
    return QFontMetricsF(font_of(text)).horizontalAdvance(text.text)


def draw(texts, on="light", size=FULL_HD):
    start_painting()
    image = to_image(background(on, size) if isinstance(on, str) else on)
    with QPainter(image) as painter:
        for text in texts:
            painter.setFont(font_of(text))
            painter.setPen(QColor(text.colour))
            painter.drawText(QPointF(text.x - text.anchor * width_of(text), text.baseline), text.text)
    return to_pixels(image)


def bullet_slide(title, bullets, on="light", size=40, family="Noto Sans"):
    colour = "#202020" if isinstance(on, str) and on == "light" else "#f5f5f5"
    texts = [Text(title, 120, 170, 64, colour, bold=True, family=family)]
    for row, bullet in enumerate(bullets):
        baseline = 330 + row * 120
        texts += [
            Text("•", 130, baseline, size, colour),
            Text(bullet, 130 + size, baseline, size, colour, family=family),
        ]
    return draw(texts, on)


def compressed(pixels, quality=40, seed=0):
    """As a video call would deliver it."""
    grain = np.random.default_rng(seed).integers(-4, 5, pixels.shape, np.int16)
    noisy = np.clip(pixels + grain, 0, 255).astype(np.uint8)
    return cv2.imdecode(cv2.imencode(".jpg", noisy, [cv2.IMWRITE_JPEG_QUALITY, quality])[1], cv2.IMREAD_COLOR)
