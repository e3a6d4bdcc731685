"""Ranking plays: all at a glance, then the few that are close, one and two rolls deep."""

from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache
from operator import attrgetter
from threading import get_ident
from typing import NamedTuple

from engine.bot.options import Option, Value, percent
from engine.bot.weights import Weights, shipped
from engine.core.baseline import Baseline
from engine.core.bearoff import BearOffTable
from engine.core.network import Network
from engine.core.search import Search
from engine.core.stop import Stop
from engine.plays import FACES, Dice, Then, take_steps
from engine.position import Position, pips
from engine.rules import Rules

ROLLS = {(high, low): (1 if high == low else 2) / 36 for high in FACES for low in range(1, high + 1)}
"""The 21 different rolls, and the chance of each."""


class Effort(IntEnum):
    """Rolls of look-ahead."""

    GLANCE = 0
    LOOK = 1
    FULL = 2


class _Filter(NamedTuple):
    """Which plays are looked at one roll deeper."""

    most: int
    within: float
    """Percentage points behind the best."""
    work: int
    """Positions to judge. A further play is not begun if it looks like exceeding this."""


_FILTERS = {Effort.LOOK: _Filter(10, 4.0, 60_000), Effort.FULL: _Filter(4, 0.8, 50_000)}
_ACEY_DEUCEY_WORK = 60_000
_PLAYS_PER_DOUBLE = 4
_EVERY_PLAY = 10_000
_OPENING_PIPS = 540
"""With more than this left for both sides, a second roll of search is at its dearest and gains least."""
_DECIDED, _NEGLIGIBLE = 0.005, 0.01


