"""Streams of pictures of a window, or of part of a display."""

import os
from collections.abc import Collection
from typing import Any

import cv2
import numpy as np
import ScreenCaptureKit
from CoreMedia import CMSampleBufferGetImageBuffer, CMTimeMake
from Quartz import (
    CGRectMake,
    CVPixelBufferGetBaseAddress,
    CVPixelBufferGetBytesPerRow,
    CVPixelBufferGetHeight,
    CVPixelBufferGetWidth,
    CVPixelBufferLockBaseAddress,
    CVPixelBufferUnlockBaseAddress,
    kCGColorSpaceSRGB,
    kCVPixelBufferLock_ReadOnly,
    kCVPixelFormatType_32BGRA,
)

from surtitle.api import Box, SurtitleError
from surtitle.platforms.capture.interface import WindowGoneError
from surtitle.platforms.capture.latest_frame import FRAMES_A_SECOND, LatestFrame
from surtitle.platforms.capture.screens import Screen
from surtitle.platforms.screen_capture_kit import Stream, shareable_content


def stream_window(window_id: int, size: Box, latest: LatestFrame) -> Stream:
    window = next((each for each in shareable_content().windows() if each.windowID() == window_id), None)
    if window is None:
        raise WindowGoneError
    configuration = _configure(size)
    configuration.setScalesToFit_(True)
    if configuration.respondsToSelector_("setIgnoreShadowsSingleWindow:"):  # From macOS 14.
        configuration.setIgnoreShadowsSingleWindow_(True)
    return _start(
        ScreenCaptureKit.SCContentFilter.alloc().initWithDesktopIndependentWindow_(window), configuration, latest
    )


def stream_display(
    display_id: int, screen: Screen, region: Box, latest: LatestFrame, keeping: Collection[int] = ()
) -> Stream:
    """Without our windows, apart from those in `keeping`."""
    content = shareable_content()
    display = next((each for each in content.displays() if each.displayID() == display_id), None)
    if display is None:
        raise SurtitleError("The screen is no longer connected.")
    excluded = [each for each in content.applications() if each.processID() == os.getpid()]
    kept = [each for each in content.windows() if excluded and each.windowID() in keeping]
    content_filter = ScreenCaptureKit.SCContentFilter.alloc().initWithDisplay_excludingApplications_exceptingWindows_(
        display, excluded, kept
    )
    configuration = _configure(region)
    points = (length / screen.scale for length in region.relative_to(screen.pixels))
    configuration.setSourceRect_(CGRectMake(*points))
    return _start(content_filter, configuration, latest)


def _configure(size: Box) -> Any:
    configuration = ScreenCaptureKit.SCStreamConfiguration.alloc().init()
    configuration.setWidth_(size.width)
    configuration.setHeight_(size.height)
    configuration.setPixelFormat_(kCVPixelFormatType_32BGRA)
    # Qt paints in sRGB. In the display's own colours, the overlay would not match the slide.
    configuration.setColorSpaceName_(kCGColorSpaceSRGB)
    configuration.setShowsCursor_(False)
    configuration.setMinimumFrameInterval_(CMTimeMake(1, FRAMES_A_SECOND))
    return configuration


def _start(content_filter: Any, configuration: Any, latest: LatestFrame) -> Stream:
    kind = ScreenCaptureKit.SCStreamOutputTypeScreen
    return Stream(content_filter, configuration, kind, lambda sample: _deliver(sample, latest), latest.fail)


def _deliver(sample: Any, latest: LatestFrame) -> None:
    image = CMSampleBufferGetImageBuffer(sample)
    if image is None:  # Nothing has changed.
        return
    CVPixelBufferLockBaseAddress(image, kCVPixelBufferLock_ReadOnly)
    try:
        height, stride = CVPixelBufferGetHeight(image), CVPixelBufferGetBytesPerRow(image)
        memory = np.frombuffer(CVPixelBufferGetBaseAddress(image).as_buffer(height * stride), np.uint8)
        rows = memory.reshape(height, -1, 4)[:, : CVPixelBufferGetWidth(image)]
        latest.put(cv2.cvtColor(rows, cv2.COLOR_BGRA2BGR))
    finally:
        CVPixelBufferUnlockBaseAddress(image, kCVPixelBufferLock_ReadOnly)
