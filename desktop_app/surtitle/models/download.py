"""Resumable, verified downloads. This is the only module that fetches anything.

httpx and filelock are imported where they are used, because most runs fetch nothing.
"""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path
from typing import Any

from surtitle.api import SurtitleError, msg, too_large
from surtitle.models.catalogue import CatalogueModel, RemoteFile, size_in_words
from surtitle.storage.files import digest_of, explaining_write_errors

_CUT_OFF = msg("The download was cut off. Trying again resumes it.")
_NOTHING_LEFT = HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE


def host_of(model: CatalogueModel) -> str:
    return (os.environ.get(model.mirror) or model.host).rstrip("/")


def url_for(model: CatalogueModel, file: RemoteFile, source: str) -> str:
    if source == "modelscope" and model.modelscope:
        return f"https://modelscope.cn/models/{model.modelscope}/resolve/master/{file.name}"
    host = host_of(model)
    folder = f"{host}/{model.repository}/resolve/{model.revision}" if model.repository else host
    return f"{folder}/{file.name}"


def require_space(folder: Path, needed: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < needed:
        details = size_in_words(needed), folder, size_in_words(free)
        raise SurtitleError("The disk is too full: {needed} is needed in {folder}, and {free} is free.", *details)


@contextmanager
def sole_download(folder: Path, name: str = "") -> Iterator[None]:
    """Makes the folder, and keeps other running copies out of it. Packs and updates share one, with no name."""
    from filelock import FileLock, Timeout

    with explaining_write_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder.with_name(f"{folder.name}.lock"), timeout=0):
            yield
    except Timeout as error:
        if not name:
            raise SurtitleError("Another copy of Surtitle is installing a pack or an update.") from error
        raise SurtitleError("Another copy of Surtitle is downloading {name}.", name) from error


def download_all(model: CatalogueModel, source: str, folder: Path, progress: Callable[[int, int], None]) -> list[Path]:
    begun = (folder / f"{file.name}{suffix}" for file in model.files for suffix in ("", ".part"))
    held = sum(path.stat().st_size for path in begun if path.exists())
    require_space(folder, model.size + (model.size // 2 if model.converter else 0) - held)
    paths: list[Path] = []

    def report(count: int) -> None:
        progress(sum(file.size for file in model.files[: len(paths)]) + count, model.size)

    for file in model.files:
        paths.append(download(url_for(model, file, source), file, folder, report))
    return paths


def download(url: str, file: RemoteFile, folder: Path, progress: Callable[[int], None]) -> Path:
    """`progress` gets the bytes held so far, and may raise to cancel."""
    path = folder / file.name
    if path.exists():
        return path
    partial = folder / f"{file.name}.part"
    with explaining_write_errors(partial):
        partial.touch()
        if partial.stat().st_size < file.size:
            _fetch_rest(url, partial, file.size, lambda held, _: progress(held))
        if partial.stat().st_size < file.size:
            raise SurtitleError(_CUT_OFF)
        if digest_of(partial) != file.sha256:
            partial.unlink()
            raise SurtitleError("{name} arrived with the wrong hash, so it was discarded.", file.name)
        return partial.replace(path)


def download_unsized(url: str, path: Path, most_bytes: int, progress: Callable[[int, int], None]) -> None:
    """For a file of unknown size and hash, which the caller must verify. The total is 0 if the server gives none."""
    partial = path.with_name(f"{path.name}.part")
    with explaining_write_errors(partial):
        if not path.exists():
            partial.touch()
            _fetch_rest(url, partial, most_bytes, progress)
            if partial.stat().st_size > most_bytes:
                partial.unlink()
                raise too_large(url.rpartition("/")[2], most_bytes)
            partial.replace(path)


def fetch_small(url: str, most_bytes: int) -> bytes:
    content = b""
    with _response(url, {"Cache-Control": "no-cache"}) as response:
        for chunk in response.iter_bytes():
            if len(content := content + chunk) > most_bytes:
                raise too_large(url.rpartition("/")[2], most_bytes)
    return content


def _fetch_rest(url: str, partial: Path, most_bytes: int, progress: Callable[[int, int], None]) -> None:
    held = partial.stat().st_size
    with _response(url, {"Range": f"bytes={held}-"} if held else {}) as response:
        if response.status_code == _NOTHING_LEFT:
            return
        resumed = response.status_code == HTTPStatus.PARTIAL_CONTENT
        coming = int(response.headers.get("Content-Length", 0))
        with partial.open("ab" if resumed else "wb") as output:
            for chunk in response.iter_bytes():
                output.write(chunk)
                if output.tell() > most_bytes:
                    return  # The caller rejects it.
                progress(output.tell(), coming and coming + held * resumed)


@contextmanager
def _response(url: str, headers: dict[str, str]) -> Iterator[Any]:
    import httpx

    from surtitle.api.network import http_client

    headers = {"Accept-Encoding": "identity"} | headers
    timeout = httpx.Timeout(float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", 30)), connect=15)
    try:
        with (
            http_client(headers=headers, timeout=timeout, follow_redirects=True) as client,
            client.stream("GET", url) as response,
        ):
            if not (response.is_success or ("Range" in headers and response.status_code == _NOTHING_LEFT)):
                status = f"{response.status_code} {response.reason_phrase}"
                raise SurtitleError("{host} refused the download ({status}).", response.url.host, status)
            yield response
    except (httpx.ReadError, httpx.ReadTimeout, httpx.RemoteProtocolError) as error:
        raise SurtitleError(_CUT_OFF) from error
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise SurtitleError("Cannot reach {host} ({cause}).", "/".join(url.split("/")[:3]), error) from error
