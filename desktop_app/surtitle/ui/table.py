"""A read-only table that stays quick with 100,000 rows."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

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


class Table(QTableView, Generic[T]):
    chosen = Signal()

    def __init__(self, name: str, headings: Sequence[str], cells: Callable[[T], Sequence[str]]) -> None:
        super().__init__()
        self._rows = _Rows(headings, cells)
        self._filling = False
        self.setModel(self._rows)
        self.setAccessibleName(localised(name))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setDefaultSectionSize(130)
        for column in (0, 1):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().selectionChanged.connect(self._on_selection)

    def _on_selection(self) -> None:
        if not self._filling:
            self.chosen.emit()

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

    def fill(self, rows: Sequence[T]) -> None:
        """Keeps the scroll position, and the selected row if it is still there."""
        selected, position = self.selected[:1], self.verticalScrollBar().value()
        self._filling = True
        self._rows.beginResetModel()
        self._rows.rows = rows
        self._rows.endResetModel()
        if selected and selected[0] in rows:
            self.selectRow(rows.index(selected[0]))
        self.verticalScrollBar().setValue(position)
        self._filling = False
