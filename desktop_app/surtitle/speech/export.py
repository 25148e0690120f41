"""A transcript as subtitles or as a document."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import regex

from surtitle.api import SurtitleError, listed
from surtitle.layout.cues import Cue, as_srt, as_vtt, clock
from surtitle.speech.events import UNCLEAR, Caption, Wording
from surtitle.speech.speaker_names import NO_NAMES, SpeakerNames
from surtitle.storage.files import write_atomically

_MARKDOWN_SIGN = regex.compile(r"[\\`*_\[\]<>&|~$#=]|^[-+]|(?<=^\d+)[.)]")


def shown(wording: Wording, localised: Callable[[str], str] = str) -> str:
    """With its marks in the interface's language."""
    return localised(UNCLEAR) if wording.text == UNCLEAR else wording.marked(localised)


def transcript_as(
    suffix: str,
    captions: Iterable[Caption],
    with_source: bool,
    names: SpeakerNames = NO_NAMES,
    localised: Callable[[str], str] = str,
) -> str:
    cues = []
    for caption in sorted(captions, key=lambda each: each.start):
        texts = [" ".join(shown(each, localised).split()) for each in caption.wordings(with_source)]
        cues.append(Cue(caption.start, caption.end, texts, localised(names.label_of(caption)), caption.words))
    return _FORMATS[suffix](cues)


def format_of(path: Path) -> str:
    if path.suffix.lower() not in _FORMATS:
        raise SurtitleError("Cannot save a transcript as {name}. End the name in {names}.", path.name, listed(_FORMATS))
    return path.suffix.lower()


def export_transcript(
    path: Path,
    captions: Iterable[Caption],
    with_source: bool,
    names: SpeakerNames = NO_NAMES,
    localised: Callable[[str], str] = str,
) -> None:
    write_atomically(path, transcript_as(format_of(path), captions, with_source, names, localised).encode())


def _as_text(cues: Sequence[Cue]) -> str:
    indent = "\n" + " " * len(f"[{clock(0)}] ")
    return "".join(f"[{clock(cue.start)}] {indent.join(cue.labelled)}\n" for cue in cues)


def _as_markdown(cues: Sequence[Cue]) -> str:
    paragraphs = []
    for cue in cues:
        speaker, *texts = (_MARKDOWN_SIGN.sub(r"\\\g<0>", text) for text in (cue.speaker, *cue.texts))
        heading = f"{clock(cue.start)} {speaker}".strip()
        lines = (f"**{heading}**", *texts)
        paragraphs.append("\\\n".join(lines) + "\n\n")
    return "".join(paragraphs)


_FORMATS: dict[str, Callable[[Sequence[Cue]], str]] = {
    ".srt": as_srt,
    ".vtt": as_vtt,
    ".txt": _as_text,
    ".md": _as_markdown,
}
