"""HTML and XHTML pages."""

import codecs
from collections.abc import Sequence
from pathlib import Path

import regex

from surtitle.api import Language
from surtitle.api.documents import Content, Document, Omission, PlainDocument, Source
from surtitle_plugins.formats.splicing.edits import splice
from surtitle_plugins.formats.splicing.files import doubts_about, encode_like, read_text
from surtitle_plugins.formats.web.reader import HtmlReader

_CHARSET = regex.compile(r"""(?i)(?:<meta\s[^<>]*?charset|^<\?xml\s[^<>]*?encoding)\s*=\s*["']?\K[\w:.-]+""")
_HEAD = regex.compile(
    r"(?i)(?:<!doctype[^<>]*>)?\s*(?:<!--.*?-->\s*)*+(?:<html\b[^<>]*>\s*)?(?:<head\b[^<>]*>)?", regex.S
)


class HtmlPage:
    def __init__(self, content: bytes, name: str, place: str = "", xml: bool = False) -> None:
        self._file = read_text(content, name, declared := _legacy_codec(content))
        self._xml = xml or self._file.text.startswith("<?xml")
        self._reader = HtmlReader(name, place, self._xml)
        self._reader.feed(self._file.text)
        self._reader.end_paragraph()
        self.passages = [item.passage for item in self._reader.located]
        self.omissions = self._reader.omissions + ([] if declared else doubts_about(self._file))

    def translated(self, translations: Sequence[Content | None], target: Language, bilingual: bool) -> bytes:
        file, reader = self._file, self._reader
        text = splice(file.text, reader.located, translations, target, bilingual, reader.settings(target))
        if file.encoding == "utf_8" or not file.is_unicode:
            text, declared = _CHARSET.subn(lambda found: found[0] if found[0].lower() == "utf-8" else "utf-8", text)
            # Browsers take a page that does not name its encoding for a legacy one.
            was_legacy = file.text.isascii() or not file.is_unicode
            if was_legacy and not (declared or file.bom or self._xml or text.isascii()):
                text = _HEAD.sub(r'\g<0><meta charset="utf-8">', text, count=1)
        return encode_like(file, text)


def _legacy_codec(content: bytes) -> str | None:
    """The one that the page declares. Pages use the wider codecs that browsers take these names for."""
    declared = _CHARSET.search(content[:4096].decode("latin_1"))
    try:
        codec = codecs.lookup(declared[0]).name if declared else "ascii"
    except LookupError:
        return None
    wider = {"iso8859-1": "cp1252", "gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932", "euc_kr": "cp949"}
    return None if codec.startswith(("ascii", "utf")) else wider.get(codec, codec)


class Html(PlainDocument):
    suits_bilingual = True

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._page = HtmlPage(source.path.read_bytes(), source.path.name, xml=self.suffix.lower() == ".xhtml")
        self.passages, self.omissions = self._page.passages, self._page.omissions

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        path.write_bytes(self._page.translated(translations, target, bilingual))
        return ()


def open_html(source: Source) -> Document:
    return Html(source)
