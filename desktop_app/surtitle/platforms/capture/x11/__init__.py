"""Capture on X11, through Composite and Damage."""
