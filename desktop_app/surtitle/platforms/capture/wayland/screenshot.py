"""Stills through the Screenshot portal."""

from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import cv2

from surtitle.api import Box, Fix, Pixels, SurtitleError
from surtitle.platforms.capture.screens import Screen
from surtitle.platforms.portal import Portal, RefusedError

# It asks for consent the first time, and some desktops never answer.
_SECONDS_FOR_A_STILL = 30


def take_stills(screens: list[Screen]) -> list[tuple[Box, Pixels]]:
    """The portal gives one picture of all screens, at one scale."""
    picture = _take_screenshot()
    whole = Box.around(screen.points for screen in screens)
    scale = picture.shape[1] / whole.width
    parts = (picture[screen.points.relative_to(whole).scaled(scale).slices] for screen in screens)
    return [
        (screen.pixels, cv2.resize(part, screen.pixels[2:], interpolation=cv2.INTER_AREA))
        for screen, part in zip(screens, parts, strict=True)
    ]


def _take_screenshot() -> Pixels:
    try:
        with closing(Portal("Screenshot")) as portal:
            uri = portal.request("Screenshot", "s", "", seconds=_SECONDS_FOR_A_STILL)["uri"]
    except RefusedError as error:
        raise SurtitleError(
            "The desktop gave no screenshot. Allow Surtitle to take screenshots, in the desktop's settings for apps.",
            Fix.SCREEN_PERMISSION,
        ) from error
    path = Path(url2pathname(urlsplit(uri).path))
    picture = cv2.imread(str(path), cv2.IMREAD_COLOR)
    if picture is None:
        raise SurtitleError("Cannot read the desktop's screenshot, {path}.", path)
    # It was made for us, and GNOME would leave it among the user's pictures.
    path.unlink()
    return picture
