"""Capture on Wayland, through the ScreenCast and Screenshot portals and PipeWire."""
