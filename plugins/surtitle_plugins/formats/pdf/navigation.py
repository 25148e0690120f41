"""Links, the outline, the title and the language."""

from collections.abc import Collection, Iterator
from functools import partial

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, String

from surtitle.api import Language, msg
from surtitle.layout.rect import Rect
from surtitle_plugins.formats.pdf.labels import Label, wording
from surtitle_plugins.formats.pdf.opening import copied, entries_of, items_of, tree_nodes, well_formed


def annotations(page: pikepdf.Page) -> Iterator[tuple[int, Dictionary]]:
    listed = page.obj.get("/Annots")
    for index, annotation in enumerate(listed.as_list() if isinstance(listed, Array) else ()):
        if isinstance(annotation, Dictionary):
            yield index, annotation


@well_formed()
def link_areas(page: pikepdf.Page) -> dict[int, list[Rect]]:
    """In the page's own space."""
    areas = {}
    for index, annotation in annotations(page):
        if annotation.get("/Subtype") == Name.Link and "/Rect" in annotation:
            points, step = (annotation.QuadPoints, 8) if annotation.get("/QuadPoints") else (annotation.Rect, 4)
            numbers = [float(number) for number in points.as_list()]
            shapes = (numbers[start : start + step] for start in range(0, len(numbers) - step + 1, step))
            areas[index] = [Rect(min(s[::2]), min(s[1::2]), max(s[::2]), max(s[1::2])) for s in shapes]
    return areas


@well_formed()
def link_targets(page: pikepdf.Page) -> dict[int, str]:
    """The addresses of the links that have one."""
    found = ((index, entries_of(annotation.get("/A")).get("/URI")) for index, annotation in annotations(page))
    return {index: bytes(address).decode("latin-1") for index, address in found if isinstance(address, String)}


def place_links(pdf: pikepdf.Pdf, page: pikepdf.Page, areas: dict[int, list[Rect]], only_links: bool) -> None:
    """A link that now runs over several lines becomes one for each."""
    placed: list[Object] = []
    for index, annotation in annotations(page):
        if index in areas or (only_links and annotation.get("/Subtype") == Name.Link):
            for rect in areas.get(index, [()]):
                placed.append(link := pdf.make_indirect(copied(annotation, "/QuadPoints", "/P", "/AP")))
                if rect:
                    link.Rect = Array(rect)
        elif not only_links:
            placed.append(annotation)
    if "/Annots" in page.obj:
        page.obj.Annots = Array(placed)


class Destinations:
    """Tells where links and bookmarks lead."""

    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self._pages = {page.obj.objgen: index for index, page in enumerate(pdf.pages)}
        self._named: dict[bytes, Object] = {}
        for node in tree_nodes(entries_of(pdf.Root.get("/Names")).get("/Dests")):
            entries = items_of(node.get("/Names"))
            pairs = zip(entries[::2], entries[1::2], strict=False)
            self._named.update((bytes(name), place) for name, place in pairs if isinstance(name, String))
        self._old_names = entries_of(pdf.Root.get("/Dests"))

    def of(self, holder: Object) -> Array | None:
        """The page and the view on it, for a link or a bookmark that stays within the file."""
        action, place = holder.get("/A"), holder.get("/Dest")
        if isinstance(action, Dictionary) and action.get("/S") == Name.GoTo:
            place = action.get("/D")
        if isinstance(place, String):
            place = self._named.get(bytes(place))
        elif isinstance(place, Name):
            place = self._old_names.get(place)
        place = place.get("/D") if isinstance(place, Dictionary) else place
        return place if isinstance(place, Array) and len(place) else None

    def page_of(self, holder: Object) -> int | None:
        place = self.of(holder)
        page: object = None if place is None else place[0]
        if isinstance(page, Dictionary):
            return self._pages.get(page.objgen)
        return page if isinstance(page, int) else None


def titles(pdf: pikepdf.Pdf, pages: Collection[int]) -> Iterator[Label]:
    """The file's title, and the bookmarks of these pages. What leads to no page goes with the first."""
    if 0 in pages and (title := wording(entries_of(pdf.trailer.get("/Info")).get("/Title"))):
        yield Label(msg("Title"), title, partial(_retitle, pdf))
    seen, destinations, whole = set(), Destinations(pdf), len(pages) == len(pdf.pages)
    waiting = [pdf.Root.get("/Outlines")]
    while waiting:
        item = waiting.pop()
        if isinstance(item, Dictionary) and item.objgen not in seen:
            seen.add(item.objgen)
            waiting += [item.get("/Next"), item.get("/First")]
            if (title := wording(item.get("/Title"))) and (whole or (destinations.page_of(item) or 0) in pages):
                yield Label(msg("Bookmarks"), title, partial(item.__setitem__, "/Title"))


def _retitle(pdf: pikepdf.Pdf, title: str) -> None:
    pdf.docinfo.Title = title
    if "/Metadata" in pdf.Root:
        with pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as metadata:
            metadata["dc:title"] = title


def set_language(pdf: pikepdf.Pdf, language: Language) -> None:
    pdf.Root.Lang = language.code
    if not isinstance(pdf.Root.get("/ViewerPreferences"), Dictionary):
        pdf.Root.ViewerPreferences = Dictionary()
    pdf.Root.ViewerPreferences.Direction = Name.R2L if language.right_to_left else Name.L2R
