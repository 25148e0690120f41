"""Charts, SmartArt and alt text, which look the same in all three formats."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from surtitle.api import Language, SurtitleError, msg
from surtitle_plugins.formats.office.draft import Draft
from surtitle_plugins.formats.office.drawing_text import Inherited, add_paragraphs
from surtitle_plugins.formats.office.elements import Element, find, name_of
from surtitle_plugins.formats.office.package import Part, theme_fonts
from surtitle_plugins.formats.office.pictures import Showing
from surtitle_plugins.formats.office.shapes import boxes_of_drawing

DataUpdater = Callable[[Part, Mapping[str, str], Language], None]
"""Rewords the cells of a chart's embedded workbook."""


def add_alt_text(draft: Draft, part: Part, place: str) -> None:
    for element in part.root.iter("{*}docPr", "{*}cNvPr", "{urn:schemas-microsoft-com:vml}*"):
        draft.add_attributes(element, ["title", "descr", "alt"], msg("{place}, alt text", place))
    for element in part.root.iter("{*}tblCaption", "{*}tblDescription"):
        draft.add_attributes(element, element.keys(), msg("{place}, alt text", place))


def add_graphics(draft: Draft, part: Part, place: str, page: int | None, update: DataUpdater | None) -> None:
    """`update` is None in a workbook, whose charts take their labels from its own cells."""
    draft.omit_unreached(part, place)
    draft.showings.append(Showing(part, place, page))
    for chart in filter(draft.first_visit, part.linked("chart")):
        _add_chart(draft, chart, msg("{place}, chart", place), page, update)
    for data in filter(draft.first_visit, part.linked("diagramData")):
        add_paragraphs(draft, data.root, msg("{place}, SmartArt", place), page)
    # The same text again, as it was last laid out. Viewers show this copy.
    for drawing in filter(draft.first_visit, part.linked("diagramDrawing")):
        add_drawing(draft, drawing, msg("{place}, SmartArt", place))
    draft.showings += [Showing(each, place, page) for each in part.linked("diagramData", "diagramDrawing")]


def add_drawing(draft: Draft, drawing: Part, place: str) -> None:
    """Shapes that inherit nothing: those of SmartArt, and those on a sheet."""
    inherited = Inherited(theme=theme_fonts(drawing))
    add_paragraphs(draft, drawing.root, place, None, inherited)
    draft.box_finders.append(lambda _: boxes_of_drawing(drawing, place, inherited))


def cached_labels(chart: Part) -> Iterator[Element]:
    """The chart's copies of text cells."""
    return (label for cache in chart.root.iter("{*}strCache", "{*}multiLvlStrCache") for label in cache.iter("{*}v"))


def _add_chart(draft: Draft, chart: Part, place: str, page: int | None, update: DataUpdater | None) -> None:
    for part in (chart, *chart.linked("chartUserShapes")):
        add_paragraphs(draft, part.root, place, page)
    for label in chart.root.iter("{*}v"):
        if name_of(label.getparent()) == "tx" or name_of(label.getparent().getparent()) == "strLit":
            draft.add_text(label, place, page)
    if update:
        labels = {label: label.text or "" for label in cached_labels(chart)}
        for label in labels:
            draft.add_text(label, place, page)
        draft.finishers.append(partial(_update_data, draft, chart, place, labels, update))


def _update_data(
    draft: Draft, chart: Part, place: str, labels: Mapping[Element, str], update: DataUpdater, target: Language
) -> None:
    if not (changes := {old: label.text for label, old in labels.items() if old and label.text != old}):
        return
    reason = msg("The chart's data could not be translated, so editing the data brings the old labels back.")
    if find(chart.root, "externalData") is not None and not chart.linked("package"):
        draft.omit(place, reason)
    for workbook in chart.linked("package"):
        try:
            update(workbook, changes, target)
        except (SurtitleError, ValueError):
            draft.omit(place, reason)
