"""Links, the outline, the title and the language."""

from collections.abc import Collection, Iterator, Sequence

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, String

from surtitle.api import Language
from surtitle.layout.rect import Rect
from surtitle_plugins.formats.pdf.opening import copied, items_of, tree_nodes, well_formed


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
        names = pdf.Root.get("/Names")
        for node in tree_nodes(names.get("/Dests") if isinstance(names, Dictionary) else None):
            entries = items_of(node.get("/Names"))
            pairs = zip(entries[::2], entries[1::2], strict=False)
            self._named.update((bytes(name), place) for name, place in pairs if isinstance(name, String))
        self._old_names = pdf.Root.get("/Dests")

    def of(self, holder: Object) -> Array | None:
        """The page and the view on it, for a link or a bookmark that stays within the file."""
        action, place = holder.get("/A"), holder.get("/Dest")
        if isinstance(action, Dictionary) and action.get("/S") == Name.GoTo:
            place = action.get("/D")
        if isinstance(place, String):
            place = self._named.get(bytes(place))
        elif isinstance(place, Name) and isinstance(self._old_names, Dictionary):
            place = self._old_names.get(place)
        place = place.get("/D") if isinstance(place, Dictionary) else place
        return place if isinstance(place, Array) and len(place) else None

    def page_of(self, holder: Object) -> int | None:
        place = self.of(holder)
        page: object = None if place is None else place[0]
        if isinstance(page, Dictionary):
            return self._pages.get(page.objgen)
        return page if isinstance(page, int) else None


def titled(pdf: pikepdf.Pdf, pages: Collection[int]) -> Iterator[tuple[str, Object]]:
    """Each dictionary whose /Title a reader sees, with its place. What leads to no page goes with the first."""
    if 0 in pages and isinstance(info := pdf.trailer.get("/Info"), Dictionary) and _has_title(info):
        yield "Title", info
    seen, destinations, whole = set(), Destinations(pdf), len(pages) == len(pdf.pages)
    waiting = [pdf.Root.get("/Outlines")]
    while waiting:
        item = waiting.pop()
        if isinstance(item, Dictionary) and item.objgen not in seen:
            seen.add(item.objgen)
            waiting += [item.get("/Next"), item.get("/First")]
            if _has_title(item) and (whole or (destinations.page_of(item) or 0) in pages):
                yield "Bookmarks", item


def _has_title(holder: Object) -> bool:
    title = holder.get("/Title")
    return isinstance(title, String) and any(map(str.isalpha, str(title)))


def retitle(pdf: pikepdf.Pdf, pages: Collection[int], titles: Sequence[str | None], bilingual: bool) -> None:
    for (place, holder), title in zip(list(titled(pdf, pages)), titles, strict=True):
        if title is not None:
            holder.Title = f"{holder.Title} / {title}" if bilingual else title
            if place == "Title" and "/Metadata" in pdf.Root:
                with pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as metadata:
                    metadata["dc:title"] = str(holder.Title)


def set_language(pdf: pikepdf.Pdf, language: Language) -> None:
    pdf.Root.Lang = language.code
    if not isinstance(pdf.Root.get("/ViewerPreferences"), Dictionary):
        pdf.Root.ViewerPreferences = Dictionary()
    pdf.Root.ViewerPreferences.Direction = Name.R2L if language.right_to_left else Name.L2R
