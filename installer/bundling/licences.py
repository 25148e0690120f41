"""Traces a bundle's files to the packages that they came from, writes their notices, and refuses GPL code."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.metadata import Distribution
from pathlib import Path, PurePath

from shell import SetupError

_TEXT_NAME = re.compile(r"licen[cs](e|ing)|copying|notice", re.IGNORECASE)
_CODE_SUFFIXES = (".py", ".pyc", ".pyi")
_GPL = re.compile(r"(?<![A-Za-z])A?GPL|GNU (Affero )?General Public")
# A wheel's metadata says nothing of the libraries inside it, so these are known by name.
_GPL_LIBRARY = re.compile(
    r"(lib)?(x264|x265|xvidcore|postproc(?!ess)|vidstab|rubberband|fftw3|readline|gdbm|jbig(?!2)|lzo2|poppler|mupdf"
    r"|Qt6?(CanvasPainter|Charts|DataVisualization|Graphs|HttpServer|Lottie|NetworkAuth|Quick3D|QuickTimeline"
    r"|VirtualKeyboard|WaylandCompositor))",
    re.IGNORECASE,
)
_FFMPEG_LIBRARY = re.compile(r"(lib)?(av(codec|format|filter|util|device)|sw(scale|resample))\b|opencv_videoio_ffmpeg")
_FFMPEG_UNFIT = re.compile(rb"license: (GPL|nonfree)|--enable-(gpl|nonfree)")
# Its licence lets its bootloader and run-time hooks go into any program.
_EXCEPTED = ("pyinstaller", "pyinstaller-hooks-contrib")
# SQLite's, which is in the public domain.
_NEEDS_NO_TEXT = ("blessing",)


@dataclass(frozen=True)
class Component:
    name: str
    version: str
    licence: str
    source: str
    files: frozenset[Path]
    texts: tuple[Path, ...]
    crates: tuple[str, ...] = ()
    """A line for each Rust crate that is compiled in."""


def conda_packages(environment: Path) -> Iterator[Component]:
    for path in sorted((environment / "conda-meta").glob("*.json")):
        record = json.loads(path.read_bytes())
        info = Path(record["extracted_package_dir"], "info")
        home = json.loads((info / "about.json").read_bytes()).get("home", "")
        files = frozenset((environment / name).resolve() for name in record["files"])
        texts = tuple(sorted(filter(_is_text, [*info.glob("licenses/**/*"), *info.parent.glob("share/licenses/**/*")])))
        yield Component(record["name"], record["version"], record["license"], home, files, texts)


def wheel(distribution: Distribution) -> Component:
    facts, names = distribution.metadata, distribution.files or []

    def values(key: str) -> list[str]:
        return facts.get_all(key) or []

    classified = [each.rpartition(" :: ")[2] for each in values("Classifier") if each.startswith("License")]
    # The older field often holds a whole licence, with those of its neighbours.
    declared = values("License-Expression") or classified or [each.partition("\n")[0] for each in values("License")]
    links = values("Home-page") + [each.partition(", ")[2] for each in values("Project-URL")]
    paths = {name: Path(str(name.locate())).resolve() for name in names}
    # The first folder is named after the package, whose name may hold any word.
    named = (path for name, path in paths.items() if _TEXT_NAME.search("/".join(name.parts[1:]) or name.name))
    texts, files = tuple(filter(_is_text, named)), frozenset(paths.values())
    crates = tuple(line for name, path in paths.items() if name.match("sboms/*.json") for line in _crates(path))
    return Component(facts["Name"], facts["Version"], " OR ".join(declared), "".join(links[:1]), files, texts, crates)


def _crates(bill_of_materials: Path) -> Iterator[str]:
    for part in json.loads(bill_of_materials.read_bytes()).get("components", ()):
        if part.get("purl", "").startswith("pkg:cargo/") and part.get("scope") != "excluded":
            licence = " AND ".join(each.get("expression", "see its source") for each in part.get("licenses", ()))
            yield f"{part['name']} {part['version']}: {licence}" + (
                f", by {part['author']}" if "author" in part else ""
            )


def _is_text(path: Path) -> bool:
    return path.is_file() and path.suffix not in _CODE_SUFFIXES


def is_gpl(licence: str) -> bool:
    """Whether it leaves no choice but the GPL. An exception, like that of GCC's runtime, is a way out."""
    return any(
        all(
            _GPL.search(choice) and "exception" not in choice.lower()
            for choice in re.split(r" OR | or (?!later)", term)
        )
        for term in licence.split(" AND ")
    )


def refuse_gpl(components: Iterable[Component], files: Iterable[Path]) -> None:
    faults = [
        f"{each.name} ({each.licence})" for each in components if is_gpl(each.licence) and each.name not in _EXCEPTED
    ]
    faults += [str(file) for file in files if file.suffix not in _CODE_SUFFIXES and _is_gpl_library(file)]
    if faults:
        raise SetupError(f"The bundle would hold GPL code: {', '.join(sorted(faults))}")


def _is_gpl_library(file: Path) -> bool:
    if _FFMPEG_LIBRARY.match(file.name):
        return bool(_FFMPEG_UNFIT.search(file.read_bytes()))
    return bool(_GPL_LIBRARY.match(file.name))


def is_unfit_dictionary(file: PurePath) -> bool:
    """pyphen's are each under a licence of their own. Those that Surtitle uses come with the notes that state it."""
    from surtitle.layout.hyphenation import DICTIONARIES

    if file.parts[-3:-1] != ("pyphen", "dictionaries"):
        return False
    used = DICTIONARIES.values()
    notes = [f"README_hyph_{name}" for name in (*used, "de", "lt_LT")]
    return file.stem not in (*notes, *(f"hyph_{name}" for name in used))


def notices(components: Iterable[Component]) -> str:
    ordered = sorted(components, key=lambda each: each.name.lower())
    if bare := [each.name for each in ordered if not each.texts and each.licence not in _NEEDS_NO_TEXT]:
        raise SetupError(f"There is no licence text for {', '.join(bare)}. Name a source in missing_texts.py.")
    headings = [f"{each.name} {each.version}: {each.licence or 'see its text'}\n  {each.source}" for each in ordered]
    sections = [
        "Surtitle is under the Apache-2.0 licence. It comes with the software below, whose source is at the addresses\n"
        "given. The LGPL libraries are separate files, which you may replace with your own builds.\n\n"
        + "\n".join(headings)
    ]
    for heading, component in zip(headings, ordered, strict=True):
        texts = dict.fromkeys(path.read_text("utf-8", errors="replace").strip() for path in component.texts)
        sections += [f"{heading}\n\n{text}" for text in texts]
        if component.crates:
            sections.append(
                "\n".join((heading, "", "It holds these crates from https://crates.io:", *component.crates))
            )
    return f"\n\n{'=' * 79}\n".join(sections) + "\n"
