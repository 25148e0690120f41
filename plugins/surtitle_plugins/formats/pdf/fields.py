"""Form fields. Their tooltips, captions and choices are translated, and never their names, values or scripts."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial
from itertools import islice

import pikepdf
from pikepdf import Array, Dictionary, FormFieldFlag, Name, Object, String

from surtitle.api import Language, msg
from surtitle.api.documents import DEEPEST_NESTING
from surtitle_plugins.formats.pdf.appearances import Appearance, redraw
from surtitle_plugins.formats.pdf.labels import Label, wording
from surtitle_plugins.formats.pdf.navigation import annotations
from surtitle_plugins.formats.pdf.opening import copied, entries_of, items_of, tree_nodes

_CAPTIONS = {"/N": "/CA", "/R": "/RC", "/D": "/AC"}
"""At rest, under the pointer and pressed."""
_CAPTION_PLACES = {2: (0.5, 1.0), 3: (0.5, 0.0), 4: (1.0, 0.5), 5: (0.0, 0.5)}
"""Beside an icon, by /TP."""
_ICON_ONLY = 1
_OF_THE_FIELD = ("/T", "/TU", "/TM", "/FT", "/Ff", "/V", "/DV", "/RV", "/Opt", "/I", "/TI", "/MaxLen")
_OF_THE_WIDGET = ("/Type", "/Subtype", "/Rect", "/AP", "/AS", "/MK", "/BS", "/Border", "/F", "/H", "/A", "/P")


def widgets_on(page: pikepdf.Page) -> list[Dictionary]:
    return [annotation for _, annotation in annotations(page) if annotation.get("/Subtype") == Name.Widget]


def _lineage(node: object) -> Iterator[Object]:
    while isinstance(node, Dictionary):
        yield node
        node = node.get("/Parent")


def _holder(widget: Object, key: str) -> Object:
    """The widget or field from which it inherits the entry. Itself, if there is none."""
    return next((node for node in islice(_lineage(widget), DEEPEST_NESTING) if key in node), widget)


def _inherited(widget: Object, key: str) -> Object | None:
    return _holder(widget, key).get(key)


def _has_flag(widget: Object, flag: FormFieldFlag) -> bool:
    return bool(int(_inherited(widget, "/Ff") or 0) & int(flag))


def _identity(node: Object) -> object:
    return node.objgen if node.is_indirect else node.unparse()


def _choices(field: Object) -> list[tuple[Object, str]]:
    """Each one's export value and the text that is shown for it."""
    pairs = (items_of(each) or [each] for each in items_of(field.get("/Opt")))
    return [(pair[0], str(pair[-1])) for pair in pairs]


def _chosen(widget: Object, key: str = "/V") -> list[Object]:
    value = _inherited(widget, key)
    return [value] if isinstance(value, String) else items_of(value)


def shown_value(widget: Object) -> str:
    if _inherited(widget, "/FT") == Name.Btn:
        return "☒" * (widget.get("/AS", Name.Off) != Name.Off)
    if _has_flag(widget, FormFieldFlag.tx_password):
        return ""
    shown = {str(export): text for export, text in _choices(_holder(widget, "/Opt"))}
    return ", ".join(shown.get(str(value), str(value)) for value in _chosen(widget))


