"""Lines of text drawn at random in many fonts, with how each column was set."""

import random
import subprocess
import unicodedata
from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import regex
from PIL import Image, ImageDraw, ImageFont

from surtitle.api import Box

SANS = """Carlito, Carlito, Carlito, Liberation Sans, Liberation Sans, Liberation Sans, Noto Sans, Noto Sans, Open Sans,
    Roboto, Roboto Condensed, Lato, Inter, DejaVu Sans, Cabin, Cantarell, Clear Sans, Comic Neue, FreeSans, Gillius ADF,
    Go, Karla, Latin Modern Sans, CMU Bright, League Spartan, Liberation Sans Narrow, Manrope, Oxygen-Sans, PT Sans,
    Quicksand, URW Gothic"""
SERIF = """Liberation Serif, Liberation Serif, Liberation Serif, Caladea, Caladea, Noto Serif, DejaVu Serif, C059, P052,
    Charis SIL, EB Garamond, Gentium Basic, Latin Modern Roman, Linux Libertine O, PT Serif, Roboto Slab, URW Bookman,
    Vollkorn"""
MONO = """Liberation Mono, Liberation Mono, DejaVu Sans Mono, Fira Code, Hack, Inconsolata, Inconsolata, JetBrains Mono,
    FreeMono, Nimbus Mono PS, Latin Modern Mono, CMU Typewriter Text, Go Mono, Noto Sans Mono, Oxygen Mono, PT Mono,
    mononoki, Agave, Anonymous Pro, Courier Prime Code, Fantasque Sans Mono, Fira Code, Hermit, League Mono, Monoid,
    M PLUS Code Latin 60, Noto Mono, Ricty Diminished, JetBrains Mono, Noto Sans Mono"""
MATHS = "Latin Modern Math, Latin Modern Math, STIX Math, TeX Gyre Termes Math, TeX Gyre Pagella Math"
OTHER_SCRIPTS = {
    "zh": ("Noto Sans CJK SC, Noto Sans CJK SC, WenQuanYi Micro Hei", "Noto Serif CJK SC, AR PL UMing CN"),
    "ja": ("Noto Sans CJK JP, Noto Sans CJK JP, IPAPGothic", "Noto Serif CJK JP, IPAPMincho"),
    "ko": ("Noto Sans CJK KR, NanumGothic, NanumBarunGothic", "Noto Serif CJK KR, NanumMyeongjo"),
    "ru": ("Carlito, Liberation Sans, Noto Sans, Roboto, PT Sans", "Liberation Serif, Noto Serif, PT Serif"),
    "vi": ("Carlito, Liberation Sans, Noto Sans, Roboto", "Liberation Serif, Noto Serif"),
    "ar": ("Noto Sans Arabic, DejaVu Sans", "Noto Naskh Arabic"),
    "hi": ("Noto Sans Devanagari", "Noto Serif Devanagari"),
    "th": ("Noto Sans Thai, Noto Looped Thai", "Noto Serif Thai"),
    "bo": ("Noto Serif Tibetan", "Noto Serif Tibetan"),
}
_LANGUAGES = {
    "en": 44,
    "de": 8,
    "fr": 4,
    "es": 4,
    "zh": 10,
    "ja": 8,
    "ko": 4,
    "ru": 4,
    "vi": 1.5,
    "ar": 1.5,
    "hi": 1,
    "th": 1,
    "bo": 0.5,
}
_SEMIBOLD = 180  # On Fontconfig's scale.
_SOURCE = Path(__file__).parents[2] / "desktop_app"


class Font(NamedTuple):
    path: str
    index: int
    bold: bool
    italic: bool


class Piece(NamedTuple):
    text: str
    font: Font
    traits: tuple[bool, bool, bool, bool, bool]
    """Bold, italic, serif, mono and maths."""
    scale: float = 1
    rise: float = 0


