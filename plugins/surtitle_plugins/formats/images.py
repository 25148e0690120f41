"""Image files. The text is redrawn as the overlay draws it, and every other pixel is kept."""

import shutil
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps, ImageSequence, JpegImagePlugin

from surtitle.api import Box, Language, Pixels, msg
from surtitle.api.documents import Content, Omission, Passage, PictureBlock, PlainDocument, Source, words_of
from surtitle.layout.image_files import flattened, opened_image, paper_for
from surtitle.layout.rect import Rect
from surtitle_plugins.formats.memory import PIXEL_COST, require_memory

# For each EXIF orientation, the turn that takes an upright picture back to how it is stored.
_AS_STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}
_KEPT_MODES = ("1", "L", "LA", "RGB", "RGBA", "CMYK", "I;16")
_WIDEST_STROKE, _FAINT = 15, 16


class ImagePage:
    def __init__(self, image: Image.Image, source: Source) -> None:
        self._upright = ImageOps.exif_transpose(image)
        self._turn = _AS_STORED.get(image.getexif().get(ExifTags.Base.Orientation, 1))
        self._pixels = flattened(self._upright)
        self.picture = source.read_picture(self._pixels)

    def drawn(self, texts: Sequence[Content | None], target: Language, bilingual: bool) -> tuple[Image.Image, bool]:
        """As it is stored, and whether any pixel has changed."""
        drawn = self.picture.draw(texts, target, bilingual)
        changed = (drawn != self._pixels).any(axis=2)
        image = _retouched(self._upright, drawn, changed)
        return image if self._turn is None else image.transpose(self._turn), bool(changed.any())


class ImageDocument(PlainDocument):
    suits_bilingual = True

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._path = source.path
        with opened_image(source.path) as image:
            paged = image.format == "TIFF"
            # A camera's JPEG may hold previews, which are not frames to anyone who looks at it.
            if not paged and image.format != "MPO" and getattr(image, "is_animated", False):
                self.omissions = [
                    Omission(msg("Further frames"), msg("Only an animation's first frame is translated and kept."))
                ]
            self._options = saving_options(image, source.path.read_bytes)
            if paged:
                pixels = sum(page.width * page.height for page in ImageSequence.Iterator(image))
                require_memory(PIXEL_COST * pixels, source.path.name)
            self._frames = [ImagePage(each, source) for each in (ImageSequence.Iterator(image) if paged else [image])]
        self.passages = [
            Passage(content, self._place(page), page, areas=((page, _area_of(block)),))
            for page, frame in enumerate(self._frames, 1)
            for content, block in zip(frame.picture.contents, frame.picture.blocks, strict=True)
        ]

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        pending = iter(translations)
        images, omissions, untouched = [], [], not self.omissions
        for page, frame in enumerate(self._frames, 1):
            old = frame.picture.texts
            texts = list(islice(pending, len(old)))
            image, changed = frame.drawn(texts, target, bilingual)
            images.append(image)
            untouched &= not changed
            if not changed and any(text and words_of(text) != was for text, was in zip(texts, old, strict=True)):
                reason = msg("The translation could not be drawn. A font for {target} may be missing.", target.name)
                omissions.append(Omission(self._place(page), reason))
        if untouched:
            shutil.copyfile(self._path, path)
        else:
            images[0].save(path, **self._options, save_all=len(images) > 1, append_images=images[1:])
        return omissions

    def _place(self, page: int) -> str:
        return msg("Page {number}", page) if len(self._frames) > 1 else msg("Image")


open_image = ImageDocument


def _area_of(block: PictureBlock) -> Rect:
    return Rect.of(Box.around(line.box for line in block.lines))


def saving_options(image: Image.Image, read: Callable[[], bytes]) -> dict[str, Any]:
    options = {"format": image.format} | {key: image.info[key] for key in ("dpi", "icc_profile") if key in image.info}
    # A TIFF's tags describe its own strips, and Pillow has already turned it upright.
    if image.format != "TIFF" and (exif := image.getexif()):
        options["exif"] = exif
    if isinstance(image, JpegImagePlugin.JpegImageFile):
        options |= {"format": "JPEG", "qtables": image.quantization, "subsampling": JpegImagePlugin.get_sampling(image)}
    elif image.format == "WEBP":
        options |= {"lossless": b"VP8L" in read(), "quality": 92}
    return options


def _retouched(original: Image.Image, drawn: Pixels, changed: Pixels) -> Image.Image:
    patch = Image.fromarray(cv2.cvtColor(drawn, cv2.COLOR_BGR2RGB))
    if original.has_transparency_data:
        image = original.convert("LA" if original.mode == "LA" else "RGBA")
        # Old and new letters coincide here and there, and those pixels are text too.
        changed = cv2.dilate(changed.astype(np.uint8), np.ones((_WIDEST_STROKE,) * 2, np.uint8)) > 0
        patch = _lifted_off_the_paper(patch, image.convert("RGBA"), changed)
    elif original.mode in _KEPT_MODES:
        image = original.copy()
    else:
        image = patch.convert("L") if original.mode.startswith("I") else patch
    if image.mode == "I;16":
        return Image.fromarray(np.where(changed, np.asarray(patch.convert("L"), np.uint16) * 257, np.asarray(image)))
    image.paste(patch.convert(image.mode, dither=Image.Dither.NONE), mask=Image.fromarray(changed))
    return image


def _lifted_off_the_paper(flat: Image.Image, original: Image.Image, changed: Pixels) -> Image.Image:
    """Undoes the flattening: behind the text, the picture is as transparent as it is around the text."""
    paper = paper_for(original)
    behind = cv2.inpaint(np.asarray(original.getchannel("A")), changed.astype(np.uint8), 1, cv2.INPAINT_NS)
    ink = np.asarray(flat)[changed].astype(np.float32) - paper
    # A coloured shape under the text stays solid, however near to its edge the text is.
    solid = cv2.morphologyEx(np.asarray(original.getchannel("A")), cv2.MORPH_OPEN, np.ones((_WIDEST_STROKE,) * 2))
    strength = np.abs(ink).max(axis=1)
    alpha = np.maximum.reduce([behind[changed], strength, solid[changed] * (strength > _FAINT)])[:, None]
    lifted = np.array(original)
    lifted[changed] = np.hstack([paper + ink * 255 / np.maximum(alpha, 1), alpha]).round()
    return Image.fromarray(lifted)
