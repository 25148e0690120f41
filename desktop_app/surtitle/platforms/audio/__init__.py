"""Sound from microphones and loudspeakers."""

import sys

from surtitle.platforms.audio.interface import SoundSystem


def open_sound_system() -> SoundSystem:
    if sys.platform == "win32":
        from surtitle.platforms.audio.wasapi import Endpoints
        from surtitle.platforms.audio.windows_sound import WindowsSound

        return WindowsSound(Endpoints())
    if sys.platform == "darwin":
        from surtitle.platforms.audio.mac_sound import MacSound as System
    else:
        from surtitle.platforms.audio.sound_card import SoundCards as System

    return System()
