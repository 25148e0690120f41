"""CSV and TSV tables."""

from collections.abc import Iterator, Sequence
from itertools import islice

import regex

from surtitle.api import Language, Message, SurtitleError, listed, msg
from surtitle.api.documents import Content, Omission, Passage, Source
from surtitle_plugins.formats.splicing.edits import BESIDE, Edit, Edited, Field, LocatedPassage, splice
from surtitle_plugins.formats.splicing.files import TextDocument, read_text
from surtitle_plugins.formats.tables.cells import capital_words_in, codes_in, is_key, is_text, is_text_column
from surtitle_plugins.formats.tables.grid import SEPARATORS, CsvCell, Grid
from surtitle_plugins.formats.web.fragments import has_tags, read_fragment, without_entities

_LINE = regex.compile(r"\S(?:[^\r\n]*\S)?")
# A spreadsheet runs a cell that starts like this, unless an apostrophe comes first.
_FORMULA = regex.compile(r"\s*[=+\-@]")


class CsvDocument(TextDocument):
    def __init__(self, source: Source) -> None:
        name = source.path.name
        super().__init__(source, read_text(source))
        self._grid = grid = Grid(self._file.text, name, self.suffix.lower() == ".tsv")
        body = grid.rows[grid.header :]
        values: list[list[str]] = [[] for _ in range(max(map(len, body), default=0))]
        for row in body:
            for column, cell in enumerate(row):
                values[column].append(cell.text)
        headings = [" ".join(cell.text.split()) for cell in body[0]] if body else []
        headings += [""] * (len(values) - len(headings))
        self._names = [heading or msg("Column {number}", number) for number, heading in enumerate(headings, 1)]
        used = [column for column, cells in enumerate(values) if any(map(str.strip, cells))]
        self.columns = [self._names[column] for column in used]
        self._everything = not source.columns
        cells = {column: values[column][1:] or values[column] for column in used}
        self._capitals = {column: capital_words_in(cells[column]) for column in used}
        found = {
            each for each in used if self._capitals[each] or (is_text_column(cells[each]) and not codes_in(cells[each]))
        }
        self._chosen = found if self._everything else self._named(source.columns, name)
        mixed = [
            each for each in used if self._everything and each not in found and any(map(is_text, values[each][1:]))
        ]
        reason = msg("It holds mostly codes, numbers or dates. Choose it to translate its words.")
        left = [Omission(self._place(column), reason) for column in mixed]
        self.omissions = [*left, *self.omissions]
        self._located = {cell: _located_in(cell.text, name, place) for cell, place in self._wanted()}
        self.passages = [item.passage for located in self._located.values() for item in located]

    def _text(self, translations: Sequence[Content | None], target: Language, bilingual: bool) -> str:
        pending, texts = iter(translations), {}
        for cell, located in self._located.items():
            if any(own := list(islice(pending, len(located)))):
                texts[cell] = splice(cell.text, located, own, target, bilingual=False)
        edits = self._beside(texts, target) if bilingual else (self._edit(cell, text) for cell, text in texts.items())
        text = str(Edited(self._file.text, edits))
        # Without a BOM, Excel reads the file in a legacy encoding. Plain ASCII counts as one.
        legacy = not self._file.is_unicode or (self._file.encoding == "utf_8" and self._file.text.isascii())
        needs_bom = legacy and not self._file.bom and not text.isascii()
        return "\ufeff" * needs_bom + text

    def _named(self, wanted: Sequence[str], name: str) -> set[int]:
        keys = [each.casefold() for each in self._names]
        chosen = {" ".join(each.split()).casefold(): each for each in wanted}
        if unknown := [each for key, each in chosen.items() if key not in keys]:
            known = listed(self.columns)
            raise SurtitleError(
                "{name} has no column named “{column}”. Its columns are: {all}.", name, unknown[0], known
            )
        return {column for column, key in enumerate(keys) if key in chosen}

    def _place(self, column: int) -> str:
        name = self._names[column]
        return name if isinstance(name, Message) else msg("Column “{name}”", name)

    def _wanted(self) -> Iterator[tuple[CsvCell, str]]:
        """The cells to translate, with their places."""
        header = self._grid.header
        for index, row in enumerate(self._grid.rows):
            is_comment = index < header and row[0].text.startswith("#")
            for column, cell in enumerate(() if is_comment else row):
                chosen = index >= header and column in self._chosen
                wanted = chosen or (index <= header and self._everything)
                is_worded = wanted and (is_text(cell.text) or cell.text.strip() in self._capitals.get(column, ()))
                if is_worded and not (index == header and len(row) > 1 and is_key(cell.text)):
                    heading = self._names[column] if chosen else ""
                    yield cell, listed([msg("Row {number}", index + self._grid.first_number), heading])

    def _beside(self, texts: dict[CsvCell, str], target: Language) -> Iterator[Edit]:
        """Each translated column gets a neighbour. Titles and other headings hold both languages."""
        grid = self._grid
        separator = grid.separator if grid.separator != "\0" else "\t" if self.suffix.lower() == ".tsv" else ","
        for index, row in enumerate(grid.rows):
            for column, cell in enumerate(row):
                text = texts.get(cell, "")
                if text and (index < grid.header or column not in self._chosen):
                    yield self._edit(cell, cell.text + BESIDE + text)
                    text = ""
                elif separator in cell.text and not cell.quoted:
                    yield Edit(cell.start, cell.end, self._spelled(cell.text, quoted=True))
                if column in self._chosen and (len(row) > 1 or (index >= grid.header and cell.text)):
                    if index == grid.header:
                        text = f"{text or self._names[column]} ({target.code})"
                    yield Edit(cell.end, cell.end, separator + self._edit(cell, text).text)

    def _edit(self, cell: CsvCell, text: str) -> Edit:
        return Edit(cell.start, cell.end, self._spelled("'" * bool(_FORMULA.match(text)) + text, cell.quoted))

    def _spelled(self, text: str, quoted: bool) -> str:
        separator = self._grid.separator
        # In a TSV file, a quote means something only at the start of a cell.
        signs = {"\0": SEPARATORS + '"', "\t": "\t"}.get(separator, separator + '"')
        if quoted or text.lstrip().startswith('"') or any(sign in text for sign in signs):
            return '"' + text.replace('"', '""') + '"'
        return text


def _located_in(cell: str, name: str, place: str) -> Sequence[LocatedPassage]:
    if has_tags(cell) or without_entities(cell) != cell:
        return read_fragment(cell, name, place)
    lines = [line for line in _LINE.finditer(cell) if any(map(str.isalpha, line[0]))]
    return [Field(Passage((line[0],), place), *line.span(), str) for line in lines]


open_table = CsvDocument
