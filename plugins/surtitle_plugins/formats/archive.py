"""Reads a zip container of XML, and writes it again with some parts replaced. Nothing is ever unpacked to disk."""

import io
import re
import shutil
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from lxml import etree

from surtitle.api import SurtitleError, msg
from surtitle.api.documents import DEEPEST_NESTING, MOST_UNPACKED_BYTES
from surtitle_plugins.formats.memory import MARKUP_COST, require_memory

_ENCRYPTED = 0x1
# A workbook's order of calculation, and its copies of other data, are large and are never parsed.
_PARSED = re.compile(r"(?i)(?!.*(calcChain|pivotCacheRecords|externalLink)).*\.(xml|rels|x?html?|opf|ncx)")
# A path gathers every element of a level, and XPath holds ten million at most. So the crowded upper levels get
# predicates, but only they: on Windows, libxml2 cannot nest a hundred.
_CROWDED = 20
_TOO_DEEP = f"/*{'[*' * _CROWDED}{'/*' * (DEEPEST_NESTING - _CROWDED)}{']' * _CROWDED}"


def parse_xml(content: bytes, name: str) -> etree._ElementTree:
    """With no entity, DTD or network access. An entity that XML itself does not define stays a reference."""
    too_deep = msg("{name} is nested more than {limit} levels deep.", name, DEEPEST_NESTING)
    parser = etree.XMLParser(resolve_entities=False, load_dtd=False, no_network=True, strip_cdata=False)
    try:
        tree = etree.fromstring(content, parser).getroottree()
    except etree.XMLSyntaxError as error:
        # The parser has a limit of its own, a little past ours.
        damaged = msg("{name} is damaged: its XML cannot be read.", name)
        raise SurtitleError(too_deep if "Excessive depth" in str(error) else damaged) from error
    if tree.xpath(_TOO_DEEP):
        raise SurtitleError(too_deep)
    return tree


def serialise_xml(tree: etree._ElementTree) -> bytes:
    standalone = tree.docinfo.standalone or None
    return bytes(etree.tostring(tree, encoding="UTF-8", xml_declaration=True, standalone=standalone))


class Archive:
    def __init__(self, path: Path, content: bytes | None = None) -> None:
        """`content` stands in for the file's bytes, when the archive was made from it."""
        self.name = path.name
        with self._reading():
            self._zip = ZipFile(path if content is None else io.BytesIO(content))
        self._parts = {part.filename: part for part in self._zip.infolist()}
        self.names = tuple(self._parts)
        parts = self._parts.values()
        if any(part.header_offset < 0 for part in parts):
            raise self._damaged()
        # The declared sizes can be trusted, because no part is read past its own.
        if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
            limit = MOST_UNPACKED_BYTES // 10**9
            raise SurtitleError("{name} is too large: it unpacks to more than {limit} GB.", self.name, limit)
        if any(part.flag_bits & _ENCRYPTED for part in parts):
            raise SurtitleError("{name} is protected by a password. Save a copy without one.", self.name)
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
            raise SurtitleError("{name} is packed in a way that its format does not allow. Save it again.", self.name)
        markup = sum(part.file_size for part in parts if _PARSED.fullmatch(part.filename))
        require_memory(MARKUP_COST * markup, self.name)

    def read(self, name: str) -> bytes:
        if name not in self._parts:
            raise SurtitleError("{name} is damaged: its part {part} is missing.", self.name, name)
        with self._reading(), self._zip.open(self._parts[name]) as part:
            return part.read(self._parts[name].file_size)

    def read_xml(self, name: str) -> etree._ElementTree:
        return parse_xml(self.read(name), self.name)

    def write(self, path: Path | io.BytesIO, replaced: Mapping[str, bytes]) -> None:
        """Keeps each part's place and storage method, and the bytes of those that are not replaced."""
        with self._reading(), ZipFile(path, "w") as output:
            for name, part in self._parts.items():
                entry = ZipInfo(name, part.date_time)
                entry.compress_type, entry.file_size = part.compress_type, part.file_size
                entry.create_system, entry.external_attr = part.create_system, part.external_attr
                if name in replaced:
                    output.writestr(entry, replaced[name])
                else:
                    with self._zip.open(part) as original, output.open(entry, "w") as copy:
                        shutil.copyfileobj(original, copy)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError) as error:
            raise self._damaged() from error

    def _damaged(self) -> SurtitleError:
        return SurtitleError("{name} is damaged, or is not the kind of file that its name says.", self.name)
