# cython: annotation_typing=False, infer_types=True, cdivision=True, boundscheck=False
"""Expectimax over the 21 rolls. Below the root, only the play that is best at a glance is followed."""

from collections.abc import Sequence
from typing import Any

import cython
from cython.cimports.engine.core.evaluator import Evaluator
from cython.cimports.engine.core.moves import flip, from_board, generate, sequel, steps_of, to_board
from cython.cimports.engine.core.types import (
    CACHE_SIZE,
    CHECKERS,
    NAME,
    OFF,
    PASS,
    ROLL,
    WON,
    Board,
    Choice,
    Value,
)
from cython.cimports.libc.math import INFINITY
from cython.cimports.libc.string import memcmp, memcpy

from engine.core.stop import Stop

Sides = tuple[bytes, bytes]
Worth = tuple[float, float]
Ranked = tuple[tuple[tuple[int, int], ...], Sides, int, Worth]

FADE = 0.93
ACEY_DEUCEY_WORK = 120
FEW_HALVES = 6


def slot_of(board: Board, depth: int) -> int:
    key, word = depth, 0
    for offset in range(0, 64, 8):
        memcpy(cython.address(word), cython.cast(cython.p_char, board) + offset, 8)
        key = (key ^ key >> 29 ^ word) * 0x2545F491
    return (key ^ key >> 32) % CACHE_SIZE


