"""What has gone wrong for players of other programs, and must not here."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app import settings as keys
from engine.actions import Mark, Side
from engine.benchmarks.games import long_game
from engine.game import Phase
from engine.notation import write_play
from engine.position import BAR, HAND, OFF
from engine.records import Record
from engine.rules import CLUB
from tests.app.driver import AGAINST_COMPUTER, FRIENDS, LEFT

START = "hand:15/hand:15"
CLOSED_BOARD = "6:2,5:2,4:2,3:2,2:2,1:2"


def rolled(player, position, *rolls, **options):
    player.start(position=position, rolls=rolls, **options)
    player.click("roll")


def test_a_step_that_strands_a_die_is_refused_with_the_reason(player):
    rolled(player, "24:1,13:1,1:13/hand:9,19:2,16:2,5:2", (4, 3))
    before = player.game
    player.drag(13, 10)
    assert player.game is before
    assert "leave the 4 unplayed" in player.says
    player.check_board()


def test_nothing_enters_from_hand_while_a_checker_is_on_the_bar(player):
    rolled(player, "hand:14,bar:1/hand:15", (4, 3))
    player.drag(HAND, 21)
    assert "bar must come in first" in player.says
    player.drag(BAR, 21)
    assert player.log == ["bar/21"]


def test_a_blocked_one_two_names_no_double_and_says_so(player):
    rolled(player, "1:3/1:1", (1, 2))
    player.drag(1, OFF)
    assert "cannot play the 2" in player.says
    assert "no double and no extra roll" in player.says
    assert player.offers("done")


def test_the_chooser_counts_the_moves_of_each_double_and_a_blocked_one_moves_on(player):
    rolled(player, "4:1,3:2/1:1", (1, 2), (6, 5))
    player.drag(4, 3)
    player.drag(3, 1)
    labels = [choice.label for choice in player.bar.prompt.choices]
    assert labels == ["4 moves", "2 moves", "2 moves", "no move", "no move", "no move"]
    player.click("double-6")
    assert player.offers("roll")


def test_undo_goes_back_through_the_double_its_naming_and_a_hit(player):
    rolled(player, "hand:15/hand:14,2:1", (1, 2))
    untouched = player.game
    player.drag(HAND, 23)
    player.drag(HAND, 24)
    player.click("double-4")
    player.drag(HAND, 21)
    for _ in range(4):
        player.click("undo")
        player.check_board()
    assert player.game == untouched
    assert not player.offers("undo")


def test_nothing_is_final_until_done(player):
    rolled(player, START, (6, 5))
    player.drag(HAND, 14)
    QTest.qWait(30)
    assert player.game.phase is Phase.DONE
    player.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert player.game.phase is Phase.MOVE


def test_a_take_back_brings_the_same_rolls_again_and_marks_the_game(player):
    player.start(AGAINST_COMPUTER, CLUB, START)
    player.play(until=lambda game: len(game.throws) == 5 and game.phase is Phase.MOVE)
    throws = player.game.throws
    player.menu("take-back")
    assert len(player.game.throws) < 5
    player.check_board()
    player.play(until=lambda game: len(game.throws) == 5)
    assert player.game.throws == throws
    assert player.controller.record.assisted


def test_friends_cannot_take_back(player):
    rolled(player, START, (6, 5))
    player.drag(HAND, 14)
    player.click("done")
    with pytest.raises(AssertionError, match="disabled"):
        player.menu("take-back")


def test_a_held_enter_answers_only_the_first_question(player):
    player.start(position="hand:1/hand:15", rolls=[(6, 5)])
    player.key(Qt.Key.Key_Return)
    player.hold(Qt.Key.Key_Return)
    assert player.game.part.steps == ()
    player.drag(HAND, 14)
    player.hold(Qt.Key.Key_Return)
    assert player.game.phase is Phase.DONE


def test_no_key_but_its_own_names_a_double(player):
    rolled(player, START, (1, 2))
    player.drag(HAND, 22)
    player.key(Qt.Key.Key_Return)
    player.key(Qt.Key.Key_Space)
    player.hold(Qt.Key.Key_2)
    assert player.game.phase is Phase.NAME
    player.key("2")
    assert player.game.part.dice == (2, 2)


def test_a_second_press_neither_confirms_a_play_nor_rolls_for_the_next_player(player):
    rolled(player, START, (6, 5))
    player.set_pace(1)
    player.drag(HAND, 14)
    player.key(Qt.Key.Key_Return)
    assert player.game.phase is Phase.DONE
    QTest.qWait(400)
    player.click("done")
    player.click("roll")
    assert (player.game.side, player.game.in_turn) == (Side.IRON, False)


def test_the_second_half_of_a_slow_double_click_names_no_double(player):
    rolled(player, START, (1, 2))
    player.drag(HAND, 22)
    QTest.mouseDClick(player.find("double-6"), LEFT)
    QTest.mouseRelease(player.find("double-6"), LEFT)
    assert player.game.phase is Phase.NAME


def test_the_winning_move_ends_the_game_and_habit_starts_no_other(player):
    rolled(player, "2:1/1:1", (2, 1))
    player.set_pace(1)
    player.drag(2, OFF)
    assert player.says.startswith("Ann wins!")
    player.key(Qt.Key.Key_Return)
    player.click("rematch")
    assert player.game.outcome


def test_a_turn_with_no_move_passes_by_itself_and_its_reason_stays(player):
    rolled(player, f"bar:1,hand:14/{CLOSED_BOARD}", (6, 5))
    player.wait(lambda: player.game.side is Side.IRON)
    assert "Ann could not play 6-5: the way in from the bar is closed." in player.says
    assert player.log == ["no move"]


def test_the_computer_shows_one_step_at_a_time_and_again_on_request(player):
    player.start(AGAINST_COMPUTER, CLUB, START, [(6, 5), (3, 3)])
    steps = []
    player.controller.changed.connect(lambda change: steps.append(len(change.actions)))
    player.play(until=lambda game: len(game.parts) == 2 and not game.in_turn)
    assert max(steps) == 1
    assert player.board.state.trail
    game = player.game
    player.set_pace(0.02)
    player.menu("replay")
    assert player.board.shown(Side.IRON).mover[HAND] == 15
    player.wait(lambda: not player.table.replay.running)
    assert player.game is game
    player.check_board()


def test_the_log_and_typed_moves_use_the_bottom_players_numbering(player):
    rolled(player, START, (6, 5), (4, 3))
    player.drag(HAND, 14)
    player.click("done")
    player.click("roll")
    player.menu("type")
    player.type("hand/4 hand/3")
    assert sorted(player.log[1].split()) == ["hand/3", "hand/4"]
    player.menu(keys.FAR_SIDE.key)
    assert player.log[0] == "hand/11"


def test_the_log_follows_the_game_but_keeps_a_readers_place(player):
    player.window.resize(1366, 820)
    player.menu("help")
    player.window.games.take_up(Record.new(long_game(60), FRIENDS))
    rows = player.table.panel.log.rows
    place = rows.verticalScrollBar()
    player.wait(lambda: place.value() == place.maximum() > 0)
    QTest.keyClick(rows, Qt.Key.Key_Home)
    player.menu("help")
    assert not rows.isVisible()
    player.key(Qt.Key.Key_Escape)
    assert rows.isVisible()
    assert place.value() == 0


def test_a_long_games_log_shows_its_end_at_once_and_soon_holds_every_play(player):
    player.window.resize(1366, 820)
    player.window.games.take_up(Record.new(long_game(120), FRIENDS))
    assert all(player.log[-20:])
    # Another game, before the first has been written out.
    game = long_game(200)
    player.window.games.take_up(Record.new(game, FRIENDS))
    player.wait(lambda: all(player.log))
    for part, row in zip(game.parts, player.log, strict=True):
        assert row.endswith(write_play(part.steps, part.side is not Side.BRASS))
    place = player.table.panel.log.rows.verticalScrollBar()
    assert place.value() == place.maximum() > 0


@pytest.mark.parametrize("moment", ["drag", "chooser", "thinking"])
def test_stray_keys_and_a_new_game_are_safe_at_any_moment(player, moment):
    rolled(player, START, (6, 5) if moment == "thinking" else (1, 2), (2, 1), players=AGAINST_COMPUTER)
    if moment == "drag":
        player.lift(HAND, 23)
    elif moment == "chooser":
        player.drag(HAND, 22)
    else:
        player.drag(HAND, 14)
        player.click("done")
        player.wait(lambda: player.game.part)
    for key in (Qt.Key.Key_Escape, Qt.Key.Key_Left, Qt.Key.Key_Delete, Qt.Key.Key_X, Qt.Key.Key_7):
        player.key(key)
    QTest.mouseRelease(player.board.viewport(), LEFT)
    player.check_board()
    player.start(position=START)
    QTest.qWait(100)
    assert player.game.parts == ()
    player.check_board()


def test_finishing_a_race_is_offered_and_never_imposed(player):
    player.start(AGAINST_COMPUTER, CLUB, "8:3,6:4/9:5,5:5")
    QTest.qWait(30)
    assert player.game.parts == ()
    player.click("finish")
    player.wait(lambda: player.game.outcome)
    own = [part for part in player.game.parts if part.side is Side.BRASS and not part.named]
    assert {part.marks for part in own} == {frozenset({Mark.AUTOMATIC})}


def test_the_computer_waits_behind_a_dialog(player):
    rolled(player, START, (6, 5), players=AGAINST_COMPUTER)
    player.drag(HAND, 14)
    player.click("done")
    player.key(Qt.Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    parts = player.game.parts
    QTest.qWait(50)
    assert player.game.parts == parts
    player.click_button("Cancel")
    player.wait(lambda: player.game.parts != parts)
