"""A read-only table that stays quick with 100,000 rows."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from surtitle.ui.parts import named
from surtitle.ui.wording import localised

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _Rows(QAbstractTableModel, Generic[T]):
    def __init__(self, headings: Sequence[str], cells: Callable[[T], Sequence[str]]) -> None:
        super().__init__()
        self.rows: Sequence[T] = ()
        self._headings = headings
        self._cells = cells

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        return localised(self._cells(self.rows[index.row()])[index.column()])

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        wanted = role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal
        return localised(self._headings[section]) if wanted else None


def show_as_rows(view: QTableView) -> QHeaderView:
    """Returns the headings."""
    view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    view.setTabKeyNavigation(False)
    view.setShowGrid(False)
    view.verticalHeader().hide()
    header = view.horizontalHeader()
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
    header.setHighlightSections(False)
    return header


class Table(QTableView, Generic[T]):
    chosen = Signal()

    def __init__(self, name: str, headings: Sequence[str], cells: Callable[[T], Sequence[str]]) -> None:
        super().__init__()
        self._rows = _Rows(headings, cells)
        self.setModel(self._rows)
        self.setWordWrap(False)
        header = show_as_rows(named(self, name))
        header.setDefaultSectionSize(130)
        for column in (0, 1):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().selectionChanged.connect(lambda: self.chosen.emit())

    @property
    def rows(self) -> Sequence[T]:
        return self._rows.rows

    @property
    def selected(self) -> list[T]:
        spans = self.selectionModel().selection()
        return [
            self.rows[row]
            for at in range(spans.count())
            for row in range(spans.at(at).top(), spans.at(at).bottom() + 1)
        ]

    @property
    def current(self) -> T | None:
        """The first of the selected rows."""
        return next(iter(self.selected), None)

    def fill(self, rows: Sequence[T]) -> None:
        """Keeps the scroll position, and the selected row if it is still there."""
        current, position = self.current, self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self._rows.beginResetModel()
            self._rows.rows = rows
            self._rows.endResetModel()
            if current is not None and current in rows:
                self.selectRow(rows.index(current))
        self.verticalScrollBar().setValue(position)