class Fields:
    """Those that show only on the chosen pages."""

    def __init__(self, pdf: pikepdf.Pdf, pages: Collection[int]) -> None:
        self._pdf = pdf
        self._form = entries_of(pdf.Root.get("/AcroForm"))
        placed = [(index, widget) for index, page in enumerate(pdf.pages) for widget in widgets_on(page)]
        self._widgets = [widget for index, widget in placed if index in pages]
        self._new_choices: dict[object, dict[int, str]] = {}
        self._new_captions: set[object] = set()
        self._seen = {
            (key, _identity(_holder(widget, key)))
            for index, widget in placed
            if index not in pages
            for key in ("/TU", "/Opt")
        }
        self.labels = [
            Label(msg("Form fields on page {number}", index + 1), text, store)
            for index, widget in placed
            if index in pages
            for entry, store in self._entries(widget)
            if (text := wording(entry))
        ]

    def _entries(self, widget: Object) -> Iterator[tuple[object, partial[None]]]:
        if (field := self._first_sight(widget, "/TU")) is not None:
            yield field.get("/TU"), partial(field.__setitem__, "/TU")
        kind = _inherited(widget, "/FT")
        # A check box's /Opt holds export values, and its caption is the letter that draws its tick.
        if kind == Name.Ch and (field := self._first_sight(widget, "/Opt")) is not None:
            for index, (_, shown) in enumerate(_choices(field)):
                yield shown, partial(self._store_choice, _identity(field), index)
        elif kind == Name.Btn and _has_flag(widget, FormFieldFlag.btn_pushbutton):
            for key in _CAPTIONS.values():
                yield entries_of(widget.get("/MK")).get(key), partial(self._store_caption, widget, key)

    def _first_sight(self, widget: Object, key: str) -> Object | None:
        """Several widgets may share one field."""
        holder = _holder(widget, key)
        if (sight := (key, _identity(holder))) in self._seen:
            return None
        self._seen.add(sight)
        return holder

    def _store_choice(self, field: object, index: int, text: str) -> None:
        self._new_choices.setdefault(field, {})[index] = text

    def _store_caption(self, widget: Object, key: str, text: str) -> None:
        widget.MK = copied(widget.MK)  # Other buttons may share it.
        widget.MK[key] = text
        self._new_captions.add(_identity(widget))

    def finish(self, language: Language) -> None:
        """Once the labels are stored: makes the widgets show them."""
        lists = [each for each in self._widgets if _identity(_holder(each, "/Opt")) in self._new_choices]
        for widget in lists:
            _choose_by_export_value(widget)
        for widget in lists:
            field = _holder(widget, "/Opt")
            if texts := self._new_choices.pop(_identity(field), None):
                field.Opt = _renamed(_choices(field), texts)
        buttons = [each for each in self._widgets if _identity(each) in self._new_captions]
        looks = [*map(self._choice_appearance, lists), *(a for each in buttons for a in self._button_appearances(each))]
        redraw(self._pdf, [each for each in looks if each.lines], language)

    def _appearance(self, widget: Object, state: str, lines: list[str], place: tuple[float, float]) -> Appearance:
        commands = _inherited(widget, "/DA") or self._form.get("/DA")
        fonts = entries_of(entries_of(self._form.get("/DR")).get("/Font"))
        return Appearance(widget, state, lines, bytes(commands) if isinstance(commands, String) else b"", fonts, place)

    def _choice_appearance(self, widget: Object) -> Appearance:
        choices, values = _choices(_holder(widget, "/Opt")), set(map(str, _chosen(widget)))
        across = int(_inherited(widget, "/Q") or self._form.get("/Q") or 0) / 2
        if _has_flag(widget, FormFieldFlag.ch_combo):
            # What the user typed is none of the choices, and keeps its appearance.
            lines = [shown for export, shown in choices if str(export) in values][:1]
            return self._appearance(widget, "/N", lines, (across, 0.5))
        choices = choices[int(_inherited(widget, "/TI") or 0) :]
        appearance = self._appearance(widget, "/N", [shown for _, shown in choices], (across, 0))
        appearance.selected = [str(export) in values for export, _ in choices]
        return appearance

    def _button_appearances(self, widget: Object) -> Iterator[Appearance]:
        if (position := int(widget.MK.get("/TP", 0))) != _ICON_ONLY:
            for state, key in _CAPTIONS.items():
                caption = str(widget.MK.get(key) or widget.MK.get("/CA") or "")
                yield self._appearance(widget, state, caption.splitlines(), _CAPTION_PLACES.get(position, (0.5, 0.5)))


def _choose_by_export_value(widget: Object) -> None:
    """Some programs store the text that is shown, which is about to change."""
    choices = _choices(_holder(widget, "/Opt"))
    exports = {shown: export for export, shown in choices} | {str(export): export for export, _ in choices}
    for key in ("/V", "/DV"):
        if values := [exports.get(str(value), value) for value in _chosen(widget, key)]:
            holder = _holder(widget, key)
            holder[key] = Array(values) if isinstance(holder[key], Array) else values[0]


def _renamed(choices: list[tuple[Object, str]], texts: dict[int, str]) -> Array:
    """Choices that come out alike are told apart by their old text."""
    pairs = [(texts.get(index, old), old) for index, (_, old) in enumerate(choices)]
    meanings = Counter(new for new, _ in set(pairs))
    shown = (f"{new} ({old})" if meanings[new] > 1 and new != old else new for new, old in pairs)
    return Array([Array([export, text]) for (export, _), text in zip(choices, shown, strict=True)])


def is_signed(pdf: pikepdf.Pdf) -> bool:
    fields = tree_nodes(*items_of(entries_of(pdf.Root.get("/AcroForm")).get("/Fields")))
    return any(isinstance(field.get("/V"), Dictionary) and _inherited(field, "/FT") == Name.Sig for field in fields)


def twinned(pdf: pikepdf.Pdf, widget: Object) -> list[Object]:
    """The widget and a second one of the same field, so that what is filled in shows in both."""
    if _inherited(widget, "/FT") == Name.Sig or not widget.is_indirect or not ("/T" in widget or "/Parent" in widget):
        return [widget]
    if "/T" in widget:  # It is its own field. That stays where others refer to it, and the widget moves out.
        field, widget = widget, pdf.make_indirect(copied(widget, *_OF_THE_FIELD))
        for key in _OF_THE_WIDGET:
            if key in field:
                del field[key]
        widget.Parent, field.Kids = field, Array([widget])
    field, twin = widget.Parent, pdf.make_indirect(copied(widget))
    kids = items_of(field.get("/Kids"))
    if _inherited(widget, "/FT") == Name.Btn:
        if _has_flag(widget, FormFieldFlag.btn_radio):
            field.Ff = int(_inherited(widget, "/Ff") or 0) | int(FormFieldFlag.btn_radios_in_unison)
        exports = zip(kids, items_of(field.get("/Opt")), strict=False)  # One for each widget, in their order.
        for export in [export for kid, export in exports if kid.objgen == widget.objgen]:
            field.Opt.append(export)
    field.Kids = Array([*kids, twin])
    return [widget, twin]
