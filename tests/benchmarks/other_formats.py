"""The `growth` part of the documents benchmark, for the formats that it leaves out.

Usage: python -m tests.benchmarks.other_formats DATA_FOLDER growth [--small]
"""

import html
import zipfile

import polib
import pptx

from tests.benchmarks import documents
from tests.benchmarks.document_samples import PARAGRAPHS_A_PAGE
from tests.benchmarks.measure import run
from tests.formats.test_epub import PARTS


def save_pptx(path, texts):
    deck = pptx.Presentation()
    for start in range(0, len(texts), PARAGRAPHS_A_PAGE):
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.placeholders[1].text = "\n".join(texts[start : start + PARAGRAPHS_A_PAGE])
    deck.save(path)


def save_epub(path, texts):
    body = "".join(f"<p><b>Note:</b> {html.escape(text)}</p>" for text in texts)
    chapter = f'<html xmlns="http://www.w3.org/1999/xhtml"><body>{body}</body></html>'
    with zipfile.ZipFile(path, "w") as book:
        for name, text in (PARTS | {"book/text/part 1.xhtml": chapter}).items():
            book.writestr(name, text)


def as_rtf(text):
    return "".join(each if each.isascii() and each not in "\\{}" else f"\\u{ord(each)}?" for each in text)


def saver(unit, escape=str, frame="{}"):
    def save(path, texts):
        path.write_text(frame.format("".join(unit.format(escape(text)) for text in texts)), "utf-8")

    return save


SAVERS = {
    "pptx": save_pptx,
    "epub": save_epub,
    "rtf": saver("\\pard{{\\b Note:}} {}\\par\n", as_rtf, "{{\\rtf1\\ansi {}}}"),
    "txt": saver("{}\n\n"),
    "md": saver("- *Note:* {}\n"),
    "html": saver("<p><b>Note:</b> {}</p>\n", html.escape),
    "srt": saver("1\n00:00:01,000 --> 00:00:02,000\n{}\n\n"),
    "po": saver('#: a.c:1\nmsgid "{}"\nmsgstr ""\n\n', polib.escape),
    "xlf": saver(
        '<trans-unit id="1"><source><g id="1">Note:</g> {}</source></trans-unit>\n',
        html.escape,
        '<xliff version="1.2"><file source-language="en"><body>{}</body></file></xliff>',
    ),
}

if __name__ == "__main__":
    documents.SAVERS = SAVERS
    run(documents.main)
