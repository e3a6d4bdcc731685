# cython: annotation_typing=False, infer_types=True, cdivision=True, boundscheck=False
"""One game of the net against itself, written down roll by roll for the trainer."""

from typing import Any

import cython
from cython.cimports.engine.core.features import describe
from cython.cimports.engine.core.moves import flip
from cython.cimports.engine.core.search import Search
from cython.cimports.engine.core.types import CHECKERS, HAND, PASS, WON, Board, Sample, Style
from cython.cimports.libc.string import memset

RUNNER_UP = 0.15


def play_out(search: Search, chance: Any, style: Style, samples: Any, room: int) -> int:
    board, count = cython.declare(Board), 0
    memset(cython.address(board), 0, cython.sizeof(Board))
    board.mover[HAND], board.opponent[HAND] = CHECKERS, CHECKERS
    search.evaluator.forget()
    for roll in range(room):
        if search.evaluator.is_exact(cython.address(board)):
            break
        draws = chance + 4 * roll
        first, second = cython.cast(cython.int, 6 * draws[0]) + 1, cython.cast(cython.int, 6 * draws[1]) + 1
        high, low = max(first, second), min(first, second)
        best = choice = search.play(cython.address(board), high, low, False)
        if best.then != WON and high * low != 2:
            if draws[2] < style.whim:
                choice = search.choice(cython.cast(cython.int, draws[3] * search.plays.count), best.then)
            elif draws[2] > 1 - RUNNER_UP:
                choice = search.choice(search.best_left(), best.then)
        if roll >= style.skipped:
            sample, count = samples + count, count + 1
            value = search.average(cython.address(board), 1) if style.every_roll else best.value
            sample.board, sample.win, sample.points = board, value.win, value.points
            describe(cython.address(board), search.evaluator.table, cython.address(sample.features))
            sample.roll, sample.follows = high * (high - 1) // 2 + low - 1, -1 if best.then == PASS else 1
        if choice.then == WON:
            break
        board = choice.after
        if choice.then == PASS:
            flip(cython.address(choice.after), cython.address(board))
    if count:
        samples[count - 1].follows = 0
    return count


def play_game(search: Search, chance: Any, samples: Any, whim: float, every_roll: bool, skipped: int) -> int:
    """Play until the bear-off table takes over, and return the number of samples written.

    `chance` has four random numbers from 0 to 1 for each roll. With probability `whim` a random
    play is made, so that odd positions are learnt too, and sometimes the runner-up, so that plays
    which are underrated get noticed. A sample has the worth of the best play of the roll thrown, or
    the mean of that over `every_roll`. The first `skipped` rolls leave no sample.
    """
    room = min(chance.shape[0], samples.shape[0] // cython.sizeof(Sample))
    if not room or chance.shape[1] != 4:
        raise ValueError("a game needs room for its samples, and four random numbers for each")
    style = Style(whim, every_roll, skipped)
    with cython.nogil:
        written = cython.cast(cython.pointer[Sample], cython.address(samples[0]))
        count = play_out(search, cython.address(chance[0, 0]), style, written, room)
    return count
