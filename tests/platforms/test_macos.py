"""The macOS code against stand-ins for Apple's frameworks, with the limits that the real ones have."""

import importlib.util
import sys
import threading
from unittest.mock import MagicMock, Mock

import numpy as np

from surtitle.platforms import permissions
from surtitle.platforms.audio.interface import Device


def test_a_microphone_is_opened_with_a_block_that_core_audio_takes(monkeypatch):
    def recorder(rate, blocksize):
        if blocksize and blocksize > 512:
            raise TypeError("blocksize must be between 15.0 and 512")
        return MagicMock(__enter__=lambda _: Mock(record=lambda frames: np.ones((frames, 2))))

    library = Mock(all_microphones=lambda include_loopback: [Mock(id=73, recorder=recorder)])
    monkeypatch.setitem(sys.modules, "soundcard", library)
    spec = importlib.util.find_spec("surtitle.platforms.audio.sound_card")
    on_a_mac = importlib.util.module_from_spec(spec)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        spec.loader.exec_module(on_a_mac)
    assert next(on_a_mac.SoundCards().record(Device("73", "Headset", loopback=False))).tolist() == [1] * 640


def test_the_camera_waits_for_the_users_answer(monkeypatch):
    answers = []

    def ask(kind, handler):
        threading.Timer(0.3, lambda: (answers.append(True), handler(True))).start()

    device = Mock(requestAccessForMediaType_completionHandler_=ask)
    monkeypatch.setitem(sys.modules, "AVFoundation", Mock(AVCaptureDevice=device))
    monkeypatch.setattr(permissions, "sys", Mock(platform="darwin"))
    permissions.wait_for_camera_permission(threading.Event())
    assert answers == [True]
