"""Capture on macOS, through ScreenCaptureKit."""
