from itertools import product
from random import Random

import pytest

from engine.bot import Cancelled, Effort, Judge, Stop, Value
from engine.bot.tiebreak import batches, settle
from engine.plays import FACES, Then
from engine.position import START, Position
from engine.rules import AMERICAN

LATE = Position.parse("22:1,15:2,11:1,9:1,8:2,7:2,6:2,5:2,4:2/23:1,12:1,9:2,8:2,7:2,6:3,5:2,4:2")


def close_pair(judge, gap=0.0001):
    first, second = judge.rank(LATE, (4, 1))[:2]
    return [
        first._replace(depth=2, value=Value(0.5, 0)),
        second._replace(depth=2, value=Value(0.5 - gap, -2 * gap)),
    ]


def test_drift_is_the_fading_sum_of_what_one_roll_of_search_corrects():
    judge, random = Judge(AMERICAN), Random(1)
    for option in judge.rank(LATE, (4, 1))[:3]:
        line = [(random.randint(1, 6), random.randint(1, 6)) for _ in range(8)]
        (position, then), sign, corrections = option.outcome, 1, []
        for dice in [*line, None]:
            if then is Then.PASS:
                position, sign = position.flipped(), -sign
            deeper, glance = (judge.evaluate(position, effort) for effort in (Effort.LOOK, Effort.GLANCE))
            corrections.append(sign * (deeper.win - glance.win))
            if dice:
                position, then, _ = judge.glance(position, dice)
        # Two rolls of search have seen the first two already.
        expected = sum(0.93**age * correction for age, correction in enumerate(corrections[2:]))
        assert judge.drift(option, line).win == pytest.approx(expected, abs=1e-5)


def test_the_lines_hold_every_throw_at_every_roll():
    for throws in zip(*(line for batch in batches() for line in batch), strict=True):
        assert sorted(throws) == list(product(FACES, FACES))


@pytest.mark.parametrize(("gap", "chosen"), [(0.001, 1), (0.02, 0)])
def test_only_a_close_rival_can_prove_better(monkeypatch, gap, chosen):
    judge = Judge(AMERICAN)
    options = close_pair(judge, gap)
    monkeypatch.setattr(
        judge, "drift", lambda option, *_: Value(0.1, 0.2) if option is options[1] else Value(0, 0)
    )
    assert settle(judge, options) is options[chosen]


def test_it_does_the_same_bounded_work_whatever_was_asked_before():
    judge, runs = Judge(AMERICAN), []
    for _ in range(2):
        options, before = close_pair(judge), judge.work
        runs.append((settle(judge, options), judge.work - before))
    assert runs[0] == runs[1] and 0 < runs[0][1] < 350_000


def test_the_opening_is_not_played_out():
    judge = Judge(AMERICAN)
    options, before = judge.rank(START, (4, 3)), judge.work
    assert (settle(judge, options), judge.work) == (options[0], before)


def test_it_can_be_stopped():
    judge, stop = Judge(AMERICAN), Stop()
    options = close_pair(judge)
    stop.set()
    with pytest.raises(Cancelled):
        settle(judge, options, stop)
