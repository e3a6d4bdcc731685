"""The admiral's speed: evaluations, decisions, the widest 1-2, and how soon it stops when told."""

import time
from contextlib import suppress
from statistics import fmean, quantiles
from threading import Thread

from engine.benchmarks import Figure, milliseconds
from engine.benchmarks.games import self_play
from engine.bot import Cancelled, Effort, Judge, Stop
from engine.bot.tiebreak import settle
from engine.game import Game
from engine.plays import Dice
from engine.position import Position
from engine.rules import AMERICAN

# Fifteen checkers on separate points, far enough out for every double, with little in their way.
WIDE_POSITIONS = [
    Position.parse(text)
    for text in (
        "hand:1,24:1,23:1,22:1,21:1,20:1,19:1,18:1,17:1,16:1,15:1,14:1,13:1,12:1,11:1/hand:15",
        "24:1,23:1,22:1,21:1,20:1,19:1,18:1,17:1,16:1,15:1,14:1,13:1,12:1,11:1,10:1/hand:6,24:1,23:1,22:1,21:1,20:1,19:1,18:1,17:1,16:1",
        "hand:1,24:1,23:1,22:1,21:1,19:1,17:1,15:1,13:1,11:1,9:1,7:1,6:1,5:1,4:1/hand:5,24:1,23:1,22:1,17:1,15:1,13:1,11:1,9:1,7:1,5:1",
    )
]


def run(games: int = 6) -> list[Figure]:
    played = [self_play(Game(AMERICAN), ("captain", "captain"), number).game for number in range(games)]
    rolls = [part for game in played for part in game.parts if not part.named]
    judge = Judge(AMERICAN)
    times = [milliseconds(_decide, judge, part.before, part.dice) for part in rolls]
    widest = max(milliseconds(_decide, Judge(AMERICAN), position, (1, 2)) for position in WIDE_POSITIONS)
    return [
        Figure(
            "evaluations, with move generation",
            _rate([part.before for part in rolls]),
            "a second",
            floor=600_000,
        ),
        Figure(f"admiral's decision, mean of {len(times)}", fmean(times), "ms", goal=100),
        Figure("admiral's decision, 99th percentile", quantiles(times, n=100)[-1], "ms", goal=500),
        Figure("admiral's decision, widest 1-2", widest, "ms", goal=1500),
        Figure(
            "cancelling the widest 1-2, slowest", max(map(_cancelling, range(10, 300, 30))), "ms", goal=50
        ),
        Figure(
            "building the bear-off table", milliseconds(Judge(AMERICAN).turns_to_bear_off, _ALL_ON_SIX), "ms"
        ),
    ]


_ALL_ON_SIX = Position.parse("6:15/6:15").mover


def _decide(judge: Judge, position: Position, dice: Dice, stop: Stop | None = None) -> None:
    settle(judge, judge.rank(position, dice, stop=stop), stop)


def _rate(positions: list[Position]) -> float:
    """The net's alone: bear-offs, which the table answers, are left out."""
    judge = Judge(AMERICAN)
    judge.turns_to_bear_off(_ALL_ON_SIX)
    outside = [position for position in positions if any(any(side[13:]) for side in position)]
    spent = sum(milliseconds(judge.evaluate, position, Effort.LOOK) for position in outside)
    return 1000 * judge.work / spent


def _cancelling(after_ms: int) -> float:
    judge, stop = Judge(AMERICAN), Stop()

    def think() -> None:
        with suppress(Cancelled):
            _decide(judge, WIDE_POSITIONS[1], (1, 2), stop)

    thread = Thread(target=think)
    thread.start()
    time.sleep(after_ms / 1000)
    stop.set()
    return milliseconds(thread.join)
