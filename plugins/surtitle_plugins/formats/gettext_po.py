"""gettext's PO and POT files. Empty entries are filled and marked fuzzy, and all others stay byte for byte."""

import gettext
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import polib
import regex
from babel.messages.plurals import DEFAULT_PLURAL, PLURALS

from surtitle.api import Language, SurtitleError, msg
from surtitle.api.documents import Content, Omission, PlainDocument, Source
from surtitle_plugins.formats.localisation.codes import Syntax
from surtitle_plugins.formats.localisation.languages import ALL_TRANSLATED, own_tag
from surtitle_plugins.formats.localisation.strings import UNFIT, ProgramString, UnfitTranslation
from surtitle_plugins.formats.splicing.edits import Edit, Edited
from surtitle_plugins.formats.splicing.files import LINE_END, encoding_remarks, line_end_of, read_text

_STRING = r'[ \t]++(?:"(?:[^"\\\r\n]|\\.)*+"(?![ \t]*+")\s*+)++'
"""As polib takes it: after a space, and with each further piece on a line of its own."""
_REST = r"[^\r\n]*+\s*+"
_ENTRY = regex.compile(
    rf"""\s++ | \#~{_REST}
      | (?: \#,(?P<flags>[^\r\n]*+)\s*+ | (?P<previous>\#\|){_REST} | \#(?!~){_REST} )*+
        (?: (?P<ids>(?P<context>msgctxt{_STRING})? msgid{_STRING} (?P<plural>msgid_plural{_STRING})?)
            (?P<strings>(?(plural)(?:msgstr\[\d+\]{_STRING})++|msgstr{_STRING})) )?""",
    regex.VERBOSE,
)
_LINE_SEPARATORS = r"[\v\f\x1c-\x1e\x85\u2028\u2029]"
_BEYOND_POLIB = regex.compile(rf'\\[ntr"\\](*SKIP)(*FAIL)|\\.|{_LINE_SEPARATORS}')
_CHARSET = regex.compile(r"(?i)Content-Type:[^\r\n]*charset=\K[\w-]+")
_PLURAL_FORMS = regex.compile(r"nplurals\s*=\s*(\d)\s*;\s*plural\s*=\s*([^;]+);?")
_CREDITS = "translator-credits", "translator_credits", "Your names", "Your emails"
_LOCALES = {"zh": "zh_CN", "zh-Hant": "zh_TW"}
_SYNTAXES = {
    **{
        f"{language}-format": Syntax(printf=True, doubled="%", numbers=True)
        for language in ("awk", "c", "java-printf", "javascript", "objc", "perl", "php", "ruby", "tcl")
    },
    **dict.fromkeys(("python-format", "lua-format", "go-format"), Syntax(printf=True, doubled="%")),
    **dict.fromkeys(
        ("python-brace-format", "csharp-format", "c++-format", "rust-format"), Syntax(doubled="{}", numbers=True)
    ),
    "java-format": Syntax(doubled="'"),
}


class _Gap(NamedTuple):
    """An entry with no translation."""

    found: regex.Match[str]
    place: str
    strings: list[ProgramString]
    """The singular, and any plural."""


class _Plurals:
    def __init__(self, count: int, expression: str) -> None:
        self.count, self.header = count, f"nplurals={count}; plural={expression};"
        form_of: Callable[[int], int] = gettext.c2py(expression)
        numbers = defaultdict(list)
        for number in range(200):
            numbers[form_of(number)].append(number)
        self._singular = form_of(1) if count > 1 else None
        self._only_one = numbers[form_of(1)] == [1]

    def forms(self, texts: Sequence[str], same_placeholders: bool) -> dict[int, str]:
        """In Russian the singular also serves for 21, which a text without the number cannot."""
        singular, plural = texts
        fits = self._only_one or same_placeholders
        return {form: singular if fits and form == self._singular else plural for form in range(self.count)}


