"""A still of the screen as the user sees it."""

import mss
import numpy as np
from mss.exception import ScreenShotError

from surtitle.api import Box, Pixels, SurtitleError


def take_snapshot(box: Box) -> Pixels:
    try:
        with mss.MSS() as screen:
            shot = screen.grab({"left": box.x, "top": box.y, "width": box.width, "height": box.height})
    except ScreenShotError as error:
        raise SurtitleError("Cannot take a picture of the screen: {cause}", error) from error
    return np.array(shot)[..., :3].copy()
