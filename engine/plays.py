"""Steps and plays as Python values: what the compiled generator allows, and why it forbids the rest."""

from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from engine.core import moves
from engine.position import BAR, HAND, OFF, Position, mirrored
from engine.rules import Rules

Dice = tuple[int, int]
FACES = range(1, 7)


class Step(NamedTuple):
    """One checker moved by one die, in the mover's numbering."""

    source: int
    target: int
    die: int
    hit: bool


Steps = tuple[Step, ...]


class Then(Enum):
    """What follows a play."""

    PASS = 0
    ROLL = 1
    NAME = 2
    WON = 3


class Play(NamedTuple):
    steps: Steps
    position: Position
    then: Then


class Reason(Enum):
    """Why a checker may not go somewhere. The first six are the generator's obstacles."""

    NO_CHECKER = 1
    BAR_FIRST = 2
    CLOSED = 3
    NOT_ALL_HOME = 4
    NOT_EXACT = 5
    NOT_REARMOST = 6
    STRANDS_A_DIE = 7
    LARGER_DIE = 8
    NO_SUCH_DIE = 9
    BACKWARDS = 10
    NOT_NOW = 11


class Refusal(NamedTuple):
    reason: Reason
    point: int = 0
    """For CLOSED, the closed point in the mover's numbering."""
    die: int = 0
    """For STRANDS_A_DIE and LARGER_DIE, the die that would go unplayed."""


def is_acey_deucey(dice: Dice) -> bool:
    return sorted(dice) == [1, 2]


def moves_of(dice: Dice) -> tuple[int, ...]:
    """One die for each move that a roll gives."""
    return dice * 2 if dice[0] == dice[1] else dice


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]


@lru_cache(maxsize=256)
def take_step(position: Position, source: int, die: int) -> tuple[Step, Position]:
    target, sides = moves.after_step(position, source, die)
    hit = target != OFF and position.opponent[mirrored(target)] > 0
    return Step(source, target, die, hit), Position(*sides)


def take_steps(position: Position, path: Iterable[tuple[int, int]]) -> tuple[Steps, Position]:
    """Follow (source, die) pairs that the generator produced."""
    steps = []
    for source, die in path:
        step, position = take_step(position, source, die)
        steps.append(step)
    return tuple(steps), position


def what_follows(rules: Rules, dice: Dice, played: int, after: Position, named: bool = False) -> Then:
    """Calls and curses are taken as made."""
    return Then.WON if after.won else Then(moves.what_follows(rules, dice, named, played))


def legal_plays(rules: Rules, position: Position, dice: Dice, named: bool = False) -> list[Play]:
    """One play for each position that the roll can reach; with no legal move, one play of no steps."""
    ways = completions(rules, position, moves_of(dice)).items()
    return [Play(steps, after, what_follows(rules, dice, len(steps), after, named)) for after, steps in ways]


def reachable(rules: Rules, position: Position, dice: tuple[int, ...]) -> list[Position]:
    """Where the legal plays of the dice still to be played lead."""
    return [Position(*sides) for _, sides in moves.legal_plays(position, dice, rules.exact_bear_off)]


def completions(rules: Rules, position: Position, dice: tuple[int, ...]) -> dict[Position, Steps]:
    """The same, with the steps that get there."""
    paths = moves.legal_plays(position, dice, rules.exact_bear_off) if dice else [((), position)]
    return {after: steps for steps, after in (take_steps(position, path) for path, _ in paths)}


def playable(rules: Rules, position: Position, dice: tuple[int, ...]) -> int:
    """How many of the dice can be played."""
    return moves.fullest(position, dice, rules.exact_bear_off)[0]


def refuse_step(
    rules: Rules, position: Position, dice: tuple[int, ...], source: int, die: int
) -> Refusal | None:
    """Why a step with one of the remaining dice leads to no complete legal play, if it does not."""
    exact = rules.exact_bear_off
    if obstacle := moves.obstacle(position, source, die, exact):
        reason = Reason(obstacle)
        return Refusal(reason, point=min(source, HAND) - die if reason is Reason.CLOSED else 0)
    rest, after = without(dice, die), take_step(position, source, die)[1]
    # The moves of a double can be made in any order without losing one.
    if after.won or not rest or rest[0] == die or playable(rules, after, rest):
        return None
    length, pips = moves.fullest(position, dice, exact)
    if pips == die:
        return None
    return Refusal(Reason.STRANDS_A_DIE if length == 2 else Reason.LARGER_DIE, die=rest[0])


@lru_cache(maxsize=1024)
def legal_steps(rules: Rules, position: Position, dice: tuple[int, ...], start: int | None = None) -> Steps:
    """The steps that begin some complete legal play of the remaining dice, larger die first.

    Asking only for those from one `start` is much quicker.
    """
    sources = [place for place in range(BAR, OFF, -1) if position.mover[place] and start in (None, place)]
    return tuple(
        take_step(position, source, die)[0]
        for die in sorted(set(dice), reverse=True)
        for source in sources
        if not refuse_step(rules, position, dice, source, die)
    )
