"""Tells a cell of text from a code, a number or a date."""

import regex

from surtitle_plugins.formats.web.fragments import shown_in

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_DAY = r"(?:mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs|ur)?(?:day)?"
_FIGURES = regex.compile(
    rf"""(?:[\d\W]|(?<!\p{{L}})
        (?:(?i:{_MONTH}|{_DAY}|[ap]\.?m|st|nd|rd|th|[kcm]?[glm]|lbs?|oz|pcs|h|min|s|x|[kmgt]b|kr|zł|k?wh?)
          |[A-Z]{{1,4}}|[年月日円元])
        (?!\p{{L}}))++""",
    regex.VERBOSE,
)
_CODE = regex.compile(
    r"""=.* | [\[{](?=.*["\d]).*[\]}] | \#[A-Z/0]+[!?]? | (?i:true|false|null|none|nan|-?inf|n/a|wahr|falsch)
      | (?=[!-~]+$)(?:.*(?:[\d_@\\]|://|\w\.\w).* | /.* | [a-z]+[A-Z].*
          | [A-Z]{1,3} | [a-z]{2}-[A-Z]{2} | [A-Z]+(?:-[A-Z]+)+)""",
    regex.VERBOSE | regex.DOTALL,
)
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]|[\p{Han}\p{Hangul}]")
_KEY = regex.compile(r"[a-z]+")


def is_text(cell: str) -> bool:
    cell = shown_in(cell).strip()
    is_figure = any(map(str.isdigit, cell)) and _FIGURES.fullmatch(cell)
    return bool(_WORD.search(cell)) and not is_figure and not _CODE.fullmatch(cell)


def is_text_column(cells: list[str]) -> bool:
    """A few words among codes, or nothing but two-letter codes, do not make one."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    texts = [cell for cell in filled if is_text(cell)]
    worded = any(len(cell) > 2 or not cell.isascii() or cell.lower() == "no" or cell.istitle() for cell in texts)
    return worded and (4 * len(texts) > len(filled) or any(cell.count(" ") >= 3 for cell in texts))


def is_key(heading: str) -> bool:
    """Programs look a column such as `price` up by its name."""
    return bool(_KEY.fullmatch(heading.strip()))