class Judge:
    """Bounded by work and never by the clock, so it always gives the same answer. One thread only."""

    def __init__(self, rules: Rules, weights: Weights | None = None, *, by_hand: bool = False) -> None:
        """With the shipped net, another one, or the hand-written score."""
        self.rules = rules
        self._table = BearOffTable(rules)
        self._search = self._by_hand = Search(Baseline(self._table))
        if not by_hand:
            network = Network(self._table)
            network.load(*(weights or shipped()))
            self._search = Search(network)

    @staticmethod
    def of(rules: Rules) -> "Judge":
        """This thread's judge. The opening and the call make no difference to one."""
        return _judge(replace(rules, play_opening_dice=True, call=False), get_ident())

    @property
    def work(self) -> int:
        """The positions judged so far."""
        return self._search.work

    def rank(
        self,
        position: Position,
        dice: Dice,
        *,
        named: bool = False,
        owed: int = 0,
        effort: Effort = Effort.FULL,
        include: Position | None = None,
        among: Collection[Position] | None = None,
        stop: Stop | None = None,
    ) -> list[Option]:
        """Every legal play, or those that reach a position `among` some, deepest searched and best first.

        The play that reaches `include` is searched as deeply as the best.
        """
        plays = self._plays(position, dice, named, owed, _EVERY_PLAY, stop)
        plays = [play for play in plays if among is None or play.position in among]
        options, doubles, start = [], list(FACES), self.work
        for play in plays:
            if play.then is not Then.NAME:
                options.append(play)
                continue
            if self.work - start > _ACEY_DEUCEY_WORK and len(doubles) > 1:
                # So wide a 1-2 cannot try everything: its less likely plays get only the leading double.
                named_so_far = (option for option in options if option.double)
                doubles = [max(named_so_far, key=_points).double]
            options += self._with_doubles(play, FACES if play.position == include else doubles, owed, stop)
        wanted = [option for option in options if option.position == include]
        ranked = self._deepen(options, effort, {option.end for option in _best(wanted)[:3]}, stop)
        return _first_of_each(ranked, attrgetter("position"))

    def rank_doubles(
        self, position: Position, *, owed: int = 0, effort: Effort = Effort.FULL, stop: Stop | None = None
    ) -> list[Option]:
        """The six doubles that may be named here, each with its best play."""
        waiting = Option((), position, Then.NAME, 0, (), position, Value(0, 0), 0, Then.ROLL)
        ranked = self._deepen(self._with_doubles(waiting, FACES, owed, stop), effort, set(), stop)
        return _first_of_each(ranked, attrgetter("double"))

    def evaluate(self, position: Position, effort: Effort = Effort.FULL, stop: Stop | None = None) -> Value:
        """For the mover, about to roll."""
        if position.finished and not position.won:
            return self.evaluate(position.flipped()).flipped()
        return Value(*self._search.value(position, Then.ROLL.value, effort, stop))

    def glance(
        self, position: Position, dice: Dice, stop: Stop | None = None
    ) -> tuple[Position, Then, Value]:
        """A roll played quickly, named double and all: where it ends, what follows, and its worth."""
        sides, then, value = self._search.glance(position, dice, stop)
        return Position(*sides), Then(then), Value(*value)

    def drift(self, option: Option, line: Iterable[Dice], stop: Stop | None = None) -> Value:
        """How much better an option proves than two rolls of search can see, if these rolls follow."""
        dice = bytes(die for roll in line for die in roll)
        return Value(*self._search.drift(option.end, option.after_all.value, dice, stop))

    def by_roll(self, position: Position, stop: Stop | None = None) -> dict[Dice, Value]:
        return {dice: Value(*self._search.glance(position, dice, stop)[2]) for dice in ROLLS}

    def luck(self, position: Position, dice: Dice, stop: Stop | None = None) -> Value:
        """What a roll is worth to the mover beyond the average roll. It averages zero, whoever plays."""
        return self.glance(position, dice, stop)[2].less(self.evaluate(position, Effort.LOOK, stop))

    def turns_to_bear_off(self, counts: bytes) -> float:
        """The exact mean for a side's checkers that are in home, the others ignored."""
        return self._table.turns_to_bear_off(counts)

    def _plays(
        self, position: Position, dice: Dice, named: bool, owed: int, limit: int, stop: Stop | None
    ) -> list[Option]:
        options = []
        for path, sides, code, value in self._search.ranked(position, dice, named, owed > 0, limit, stop):
            steps, after, then = take_steps(position, path)[0], Position(*sides), Then(code)
            after_all = Then.ROLL if owed and then is Then.PASS else then
            options.append(Option(steps, after, then, 0, (), after, Value(*value), 0, after_all))
        return options

    def _with_doubles(
        self, play: Option, doubles: Iterable[int], owed: int, stop: Stop | None
    ) -> list[Option]:
        return [
            bonus._replace(
                steps=play.steps, position=play.position, then=Then.NAME, double=die, double_steps=bonus.steps
            )
            for die in doubles
            for bonus in self._plays(play.position, (die, die), True, owed, _PLAYS_PER_DOUBLE, stop)
        ]

    def _deepen(
        self, options: list[Option], effort: Effort, wanted: set[Position], stop: Stop | None
    ) -> list[Option]:
        options = _best(options)
        self._search.empty_cache()
        for depth in range(1, effort + 1):
            values = self._look(options, Effort(depth), wanted, stop)
            options = _best(
                option._replace(value=values[option.outcome], depth=depth)
                if option.outcome in values
                else option
                for option in options
            )
            wanted = set([option.end for option in options if option.end in wanted][:1])
        return self._naturally(options)

    def _look(
        self, options: list[Option], depth: Effort, wanted: set[Position], stop: Stop | None
    ) -> dict[tuple[Position, Then], Value]:
        """Deeper values for the outcomes that pass the filter; none if there is nothing to compare."""
        limits, leader = _FILTERS[depth], options[0]
        within = 0 if depth is Effort.FULL and _pips_left(leader) > _OPENING_PIPS else limits.within
        floor = leader.value.points - within * percent(self.rules)
        needed = dict.fromkeys(
            option.outcome for option in options if option is leader or option.end in wanted
        )
        close = dict.fromkeys(
            option.outcome for option in options if option.depth == depth - 1 and option.value.points >= floor
        )
        outcomes = list(needed | close)[: limits.most]
        if leader.depth != depth - 1 or (depth is Effort.FULL and len(outcomes) == 1):
            return {}
        values: dict[tuple[Position, Then], Value] = {}
        start = self.work
        for end, then in outcomes:
            done, spent = len(values), self.work - start
            if done >= max(len(needed), 2) and spent + spent / done > limits.work:
                break
            values[end, then] = Value(*self._search.value(end, then.value, depth, stop))
        return values

    def _naturally(self, options: list[Option]) -> list[Option]:
        """In a decided game the net hardly tells plays apart, so the hand-written score breaks the tie."""
        leader = options[0]
        if min(leader.value.win, 1 - leader.value.win) > _DECIDED or leader.after_all is Then.WON:
            return options
        floor = leader.value.points - _NEGLIGIBLE * percent(self.rules)
        equals = [
            option for option in options if option.depth == leader.depth and option.value.points >= floor
        ]
        natural = max(
            equals, key=lambda option: self._by_hand.value(option.end, option.after_all.value, 0, None)[1]
        )
        return [natural, *(option for option in options if option is not natural)]


@lru_cache(maxsize=3)
def _judge(rules: Rules, thread: int) -> Judge:
    return Judge(rules)


def doubt(option: Option) -> float:
    """By how many percentage points two rolls of search typically misjudge a play against its rival.

    The curve is fitted to rollouts: little is at stake in the opening, or in a decided game.
    """
    win, early = option.value.win, max(_pips_left(option) - 250, 0) / 170
    return 0.45 * float(max(4 * win * (1 - win), 0) ** 0.75) / (1 + early**2)


def _pips_left(option: Option) -> int:
    return sum(map(pips, option.end))


def _points(option: Option) -> float:
    return option.value.points


def _best(options: Iterable[Option]) -> list[Option]:
    return sorted(
        options,
        key=lambda option: (option.after_all is Then.WON, option.depth, _points(option)),
        reverse=True,
    )


def _first_of_each(options: Iterable[Option], kind: Callable[[Option], Hashable]) -> list[Option]:
    firsts: dict[Hashable, Option] = {}
    for option in options:
        firsts.setdefault(kind(option), option)
    return list(firsts.values())
