"""Gets the licence texts that wheels leave out: their own, and those of the libraries that are linked into them."""

import platform
import shutil
import sysconfig
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatch
from functools import partial
from importlib.metadata import distributions
from pathlib import Path

from bundling import licences
from bundling.licences import Component
from bundling.workshop import RECIPES, create_environment, once, pip
from shell import IS_X86_64, SetupError

# The LGPL-3.0 is a supplement to the GPL-3.0, and must come with it.
_LGPL = ("conda:pyside6", "installed:pikepdf-*/**/GPL-3.0.txt")
_OWN = {
    "pyside6_essentials": _LGPL,
    "pyside6_addons": _LGPL,
    "shiboken6": _LGPL,
    "sentencepiece": ("sdist:sentencepiece",),
    "opencc": ("sdist:opencc",),  # It holds those of marisa-trie, darts-clone and pybind11.
    "tokenizers": ("conda:tokenizers",),
    "surtitle?kernels": ("installed:surtitle-*/**/LICENSE",),
    "pyobjc-*": ("installed:pyobjc_framework_cocoa-*/**/LICENSE*",),
    # It is sherpa-onnx's copy of ONNX Runtime.
    "sherpa?onnx?core": ("installed:onnxruntime/LICENSE", "installed:onnxruntime/ThirdPartyNotices.txt"),
    "libfreetype6": ("conda:freetype",),
    # CTranslate2 has no sdist, and pip needs Rust to download that of sentencex.
    "ctranslate2": ("kept:ctranslate2.txt",),
    "sentencex": ("kept:sentencex.txt",),
    # These have their own texts, and conda-forge adds those of their Rust crates.
    "cryptography": ("conda:cryptography",),
    "pydantic_core": ("conda:pydantic-core",),
    "safetensors": ("conda:safetensors",),
}
_IN_QT = "double-conversion freetype harfbuzz icu libjpeg-turbo libpng libtiff libwebp-base"
_IN_CTRANSLATE2_ON_X86 = (
    *("conda:onednn", "conda:cccl", "conda:cpu_features"),
    *("wheel:onemkl-license", "wheel:nvidia-cuda-runtime-cu12"),
)
_LINKED = {
    "pyside6_essentials": tuple(f"conda:{name}" for name in _IN_QT.split()),
    "sentencepiece": ("conda:libabseil", "conda:libprotobuf"),
    "opencc": ("conda:rapidjson",),
    "tokenizers": ("conda:oniguruma",),
    "sherpa?onnx": (
        *("conda:eigen", "conda:nlohmann_json", "conda:pybind11"),
        *(("conda:alsa-lib",) if platform.system() == "Linux" else ()),
    ),
    "ctranslate2": (
        *("conda:spdlog", "conda:nlohmann_json", "conda:pybind11"),
        *(_IN_CTRANSLATE2_ON_X86 if IS_X86_64 else ()),
    ),
}


def completed(component: Component) -> Iterator[Component]:
    """The component with its own texts, and then what is linked into it."""
    own = (text for source in _sources(_OWN, component) for text in _texts(source))
    yield replace(component, texts=(*component.texts, *own))
    for source in _sources(_LINKED, component):
        yield replace(_package(source), version=f"(in {component.name})")


def _sources(table: dict[str, tuple[str, ...]], component: Component) -> list[str]:
    return [source for names, sources in table.items() if fnmatch(component.name.lower(), names) for source in sources]


def _texts(source: str) -> tuple[Path, ...]:
    kind, _, name = source.partition(":")
    folders = {"kept": RECIPES / "licence_texts", "installed": Path(sysconfig.get_path("purelib"))}
    if kind in folders:
        texts = tuple(folders[kind].glob(name))
    elif kind == "sdist":
        texts = tuple(
            sorted(file for file in _download(kind, name).rglob("*") if file.name in ("LICENSE", "COPYING.md"))
        )
    else:
        texts = _package(source).texts
    if not texts:
        raise SetupError(f"{source} holds no licence text.")
    return texts


def _package(source: str) -> Component:
    kind, _, name = source.partition(":")
    folder = _download(kind, name)
    if kind == "conda":
        return next(each for each in licences.conda_packages(folder) if each.name == name)
    return licences.wheel(next(iter(distributions(path=[str(folder)]))))


def _download(kind: str, name: str) -> Path:
    def from_pypi(folder: Path) -> None:
        pip("download", "--no-deps", "--no-binary" if kind == "sdist" else "--only-binary", name, "-d", folder, name)
        (archive,) = folder.iterdir()
        shutil.unpack_archive(archive, folder, "gztar" if kind == "sdist" else "zip")

    from_conda = partial(create_environment, arguments=("--no-deps", name))
    return once(f"licences/{kind}-{name}", name, from_conda if kind == "conda" else from_pypi)
