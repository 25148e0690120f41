"""PulseAudio and PipeWire, WASAPI and Core Audio, through the soundcard library."""

import sys
from collections.abc import Generator
from contextlib import suppress

from surtitle.api import SurtitleError
from surtitle.api.speech import SAMPLE_RATE, Samples
from surtitle.platforms.audio.interface import Device

_BLOCK = SAMPLE_RATE // 25
# Core Audio refuses more than 512 frames, so the device chooses. To WASAPI it is how much may wait before some is lost.
_BUFFER = {"darwin": None, "win32": SAMPLE_RATE // 2}.get(sys.platform, _BLOCK)


class SoundCards:
    def __init__(self) -> None:
        try:
            import soundcard  # It connects to the server as it is imported.
        except (AssertionError, OSError, RuntimeError) as error:
            advice = " Start PulseAudio or PipeWire." if sys.platform == "linux" else ""
            raise SurtitleError(f"There is no sound server, so only recordings can be captioned.{advice}") from error
        self._library = soundcard

    def devices(self) -> list[Device]:
        microphones = self._library.all_microphones(include_loopback=sys.platform != "darwin")
        return [Device(str(each.id), each.name, each.isloopback) for each in microphones]

    def default(self, loopback: bool) -> Device | None:
        candidates = [each for each in self.devices() if each.loopback == loopback]
        with suppress(AssertionError, IndexError, RuntimeError):  # There is no default.
            usual = str((self._library.default_speaker() if loopback else self._library.default_microphone()).id)
            candidates.sort(key=lambda device: device.id.removesuffix(".monitor") != usual)
        return next(iter(candidates), None)

    def record(self, device: Device) -> Generator[Samples, None, None]:
        """The system converts the sample rate. The channels are mixed here, because WASAPI garbles mono."""
        try:
            microphones = self._library.all_microphones(include_loopback=device.loopback)
            (microphone,) = (each for each in microphones if str(each.id) == device.id)
            with microphone.recorder(SAMPLE_RATE, blocksize=_BUFFER) as recorder:
                while True:
                    yield recorder.record(_BLOCK).mean(axis=1, dtype="float32")
        # The library asserts that a device is still there, and that it knows its format.
        except (AssertionError, IndexError, RuntimeError, TypeError, ValueError) as error:
            raise SurtitleError(
                f"Cannot record from {device.name}. Another program may be using it, or Surtitle may not be allowed to."
            ) from error
