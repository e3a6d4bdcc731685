"""Mouse and touch: presses become clicks or drags, and those become choices of places."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, Qt, Signal
from PySide6.QtWidgets import QApplication

from app.board.grip import Grip
from app.board.handling import Handling
from app.board.layout import Layout, distance
from app.board.scene import BoardScene
from app.board.state import Spot

_FORGIVEN = 0.4
"""How far, in points' widths, a drop may miss a lit target. The next point's middle is too far."""


class _Press(NamedTuple):
    start: QPointF
    source: Spot | None
    before: Grip
    repeated: bool
    """It is the second half of a double click."""
    carried_to: QPointF | None = None


class Pointer(QObject):
    dice_clicked = Signal()

    def __init__(self, handling: Handling, scene: BoardScene, layout: Layout) -> None:
        super().__init__(scene)
        self._handling, self._checkers, self._dice = handling, scene.checkers, scene.dice
        self.layout = layout
        self._press: _Press | None = None
        self._last_pressed = QPointF()

    @property
    def carried_to(self) -> QPointF | None:
        return self._press.carried_to if self._press else None

    def forget(self) -> None:
        """The press in progress comes to nothing."""
        self._press = None

    def cancel(self) -> None:
        self.forget()
        self._handling.let_go()

    def shape_at(self, point: QPointF) -> Qt.CursorShape:
        handling = self._handling
        if self.carried_to is not None:
            return Qt.CursorShape.ClosedHandCursor
        spot, held = self._spot_at(point), handling.grip.held
        if self._on_dice(point) or (
            held and spot and handling.destination(held.side, spot) in handling.choices
        ):
            return Qt.CursorShape.PointingHandCursor
        owner = handling.liftable(spot)
        if owner and (handling.state.editing or owner in handling.state.sources):
            return Qt.CursorShape.OpenHandCursor
        return Qt.CursorShape.ArrowCursor

    def press(self, point: QPointF, button: Qt.MouseButton, repeated: bool) -> None:
        handling = self._handling
        # Qt can take two quick taps for a double click however far apart they are.
        repeated = repeated and (point - self._last_pressed).manhattanLength() < self.layout.checker
        self._last_pressed = point
        handling.point_at(None)
        if self._press:
            self.cancel()
            if button != Qt.MouseButton.LeftButton:
                return
        if button == Qt.MouseButton.LeftButton:
            source = None if self._on_dice(point) else handling.liftable(self._spot_at(point))
            self._press = _Press(point, source, handling.grip, repeated)
        elif handling.grip.held:
            handling.let_go()
        elif button == Qt.MouseButton.RightButton:
            self._shortcut(point, other_die=True)

    def hover(self) -> None:
        """The pointer moves with no button down, so a release that never came went elsewhere."""
        if self._press:
            self.cancel()

    def move(self, point: QPointF) -> None:
        press = self._press
        if not press or not press.source:
            return
        if (
            press.carried_to is None
            and (point - press.start).manhattanLength() < QApplication.startDragDistance()
        ):
            return
        layout = self.layout
        inside = QPointF(min(max(point.x(), 0), layout.width), min(max(point.y(), 0), layout.height))
        self._press = press._replace(carried_to=inside)
        self._handling.set_grip(Grip(press.source, over=self._landing(press.source, point)))
        self._checkers.hold(press.source, inside)

    def release(self, point: QPointF, button: Qt.MouseButton) -> None:
        if button != Qt.MouseButton.LeftButton:
            return
        self.move(point)
        press, handling = self._press, self._handling
        self.forget()
        if not press:
            return
        steady = (point - press.start).manhattanLength() < self.layout.checker
        if not press.source or press.carried_to is None:
            if steady or self._spot_at(point) == self._spot_at(press.start):
                self._click(press)
            return
        target = self._landing(press.source, point)
        if target == press.source:
            # An unsteady click is still a click, unless the checker was really taken away and brought back.
            handling.set_grip(press.before)
            if steady:
                self._click(press)
        elif target:
            handling.put(press.source, target)
        else:
            handling.let_go()
        self._checkers.hold(handling.grip.held)

    def _click(self, press: _Press) -> None:
        handling = self._handling
        if self._on_dice(press.start):
            if press.repeated:
                return
            if handling.state.routes:
                self._dice.swap()
            else:
                self.dice_clicked.emit()
        elif not self._shortcut(press.start, other_die=False) and not press.repeated:
            handling.choose(self._spot_at(press.start))

    def _shortcut(self, point: QPointF, other_die: bool) -> bool:
        """One-click play. A tap on an empty point makes it too, since a finger has no right button."""
        handling, state = self._handling, self._handling.state
        spot = self.layout.spot_at(point)
        if (
            not (self.layout.options.one_click and spot and state.routes)
            or handling.grip.held
            or self._on_dice(point)
        ):
            return False
        faces = [die.face for die in self._dice.in_order if not die.used]
        if source := handling.liftable(spot):
            handling.play_die(source, faces[::-1] if other_die else faces)
        elif steps := state.point_makers.get(spot.seen_by(state.side).place):
            handling.play(steps)
        return True

    def _spot_at(self, point: QPointF) -> Spot | None:
        """A signpost is wider than its point, and counts as that point all over."""
        posts = self.layout.signposts(self._handling.grip.stops)
        posted = (stop for stop, post in posts.items() if post.contains(point))
        return next(posted, None) or self.layout.spot_at(point)

    def _on_dice(self, point: QPointF) -> bool:
        return self._dice.clickable and not self._handling.grip.held and self._dice.area.contains(point)

    def _landing(self, source: Spot, point: QPointF) -> Spot | None:
        layout, handling = self.layout, self._handling
        spot = layout.spot_at(point)
        if spot is None:
            return None
        under, targets = handling.destination(source.side, spot), handling.state.targets(source)
        if under == source or under in targets:
            return under
        misses = {target: distance(layout.area(target), point) for target in targets}
        near = [target for target, miss in misses.items() if miss < layout.column * _FORGIVEN]
        return min(near, key=misses.__getitem__, default=under)