class LineMaker:
    def __init__(self, data, font_folders, seed):
        self._random = random.Random(seed)
        self._fonts = _fonts_in(tuple(font_folders))
        self._variant = 0
        """Chooses among a family's weights, alike for the whole line."""
        self._texts = {code: Path(data, f"text/{code}.txt").read_text().splitlines() for code in _LANGUAGES}
        lines = (line.strip() for path in sorted(_SOURCE.rglob("*.py"))[::4] for line in path.read_text().splitlines())
        self._code = [line for line in lines if line.isascii() and len(line) > 3]

    def make(self):
        """A picture, a loose box, the traits at each of the picture's columns, the size and the baseline."""
        chance = self._random
        size = round(12 * 5 ** chance.random())
        cover, traits, baseline = self._drawn(self._pieces(), size)
        paper, colours = self._colours()
        ink = np.full((cover.shape[1], 3), colours[0], np.float32)
        if (kind := chance.random()) < 0.2:  # Code and emphasis often have a colour of their own.
            ink[traits[:, chance.choice([0, 3, 3])] == 1] = colours[1]
        elif kind < 0.35:
            start = chance.randrange(len(ink))
            ink[start : start + chance.randrange(len(ink))] = colours[1]
        pixels = (paper + cover[..., None] ** chance.uniform(0.8, 1.2) * (ink - paper)).astype(np.uint8)
        scale = chance.uniform(max(0.5, 8 / size), 0.9) if chance.random() < 0.45 else 1
        box = Box(*cv2.boundingRect((cover > 0.3).astype(np.uint8))).padded(size / 5).scaled(scale)
        pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        if chance.random() < (0.8 if scale < 1 else 0.15):
            pixels = cv2.imdecode(
                cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, chance.randint(35, 85)])[1], 1
            )
        traits = traits[np.arange(pixels.shape[1]) * len(traits) // pixels.shape[1]]
        return pixels, box, traits, size * scale, baseline * scale

    def _pieces(self):
        chance = self._random
        self._variant = chance.randrange(10**6)
        (code,) = chance.choices(list(_LANGUAGES), _LANGUAGES.values())
        serif, bold, italic = chance.random() < 0.25, chance.random() < 0.27, chance.random() < 0.1
        latin = self._family(SERIF if serif else SANS)
        family = self._family(OTHER_SCRIPTS[code][serif]) if code in OTHER_SCRIPTS else latin
        mono = self._family(MONO)
        if (kind := chance.random()) < 0.14:
            text = chance.choice(self._code)[: chance.randint(3, 45)] if kind < 0.08 else self._words("en")
            return [self._piece(text, mono, bold and kind < 0.05, italic, mono=True)]
        if kind < 0.18:
            return self._formula(latin, serif, 6)
        if kind < 0.21:
            return [self._piece(chance.choice(self._code)[: chance.randint(3, 45)], latin, bold, italic, serif)]
        pieces = [self._piece(self._words(code, chance.choice([2, 4, 7])), family, bold, italic, serif)]
        is_technical = chance.random() < 0.25
        for _ in range(chance.choice([0, 0, 1, 1, 2]) + is_technical):
            words, space = self._words(code, 3), self._piece(" ", latin, bold, italic, serif)
            if (kind := chance.random() * (0.42 if is_technical else 1)) < 0.12:
                other = self._formula(latin, serif, chance.choice([1, 3]))
            elif kind < 0.36:
                name = chance.choice(regex.findall(r"[\w.()-]+", chance.choice(self._code)) or ["x"])
                text = name if chance.random() < 0.5 else self._words("en", chance.choice([1, 1, 2]))
                typed = self._piece(text, mono, chance.random() < 0.15, False, mono=True)
                other = [typed._replace(scale=min(1, chance.uniform(0.82, 1.15)))]
            elif kind < 0.4:
                raised = self._piece(chance.choice(["st", "nd", "rd", "th", "®", "TM"]), latin, bold, italic, serif)
                other = [space._replace(text=str(chance.randint(1, 30))), raised._replace(scale=0.62, rise=0.33)]
            elif kind < 0.55:
                other = [self._piece(self._words("en", 2), latin, bold, italic, serif)]
            else:
                other = [self._piece(words, family, bold != (kind < 0.85), italic != (kind > 0.8), serif)]
            after = [space, self._piece(self._words(code, 3), family, bold, italic, serif)]
            pieces = [*other, space, *pieces] if chance.random() < 0.3 else [*pieces, space, *other, *after]
        return pieces

    def _words(self, code, most=7):
        chance = self._random
        line = chance.choice(self._texts[code])
        if code in ("hi", "th", "bo", "ar"):  # These fonts have no Latin letters.
            line = regex.sub(r"[!-~“”]", "", line)
        words = regex.findall(r"\X{1,3}" if code in ("zh", "ja", "th", "bo") else r"\S+\s*", line) or ["1"]
        start = chance.randrange(len(words))
        text = "".join(words[start : start + chance.randint(1, most)]).strip()
        if (kind := chance.random()) < 0.05 and code == "en":
            return (
                f"{chance.choice(['', '$', 'Q', 'v', '('])}{chance.randint(1, 2030)}{chance.choice('%.,:-/)')} {text}"
            )
        return text.upper() if kind < 0.14 else text.title() if kind < 0.34 else text or "1"

    def _formula(self, family, serif, most):
        """In a maths font, or in the text's own italics, as Beamer and people without an equation editor set it."""
        chance = self._random
        maths = chance.choice(self._fonts[self._family(MATHS)])
        own = chance.random() < 0.4
        upright, slanted = (self._piece("", family, False, each).font if own else maths for each in (False, True))

        def symbol(letters="abcdfghijklmnpqrstuvwxyzxxyynikABCDEFLMNPRSTWX"):
            if (kind := chance.random()) < 0.2:
                return chance.choice("𝛼𝛽𝛾𝛿𝜀𝜃𝜆𝜇𝜋𝜌𝜎𝜏𝜑𝜔ΔΣΩℝℓℱ𝒟"), maths
            if kind < 0.35:
                return str(chance.choice([0, 1, 1, 2, 2, 3, 10])), upright
            letter = chance.choice(letters)
            name = f"MATHEMATICAL ITALIC {'CAPITAL' if letter.isupper() else 'SMALL'} {letter}"
            return (letter, slanted) if own else ("ℎ" if letter == "h" else unicodedata.lookup(name), maths)

        parts = []
        if chance.random() < 0.14:  # A power of ten, a unit or a molecule.
            base, script, rise = chance.choice([("10", chance.randint(2, 12), 0.36), ("m", 2, 0.36), ("CO", 2, -0.15)])
            upright = self._piece("", family, False, False).font
            parts = [(base, upright, 1, 0), (str(script), upright, chance.uniform(0.6, 0.75), rise)]
        for term in range(0 if parts else chance.randint(1, most)):
            if term:
                sign = chance.choice("===++−−×·≤≥<>∈→≈/|")
                parts.append((f" {sign} " if chance.random() < 0.75 else sign, maths, 1, 0))
            if chance.random() < 0.12:
                parts.append((chance.choice(["∑", "∫", "√", "∇", "∂", "log ", "max ", "∥"]), maths, 1, 0))
            parts.append((*symbol(), 1, 0))
            for rise in (-0.17, 0.38):
                if chance.random() < 0.3:
                    parts.append((*symbol("ijknt"), chance.uniform(0.6, 0.75), rise * chance.uniform(0.8, 1.2)))
            if chance.random() < 0.25:
                left, right = chance.choice(["()", "()", "[]", "{}"])
                more = [(", ", upright, 1, 0), (*symbol(), 1, 0)] * (chance.random() < 0.3)
                parts += [(left, upright, 1, 0), (*symbol(), 1, 0), *more, (right, upright, 1, 0)]
        is_maths = len(parts) > 1 or not parts[0][0].isdigit()
        return [Piece(text, font, (False, False, serif, False, is_maths), *rest) for text, font, *rest in parts]

    def _family(self, names):
        return self._random.choice([each.strip() for each in names.split(",")])

    def _piece(self, text, family, bold, italic, serif=False, mono=False):
        """Where a family lacks the style, it is thickened or sheared, as slide programs do."""
        fonts = self._fonts[family]
        assert fonts, f"{family} is not installed"
        for wanted in (bold, italic), (bold, False), (False, italic), (False, False):
            if fitting := [each for each in fonts if (each.bold, each.italic) == wanted]:
                usual = [each for each in fitting if not regex.search(r"(?i)light|thin|black|heavy|extra", each.path)]
                choices = usual if usual and self._variant % 4 else fitting
                font = choices[self._variant // 4 % len(choices)]
                return Piece(text, font, (bold, italic, serif, mono, False))
        return Piece(text, fonts[0], (fonts[0].bold, fonts[0].italic, serif, mono, False))

    def _drawn(self, pieces, size):
        large = size * (zoom := 3 if size < 20 else 2 if size < 36 else 1)
        fonts = [_font(each.font, round(large * each.scale)) for each in pieces]
        widths = [font.getlength(each.text) for each, font in zip(pieces, fonts, strict=True)]
        shape = 3 * large, zoom * round((sum(widths) + 2 * large) / zoom)
        cover, traits = np.zeros(shape, np.uint8), np.full((shape[1], 5), -1, np.int8)
        x, baseline = large, round(1.8 * large)
        for piece, font, width in zip(pieces, fonts, widths, strict=True):
            layer = Image.new("L", (round(width) + 2 * large, shape[0]))
            thickening = large / 50 * (piece.traits[0] and not piece.font.bold)
            at = large, baseline - piece.rise * large
            ImageDraw.Draw(layer).text(at, piece.text, 255, font, "ls", stroke_width=thickening)
            shear = 0.25 * (piece.traits[1] and not piece.font.italic)
            move = np.float32([[1, -shear, x - large + shear * baseline], [0, 1, 0]])
            cover = np.maximum(cover, cv2.warpAffine(np.asarray(layer), move, shape[::-1]))
            traits[round(x) : round(x + width)] = piece.traits if piece.text.strip() else -1
            if self._random.random() < 0.04:
                top = baseline + round(0.1 * large)
                cover[top : top + max(1, large // 16), round(x) : round(x + width)] = 255
            x += width
        cover = cv2.resize(cover, None, fx=1 / zoom, fy=1 / zoom, interpolation=cv2.INTER_AREA)
        return cover / np.float32(255), traits[::zoom], baseline / zoom

    def _colours(self):
        def colour(low, high):
            grey = self._random.random() < 0.5
            return np.float32([self._random.uniform(low, high) for _ in range(1 if grey else 3)]) * np.ones(3, "f4")

        if self._random.random() < 0.7:
            return colour(215, 255), (colour(0, self._random.choice([60, 190])), colour(0, 190))
        return colour(0, 130), (colour(200, 255), colour(150, 255))


@lru_cache(400)
def _font(font, size):
    return ImageFont.truetype(font.path, size, font.index)


@cache
def _fonts_in(folders):
    form = "%{family[0]}\t%{file}\t%{index}\t%{weight}\t%{slant}\n"
    listed = subprocess.run(["fc-scan", "-f", form, *folders], capture_output=True, text=True).stdout
    fonts = defaultdict(list)
    for family, path, index, weight, slant in sorted(line.split("\t") for line in listed.splitlines()):
        # Nobody could say whether a medium weight is bold.
        if path.endswith(("ttf", "otf", "ttc")) and weight.isdigit() and not regex.search("(?i)medium", path):
            fonts[family].append(Font(path, int(index), int(weight) >= _SEMIBOLD, slant != "0"))
    return fonts
