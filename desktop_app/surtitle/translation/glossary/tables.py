"""Rows of text to and from CSV, TSV, XLSX and JSON files."""

import csv
import io
import json
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from surtitle.api import SurtitleError, msg
from surtitle.api.encoding import decode
from surtitle.storage.files import read_limited, replacing

MOST_BYTES = 100 * 10**6
_MOST_UNPACKED_BYTES = 500 * 10**6
_MOST_COLUMNS = 64
# A row: up to its line end, which may also stand inside a short quoted cell, such as a comment.
_LINE = re.compile(r"""(?:(?<![^,;\t|\r\n])"(?:[^"]|""){0,2000}"(?![^,;\t|\r\n])|[^\r\n])*(?:\r\n?|\n|$)""")
# A spreadsheet runs a cell that starts like this, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")

Table = list[tuple[str, list[str]]]
"""Each row's place in the file, and its cells."""


def read_tables(path: Path) -> list[Table]:
    """One for each sheet."""
    content = read_limited(path, MOST_BYTES)
    if content.startswith(b"PK\3\4"):
        return _sheets(content, path)
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise SurtitleError("{name} is damaged, locked or in an old format. Save it as XLSX or CSV.", path.name)
    text = decode(content, path.name).text
    if path.suffix.lower() == ".json":
        return [_json_rows(text, path)]
    try:
        return [_separated_rows(text, path)]
    except csv.Error as error:
        raise SurtitleError("{name} is not a readable table: {cause}.", path.name, error) from error


def _separated_rows(text: str, path: Path) -> Table:
    def rows(separator: str, text: str) -> Iterator[tuple[str, list[str]]]:
        # Each row is read alone, so that a stray quote spoils only its own.
        for number, line in enumerate(_LINE.findall(text), 1):
            quoted = line.count('"') % 2 == 0
            dialect = {"delimiter": separator, "skipinitialspace": True, "quotechar": '"' if quoted else "\0"}
            cells = next(csv.reader([line], **dialect), [])  # type: ignore[arg-type]
            texts = [each[1:] if each[:1] == "'" and _FORMULA.match(each) else each for each in cells]
            yield _place("", number), texts

    def merit(separator: str) -> int:
        sample = [cells for _, cells in rows(separator, text[:20_000])]
        return sum(len(cells) > 1 and not any(cell.count('"') % 2 for cell in cells) for cells in sample)

    if declared := re.match(r"sep=(.)[\r\n]", text):
        return list(rows(declared[1], text))[1:]
    return list(rows(max("\t;,|" if path.suffix.lower() != ".csv" else ";,\t|", key=merit), text))


def _sheets(content: bytes, path: Path) -> list[Table]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(each.file_size for each in archive.infolist()) > _MOST_UNPACKED_BYTES:
                raise SurtitleError("{name} unpacks to more than {limit} MB.", path.name, _MOST_UNPACKED_BYTES // 10**6)
        with warnings.catch_warnings(action="ignore"):
            sheets = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets
            tables = []
            for sheet in sheets:
                sheet.reset_dimensions()  # Some programs write a wrong size.
                place = partial(_place, sheet.title if len(sheets) > 1 else "")
                rows = enumerate(sheet.iter_rows(values_only=True), 1)
                tables.append([(place(number), list(map(_cell, row[:_MOST_COLUMNS]))) for number, row in rows if row])
            return tables
    except SurtitleError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise SurtitleError("{name} is damaged or is not an XLSX workbook.", path.name) from error


def _place(sheet: str, row: int) -> str:
    return msg("{sheet}, row {number}", sheet, row) if sheet else msg("Row {number}", row)


def _cell(value: object) -> str:
    """A JSON list or object is no text, so its entry is reported as empty."""
    return "" if value is None or isinstance(value, list | tuple) else str(value)


def _json_rows(text: str, path: Path) -> Table:
    try:
        # As pairs, so that a key given twice can be reported.
        data = json.loads(text, object_pairs_hook=tuple)
    except (ValueError, RecursionError) as error:
        raise SurtitleError("{name} is not valid JSON: {cause}.", path.name, error) from error
    if isinstance(data, tuple):
        pairs = ([source, target if isinstance(target, str) else ""] for source, target in data)
        return _entries(["source", "target"], pairs)
    if not (isinstance(data, list) and all(isinstance(each, tuple) for each in data)):
        raise SurtitleError("{name} must hold a list of objects, or one object from source to target.", path.name)
    objects = [{key.strip().lower(): value for key, value in each} for each in data]
    header = list(dict.fromkeys(key for each in objects for key in each))[:_MOST_COLUMNS]
    rows = ([_cell(each.get(key)) for key in header] for each in objects)
    return _entries(header, rows)


def _entries(header: list[str], rows: Iterable[list[str]]) -> Table:
    return [("", header), *((msg("Entry {number}", number), row) for number, row in enumerate(rows, 1))]


def write_table(path: Path, header: Sequence[str], rows: Sequence[Sequence[str | bool]]) -> None:
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".tsv", ".xlsx", ".json"):
        raise SurtitleError("Cannot export as {name}. End the name in .csv, .tsv, .xlsx or .json.", path.name)
    cells = ([("yes" if each else "no") if isinstance(each, bool) else each for each in row] for row in (header, *rows))
    with replacing(path) as scratch:
        if suffix == ".json":
            objects = [dict(zip(header, row, strict=True)) for row in rows]
            scratch.write_text(json.dumps(objects, ensure_ascii=False, indent=1), "utf-8")
        elif suffix == ".xlsx":
            _write_workbook(scratch, cells)
        else:
            with scratch.open("w", encoding="utf-8-sig", newline="") as file:
                writer = csv.writer(file, "excel" if suffix == ".csv" else "excel-tab")
                writer.writerows([f"'{each}" if _FORMULA.match(each) else each for each in row] for row in cells)


def _write_workbook(path: Path, rows: Iterator[list[str]]) -> None:
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet("Glossary")
    for row in rows:
        cells = [WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", each)) for each in row]
        for cell in cells:
            cell.data_type = "s"  # Never a formula.
        sheet.append(cells)
    workbook.save(path)
