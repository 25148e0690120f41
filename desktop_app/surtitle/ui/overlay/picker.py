"""Lets the user pick a block or draw an area on the slide, with the mouse or the keyboard."""

import math
from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QBoxLayout, QWidget

from surtitle.api import Box, msg
from surtitle.screen.events import View
from surtitle.screen.left_alone import area_of, box_of
from surtitle.storage.decks import Choice
from surtitle.translation.memory.store import Entry
from surtitle.translation.segments import Translation
from surtitle.ui.overlay.picker_card import PickerCard
from surtitle.ui.overlay.targets import Target, targets_in
from surtitle.ui.overlay.window import Drawing
from surtitle.ui.parts import MEDIUM, STRETCH, column, named, row

Shown = Sequence[tuple[View, Drawing | None]]

_Key, _Held = Qt.Key, Qt.KeyboardModifier
_ARROWS = {_Key.Key_Left: (-1, 0), _Key.Key_Right: (1, 0), _Key.Key_Up: (0, -1), _Key.Key_Down: (0, 1)}
_SMALLEST_SIDE = 8
_STEPS_ACROSS = 50
_BLOCK, _LEFT_ALONE = QColor(30, 120, 240), QColor(225, 120, 0)


class Picker(QWidget):
    """See-through, for a parent that shows the sources as large as fits."""

    def __init__(
        self, leave_alone: Callable[[Choice, bool], None], correct: Callable[[Entry], None], finish: Callable[[], None]
    ) -> None:
        super().__init__()
        named(self, msg("Correct or leave alone"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self._leave_alone, self._correct, self._finish = leave_alone, correct, finish
        self._shown: Shown = []
        self._targets: list[Target] = []
        self._picked: Target | None = None
        self._anchor: QPoint | None = None
        self._changes: list[tuple[Choice, bool]] = []
        self.card = PickerCard(self._toggle, self._undo, self._save, finish)
        self._layout = column(row(STRETCH, self.card, STRETCH, grows=self.card), STRETCH, margin=MEDIUM)
        self.setLayout(self._layout)
        self._layout.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self._pick(None)

    def present(self, shown: Shown, choices: Sequence[Choice], translations: Mapping[str, Translation]) -> None:
        self._shown = [(view, drawing) for view, drawing in shown if view.scene]
        self._targets = [target for each in self._shown for target in targets_in(*each, choices, translations)]
        picked = self._picked
        # A correction that is being typed stays, even when its slide has gone.
        if picked and not (picked.translation and self.card.details.editor.isModified()):
            same, was = (each for each in self._targets if each.choice == picked.choice), picked.box
            picked = min(same, key=lambda each: math.dist(each.box[:2], was[:2]), default=self._as_area(picked))
        self._pick(picked)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._anchor = at = self._from_desktop().inverted()[0].map(event.position()).toPoint()
            under = (each for each in self._targets if each.box.overlaps(Box(at.x(), at.y(), 1, 1)))
            self._pick(min(under, key=lambda each: each.box.area, default=None))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._anchor is not None:
            at = self._from_desktop().inverted()[0].map(event.position())
            self._draw_area(_box_of(QRectF(self._anchor, at).normalized()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self._anchor = None
        self._pick(self._picked)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = _Key(event.key())
        if key in _ARROWS:
            self._steer(*_ARROWS[key], event.modifiers())
        elif key == _Key.Key_Space:
            self._toggle()
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            if self.card.details.isVisible():
                self.card.details.editor.setFocus(Qt.FocusReason.TabFocusReason)
        elif event.matches(QKeySequence.StandardKey.Undo):
            self._undo()
        elif key == _Key.Key_Escape:
            self._finish()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._move_card_aside()

    def paintEvent(self, event: QPaintEvent) -> None:
        to_here = self._from_desktop()
        with QPainter(self) as painter:
            for target in filter(None, [*(each for each in self._targets if each != self._picked), self._picked]):
                place, picked = to_here.mapRect(QRectF(*target.box)), target == self._picked
                colour = _LEFT_ALONE if target.left_alone else _BLOCK
                if target.left_alone:
                    painter.fillRect(place, QColor(colour.red(), colour.green(), colour.blue(), 50))
                # The white shows it on a slide of the same colour.
                for pen in (QPen(QColor("white"), 3 + 2 * picked), QPen(colour, 1 + 2 * picked)):
                    if target.left_alone and pen.color() == colour:
                        pen.setStyle(Qt.PenStyle.DashLine)
                    painter.setPen(pen)
                    painter.drawRect(place)

    def _whole(self) -> Box:
        """The part of the desktop that it shows."""
        return Box.around([view.program or view.box for view, _ in self._shown] or [Box(0, 0, 1, 1)])

    def _from_desktop(self) -> QTransform:
        whole = self._whole()
        scale = min(self.width() / whole.width, self.height() / whole.height)
        centred = QTransform.fromTranslate(self.width() / 2, self.height() / 2)
        return centred.scale(scale, scale).translate(-whole.centre_x, -whole.centre_y)

    def _pick(self, target: Target | None) -> None:
        self._picked = target
        self.card.present(target)
        self.card.undo.setEnabled(bool(self._changes))
        self.setAccessibleDescription(self.card.subject.text())
        if self._anchor is None:
            self._move_card_aside()
        self.update()

    def _move_card_aside(self) -> None:
        """To the top if that hides less: of what is picked, or else of all that can be."""
        size = self.card.sizeHint().expandedTo(self.card.size() if self.isVisible() else self.card.minimumSize())
        top = Box((self.width() - size.width()) // 2, MEDIUM, size.width(), size.height())
        to_desktop = self._from_desktop().inverted()[0]

        def hidden(card: Box) -> list[int]:
            place = _box_of(to_desktop.mapRect(QRectF(*card)))
            groups = [self._picked] if self._picked else [], self._targets
            return [sum(each.box.clipped(place).area for each in group) for group in groups]

        at_top = hidden(top) < hidden(top._replace(y=self.height() - top.bottom))
        self._layout.setDirection(QBoxLayout.Direction.TopToBottom if at_top else QBoxLayout.Direction.BottomToTop)

    def _steer(self, dx: int, dy: int, held: Qt.KeyboardModifier) -> None:
        if held & (_Held.ShiftModifier | _Held.ControlModifier) and self._shown:
            slide = self._shown[0][0].box
            step = max(_SMALLEST_SIDE, slide.width // _STEPS_ACROSS)
            box = self._picked.box if self._picked else Box(int(slide.centre_x), int(slide.centre_y), step, step)
            if held & _Held.ShiftModifier:
                self._draw_area(Box(box.x, box.y, box.width + dx * step, box.height + dy * step))
            else:
                self._draw_area(box.moved(dx * step, dy * step))
        elif targets := self._targets:
            at = targets.index(self._picked) + dx + dy if self._picked in targets else min(0, dx + dy)
            self._pick(targets[at % len(targets)])

    def _draw_area(self, box: Box) -> None:
        for view, _ in sorted(self._shown, key=lambda each: -each[0].box.clipped(box).area)[:1]:
            if min((inside := box.clipped(view.box))[2:]) >= _SMALLEST_SIDE:
                self._pick(Target(inside, area_of(inside, view.box, view.source_index)))

    def _as_area(self, target: Target) -> Target | None:
        """An area that is not left alone, or not yet, stays picked and follows its window."""
        area = target.choice
        if isinstance(area, str):
            return None
        views = (view for view, _ in self._shown if view.source_index == area.source_index)
        return next((Target(box_of(area, view.box), area) for view in views), None)

    def _toggle(self) -> None:
        self.setFocus()
        if self._picked:
            self._changes.append((self._picked.choice, not self._picked.left_alone))
            self.card.details.editor.setModified(False)
            self._leave_alone(*self._changes[-1])

    def _undo(self) -> None:
        self.setFocus()
        if self._changes:
            choice, left = self._changes.pop()
            self._leave_alone(choice, not left)

    def _save(self, correction: Entry) -> None:
        self.setFocus()
        self.card.details.editor.setModified(False)
        self._correct(correction)


def _box_of(rect: QRectF) -> Box:
    return Box.between(rect.left(), rect.top(), rect.right(), rect.bottom())
