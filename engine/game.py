"""A game in progress or finished: an immutable value that returns the next one for each action."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property, reduce
from typing import NamedTuple

from engine import plays, routes
from engine.actions import Action, Done, Mark, NameDouble, Resign, Roll, Side
from engine.errors import IllegalError
from engine.plays import FACES, Dice, Reason, Refusal, Step, Steps, Then
from engine.position import CHECKERS, OFF, START, Position, pips, place_name
from engine.rules import AMERICAN, Rules


class Phase(Enum):
    """What the game is waiting for."""

    OPENING = auto()
    """A `Roll` that settles who starts."""
    ROLL = auto()
    """A `Roll`. If it is an extra roll, it also confirms the play before it."""
    MOVE = auto()
    """A `Step`."""
    NAME = auto()
    """A `NameDouble`."""
    DONE = auto()
    """`Done`."""
    OVER = auto()


class Forfeit(Enum):
    """Why a roll earned less than such a roll can."""

    ACEY_DEUCEY_BLOCKED = auto()
    DOUBLE_UNFINISHED = auto()
    NOT_CALLED = auto()


class Outcome(NamedTuple):
    winner: Side
    points: int
    resigned: bool = False


@dataclass(frozen=True, slots=True)
class Part:
    """One roll, or one named double, and what was done with it."""

    side: Side
    dice: Dice
    before: Position
    named: bool = False
    owed: int = 0
    """Rolls that the side was still owed besides this one."""
    steps: Steps = ()
    marks: frozenset[Mark] = frozenset()
    """The marks of a named double are on its 1-2."""

    @property
    def unused(self) -> tuple[int, ...]:
        return reduce(plays.without, (step.die for step in self.steps), plays.moves_of(self.dice))

    @property
    def after(self) -> Position:
        return plays.take_steps(self.before, ((step.source, step.die) for step in self.steps))[1]


@dataclass(frozen=True)
class Game:
    """Begin with `Game(rules)` or `Game.set_up(...)`, and go on with `apply`."""

    rules: Rules = AMERICAN
    position: Position = START
    """Seen from `side`."""
    side: Side = Side.BRASS
    """Whose turn it is. The same side often moves twice running."""
    origin: tuple[Position, Side] | None = None
    """Where a set-up game began. Such a game has no opening throw."""
    openings: tuple[Dice, ...] = ()
    parts: tuple[Part, ...] = field(default=(), repr=False)
    in_turn: bool = False
    """The last part belongs to the present turn, and is not yet confirmed."""
    outcome: Outcome | None = None

    @classmethod
    def set_up(cls, rules: Rules, position: Position, side: Side = Side.BRASS) -> "Game":
        """A game in which `side`, the position's mover, is about to roll."""
        return cls(rules, position.unfinished(), side, origin=(position, side))

    @cached_property
    def phase(self) -> Phase:
        if self.outcome:
            return Phase.OVER
        if not self.origin and (not self.openings or self.openings[-1][0] == self.openings[-1][1]):
            return Phase.OPENING
        if not self.in_turn:
            return Phase.ROLL
        if plays.playable(self.rules, self.position, self.parts[-1].unused[:2]):
            return Phase.MOVE
        if self._then is Then.NAME:
            return Phase.NAME
        return Phase.ROLL if self.rolls_owed else Phase.DONE

    @property
    def part(self) -> Part | None:
        """The roll or named double now on the board."""
        return self.parts[-1] if self.in_turn else None

    @property
    def rolled(self) -> Part | None:
        """The roll now on the board; while a named double is played, its 1-2."""
        return self.parts[-2] if self.part and self.part.named else self.part

    @cached_property
    def throws(self) -> tuple[Dice, ...]:
        """Every throw so far, the opening included. The next roll is number `len(throws)`."""
        rolled = tuple(part.dice for part in self.parts if not part.named)
        return self.openings + rolled[self.plays_opening_dice :]

    @property
    def plays_opening_dice(self) -> bool:
        """The first part is played with the opening throw, and is no roll of its own."""
        return self.rules.play_opening_dice and not self.origin

    def seen_by(self, side: Side) -> Position:
        return self.position if side is self.side else self.position.flipped()

    def pips(self, side: Side) -> int:
        return pips(self.seen_by(side).mover)

    @property
    def legal_steps(self) -> Steps:
        """Only the steps that lead to a complete legal play."""
        return self.steps_from(None)

    def steps_from(self, source: int | None) -> Steps:
        """The legal steps from one place, which is much quicker; for None, from any."""
        if self.outcome or not self.part:
            return ()
        return plays.legal_steps(self.rules, self.position, self.part.unused, source)

    @cached_property
    def routes(self) -> routes.Routes:
        if not self.part or self.phase is not Phase.MOVE:
            return {}
        return routes.routes(self.rules, self.position, self.part.unused)

    def refusal(self, source: int, target: int) -> Refusal | None:
        """Why a checker may not go from source to target now, or None if it may."""
        if not self.part or self.phase is not Phase.MOVE:
            return Refusal(Reason.NOT_NOW)
        if (source, target) in self.routes:
            return None
        return routes.refuse_route(self.rules, self.position, self.part.unused, source, target)

    @property
    def is_forced(self) -> bool:
        """What is left of this part can be played in only one way."""
        if not self.part or self.phase is not Phase.MOVE:
            return False
        return len(plays.reachable(self.rules, self.position, self.part.unused)) == 1

    def double_moves(self, die: int) -> int:
        """How many of the four moves of a double could be played from here."""
        return plays.playable(self.rules, self.position, (die,) * 4)

    @property
    def unspoken(self) -> frozenset[Mark]:
        """The call and the curse, as far as the present roll still allows them."""
        rolled = self.rolled
        if self.outcome or not (self.rules.call and rolled and plays.is_acey_deucey(rolled.dice)):
            return frozenset()
        return frozenset({Mark.CALL, Mark.CURSE}) - rolled.marks

    @property
    def rolls_earned(self) -> int:
        """What the present part adds to the turn: nothing until it has been played out."""
        if not self.part or self.legal_steps or self._then is not Then.ROLL or Mark.CALL in self.unspoken:
            return 0
        return 2 if Mark.CURSE in self.unspoken else 1

    @property
    def rolls_owed(self) -> int:
        return self.part.owed + self.rolls_earned if self.part and not self.outcome else 0

    @property
    def forfeit(self) -> Forfeit | None:
        """Why the part just played out earned no bonus or no extra roll, if it might have."""
        part = self.part
        if not part or self.outcome or self.legal_steps:
            return None
        if self._then is Then.ROLL:
            return Forfeit.NOT_CALLED if Mark.CALL in self.unspoken else None
        in_full = len(plays.moves_of(part.dice))
        if plays.what_follows(self.rules, part.dice, in_full, self.position, part.named) is self._then:
            return None
        return Forfeit.ACEY_DEUCEY_BLOCKED if plays.is_acey_deucey(part.dice) else Forfeit.DOUBLE_UNFINISHED

    @property
    def can_undo(self) -> bool:
        return not self.outcome and self.part is not None and (self.part.named or bool(self.part.steps))

    def undo(self) -> "Game":
        """Take back the last step, or the naming of a double. No roll and no mark is undone."""
        if not self.can_undo:
            raise IllegalError("there is nothing to undo")
        part = self.parts[-1]
        if not part.steps:
            return replace(self, parts=self.parts[:-1])
        shorter = replace(part, steps=part.steps[:-1])
        return replace(self, position=shorter.after, parts=(*self.parts[:-1], shorter))

    def at(self, index: int) -> "Game":
        """This game as it stood when `parts[index]` had been rolled or named, and nothing moved."""
        part = replace(self.parts[index], steps=())
        parts = (*self.parts[:index], part)
        return replace(self, position=part.before, side=part.side, parts=parts, in_turn=True, outcome=None)

    def marks_on(self, index: int) -> frozenset[Mark]:
        """The marks of `parts[index]`, which for a named double are those of its 1-2."""
        return self.parts[index - self.parts[index].named].marks

    def take_back(self, side: Side) -> "Game | None":
        """Back to the last confirmed roll that gave `side` a choice, or None if there is none."""
        confirmed = self.parts if self.outcome else self.parts[: len(self.parts) - self._open_parts]
        for index, part in reversed(list(enumerate(confirmed))):
            if part.side is not side or part.named or not part.steps:
                continue
            earlier, names_a_double = self.at(index), any(p.named for p in self.parts[index + 1 : index + 2])
            if names_a_double or not earlier.is_forced:
                return earlier
        return None

    def apply(self, *actions: Action) -> "Game":
        """The game after the actions. Raises `IllegalError` for one that may not happen."""
        return reduce(Game._apply, actions, self)

    def turn_parts(self, side: Side) -> tuple[Part, ...]:
        """The parts of the side's latest turn."""
        turn: list[Part] = []
        for part in reversed(self.parts):
            if part.side is side:
                turn.insert(0, part)
            elif turn:
                break
        return tuple(turn)

    @property
    def _open_parts(self) -> int:
        return 1 + self.part.named if self.part else 0

    @property
    def _then(self) -> Then:
        part = self.parts[-1]
        return plays.what_follows(self.rules, part.dice, len(part.steps), self.position, part.named)

    def _apply(self, action: Action) -> "Game":
        match action:
            case Roll(dice):
                return self._roll(dice)
            case Step():
                return self._step(action)
            case NameDouble(die):
                self._expect("a double cannot be named", Phase.NAME)
                _check_faces([die])
                part = Part(self.side, (die, die), self.position, named=True, owed=self.parts[-1].owed)
                return replace(self, parts=(*self.parts, part))
            case Done():
                self._expect("the turn cannot end", Phase.DONE)
                return replace(self, position=self.position.flipped(), side=self.side.other, in_turn=False)
            case Resign(side):
                self._expect("nobody can resign", *set(Phase) - {Phase.OVER})
                return replace(self, outcome=self._won_by(side.other, resigned=True))
            case Mark():
                return self._mark(action)

    def _roll(self, dice: Dice) -> "Game":
        self._expect("the dice cannot be rolled", Phase.OPENING, Phase.ROLL)
        _check_faces(dice)
        if self.phase is Phase.ROLL:
            part = Part(self.side, dice, self.position, owed=max(self.rolls_owed - 1, 0))
            return replace(self, parts=(*self.parts, part), in_turn=True)
        first = Side.IRON if dice[1] > dice[0] else Side.BRASS
        game = replace(self, side=first, openings=(*self.openings, dice))
        return game._roll(dice) if game.phase is Phase.ROLL and self.plays_opening_dice else game

    def _step(self, step: Step) -> "Game":
        self._expect("no checker can be moved", Phase.MOVE)
        if step not in self.steps_from(step.source):
            raise IllegalError(f"{place_name(step.source)}/{place_name(step.target)} is not a legal step")
        position = plays.take_step(self.position, step.source, step.die)[1]
        part = replace(self.parts[-1], steps=(*self.parts[-1].steps, step))
        game = replace(self, position=position, parts=(*self.parts[:-1], part))
        return replace(game, outcome=game._won_by(self.side)) if position.won else game

    def _mark(self, mark: Mark) -> "Game":
        if not self.rolled or self.outcome:
            raise IllegalError(f"there is no roll for the {mark.value} to belong to")
        if mark in (Mark.CALL, Mark.CURSE) and mark not in self.unspoken:
            raise IllegalError(f"no {mark.value} is due")
        parts = list(self.parts)
        parts[-self._open_parts] = replace(self.rolled, marks=self.rolled.marks | {mark})
        return replace(self, parts=tuple(parts))

    def _won_by(self, winner: Side, resigned: bool = False) -> Outcome:
        left = CHECKERS - self.seen_by(winner).opponent[OFF]
        return Outcome(winner, left if self.rules.score_checkers else 1, resigned)

    def _expect(self, refused: str, *phases: Phase) -> None:
        if self.phase not in phases:
            raise IllegalError(f"{refused} now: {_WAITING[self.phase]}")


def _check_faces(dice: Iterable[int]) -> None:
    if any(die not in FACES for die in dice):
        raise IllegalError("a die shows 1 to 6")


_WAITING = {
    Phase.OPENING: "the opening throw comes first",
    Phase.ROLL: "a roll is due",
    Phase.MOVE: "there are dice left to play",
    Phase.NAME: "a double must be named",
    Phase.DONE: "the turn has been played out",
    Phase.OVER: "the game is over",
}
