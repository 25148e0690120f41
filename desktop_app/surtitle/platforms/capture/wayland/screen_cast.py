"""One session of the ScreenCast portal. It runs on its own thread, because the user may take long to choose."""

import threading
from collections.abc import Callable
from contextlib import closing, suppress
from enum import IntFlag

from surtitle.api import SurtitleError, msg
from surtitle.platforms.capture.interface import Frame
from surtitle.platforms.capture.latest_frame import LatestFrame, Waker
from surtitle.platforms.capture.wayland.pipewire import SharingStoppedError, VideoStream
from surtitle.platforms.portal import Options, Portal, RefusedError

_FIRST_VERSION_THAT_RESTORES = 4
_PERSIST_UNTIL_REVOKED = 2
_NOTHING_SHARED = msg(
    "The desktop shared nothing. Start again, and choose a window or a screen. "
    "If you did choose one, the desktop's portal has failed: update it, or log in to an X11 session."
)


class Sources(IntFlag):
    SCREENS = 1
    WINDOWS = 2


class ScreenCast:
    """`token` repeats an earlier choice, once. `keep_token` is given the one for next time."""

    def __init__(self, waker: Waker, sources: Sources, token: str | None, keep_token: Callable[[str], None]) -> None:
        self._latest = LatestFrame(waker.wake)
        self._portal = Portal("ScreenCast")
        self._thread = threading.Thread(target=self._run, args=(sources, token, keep_token), name="cast", daemon=True)
        self._thread.start()

    def grab(self) -> Frame:
        return Frame.at_origin(self._latest.latest())

    def close(self) -> None:
        self._portal.interrupt()
        self._thread.join()

    def _run(self, sources: Sources, token: str | None, keep_token: Callable[[str], None]) -> None:
        try:
            with closing(self._portal) as portal, suppress(InterruptedError):
                session = portal.create_session()
                portal.request("SelectSources", "o", session, options=self._wishes(sources, token))
                granted = portal.request("Start", "os", session, "")
                if next_token := granted.get("restore_token"):
                    keep_token(next_token)
                (remote,) = portal.call("OpenPipeWireRemote", "oa{sv}", session, {})
                with closing(VideoStream(remote.to_raw_fd(), granted["streams"][0][0], self._latest)):
                    portal.next_signal()  # The only one is the session's "Closed".
                    self._latest.fail(SharingStoppedError())
        except RefusedError:
            self._latest.fail(SurtitleError(_NOTHING_SHARED))
        except Exception as error:
            self._latest.fail(error)

    def _wishes(self, sources: Sources, token: str | None) -> Options:
        wishes: Options = {"types": ("u", int(sources) & self._portal.property("AvailableSourceTypes"))}
        if self._portal.version >= _FIRST_VERSION_THAT_RESTORES:
            wishes["persist_mode"] = ("u", _PERSIST_UNTIL_REVOKED)
            if token:
                wishes["restore_token"] = ("s", token)
        return wishes
