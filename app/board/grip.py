"""What the player is in the middle of doing, as one value."""

from typing import NamedTuple

from app.board.state import Spot
from engine.plays import Steps


class Grip(NamedTuple):
    held: Spot | None = None
    """Where a checker has been picked up."""
    over: Spot | None = None
    """Where it would land if it were let go now."""
    ways: tuple[Steps, ...] = ()
    """The routes between which the player is asked to choose."""
    cursor: Spot | None = None
    """The keyboard's place, while the keyboard is in use."""

    @property
    def stops(self) -> dict[Spot, Steps]:
        """The routes on offer, each under the first stop that tells it from the others."""
        return {Spot(self.held.side, way[0].target): way for way in self.ways} if self.held else {}
