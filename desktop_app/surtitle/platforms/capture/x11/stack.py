"""The top-level windows in stacking order."""

from contextlib import suppress

from xcffib import shape

from surtitle.platforms.capture.interface import APPLICATION_NAME
from surtitle.platforms.capture.layers import Layer
from surtitle.platforms.capture.x11.server import GONE, Server


def read_layers(server: Server) -> list[Layer]:
    """The visible ones, from the bottom up."""
    our_frames = set()
    for client in server.numbers_of(server.root, "_NET_CLIENT_LIST"):
        with suppress(GONE):
            if server.class_of(client) == APPLICATION_NAME:
                our_frames.add(server.top_level(client))
    layers = []
    for window in server.children(server.root):
        with suppress(GONE):
            placement = server.placement(window)
            if placement.viewable:
                box = placement.box
                ours = window in our_frames or server.class_of(window) == APPLICATION_NAME
                outline = server.outline(window, box)
                takes_input = server.outline(window, box, shape.SK.Input)
                solid = [part.clipped(other) for part in outline for other in takes_input if part.overlaps(other)]
                layers.append(Layer(window, box, outline, solid, ours, ours and placement.unmanaged))
    return layers
