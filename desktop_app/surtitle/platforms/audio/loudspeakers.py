"""The default output device, through the soundcard library. Its calls may hang, so they are for a child process."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from surtitle.api import SurtitleError
from surtitle.api.speech import Samples

_BUFFER_SECONDS = 0.2


@contextmanager
def open_loudspeakers(rate: int) -> Iterator[Callable[[Samples], None]]:
    """Gives the call that plays mono samples. That returns when they are in the device's buffer."""
    try:
        import soundcard  # It connects to the server as it is imported.

        speaker = soundcard.default_speaker()
    except (AssertionError, LookupError, OSError, RuntimeError, TypeError) as error:
        raise SurtitleError("There are no loudspeakers or headphones to play the recording on.") from error
    # Core Audio refuses more than 512 frames, so the device chooses.
    buffer = None if sys.platform == "darwin" else round(_BUFFER_SECONDS * rate)
    try:
        with speaker.player(rate, blocksize=buffer) as player:
            yield player.play
    except (AssertionError, LookupError, RuntimeError, TypeError) as error:
        raise SurtitleError("The sound device has stopped playing. Is it still connected?") from error
