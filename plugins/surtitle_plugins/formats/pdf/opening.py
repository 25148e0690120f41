"""Opens a PDF, and says plainly why it cannot be."""

import copy
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import pikepdf
import pikepdf.settings
import pypdfium2

from surtitle.api import SurtitleError, msg
from surtitle.api.documents import MOST_UNPACKED_BYTES, PasswordNeeded, Source

_LARGEST_PART = 256 * 10**6
# By default, qpdf unpacks a stream of any size, and drops the rest of a page after a few faults in it.
pikepdf.settings.set_qpdf_limits(flate_max_memory=_LARGEST_PART, parser_max_errors=0)

_SIGNATURE_WITHIN = 1024
_END_WITHIN = 65536
_BITE = 16384
"""Packed bytes, which unpack to 17 MB at most."""


class TooComplex(Exception):
    """The message completes "The file ..."."""


@contextmanager
def opened(source: Source) -> Iterator[pikepdf.Pdf]:
    """Also explains the faults that come to light while the file is in use."""
    name = source.path.name
    _check_ends(source)
    try:
        with _unlocked(source) as pdf:
            if not pdf.pages:
                raise SurtitleError("{name} has no pages.", name)
            yield pdf
    except pikepdf.PasswordError as error:
        problem = msg("That is not the password of {name}." if source.password else "{name} needs a password.", name)
        raise PasswordNeeded(problem) from error
    except (pikepdf.PdfError, pikepdf.DataDecodingError, pypdfium2.PdfiumError) as error:
        if "memory limit" in str(error):
            raise SurtitleError(
                "{name} has a part that unpacks to over {limit} MB.", name, _LARGEST_PART // 10**6
            ) from error
        raise SurtitleError("{name} is damaged. Save or download it again.", name) from error
    except TooComplex as error:
        raise SurtitleError("{name} {cause}, which is more than Surtitle reads.", name, error) from error


@contextmanager
def well_formed() -> Iterator[None]:
    """pikepdf hands over whatever the file holds, so an entry of the wrong kind shows only when it is used."""
    try:
        yield
    except (TypeError, AttributeError, ValueError) as error:
        raise pikepdf.PdfError(str(error)) from error


def copied(dictionary: pikepdf.Object, *without: str) -> pikepdf.Object:
    """A shallow copy. It never passes through Python's strings, since a key may be in any encoding."""
    twin = copy.copy(dictionary)
    for key in without:
        if key in twin:
            del twin[key]
    return twin


def items_of(array: object) -> list[pikepdf.Object]:
    """Nothing, if the entry is missing or is no array."""
    return list(array.as_list()) if isinstance(array, pikepdf.Array) else []


def entries_of(dictionary: object) -> pikepdf.Object:
    """An empty dictionary, if the entry is missing or is none."""
    return dictionary if isinstance(dictionary, pikepdf.Dictionary) else pikepdf.Dictionary()


def tree_nodes(*roots: object) -> Iterator[pikepdf.Object]:
    """Each dictionary and its /Kids, in order. A tree that loops back on itself is walked once."""
    seen, waiting = set(), list(reversed(roots))
    while waiting:
        node = waiting.pop()
        if isinstance(node, pikepdf.Dictionary) and not (node.is_indirect and node.objgen in seen):
            seen.add(node.objgen)
            yield node
            waiting += reversed(items_of(node.get("/Kids")))


def check_unpacked_size(pdf: pikepdf.Pdf) -> None:
    total = 0
    for stream in (each for each in pdf.objects if isinstance(each, pikepdf.Stream)):
        for size in _unpacked_sizes(stream):
            if (total := total + size) > MOST_UNPACKED_BYTES:
                raise TooComplex(msg("unpacks to over {limit} GB", MOST_UNPACKED_BYTES // 10**9))


def _unpacked_sizes(stream: pikepdf.Stream) -> Iterator[int]:
    packed, unpacker = stream.read_raw_bytes(), zlib.decompressobj()
    # What is packed otherwise counts as it is. Damage is reported when a page needs the stream.
    try:
        for start in range(0, len(packed), _BITE):
            yield len(unpacker.decompress(packed[start : start + _BITE]))
    except zlib.error:
        yield len(packed)


def _check_ends(source: Source) -> None:
    """The libraries would mend a cut-off file in silence, without its last pages."""
    with source.path.open("rb") as file:
        if b"%PDF-" not in file.read(_SIGNATURE_WITHIN):
            raise SurtitleError("{name} is not a PDF, though its name says so.", source.path.name)
        file.seek(max(0, source.path.stat().st_size - _END_WITHIN))
        if b"%%EOF" not in file.read():
            raise SurtitleError("{name} is cut off. Save or download it again.", source.path.name)


def _unlocked(source: Source) -> pikepdf.Pdf:
    try:
        # A password that was meant for another file must not lock the user out of one that needs none.
        return pikepdf.open(source.path)
    except pikepdf.PasswordError:
        password = source.password or ""
    try:
        return pikepdf.open(source.path, password=password)
    except pikepdf.PasswordError:
        # Before AES-256, a password was in PDF's own encoding of one byte a letter.
        return pikepdf.open(source.path, password=password.encode("pdfdoc", "replace"))
