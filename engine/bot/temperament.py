"""How each level falls short of the judge's best: as people do, and never by an absurd amount."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from engine.bot.judge import Effort
from engine.bot.options import Option, percent
from engine.position import BAR, HAND, OFF, POINTS, pips
from engine.rules import Rules


class Temperament(NamedTuple):
    """Amounts are percentage points of win chance in an even game, and shrink as it is decided."""

    effort: Effort
    blur: float = 0
    """How far its sense of a play's worth is typically out."""
    lapses: float = 0
    """How often a habit chooses for it."""
    worst: float = 0
    """The most that it ever gives away."""

    def pick(self, options: Sequence[Option], rules: Rules, whim: Random) -> Option:
        best = options[0]
        if best.end.won:
            return best
        unit = percent(rules) * (
            1 if rules.score_checkers else (4 * best.value.win * (1 - best.value.win)) ** 0.8
        )
        plausible = [
            option
            for option in options
            if option.depth == best.depth and best.value.points - option.value.points <= self.worst * unit
        ]
        if unit < _DECIDED:
            return best
        habit = whim.choice(_HABITS) if whim.random() < self.lapses else _no_habit
        return max(
            plausible, key=lambda option: (habit(option), whim.gauss(option.value.points, self.blur * unit))
        )


TEMPERAMENTS = {
    "recruit": Temperament(Effort.GLANCE, blur=3.3, lapses=0.6, worst=8.5),
    "seaman": Temperament(Effort.GLANCE, blur=2.05, lapses=0.42, worst=6.2),
    "chief": Temperament(Effort.GLANCE, blur=1.25, lapses=0.26, worst=4.5),
    "captain": Temperament(Effort.GLANCE, blur=0.55, lapses=0.11, worst=2.5),
    "admiral": Temperament(Effort.FULL),
}
_DECIDED = 0.001


def _no_habit(option: Option) -> int:
    return 0


def _overlooks_the_shot(option: Option) -> int:
    return -option.end.opponent[BAR]


def _hits_whatever_it_can(option: Option) -> int:
    return option.end.opponent[BAR]


def _runs_too_soon(option: Option) -> int:
    """Pushes the leading checkers on, names the biggest double, and takes checkers off while it can."""
    side = option.end.mover
    return 1000 * side[OFF] + sum(count * (HAND - min(place, HAND)) ** 2 for place, count in enumerate(side))


def _empties_the_hand(option: Option) -> int:
    return -option.end.mover[HAND]


def _fears_every_blot(option: Option) -> int:
    return -sum(option.end.mover[point] == 1 for point in POINTS)


def _counts_only_pips(option: Option) -> int:
    return -pips(option.end.mover)


_HABITS: tuple[Callable[[Option], int], ...] = (
    _overlooks_the_shot,
    _hits_whatever_it_can,
    _runs_too_soon,
    _empties_the_hand,
    _fears_every_blot,
    _counts_only_pips,
)
