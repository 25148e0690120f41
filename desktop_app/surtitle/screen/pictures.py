"""Still pictures: translating, drawing and saving."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import cv2
from PIL import Image

from surtitle.api import Box, Language, Notice, Pixels, SurtitleError
from surtitle.api.documents import Content, words_of
from surtitle.layout.canvas import start_painting, to_pixels
from surtitle.layout.image_files import FORMATS
from surtitle.layout.rendering import render
from surtitle.layout.scene import Item, Mode, Scene
from surtitle.layout.text import Block
from surtitle.layout.titles import Titles
from surtitle.screen.visible_blocks import item_for
from surtitle.storage.files import replacing
from surtitle.storage.settings import Settings
from surtitle.translation.segments import Translation


@dataclass(frozen=True, eq=False)
class ReadPicture:
    """A picture and the text in it. It is an `api.documents.Picture`."""

    pixels: Pixels
    blocks: Sequence[Block]
    smallest_text: int = Settings().smallest_text
    notify: Callable[[Notice], None] = lambda notice: None
    font: str = ""
    titles: Titles = field(default_factory=Titles)
    """Shared by the pictures of one document."""
    program: tuple[Pixels, Box] | None = None
    """If `pixels` are a slide that was found in a larger picture: that picture, and the slide's place in it."""

    @property
    def boxes(self) -> list[Box]:
        """Where the blocks are in the whole picture."""
        return [block.box.moved(*self.program[1][:2]) if self.program else block.box for block in self.blocks]

    @property
    def texts(self) -> list[str]:
        return [block.text for block in self.blocks]

    @property
    def contents(self) -> list[Content]:
        return [block.marked.content for block in self.blocks]

    def draw(self, translations: Sequence[str | Content | None], target: Language, bilingual: bool = False) -> Pixels:
        items = (_item(block, each) for block, each in zip(self.blocks, translations, strict=True))
        return self._render(items, target, Mode.BOTH if bilingual else Mode.TRANSLATION)

    def draw_checked(self, translations: Sequence[Translation | None], target: Language) -> Pixels:
        """With a line under each translation in which the checks found a fault, and under what has none."""
        return self._render(map(item_for, self.blocks, translations), target, Mode.TRANSLATION)

    def _render(self, items: Iterable[Item], target: Language, mode: Mode) -> Pixels:
        start_painting()
        scene = Scene(self.pixels, tuple(items), target)
        rendering = render(scene, mode, self.smallest_text, font=self.font, titles=self.titles)
        if rendering.notice:
            self.notify(rendering.notice)
        if not self.program:
            return to_pixels(rendering.image)
        whole = self.program[0].copy()
        whole[self.program[1].slices] = to_pixels(rendering.image)
        return whole


def _item(block: Block, translation: str | Content | None) -> Item:
    text, content = (words_of(translation), translation) if isinstance(translation, tuple) else (translation, ())
    return Item(block, None if text == block.text else text, content=content)


def save_picture(pixels: Pixels, path: Path, original: Path | None = None) -> None:
    image_format = writable_format(path, original)
    with replacing(path) as scratch:
        Image.fromarray(cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB)).save(scratch, image_format, quality=95)


def writable_format(path: Path, original: Path | None) -> str:
    if original and original.exists() and path.exists() and path.samefile(original):
        raise SurtitleError("{path} is the original, which Surtitle never changes. Choose another name.", path)
    image_format = Image.registered_extensions().get(path.suffix.lower())
    if image_format not in FORMATS:
        raise SurtitleError("Cannot save an image as {name}. End the name in .png or .jpg.", path.name)
    return image_format
