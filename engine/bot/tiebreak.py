"""Settling a close choice by playing each contender some rolls further, with the same dice.

Two rolls of search cure the net's oversights, but not its misjudgements of things that last, such as
timing. Those show only as play goes on.
"""

from functools import cache
from math import sqrt
from random import Random

from engine.bot.judge import Effort, Judge, doubt
from engine.bot.options import Option, percent
from engine.core.stop import Stop
from engine.plays import FACES, Dice

_ROLLS_AHEAD = 10
_MOST_WORK = 265_000
_PRIOR_LINES = 10
"""So many lines of play count for as much as the search did."""
_SLIGHT = 0.1
"""A doubt, in percentage points, that is not worth the work of settling."""


def settle(judge: Judge, options: list[Option], stop: Stop | None = None) -> Option:
    """The best of `options`, as ranked with full effort."""
    searched = {option.outcome: option for option in reversed(options) if option.depth == Effort.FULL}
    drifts = dict.fromkeys(reversed(searched.values()), 0.0)
    leader, lines, cost, start = options[0], 0, 0, judge.work

    def worth(option: Option) -> float:
        return option.value.points + drifts[option] / (lines + _PRIOR_LINES)

    for batch in batches() if drifts else ():
        unsettled = doubt(options[0]) * sqrt(_PRIOR_LINES / (lines + _PRIOR_LINES))
        floor = worth(leader) - 1.6 * (unsettled - _SLIGHT) * percent(judge.rules)
        drifts = {option: drift for option, drift in drifts.items() if worth(option) >= floor}
        spent = judge.work - start
        if len(drifts) < 2 or spent + cost * len(drifts) > _MOST_WORK:
            break
        for option in drifts:
            drifts[option] += sum(judge.drift(option, line, stop).points for line in batch)
        lines, cost = lines + len(batch), (judge.work - start - spent) // len(drifts)
        leader = max(drifts, key=worth)
    return leader


@cache
def batches() -> list[list[tuple[Dice, ...]]]:
    """Six batches of six lines. At each roll, one has every face of each die, and all six every throw."""
    random = Random(0)
    throws = []
    for _ in range(_ROLLS_AHEAD):
        seconds, shifts = random.sample(FACES, 6), random.sample(FACES, 6)
        throws.append(
            [[(first, seconds[(first + shift) % 6]) for first in random.sample(FACES, 6)] for shift in shifts]
        )
    return [list(zip(*batch, strict=True)) for batch in zip(*throws, strict=True)]
