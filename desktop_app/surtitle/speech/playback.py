"""Plays a recording. A child process does it, as a sound driver may hang."""

from collections.abc import Iterator
from contextlib import closing

from surtitle.api import SurtitleError, msg
from surtitle.engines.worker import Worker
from surtitle.engines.worker_main import Ended, Parent
from surtitle.platforms.audio.loudspeakers import open_loudspeakers
from surtitle.speech.recordings import Recording

_RATE = 48_000
_SECONDS_BETWEEN_REPORTS = 0.1
_SECONDS_TO_START, _SECONDS_UNTIL_HUNG = 30, 8


class Player:
    """One thread goes through `positions`. Any may call `stop`."""

    def __init__(self, recording: Recording, start: float) -> None:
        self._worker = Worker(_play, recording, start)

    def positions(self) -> Iterator[float]:
        """Plays to the end, and yields the second that it has reached as it goes."""
        with closing(self._worker) as worker:
            message = worker.start(_SECONDS_TO_START)
            while isinstance(message, float):
                yield message
                message = worker.receive(_SECONDS_UNTIL_HUNG)
        if isinstance(message, Ended) and not worker.interrupted:
            silence = msg("The sound device has stopped playing. Is it still connected?")
            raise SurtitleError(message.notice.message if message.notice else silence)

    def stop(self) -> None:
        self._worker.interrupt()


def _play(parent: Parent, recording: Recording, start: float) -> None:
    """Sends positions, and None at the end."""
    recording.check()
    reported = None
    with open_loudspeakers(_RATE) as play:
        for chunk in recording.sound_from(start, _RATE):
            play(chunk.samples)
            if reported is None or chunk.start >= reported + _SECONDS_BETWEEN_REPORTS:
                parent.send(reported := float(chunk.start))
    if reported is None:
        raise SurtitleError("{name} ends before this line. It may have been changed.", recording.path.name)
    parent.send(None)
