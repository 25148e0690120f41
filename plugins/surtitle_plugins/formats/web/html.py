"""HTML and XHTML pages."""

from collections.abc import Sequence

import regex

from surtitle.api import Language
from surtitle.api.documents import Content, Document, Source
from surtitle_plugins.formats.splicing.edits import SplicedDocument
from surtitle_plugins.formats.splicing.files import text_in
from surtitle_plugins.formats.web.reader import HtmlReader
from surtitle_plugins.formats.web.vertical import horizontal_html, is_east_asian, suits_columns

_CHARSET = regex.compile(r"""(?i)(?:<meta\s[^<>]*?charset|^<\?xml\s[^<>]*?encoding)\s*=\s*["']?\K[\w:.-]+""")
_HEAD = regex.compile(
    r"(?i)(?:<!doctype[^<>]*>)?\s*(?:<!--.*?-->\s*)*+(?:<html\b[^<>]*>\s*)?(?:<head\b[^<>]*>)?", regex.S
)


class HtmlPage(SplicedDocument):
    def __init__(self, source: Source, content: bytes, name: str, place: str = "", xml: bool = False) -> None:
        """`content` is the source's own, or that of a page in a book."""
        file = text_in(content, name, source.options.encoding, _CHARSET)
        self._xml = xml or file.text.startswith("<?xml")
        reader = HtmlReader(name, place, self._xml)
        super().__init__(source, file, reader.read(file.text), reader.settings)
        self.omissions = [*reader.omissions, *self.omissions]
        self.reflows = is_east_asian(self.passages)
        """Its vertical text may become horizontal."""

    def _text(self, translations: Sequence[Content | None], target: Language, bilingual: bool) -> str:
        text, file = super()._text(translations, target, bilingual), self._file
        if self.reflows and any(translations) and not suits_columns(target):
            text = horizontal_html(text)
        if file.encoding == "utf_8" or not file.is_unicode:
            text, declared = _CHARSET.subn(lambda found: found[0] if found[0].lower() == "utf-8" else "utf-8", text)
            # Browsers take a page that does not name its encoding for a legacy one.
            was_legacy = file.text.isascii() or not file.is_unicode
            if was_legacy and not (declared or file.bom or self._xml or text.isascii()):
                text = _HEAD.sub(r'\g<0><meta charset="utf-8">', text, count=1)
        return text


def open_html(source: Source) -> Document:
    path = source.path
    return HtmlPage(source, path.read_bytes(), path.name, xml=path.suffix.lower() == ".xhtml")
