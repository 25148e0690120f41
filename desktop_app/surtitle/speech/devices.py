"""Microphones and the computer's own sound as sources.

A child process records, so that a driver that hangs or a server that goes away costs only a restart.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cache

import numpy as np

from surtitle.api import Notice, SurtitleError, msg, sentences
from surtitle.api.speech import SAMPLE_RATE, Samples
from surtitle.engines.worker import Worker, ask_once
from surtitle.engines.worker_main import Ended, Parent
from surtitle.layout.cues import clock
from surtitle.platforms.audio import open_sound_system
from surtitle.platforms.audio.interface import Device, SoundSystem
from surtitle.platforms.permissions import require_sound_permission
from surtitle.speech.events import Speaker, Trouble, change_of_trouble
from surtitle.speech.sources import Chunk
from surtitle.speech.timeline import Gap, Timeline

MICROPHONE, SYSTEM, BOTH = "microphone", "system", "both"
_TITLES = {MICROPHONE: msg("the microphone"), SYSTEM: msg("this computer")}
_SECONDS_BETWEEN_LOOKS = 0.5
_SECONDS_TO_START, _SECONDS_UNTIL_HUNG = 20, 4
_SECONDS_TO_SHOW_A_GAP = 20
_NO_SOUND = 1e-5
# A call has long silences, but one at the very start usually means the wrong device.
_FIRST_SILENCE, _LATER_SILENCE = 8, 30


@dataclass(frozen=True)
class LiveDevice:
    wanted: str
    """MICROPHONE or SYSTEM, which follow the default, or a device's id."""
    title: str
    began: Callable[[], float]
    """The time on the monotonic clock from which all of a meeting's sources count. The first call sets it."""
    speaker: Speaker = Speaker.UNKNOWN
    live: bool = True

    def chunks(self, stopped: threading.Event) -> Iterator[Chunk | Trouble]:
        trouble, silent_until, gap_shown_until = "", float(_FIRST_SILENCE), 0.0
        muted = msg("No sound is coming from {device}. Is it muted?", self.title)
        for item in self._timed(stopped):
            now = trouble
            match item:
                case Notice():
                    now, gap_shown_until = sentences(item.message, msg("Captions resume when it is back.")), 0.0
                case Gap(start, seconds):
                    gap = self.title, seconds, clock(start)
                    lost = msg("The sound from {device} was lost for {seconds:.1f} s at {time}.", *gap)
                    now = sentences(lost, msg("Anything said then has no caption."))
                    gap_shown_until = start + seconds + _SECONDS_TO_SHOW_A_GAP
                case Chunk(start, samples):
                    yield item
                    if np.abs(samples).max() > _NO_SOUND:
                        silent_until = start + _LATER_SILENCE
                    if start >= gap_shown_until:
                        now = muted if start > silent_until else ""
            yield from change_of_trouble(trouble, now)
            trouble = now

    def _timed(self, stopped: threading.Event) -> Iterator[Chunk | Gap | Notice]:
        timeline, began = Timeline(), self.began()
        for message in self._messages(stopped):
            if isinstance(message, Notice):
                yield from timeline.flush()
                yield message
            else:
                yield from timeline.place(message[0] - began, message[1])
        yield from timeline.flush()

    def _messages(self, stopped: threading.Event) -> Iterator[tuple[float, Samples] | Notice]:
        while not stopped.is_set():
            with closing(Worker(_record, self.wanted, self.title, public_start=True)) as worker:
                message = worker.start(_SECONDS_TO_START)
                while not isinstance(message, Ended):
                    yield message
                    if stopped.is_set():
                        return
                    message = worker.receive(_SECONDS_UNTIL_HUNG)
            yield Notice(msg("The sound from {device} has stopped.", self.title))
            stopped.wait(1)


def live_sources(name: str) -> list[LiveDevice]:
    """Takes MICROPHONE, SYSTEM, BOTH, or part of a device's name. Raises without a sound server or a permission."""
    devices, folded, began = list_devices(), name.casefold(), cache(time.monotonic)
    for kind in _TITLES:
        if folded in (kind, BOTH):
            require_sound_permission(loopback=kind == SYSTEM)
    if folded == BOTH:
        speakers = {SYSTEM: Speaker.OTHERS, MICROPHONE: Speaker.YOU}
        return [LiveDevice(kind, _TITLES[kind], began, speaker) for kind, speaker in speakers.items()]
    if folded in _TITLES:
        return [LiveDevice(folded, _TITLES[folded], began)]
    matches = [each for each in devices if folded in f"{each.id}\n{each.name}".casefold()]
    matches = [each for each in matches if folded in (each.id.casefold(), each.name.casefold())] or matches
    if len(matches) != 1:
        names = ", ".join([MICROPHONE, SYSTEM, BOTH, *(f"“{each.name}” ({each.id})" for each in matches or devices)])
        if matches:
            raise SurtitleError("Several devices match “{name}”. Choose: {names}.", name, names)
        raise SurtitleError("No device matches “{name}”. Choose: {names}.", name, names)
    require_sound_permission(matches[0].loopback)
    return [LiveDevice(matches[0].id, matches[0].name, began)]


def list_devices() -> list[Device]:
    reply: list[Device] | Ended = ask_once(_list, seconds=_SECONDS_TO_START, public_start=True)
    if isinstance(reply, Ended):
        raise SurtitleError(reply.notice.message if reply.notice else "The sound server does not answer.")
    return reply


def try_recording(device: Device) -> None:
    """Raises unless a block of sound, or of silence, arrives from the device."""
    require_sound_permission(device.loopback)
    reply = ask_once(_record, device.id, device.name, seconds=_SECONDS_TO_START, public_start=True)
    if not isinstance(reply, tuple):
        silence = msg("No sound comes from {device}.", device.name)
        raise SurtitleError(reply.message if isinstance(reply, Notice) else silence)


def _list(parent: Parent) -> None:
    parent.send(open_sound_system().devices())


def _record(parent: Parent, wanted: str, title: str) -> None:
    """Sends blocks with the times at which they began, and a Notice twice a second while there are none."""
    system = open_sound_system()
    while True:
        try:
            _record_while_current(parent, system, wanted, title)
        except SurtitleError as error:
            parent.send(error.notice)
            time.sleep(_SECONDS_BETWEEN_LOOKS)


def _record_while_current(parent: Parent, system: SoundSystem, wanted: str, title: str) -> None:
    def current() -> Device | None:
        if wanted in _TITLES:
            return system.default(loopback=wanted == SYSTEM)
        return next((each for each in system.devices() if each.id == wanted), None)

    if not (device := current()):
        raise SurtitleError("The sound device for {device} is not connected.", title)
    next_look = 0.0
    with closing(system.record(device)) as blocks:
        for samples in blocks:
            now = time.monotonic()
            parent.send((now - len(samples) / SAMPLE_RATE, samples))
            if now > next_look:
                next_look = now + _SECONDS_BETWEEN_LOOKS
                # The user answers the system's question after the recording has begun.
                require_sound_permission(device.loopback)
                if current() != device:
                    return
