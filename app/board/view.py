"""The board widget: it passes states to the scene, and input to the pointer and the keyboard."""

from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, Signal, Slot
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from app.board import words
from app.board.backdrop import backdrop
from app.board.backdrop_file import recall
from app.board.handling import Handling
from app.board.keyboard import Keyboard
from app.board.layout import Layout
from app.board.options import BoardOptions
from app.board.pointer import Pointer
from app.board.scene import BoardScene
from app.board.state import BoardState, Spot
from engine.actions import Side
from engine.position import Position

_SMALLEST = QSize(400, 240)
_BY_KEY = (
    Qt.FocusReason.TabFocusReason,
    Qt.FocusReason.BacktabFocusReason,
    Qt.FocusReason.ShortcutFocusReason,
)


class BoardView(QGraphicsView):
    """It never changes its own state: an attempt counts only if `show_state` is called with the result."""

    route_chosen = Signal(object)
    """The `Steps` that the player wants to take."""
    refused = Signal(int, int)
    """The source and target of an attempt for which the state has no route."""
    stuck = Signal(int)
    """The place of a chosen checker that has no route at all."""
    mistaken = Signal()
    """A checker of the other side was chosen."""
    dice_clicked = Signal()
    edited = Signal(object, int, int)
    """Side, source and target, while the state is `editing`."""
    asked = Signal(str)
    """The question of which route to take; empty when it is over."""
    cursor_moved = Signal(str)
    landed = Signal(bool)
    """A checker has touched down, and whether it hit."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._layout = Layout(_SMALLEST.width(), _SMALLEST.height(), 1, BoardOptions())
        self.backdrop_file: Path | None = None
        """Where the first backdrop is kept from one launch to the next."""
        self._drawn: Layout | None = None
        self._question = ""
        self._scene = BoardScene(self._layout, self)
        self._handling = Handling(self)
        self._pointer = Pointer(self._handling, self._scene, self._layout)
        self._keyboard = Keyboard(self._handling, self._layout, self)

        self._handling.route_chosen.connect(self.route_chosen)
        self._handling.refused.connect(self.refused)
        self._handling.stuck.connect(self.stuck)
        self._handling.mistaken.connect(self.mistaken)
        self._handling.edited.connect(self.edited)
        self._handling.changed.connect(self._show_grip)
        self._pointer.dice_clicked.connect(self.dice_clicked)
        self._keyboard.said.connect(self.cursor_moved)
        self._scene.checkers.landed.connect(self.landed)

        self.setScene(self._scene)
        self.setInteractive(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setMinimumSize(_SMALLEST)
        self.setMouseTracking(True)
        self.setAccessibleName(self.tr("Board"))
        self.setAccessibleDescription(
            self.tr("Arrow keys choose a checker or a point. Space picks up and puts down. Escape puts back.")
        )

    @property
    def state(self) -> BoardState:
        return self._handling.state

    @property
    def options(self) -> BoardOptions:
        return self._layout.options

    def show_state(self, state: BoardState, animate: bool = True) -> None:
        same = self._handling.follow(state)
        if not same:
            self._pointer.forget()
        if self._drawn:
            self._scene.show(state, animate and self.isVisible())
        if not same:
            self._keyboard.follow()
        self._show_grip()

    def set_options(self, options: BoardOptions) -> None:
        if options != self.options:
            self._pointer.cancel()
            self._scene.clock.finish()
            self._fit(options)

    def motion_ms(self) -> int:
        """How long whatever is moving needs to come to rest."""
        return self._scene.clock.remaining_ms()

    def centre_of(self, side: Side, place: int) -> QPoint:
        """The top checker of a place, or where the first would lie, in the viewport."""
        spot = Spot(side, place)
        return self._layout.top(spot, self.state.count(spot)).toPoint()

    def dice_centre(self) -> QPoint:
        return self._scene.dice.area.center().toPoint()

    def shown(self, side: Side) -> Position:
        """The position according to the checkers in the scene."""
        return Position(self._scene.checkers.counts(side), self._scene.checkers.counts(side.other))

    def sizeHint(self) -> QSize:
        return QSize(960, 620)

    def event(self, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.ShortcutOverride if isinstance(event, QKeyEvent) and self._keyboard.wants(event):
                event.accept()
                return True
            case QEvent.Type.DevicePixelRatioChange:
                self._fit(self.options)
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit(self.options)
        super().resizeEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._fit(self.options)
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._pointer.cancel()
        self._scene.clock.finish()
        super().hideEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in _BY_KEY:
            self._keyboard.arrive()
        self._show_grip()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # The release that would end a drag goes to whatever took the focus.
        self._pointer.cancel()
        self._show_grip()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pointer.press(event.position(), event.button(), repeated=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pointer.press(event.position(), event.button(), repeated=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._pointer.move(event.position())
        else:
            self._pointer.hover()
        self._shape_cursor(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pointer.release(event.position(), event.button())
        self._shape_cursor(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._keyboard.wants(event):
            event.ignore()
        elif self._pointer.carried_to is None:
            self._keyboard.press(event)
        elif event.key() == Qt.Key.Key_Escape:
            self._pointer.cancel()

    def _shape_cursor(self, event: QMouseEvent) -> None:
        shape = self._pointer.shape_at(event.position())
        if shape != self.viewport().cursor().shape():
            self.viewport().setCursor(shape)

    def _fit(self, options: BoardOptions) -> None:
        size = self.size().expandedTo(_SMALLEST)
        layout = Layout(size.width(), size.height(), self.devicePixelRatioF(), options)
        self._layout = self._pointer.layout = self._keyboard.layout = layout
        # A window tries several sizes before it appears; only the last is worth painting.
        if self.isVisible() and layout != self._drawn:
            first, self._drawn = not self._drawn, layout
            file = self.backdrop_file if first else None
            self._scene.fit(layout, recall(file, layout) if file else backdrop(layout))
            if first:
                self._scene.show(self.state, animate=False)
            self._show_grip()

    @Slot()
    def _show_grip(self) -> None:
        if not self._drawn:
            return
        grip = self._handling.grip
        self._scene.checkers.hold(grip.held, self._pointer.carried_to)
        self._scene.marks.show(self._layout, self.state, grip, self.hasFocus())
        question = words.question(grip.stops, self.options.bottom) if grip.ways else ""
        if question != self._question:
            self._question = question
            self.asked.emit(question)
