"""The top-level windows in stacking order."""

from contextlib import suppress

from xcffib import shape

from surtitle.platforms.capture.interface import APPLICATION_NAME
from surtitle.platforms.capture.layers import Layer
from surtitle.platforms.capture.x11.display import GONE, CaptureDisplay


def read_layers(display: CaptureDisplay) -> list[Layer]:
    """The visible ones, from the bottom up."""
    our_frames = set()
    for client in display.numbers_of(display.root, "_NET_CLIENT_LIST"):
        with suppress(GONE):
            if display.class_of(client) == APPLICATION_NAME:
                our_frames.add(display.top_level(client))
    layers = []
    for window in display.children(display.root):
        with suppress(GONE):
            geometry = display.geometry(window)
            if geometry.viewable:
                box = geometry.box
                ours = window in our_frames or display.class_of(window) == APPLICATION_NAME
                outline = display.outline(window, box)
                takes_input = display.outline(window, box, shape.SK.Input)
                solid = [part.clipped(other) for part in outline for other in takes_input if part.overlaps(other)]
                layers.append(Layer(window, box, outline, solid, ours, ours and geometry.unmanaged))
    return layers
