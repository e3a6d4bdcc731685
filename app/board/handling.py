"""Picking checkers up and putting them down, whether by pointer or by key."""

from PySide6.QtCore import QObject, Signal

from app.board.grip import Grip
from app.board.state import BoardState, Spot
from engine.actions import Side
from engine.plays import Steps
from engine.position import BAR, HAND, OFF


class Handling(QObject):
    """Turns choices of places into attempts. It reads what is allowed from the state, and nowhere else."""

    route_chosen = Signal(object)
    refused = Signal(int, int)
    stuck = Signal(int)
    mistaken = Signal()
    edited = Signal(object, int, int)
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.state = BoardState()
        self.grip = Grip()

    @property
    def active(self) -> bool:
        return self.state.editing or bool(self.state.routes)

    @property
    def choices(self) -> set[Spot]:
        """The places that are lit."""
        if self.grip.ways:
            return set(self.grip.stops)
        return self.state.targets(self.grip.held) if self.grip.held else self.state.sources

    def follow(self, state: BoardState) -> bool:
        """Take a new state. What was begun is dropped, and False returned, unless it still makes sense."""
        old, self.state = self.state, state
        same = (old.position, old.side, old.routes, old.editing) == (
            state.position,
            state.side,
            state.routes,
            state.editing,
        )
        if not same:
            self.grip = Grip(cursor=self.grip.cursor)
        return same

    def set_grip(self, grip: Grip) -> None:
        if grip != self.grip:
            self.grip = grip
            self.changed.emit()

    def liftable(self, spot: Spot | None) -> Spot | None:
        """The checker there that the player may pick up, even if it has nowhere to go."""
        owner = self.state.occupant(spot) if spot else None
        if owner is None or self.state.editing:
            return owner
        return owner if self.active and owner.side is self.state.side and owner.place != OFF else None

    def destination(self, side: Side, spot: Spot) -> Spot:
        """Where a checker put there is meant to go. Any tray but its own hand means off."""
        if spot.place == BAR:
            return Spot(side, BAR)
        if spot.place in (HAND, OFF) and spot != (side, HAND):
            return Spot(side, OFF)
        return spot.seen_by(side)

    def let_go(self) -> None:
        self.set_grip(Grip(cursor=self.grip.cursor))

    def choose(self, spot: Spot | None) -> None:
        """A click on a place, or its key: pick up, put down or answer the question."""
        held, owner = self.grip.held, self.liftable(spot)
        target = self.destination(held.side, spot) if held and spot else None
        if self.grip.ways and target in self.grip.stops:
            self.play(self.grip.stops[target])
        elif self.grip.ways or spot is None or (held and held == target):
            self.let_go()
        elif held and target and (target in self.choices or owner not in self.state.sources):
            self.put(held, target)
        elif owner and (self.state.editing or owner in self.state.sources):
            self.set_grip(Grip(owner, cursor=self.grip.cursor))
        elif owner:
            self.stuck.emit(owner.place)
        elif self.active and (other := self.state.occupant(spot)) and other.side is not self.state.side:
            self.mistaken.emit()

    def put(self, source: Spot, target: Spot) -> None:
        ways = self.state.routes.get((source.place, target.place), [])
        if self.state.editing:
            self.edited.emit(source.side, source.place, target.place)
        elif len(ways) > 1:
            self.set_grip(Grip(source, ways=tuple(ways), cursor=self.grip.cursor))
            return
        elif ways:
            self.route_chosen.emit(ways[0])
        else:
            self.refused.emit(source.place, target.place)
        # Only now, so that a move that was taken goes on from where the checker was let go.
        self.let_go()

    def play(self, steps: Steps) -> None:
        self.route_chosen.emit(steps)
        self.let_go()

    def play_die(self, source: Spot, faces: list[int]) -> None:
        """Move a checker by the first of these dice that it can play."""
        steps = [
            step
            for face in faces
            for step in self.state.steps
            if (step.source, step.die) == (source.place, face)
        ]
        if steps:
            self.play((steps[0],))
        elif source in self.state.sources:
            self.put(source, Spot(source.side, max(OFF, min(source.place, HAND) - faces[0])))
        else:
            self.stuck.emit(source.place)

    def point_at(self, cursor: Spot | None) -> None:
        self.set_grip(self.grip._replace(cursor=cursor))
