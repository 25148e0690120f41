"""Chooses installed fonts for a face and a language."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

from surtitle.api import Language
from surtitle.layout.runs import Face

_SANS = ["Arial", "Liberation Sans", "Helvetica", "Noto Sans"]
_SERIF = ["Times New Roman", "Liberation Serif", "Times", "Noto Serif"]
_MONO = ["Courier New", "Liberation Mono", "Courier"]
_SAME_METRICS = {"calibri": "carlito", "cambria": "caladea"}
# The same character is drawn differently in each of these languages.
_EAST_ASIAN_FAMILIES = {
    "zh": ["Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC"],
    "zh-Hant": ["Noto Sans CJK TC", "Microsoft JhengHei", "PingFang TC"],
    "yue": ["Noto Sans CJK HK", "Microsoft JhengHei", "PingFang HK"],
    "ja": ["Noto Sans CJK JP", "Yu Gothic", "Hiragino Sans"],
    "ko": ["Noto Sans CJK KR", "Malgun Gothic", "Apple SD Gothic Neo"],
}


def font_for(face: Face, language: Language, size: int, family: str = "") -> QFont:
    font = QFont(_unsized_font(face, language, family))
    font.setPixelSize(max(1, size))
    return font


def left_bearing(letter: str, size: int) -> int:
    """The gap between where a letter is set and where its ink starts."""
    font = QFont(_SANS)
    font.setPixelSize(size)
    return round(QFontMetricsF(font).tightBoundingRect(letter).left()) if letter.isascii() else 0


def width_in_ems(text: str, face: Face, language: Language, family: str = "") -> float:
    return QFontMetricsF(font_for(face, language, 100, family)).horizontalAdvance(text) / 100


@cache
def _unsized_font(face: Face, language: Language, chosen: str) -> QFont:
    font = QFont()
    if language.script in ("Latin", "Cyrillic", "Greek"):
        own = face.family and (_installed().get(face.family) or _installed().get(_SAME_METRICS.get(face.family, "")))
        families = [*([own] if own else []), *(_MONO if face.mono else _SERIF if face.serif else [])]
        font.setItalic(face.italic)
    else:
        families = _EAST_ASIAN_FAMILIES.get(language.code, [f"Noto Sans {language.script}"])
        if face.serif:
            serif = "Noto Naskh Arabic" if language.script == "Arabic" else families[0].replace("Sans", "Serif")
            families = [serif, *families]
    font.setFamilies([chosen] * bool(chosen) + families + _SANS)
    font.setBold(face.bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


@cache
def _installed() -> dict[str, str]:
    return {family.replace(" ", "").lower(): family for family in QFontDatabase.families()}
