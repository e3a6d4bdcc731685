"""What the judge answers with."""

from typing import NamedTuple

from engine.plays import Steps, Then
from engine.position import Position
from engine.rules import Rules


class Value(NamedTuple):
    """A side's chance to win, and the game points it expects to gain. Plays are ranked by points."""

    win: float
    points: float

    def flipped(self) -> "Value":
        return Value(1 - self.win, -self.points)

    def less(self, other: "Value") -> "Value":
        return Value(self.win - other.win, self.points - other.points)


class Option(NamedTuple):
    """A play of a roll and, where that earns a double, the best double and its play."""

    steps: Steps
    position: Position
    then: Then
    double: int
    """0 if none is named."""
    double_steps: Steps
    end: Position
    value: Value
    depth: int
    """The rolls of look-ahead behind the value. Values compare well only at equal depth."""
    after_all: Then
    """What follows at `end`: the turn passes, the mover rolls again, or the game is won."""

    @property
    def outcome(self) -> tuple[Position, Then]:
        """Plays with the same one are worth the same."""
        return self.end, self.after_all


def percent(rules: Rules) -> float:
    """About how many game points one percentage point of win chance is worth."""
    return 0.1 if rules.score_checkers else 0.02
