"""Moves a rendering along with a scroll. Laying a slide out takes many frames, and would leave it trailing behind."""

from dataclasses import replace

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QPainter

from surtitle.api import Box
from surtitle.layout.canvas import to_image
from surtitle.layout.rendering import Rendering
from surtitle.layout.scene import Scene


def carried(earlier: Rendering, scene: Scene) -> Rendering | None:
    """None if the scene has words that `earlier` lacks. A line that has scrolled still has the very same mask."""
    before = {id(item.block.lines[0].mask): item for item in earlier.scene.items}
    steps = {}
    for item in scene.items:
        old = before.get(id(item.block.lines[0].mask))
        if old and replace(item, block=old.block) == old:
            steps[old.block] = item.block.box.relative_to(old.block.box)[:2]
        elif item.is_drawn:
            return None
    if earlier.panel or not earlier.changed or earlier.scene.pixels.shape != scene.pixels.shape:
        return None
    places = [(item.block.box, item.block) for item in earlier.scene.items]
    places += [(each.ink, block) for block, each in earlier.placements.items()]
    image, changed = to_image(scene.pixels), []
    with QPainter(image) as painter:
        for box in earlier.changed:
            _, owner = max(places, key=lambda each: min(each[0].overlap_x(box), each[0].overlap_y(box)))
            if owner in steps:
                there = box.moved(*steps[owner])
                painter.drawImage(QPoint(there.x, there.y), earlier.image, QRect(*box))
                changed.append(there.clipped(Box.of_shape(scene.pixels.shape)))
    return Rendering(image, scene, None, tuple(changed))
