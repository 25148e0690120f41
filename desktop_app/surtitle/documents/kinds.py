"""The kinds of file that Surtitle's own formats read, and the options that each kind heeds."""

from dataclasses import fields, replace
from pathlib import Path

from surtitle.api.options import Options

PDF = (".pdf",)
SLIDES = (".pptx", ".pptm", ".ppt", ".odp")
OFFICE = (*SLIDES, ".docx", ".docm", ".doc", ".odt", ".rtf", ".xlsx", ".xlsm", ".xls", ".ods")
IMAGES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif", ".tif", ".tiff")
SUBTITLES = (".srt", ".vtt", ".ass", ".ssa")
XLIFF = (".xlf", ".xliff", ".sdlxliff", ".mqxliff")
TEXT = (*SUBTITLES, *XLIFF, ".txt", ".md", ".markdown", ".html", ".htm", ".xhtml", ".csv", ".tsv", ".po", ".pot")

_HEEDED_BY = {
    "encoding": TEXT,
    "pages": (*PDF, *SLIDES),
    "side_by_side": PDF,
    "editable": PDF,
    "picture_text": OFFICE,
    "cue_by_cue": SUBTITLES,
}


def heeds(path: Path, option: str) -> bool:
    return path.suffix.lower() in _HEEDED_BY[option]


def options_for(path: Path, options: Options) -> Options:
    """Without those that mean nothing to the file, which would only make another job of the same work."""
    unheeded = (each.name for each in fields(Options) if not heeds(path, each.name))
    return replace(options, **{name: getattr(Options(), name) for name in unheeded})
