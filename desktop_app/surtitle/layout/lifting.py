"""Lifts pixels off their background, to be put down elsewhere."""

from typing import NamedTuple

import cv2
import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage, QPainter

from surtitle.api import Box, Pixels
from surtitle.layout.channels import distance
from surtitle.layout.rect import Rect

_FRINGE = 2
_NOISE = 10


class Piece(NamedTuple):
    """A part of the frame that is shown in another place."""

    source: Box
    target: Rect

    def draw(self, painter: QPainter, original: Pixels, erased: Pixels) -> None:
        """What erasing took from `source` is what is drawn."""
        box = self.source.padded(_FRINGE).clipped(Box.of_shape(original.shape))
        scale = self.target.width / max(1, self.source.width)
        lifted = _lifted(original[box.slices], erased[box.slices])
        size = max(1, round(scale * box.width)), max(1, round(scale * box.height))
        rows = cv2.resize(lifted, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)
        left, top = (
            self.target.left - scale * (self.source.x - box.x),
            self.target.top - scale * (self.source.y - box.y),
        )
        image = QImage(rows.data, *size, rows.strides[0], QImage.Format.Format_ARGB32_Premultiplied)
        painter.drawImage(QPoint(round(left), round(top)), image)


def _lifted(original: Pixels, background: Pixels) -> Pixels:
    """Premultiplied, so that on the same background it gives the original again."""
    contrast = distance(original, background).astype(np.float32)
    ink, paper = original.astype(np.float32), background.astype(np.float32)
    # No less opaque than it takes to reach the colour from the background's.
    least = np.maximum((paper - ink) / np.maximum(paper, 1), (ink - paper) / np.maximum(255 - paper, 1)).max(axis=2)
    opacity = np.clip(np.maximum(least, contrast / max(_NOISE, contrast.max())), 0, 1)[..., np.newaxis]
    return cv2.convertScaleAbs(np.dstack([ink - (1 - opacity) * paper, 255 * opacity]))
