"""Streams from ScreenCaptureKit, which gives both the picture and the sound of a Mac."""

import queue
from collections.abc import Callable
from typing import Any

import objc
import ScreenCaptureKit
from Foundation import NSObject

from surtitle.api import SurtitleError
from surtitle.platforms.permissions import require_screen_permission, screen_denied

_SECONDS_FOR_A_REPLY = 10
_PROTOCOLS = [objc.protocolNamed(name) for name in ("SCStreamOutput", "SCStreamDelegate")]


class SurtitleStreamListener(NSObject, protocols=_PROTOCOLS):  # type: ignore[misc, call-arg]
    """Objective-C has one namespace for all classes, hence the name. Called on the system's threads."""

    def stream_didOutputSampleBuffer_ofType_(self, stream: Any, sample: Any, kind: int) -> None:
        try:
            if kind == self.kind:
                self.on_sample(sample)
        except Exception as error:  # It would end the process if it reached the caller.
            self.on_failure(error)

    def stream_didStopWithError_(self, stream: Any, error: Any) -> None:
        self.on_failure(_explain(error))


class Stream:
    def __init__(
        self,
        content_filter: Any,
        configuration: Any,
        kind: int,
        on_sample: Callable[[Any], None],
        on_failure: Callable[[Exception], None],
    ) -> None:
        # The stream does not keep its listener alive.
        self._listener = listener = SurtitleStreamListener.alloc().init()
        listener.kind, listener.on_sample, listener.on_failure = kind, on_sample, on_failure
        self._stream = ScreenCaptureKit.SCStream.alloc().initWithFilter_configuration_delegate_(
            content_filter, configuration, listener
        )
        # Without an output for pictures, a stream of sound logs each one that it drops.
        for output in {ScreenCaptureKit.SCStreamOutputTypeScreen, kind}:
            added, error = self._stream.addStreamOutput_type_sampleHandlerQueue_error_(listener, output, None, None)
            if not added:
                raise _explain(error)
        _await(self._stream.startCaptureWithCompletionHandler_)

    def close(self) -> None:
        self._listener.kind = None
        self._listener.on_failure = lambda error: None
        # The handler keeps the stream and its listener alive until the last sample has been delivered.
        self._stream.stopCaptureWithCompletionHandler_(self._on_stopped)

    def _on_stopped(self, error: Any) -> None:
        """Its only complaint can be that it had stopped already."""


def shareable_content() -> Any:
    """Every display, application and window, including those on other Spaces."""
    require_screen_permission()
    return _await(ScreenCaptureKit.SCShareableContent.getShareableContentWithCompletionHandler_)[0]


def _await(start: Callable[[Callable[..., None]], None]) -> list[Any]:
    """The results that a completion handler is given before its last argument, the error."""
    replies: queue.SimpleQueue[tuple[Any, ...]] = queue.SimpleQueue()
    start(lambda *reply: replies.put(reply))
    try:
        *results, error = replies.get(timeout=_SECONDS_FOR_A_REPLY)
    except queue.Empty:
        raise SurtitleError("The screen recording service of macOS does not answer. Log out and in again.") from None
    if error:
        raise _explain(error)
    return results


def _explain(error: Any) -> SurtitleError:
    if error.code() == ScreenCaptureKit.SCStreamErrorUserDeclined:
        return screen_denied()
    return SurtitleError("macOS stopped the recording: {cause}", error.localizedDescription())
