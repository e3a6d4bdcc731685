from random import Random

import pytest

from engine.benchmarks.bot import WIDE_POSITIONS
from engine.bot import Cancelled, Effort, Judge, Stop
from engine.bot.judge import ROLLS
from engine.notation import write_play
from engine.plays import Then, legal_plays
from engine.position import BAR, OFF, START, Position
from engine.rules import AMERICAN, CLUB, PRESETS
from tests.engine.playing import scattered

MIDDLE = Position.parse("hand:4,20:2,17:2,13:1,8:2,6:2,5:2/hand:5,22:2,21:2,16:1,10:1,7:2,4:2")


@pytest.mark.parametrize("rules", PRESETS.values())
def test_every_legal_play_is_ranked_once_with_a_legal_double(rules):
    random, judge = Random(1), Judge.of(rules)
    for _ in range(60):
        position, dice = scattered(random), random.choice([*ROLLS, (1, 2), (1, 2)])
        options = judge.rank(position, dice, effort=Effort.GLANCE)
        legal = legal_plays(rules, position, dice)
        assert sorted((o.position, o.then.value) for o in options) == sorted(
            (p.position, p.then.value) for p in legal
        )
        for option in options[:3]:
            assert bool(option.double) == (option.then is Then.NAME)
            if option.double:
                bonuses = legal_plays(rules, option.position, (option.double,) * 2, named=True)
                assert (option.end, option.after_all) in [(play.position, play.then) for play in bonuses]


@pytest.mark.parametrize("rules", PRESETS.values())
def test_a_double_played_by_halves_is_legal_and_nearly_always_the_best(rules):
    random, judge, best = Random(2), Judge.of(rules), 0
    for _ in range(300):
        position, dice = scattered(random), (random.randint(1, 6),) * 2
        end, then, value = judge.glance(position, dice)
        assert (end, then) in [(play.position, play.then) for play in legal_plays(rules, position, dice)]
        best += judge.rank(position, dice, effort=Effort.GLANCE)[0].value.win - value.win < 0.005
    assert best > 270


def test_an_answer_does_not_depend_on_what_was_asked_before():
    used = Judge(AMERICAN)
    used.rank(MIDDLE, (5, 2))
    used.rank(START, (6, 6), effort=Effort.LOOK)
    assert used.rank(MIDDLE, (4, 3)) == Judge(AMERICAN).rank(MIDDLE, (4, 3))


def test_a_stopped_search_raises_and_spoils_nothing():
    judge, stop = Judge(AMERICAN), Stop()
    stop.set()
    home = Position.parse("7:1,6:4,5:4,3:2/8:1,6:3,4:5")
    with pytest.raises(Cancelled):
        judge.evaluate(home, stop=stop)
    assert judge.evaluate(home) == Judge(AMERICAN).evaluate(home)


def test_the_widest_acey_deucey_is_bounded_by_work():
    judge = Judge(AMERICAN)
    judge.rank(WIDE_POSITIONS[1], (1, 2))
    assert judge.work < 900_000


def test_an_included_play_is_searched_as_deeply_as_the_best():
    judge = Judge.of(AMERICAN)
    worst = judge.rank(MIDDLE, (4, 3), effort=Effort.GLANCE)[-1].position
    options = judge.rank(MIDDLE, (4, 3), include=worst)
    assert next(option.depth for option in options if option.position == worst) == options[0].depth == 2


def test_the_double_that_wins_is_named():
    best = Judge.of(AMERICAN).rank(Position.parse("4:4,2:1,1:1/1:1"), (1, 2))[0]
    assert (best.double, best.end.won, best.value.win) == (4, True, 1)


def test_the_acey_deucey_is_played_to_suit_its_double():
    best = Judge.of(AMERICAN).rank(Position.parse("6:1,5:1,4:1/1:1"), (1, 2))[0]
    assert best.end.won


def test_a_roll_still_owed_is_worth_having():
    judge = Judge.of(AMERICAN)
    owed, plain = (judge.rank(MIDDLE, (4, 3), owed=count, effort=Effort.GLANCE)[0] for count in (1, 0))
    assert owed.after_all is Then.ROLL
    assert owed.value.win > plain.value.win


def test_luck_averages_zero():
    judge = Judge.of(CLUB)
    lucks = {dice: judge.luck(MIDDLE, dice).points for dice in ROLLS}
    assert sum(ROLLS[dice] * luck for dice, luck in lucks.items()) == pytest.approx(0, abs=1e-4)
    assert lucks[2, 1] > 0.1


@pytest.mark.parametrize("by_hand", [True, False])
def test_a_last_chance_to_hit_is_taken(by_hand):
    position = Position.parse("24:1,6:3,5:3,4:2,3:2,2:2,1:2/7:1,4:2")
    assert Judge(AMERICAN, by_hand=by_hand).rank(position, (6, 3))[0].end.opponent[BAR] == 1


@pytest.mark.parametrize("opponent", ["1:15", "6:1"])
def test_a_decided_race_is_still_played_naturally(opponent):
    position = Position.parse(f"12:1,11:1,6:3,5:3,4:3,3:2,2:2/{opponent}")
    best = Judge.of(AMERICAN).rank(position, (6, 5))[0]
    assert write_play(best.steps) in ("12/6 11/6", "12/7 11/5")


def test_a_hopeless_bear_off_still_takes_checkers_off():
    best = Judge.of(CLUB).rank(Position.parse("6:5,5:5,4:5/1:1"), (6, 5))[0]
    assert best.end.mover[OFF] == 2
