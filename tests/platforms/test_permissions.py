import sys
import threading
from unittest.mock import Mock

import pytest

from surtitle.api import Fix, SurtitleError
from surtitle.app import doctor
from surtitle.platforms import camera, permissions
from surtitle.platforms.audio.interface import Device
from surtitle.speech import devices


@pytest.fixture
def mac_that_denies(monkeypatch):
    quartz = Mock(CGPreflightScreenCaptureAccess=lambda: False, CGRequestScreenCaptureAccess=lambda: False)
    monkeypatch.setitem(sys.modules, "Quartz", quartz)
    monkeypatch.setattr(permissions, "sys", Mock(platform="darwin"))
    monkeypatch.setattr(permissions, "_microphone_is_denied", lambda: True)
    monkeypatch.setattr(devices, "list_devices", lambda: [Device("1", "Headset", loopback=False)])


@pytest.mark.parametrize(
    ("source", "fix", "page"),
    [
        ("system", Fix.SCREEN_PERMISSION, "Privacy_ScreenCapture"),
        ("microphone", Fix.MICROPHONE_PERMISSION, "Privacy_Microphone"),
        ("headset", Fix.MICROPHONE_PERMISSION, "Privacy_Microphone"),
    ],
)
def test_denied_sound_leads_to_its_setting(mac_that_denies, source, fix, page):
    with pytest.raises(SurtitleError, match="Surtitle may not") as failure:
        devices.live_sources(source)
    assert failure.value.notice.fixes == (fix,)
    assert permissions.settings_url(fix).endswith(page)
    assert doctor._with_remedy(failure.value.notice, "Try again.").endswith(page)


def test_a_camera_with_no_picture_leads_to_its_setting(monkeypatch):
    for module in (camera, permissions):
        monkeypatch.setattr(module, "sys", Mock(platform="win32"))
    with pytest.raises(SurtitleError, match="privacy settings") as failure:
        next(camera.Device(99).shots(threading.Event()))
    assert [permissions.settings_url(fix) for fix in failure.value.notice.fixes] == ["ms-settings:privacy-webcam"]