class Catalogue(PlainDocument):
    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.suffix = ".po" if self.suffix.lower() == ".pot" else self.suffix
        self._name, file = source.path.name, read_text(source, _CHARSET)
        self._text, self._line_end = file.text, line_end_of(file.text)
        self._header: regex.Match[str] | None = None
        self._fields: dict[str, str] = {}
        self._gaps: list[_Gap] = []
        self._has_translations = False
        omissions = list(encoding_remarks(file))
        for found, place in self._entries():
            omissions += self._read(found, place)
        self.passages = [passage for gap in self._gaps for string in gap.strings for passage in string.passages]
        self.omissions = omissions + [ALL_TRANSLATED] * (self._has_translations and not self.passages)

    def _entries(self) -> Iterator[tuple[regex.Match[str], str]]:
        position, line = 0, 1
        while position < len(self._text):
            found = _ENTRY.match(self._text, position)
            assert found
            if not found[0]:
                raise SurtitleError(
                    "{name} is damaged, or is not a PO file: the entry at line {line} cannot be read.", self._name, line
                )
            if found["ids"]:
                comments = len(LINE_END.findall(self._text, position, found.start("ids")))
                yield found, msg("Line {number}", line + comments)
            position, line = found.end(), line + len(LINE_END.findall(found[0]))

    def _read(self, found: regex.Match[str], place: str) -> list[Omission]:
        parsed = polib.pofile(regex.sub(_LINE_SEPARATORS, " ", found["ids"] + found["strings"]), encoding="utf-8")
        if not parsed:
            if not (self._header or found["context"]):
                self._header, self._fields = found, parsed.metadata
            return []
        entry = parsed[0]
        if entry.msgstr or any(entry.msgstr_plural.values()):
            self._has_translations = True
        elif _BEYOND_POLIB.search(found["ids"]):
            return [Omission(place, msg("This entry holds control characters, and was not translated."))]
        elif entry.msgid not in _CREDITS:
            flags = (flag.strip() for line in found.captures("flags") for flag in line.split(","))
            syntax = next((_SYNTAXES[flag] for flag in flags if flag in _SYNTAXES), Syntax())
            originals = (entry.msgid, entry.msgid_plural) if found["plural"] else (entry.msgid,)
            strings = [ProgramString(each, self._name, place, syntax) for each in originals]
            self._gaps.append(_Gap(found, place, strings))
        return []

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        tag = own_tag(self._fields.get("Language", ""), target, self._has_translations, self._name)
        plurals, pending = self._plurals(target, bool(tag)), iter(translations)
        edits, omissions = list(self._new_header(tag or _locale_of(target), plurals)), []
        for gap in self._gaps:
            own = [list(islice(pending, len(string.passages))) for string in gap.strings]
            try:
                edits += self._filled(gap, own, target, plurals) if any(map(any, own)) else ()
            except UnfitTranslation:
                omissions.append(Omission(gap.place, UNFIT))
        path.write_bytes(str(Edited(self._text, edits)).encode())
        return omissions

    def _plurals(self, target: Language, meant_for_target: bool) -> _Plurals:
        """The file's own rule, on which its translations may rely; or else the usual one."""
        own = _PLURAL_FORMS.search(self._fields.get("Plural-Forms", ""))
        if own and (meant_for_target or self._has_translations):
            with suppress(ValueError, ArithmeticError):
                return _Plurals(max(1, int(own[1])), own[2])
        return _Plurals(*PLURALS.get(target.code.partition("-")[0], DEFAULT_PLURAL))

    def _filled(
        self, gap: _Gap, translations: Sequence[Sequence[Content | None]], target: Language, plurals: _Plurals
    ) -> list[Edit]:
        found, strings = gap.found, gap.strings
        texts = [string.translated(own, target) for string, own in zip(strings, translations, strict=True)]
        forms = plurals.forms(texts, strings[0].placeholders == strings[1].placeholders) if found["plural"] else {}
        edit = self._strings(found, polib.POEntry(msgstr=texts[0], msgstr_plural=forms))
        if found["flags"] is None:
            start = min(found.starts("previous"), default=found.start("ids"))
            return [Edit(start, start, f"#, fuzzy{self._line_end}"), edit]
        return (
            [edit] if "fuzzy" in found["flags"] else [Edit(found.start("flags"), found.start("flags"), " fuzzy,"), edit]
        )

    def _new_header(self, locale: str, plurals: _Plurals) -> Iterator[Edit]:
        fields = self._fields | {
            "Language": locale,
            "MIME-Version": "1.0",
            "Content-Type": "text/plain; charset=UTF-8",
            "Content-Transfer-Encoding": "8bit",
            "Plural-Forms": plurals.header,
        }
        entry = polib.POEntry(msgstr="".join(f"{key}: {value}\n" for key, value in fields.items()))
        if not (header := self._header):
            yield Edit(0, 0, f"{entry}\n".replace("\n", self._line_end))
            return
        yield self._strings(header, entry)
        if (header["flags"] or "").strip() == "fuzzy":  # So a template says that its header is not filled in.
            yield Edit(header.start("flags") - len("#,"), header.start("ids"), "")

    def _strings(self, found: regex.Match[str], entry: polib.POEntry) -> Edit:
        """Replaces the msgstr lines that were found with those of the entry."""
        lines = str(entry).rstrip().split("\n")[1:]
        start = found.start("strings")
        return Edit(start, start + len(found["strings"].rstrip()), self._line_end.join(lines))


def _locale_of(language: Language) -> str:
    return _LOCALES.get(language.code, language.code.partition("-")[0])


open_po = Catalogue
