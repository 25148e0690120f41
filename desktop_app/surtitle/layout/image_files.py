"""Opens image files, within limits."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from surtitle.api import Pixels, SurtitleError, cannot_open, listed, msg

MOST_PIXELS = 64_000_000
LONGEST_SIDE = 30_000
FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "GIF", "TIFF")


def open_picture(path: Path) -> Pixels:
    with opened_image(path) as image:
        return flattened(ImageOps.exif_transpose(image))


@contextmanager
def opened_image(path: Path, content: bytes | None = None) -> Iterator[Image.Image]:
    """Pillow decodes lazily, so damage that the block meets is explained too. `content` stands in for the file."""
    facts = path.name, MOST_PIXELS // 10**6, LONGEST_SIDE
    too_big = msg("{name} is too large. The limit is {area} megapixels, and {side:,} pixels a side.", *facts)
    try:
        file = path.open("rb") if content is None else io.BytesIO(content)
    except OSError as error:
        raise cannot_open(path, error) from error
    try:
        with file, warnings.catch_warnings(action="ignore"), Image.open(file, formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS or max(image.size) > LONGEST_SIDE:
                raise SurtitleError(too_big)
            yield image
    except Image.DecompressionBombError as error:
        raise SurtitleError(too_big) from error
    except UnidentifiedImageError as error:
        raise SurtitleError(
            "{name} is damaged or is not an image. Surtitle reads {names}.", path.name, listed(FORMATS)
        ) from error
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise SurtitleError("{name} is damaged or cut off ({cause}).", path.name, error) from error


def paper_for(rgba: Image.Image) -> int:
    """The grey level behind what is transparent. Light text on nothing was meant for a dark page."""
    pixels = np.asarray(rgba)
    light = pixels[..., 3].mean() < 100 and cv2.mean(pixels, (pixels[..., 3] > 127).astype(np.uint8))[1] > 190
    return 0 if light else 255


def flattened(image: Image.Image) -> Pixels:
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey, not scale it.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = image.convert("RGBA")
        image = Image.alpha_composite(Image.new("RGBA", image.size, (paper_for(image),) * 3), image)
    return cv2.cvtColor(np.asarray(image.convert("RGB")), cv2.COLOR_RGB2BGR)