class Search:
    """`work` counts the positions judged. An answer never depends on what was asked before."""

    work: int
    era: int

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.rules = self.evaluator.table.rules

    def empty_cache(self) -> None:
        """Before a search that is bounded by `work`, which cached answers would lessen."""
        self.era += 1

    def stopped(self) -> bool:
        return self.evaluator.table.stop.is_set

    def worth(self, after: Board, then: int, depth: int) -> Value:
        """What a play is worth to the side that made it. A double still to be named counts as a roll."""
        if after.mover[OFF] == CHECKERS:
            return Value(1.0, CHECKERS - after.opponent[OFF] if self.rules.score_checkers else 1)
        if then != PASS:
            return self.look(after, depth)
        flipped = cython.declare(Board)
        flip(after, cython.address(flipped))
        theirs = self.look(cython.address(flipped), depth)
        return Value(1 - theirs.win, -theirs.points)

    def look(self, board: Board, depth: int) -> Value:
        """The worth of a position to the side about to roll, looking `depth` rolls ahead."""
        if not depth:
            self.work += 1
            return self.evaluator.evaluate(board)
        entry = cython.address(self.cache[slot_of(board, depth)])
        current = entry.depth == depth and entry.era == self.era
        if current and not memcmp(cython.address(entry.board), board, cython.sizeof(Board)):
            return entry.value
        mean = self.average(board, depth)
        if not self.stopped():
            entry.board, entry.depth, entry.era, entry.value = board[0], depth, self.era, mean
        return mean

    def average(self, board: Board, depth: int) -> Value:
        mean = Value(0.0, 0.0)
        for first in range(1, 7):
            for second in range(1, first + 1):
                if depth > 1 or first == 1:
                    self.evaluator.forget()
                choice = self.play(board, first, second, False)
                if self.stopped():
                    return mean
                if depth > 1:
                    choice.value = self.worth(cython.address(choice.after), choice.then, depth - 1)
                chance = (1.0 if first == second else 2.0) / 36
                mean.win += chance * choice.value.win
                mean.points += chance * choice.value.points
        return mean

    def weigh(self, board: Board, first: int, second: int, named: bool, owed: bool) -> int:
        """Fill `plays` and `values` for a roll, and say what follows it."""
        plays = cython.address(self.plays)
        generate(board, first, second, 4 if first == second else 2, self.rules.exact_bear_off, plays)
        then = sequel(cython.address(self.rules), first, second, named, plays.length)
        self.appraise(ROLL if owed else then)
        return then

    def appraise(self, then: int) -> None:
        for number in range(self.plays.count):
            self.values[number] = self.worth(cython.address(self.plays.items[number].after), then, 0)

    def best_left(self) -> int:
        """The best of `plays` that `choice` has not yet taken."""
        best = 0
        for number in range(1, self.plays.count):
            if self.values[number].points > self.values[best].points:
                best = number
        return best

    def choice(self, number: int, then: int) -> Choice:
        choice = cython.declare(Choice)
        choice.after, choice.value = self.plays.items[number].after, self.values[number]
        choice.then = WON if choice.after.mover[OFF] == CHECKERS else then
        self.values[number].points = -INFINITY
        return choice

    def play(self, board: Board, first: int, second: int, named: bool) -> Choice:
        if first == second and not self.evaluator.is_exact(board):
            generate(board, first, first, 2, self.rules.exact_bear_off, cython.address(self.plays))
            if self.plays.count > FEW_HALVES:
                return self.play_by_halves(first, named)
        then = self.weigh(board, first, second, named, False)
        return self.play_acey_deucey(board) if then == NAME else self.choice(self.best_left(), then)

    def play_by_halves(self, die: int, named: bool) -> Choice:
        """Finish a wide double from the best of `plays`, which are its first two steps.

        No step of a double can bar another, so every such play is legal.
        """
        plays, rules = cython.address(self.plays), cython.address(self.rules)
        self.appraise(sequel(rules, die, die, named, 4))
        half = self.choice(self.best_left(), ROLL)
        generate(cython.address(half.after), die, die, 2, rules.exact_bear_off, plays)
        then = sequel(rules, die, die, named, 2 + plays.length)
        self.appraise(then)
        return self.choice(self.best_left(), then)

    def play_acey_deucey(self, board: Board) -> Choice:
        """Try every double after the likeliest plays of the 1-2, and the best double after the first four.

        In a bear-off, where one exact number changes everything, all plays count as likely.
        """
        openers, exact = cython.declare(Choice[36]), self.evaluator.is_exact(board)
        count = min(self.plays.count, 36 if exact else 8)
        for number in range(count):
            openers[number] = self.choice(self.best_left(), NAME)
            if openers[number].then == WON:
                return openers[number]
        best, favourite, start = openers[0], 0, self.work
        for number in range(count):
            thorough = exact or self.work - start < ACEY_DEUCEY_WORK
            for die in range(6, 0, -1):
                if thorough or (die == favourite and number < 4):
                    choice = self.play(cython.address(openers[number].after), die, die, True)
                    if not favourite or choice.value.points > best.value.points:
                        best, favourite = choice, die
        return best

    def follow(self, choice: Choice, dice: Any, rolls: int) -> Value:
        total, board, weight = Value(0.0, 0.0), cython.declare(Board), 1.0
        for roll in range(rolls):
            board = choice.after
            if choice.then == PASS:
                flip(cython.address(choice.after), cython.address(board))
                weight = -weight
            if choice.then == WON or self.evaluator.is_exact(cython.address(board)) or self.stopped():
                break
            self.evaluator.forget()
            choice = self.play(cython.address(board), dice[2 * roll], dice[2 * roll + 1], False)
            if roll:
                deeper = self.worth(cython.address(choice.after), choice.then, 1)
                total.win += weight * (deeper.win - choice.value.win)
                total.points += weight * (deeper.points - choice.value.points)
                weight *= FADE
        return total

    def begin(self, stop: Stop | None) -> None:
        self.evaluator.table.stop = stop or Stop()
        self.evaluator.forget()

    def ranked(
        self, position: Sides, dice: Sequence[int], named: bool, owed: bool, limit: int, stop: Stop | None
    ) -> list[Ranked]:
        """The best plays at a glance, best first: their steps, position, what follows, and worth.

        With `owed`, the mover has another roll coming whatever this one earns.
        """
        self.begin(stop)
        board, (first, second), plays = to_board(position), dice, []
        with cython.nogil:
            then = self.weigh(cython.address(board), first, second, named, owed)
        self.evaluator.table.stop.check()
        for _ in range(min(limit, self.plays.count)):
            number = self.best_left()
            choice = self.choice(number, then)
            steps, after = (
                steps_of(cython.address(self.plays.items[number])),
                from_board(cython.address(choice.after)),
            )
            plays.append(
                (steps, after, cython.cast(cython.int, choice.then), (choice.value.win, choice.value.points))
            )
        return plays

    def value(self, position: Sides, then: int, depth: int, stop: Stop | None) -> Worth:
        """The worth of a position to its mover, who has just played and will `then` pass or roll."""
        self.begin(stop)
        board = to_board(position)
        with cython.nogil:
            value = self.worth(cython.address(board), then, depth)
        self.evaluator.table.stop.check()
        return value.win, value.points

    def drift(self, position: Sides, then: int, dice: bytes, stop: Stop | None) -> Worth:
        """What `value` at depth 2 misses along one line of play, given by two `dice` for each roll.

        At each later position, it adds up how far one roll of search corrects the glance. No roll's
        luck enters that sum. Later corrections are noisier, so they fade.
        """
        self.begin(stop)
        start, faces, rolls = cython.declare(Choice), cython.cast(cython.p_char, dice), len(dice) // 2
        start.after, start.then = to_board(position), then
        with cython.nogil:
            total = self.follow(start, faces, rolls)
        self.evaluator.table.stop.check()
        return total.win, total.points

    def glance(self, position: Sides, dice: Sequence[int], stop: Stop | None) -> tuple[Sides, int, Worth]:
        """A whole roll played as the search plays it: the position, what follows, and its worth."""
        self.begin(stop)
        board, (first, second) = to_board(position), dice
        with cython.nogil:
            choice = self.play(cython.address(board), first, second, False)
        self.evaluator.table.stop.check()
        after = from_board(cython.address(choice.after))
        return after, cython.cast(cython.int, choice.then), (choice.value.win, choice.value.points)
