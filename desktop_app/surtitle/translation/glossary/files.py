"""Glossary files: finding their columns, and turning rows into terms."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from pathlib import Path

from surtitle.api import SurtitleError, labelled, msg, on_lines
from surtitle.models.languages import find_language, language_named
from surtitle.translation.glossary.tables import Table, read_tables, write_table
from surtitle.translation.glossary.terms import Term

_HEADINGS = {
    "source": "source sourceterm sourcetext src term original from 原文 术语 源术语",
    "target": "target targetterm targettext tgt trg translation translated to 译文 翻译 目标术语",
    "source_language": "sourcelanguage sourcelang srclang srclng fromlang fromlanguage 源语言",
    "target_language": "targetlanguage targetlang tgtlang tgtlng tolang tolanguage language lang 目标语言",
    "pair": "languagepair pair languages langpair 语言对",
    "part_of_speech": "partofspeech pos 词性",
    "domain": "domain subject category 领域",
    "pattern": "pattern regex regexp regularexpression isregex 正则",
    "match_case": "matchcase casesensitive case 区分大小写",
    "do_not_translate": "donottranslate dnt notranslate donttranslate keep 不翻译",
    "enabled": "enabled active on 启用",
}
_FIELDS = {spelling: name for name, spellings in _HEADINGS.items() for spelling in spellings.split()}
_YES = {"yes", "y", "true", "1", "1.0", "x", "✓", "on", "ja", "wahr", "oui", "vrai", "sí", "是"}
_NO = {"no", "n", "false", "0", "0.0", "-", "off", "nein", "falsch", "non", "faux", "否"}
_ROWS_ABOVE_A_HEADER = 20
_PROBLEMS_TO_SPELL_OUT = 10


@dataclass
class GlossaryFile:
    rows: list[tuple[str, Term]] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def summarise(problems: list[str]) -> str:
    more = len(problems) - _PROBLEMS_TO_SPELL_OUT
    return on_lines(*problems[:_PROBLEMS_TO_SPELL_OUT], msg("And {n:,} more.", more) if more > 0 else "")


def read_glossary(path: Path) -> GlossaryFile:
    """A bad row is named in `problems`, and the rest are kept."""
    result = GlossaryFile()
    first_rows: dict[tuple[str, str, str], tuple[str, Term]] = {}
    for table in read_tables(path):
        rows = [(place, [cell.strip() for cell in cells]) for place, cells in table if any(map(str.strip, cells))]
        layout = _find_layout(rows, result.problems)
        for place, cells in rows[layout.first_row :]:
            try:
                terms = [] if cells == layout.header else [_term(each) for each in layout.values(cells)]
            except SurtitleError as error:
                result.problems.append(labelled(place, str(error)))
                continue
            for term in terms:
                first_place, first = (
                    first_rows.setdefault(term.identity, (place, term)) if term.enabled else (place, term)
                )
                if first.target != term.target:
                    clash = term.source, term.target, first.target, first_place
                    problem = msg("“{term}” is “{wording}” here but “{other}” in {place}, which is used.", *clash)
                    result.problems.append(labelled(place, problem))
                    result.rows.append((place, replace(term, enabled=False)))
                elif first is term:
                    result.rows.append((place, term))
    if not result.rows:
        problem = msg("{name} holds no terms. It needs a source and a target column.", path.name)
        raise SurtitleError(on_lines(problem, summarise(result.problems)))
    return result


def write_glossary(path: Path, terms: Iterable[Term]) -> None:
    write_table(path, [each.name for each in fields(Term)], [list(vars(term).values()) for term in terms])


@dataclass
class _Layout:
    columns: dict[str, int]
    first_row: int = 0
    header: list[str] | None = None
    languages: dict[int, str] = field(default_factory=dict)
    """Columns headed by a language: the source, then each target."""

    def values(self, cells: list[str]) -> list[dict[str, str]]:
        if self.header and any(cells[len(self.header) :]):
            raise SurtitleError("It has more cells than the header. Put quotes around a term with a separator in it.")
        by_column = dict(enumerate(cells))
        values = {name: by_column.get(index, "") for name, index in self.columns.items()}
        if not self.languages:
            return [values]
        (source, code), *targets = self.languages.items()
        values |= {"source": by_column.get(source, ""), "source_language": code}
        filled = [(index, code) for index, code in targets if by_column.get(index)] or targets[:1]
        return [values | {"target": by_column.get(index, ""), "target_language": code} for index, code in filled]


def _find_layout(rows: Table, problems: list[str]) -> _Layout:
    for number, (_, cells) in enumerate(rows[:_ROWS_ABOVE_A_HEADER]):
        names = [_FIELDS.get(re.sub(r"\(.*\)|[\W_]", "", cell.lower())) for cell in cells]
        columns = {name: index for index, name in reversed(list(enumerate(names))) if name}
        full_rows_above = [place for place, above in rows[:number] if sum(map(bool, above)) > 1]
        languages = _language_columns(cells, [row for _, row in rows[number + 1 :][:_ROWS_ABOVE_A_HEADER]])
        # Further down, "it, es" is more likely a term than a header.
        if len(set(languages.values())) > 1 and not full_rows_above:
            return _Layout(columns, number + 1, cells, languages)
        if "source" in columns and columns.keys() & {"target", "do_not_translate"}:
            problems += (
                msg("{place}: It is above the header, so it was not read.", place) for place in full_rows_above
            )
            return _Layout(columns, number + 1, cells)
    used = sorted({index for _, cells in rows for index, cell in enumerate(cells) if cell})
    if len(used) > 2:
        problems.append(msg("There is no header row, so only the first two columns were read."))
    return _Layout(dict(zip(("source", "target"), used, strict=False)))


def _language_columns(header: list[str], rows: list[list[str]]) -> dict[int, str]:
    """As in "German", "de" or "Target (de)". Over numbers, "ID" and "No." are no languages."""
    return {
        index: language.code
        for index, cell in enumerate(header)
        if (language := find_language(re.sub(r".*\((.*)\)", r"\1", cell)) or find_language(cell.split("(")[0]))
        and not (
            cell.lower().rstrip(".") in ("id", "no") and all(re.search(r"\d", "".join(row[index:][:1])) for row in rows)
        )
    }


def _term(values: dict[str, str]) -> Term:
    def flag(name: str, usual: bool = False) -> bool:
        value = values.get(name, "").lower()
        if value and value not in _YES | _NO:
            raise SurtitleError(
                "“{value}” under “{heading}” should be yes or no.", values[name], name.replace("_", " ")
            )
        return value in _YES if value else usual

    codes = values.get("source_language", ""), values.get("target_language", "")
    # A lone "Language" column may hold en-de; de-DE and pt-BR are one language.
    looks_like_pair = (
        not codes[0] and re.fullmatch(r"[a-z]{2} ?(?:-|->|→|>) ?[a-z]{2}", codes[1]) and codes[1][:2] != codes[1][-2:]
    )
    pair = values.get("pair") or (codes[1] if looks_like_pair else "")
    source_language, target_language = _pair(pair) if pair else map(_code, codes)
    source, pattern = values.get("source", ""), values.get("pattern", "")
    # The column may hold the expression, or say that the source is one.
    pattern = source if pattern.lower() in _YES else "" if pattern.lower() in _NO else pattern
    return Term(
        source,
        values.get("target", ""),
        source_language,
        target_language,
        values.get("part_of_speech", ""),
        values.get("domain", ""),
        pattern,
        flag("match_case"),
        flag("do_not_translate"),
        flag("enabled", usual=True),
    ).checked()


def _code(spelling: str) -> str:
    return "" if spelling.lower() in ("", "*", "any", "auto") else language_named(spelling).code


def _pair(spelling: str) -> tuple[str, str]:
    for separator in (r"\s*(?:-?>|→|/|:|,| to )\s*", r"[-_ ]+(?=[a-z]{2,3}(?:$|[-_]))", r"[-_ ]+"):
        for split in re.finditer(separator, spelling):
            source, target = find_language(spelling[: split.start()]), find_language(spelling[split.end() :])
            if source and target:
                return source.code, target.code
    raise SurtitleError("“{spelling}” is not a language pair such as en-de.", spelling)
