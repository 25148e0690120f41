"""Notes at the foot of a page become Word's own, or they would land in the middle of the flowing text."""

from surtitle_plugins.formats.pdf.editable.parts import Sheet, Text, texts_in
from surtitle_plugins.formats.pdf.model import Verbatim


def take_footnotes(sheet: Sheet) -> None:
    """A note starts with a mark that larger text above it has raised, and ends before the next or with its column."""
    marks = [
        (text, run)
        for text in texts_in(sheet.items)
        for run in text.block.runs
        if text.is_prose and isinstance(run, Verbatim) and run.is_note and run.text.strip()
    ]
    low = [item for item in sheet.items if isinstance(item, Text) and item.box.top > 0.4 * sheet.area.height]
    taken: set[object] = set()
    for first in sorted(low, key=lambda text: -text.box.top):
        below = [
            each
            for each in sheet.items
            if each.box.top > first.box.top
            and each not in taken
            and each.box.left < first.box.right
            and first.box.left < each.box.right
        ]
        rest = [each for each in below if isinstance(each, Text) and abs(each.size - first.size) < 0.3]
        sign = first.block.marker.text.strip() if first.block.marker else None
        referring = (
            run
            for text, run in marks
            if run.text.strip() == sign
            and text.size > first.size
            and text not in taken
            and id(run) not in sheet.footnotes
        )
        # A page's number may stand under its notes.
        is_last = all(each in rest or (isinstance(each, Text) and not each.is_prose) for each in below)
        if is_last and (run := next(referring, None)):
            sheet.footnotes[id(run)] = note = [first, *sorted(rest, key=lambda text: text.box.top)]
            taken.update(note)
    sheet.items = [item for item in sheet.items if item not in taken]
