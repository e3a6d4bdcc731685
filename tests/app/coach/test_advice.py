import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QLabel, QWidget

from app.coach.coach import TUTOR, WIN_BAR
from engine.actions import Side
from engine.game import Phase
from engine.position import OFF
from engine.rules import CLUB, PRESETS
from tests.app.coach.games import FOUR_FIVES, RACE, RemoteFriend, arrows


def roll(player, position=RACE, dice=(3, 2), **terms):
    player.start(position=position, rolls=[dice], **terms)
    player.click("roll")


def take_a_hint(player):
    player.key("h")
    player.wait(lambda: player.offers("hint-1"))


def blunder(player):
    player.drag(5, 2)
    player.drag(3, 1)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_hint_shows_arrows_figures_and_a_reason_and_marks_the_game(player, preset):
    roll(player, rules=PRESETS[preset])
    player.click("hint-button")
    player.wait(lambda: player.offers("hint-1"))
    assert arrows(player.board) == {(3, OFF), (2, OFF)}
    unit = "points" if preset == "club" else "wins"
    assert any(
        "3/off 2/off" in said and unit in said and "turns to bear off" in said for said in player.heard
    )
    assert player.controller.record.assisted


def test_a_play_too_long_for_its_row_wraps_between_moves(player):
    roll(player)
    take_a_hint(player)
    words = player.window.findChild(QWidget, "hint-1").findChild(QLabel)
    lines = QTextLayout(words.text(), words.font())
    lines.beginLayout()
    while (line := lines.createLine()).isValid():
        line.setLineWidth(1)
    lines.endLayout()
    assert lines.lineCount() == len(words.text().split()) == 2


def test_the_next_best_plays_can_be_clicked_or_keyed_through(player):
    roll(player)
    take_a_hint(player)
    player.click("hint-3")
    assert arrows(player.board) == {(5, 2), (3, 1)}
    player.key("h")
    assert arrows(player.board) == {(3, OFF), (2, OFF)}


def test_the_hint_follows_the_play_and_goes_with_the_turn(player):
    roll(player)
    take_a_hint(player)
    player.drag(3, OFF)
    player.wait(lambda: arrows(player.board) == {(2, OFF)})
    player.drag(2, OFF)
    player.click("done")
    assert not player.offers("hint-1") and not arrows(player.board)


def test_play_it_undoes_what_stands_in_the_way_and_confirms_nothing(player):
    roll(player)
    blunder(player)
    take_a_hint(player)
    player.click("play-hint")
    assert str(player.game.position) == "5:1/5:1,4:1" and player.game.phase is Phase.DONE


def test_in_the_chooser_the_hint_ranks_all_six_doubles(player):
    roll(player, FOUR_FIVES, (1, 2))
    player.drag(1, OFF)
    player.drag(2, OFF)
    take_a_hint(player)
    ranked = [player.find(f"hint-{rank}").accessibleName() for rank in range(1, 7)]
    assert ranked[0].startswith("Name 5-5")
    assert sorted(text[:8] for text in ranked) == [f"Name {die}-{die}" for die in range(1, 7)]
    assert [choice.name for choice in player.bar.prompt.choices if choice.active] == ["double-5"]
    player.click("close-hint")
    assert not any(choice.active for choice in player.bar.prompt.choices) and not arrows(player.board)


def test_a_hint_closed_before_it_arrives_leaves_no_mark(player):
    roll(player)
    player.key("h")
    player.click("close-hint")
    player.settings[WIN_BAR] = True
    player.wait(lambda: player.find("win-bar").accessibleName())
    assert not player.controller.record.assisted and not arrows(player.board)


def tutored(player, **terms):
    player.settings[TUTOR] = True
    roll(player, **terms)
    blunder(player)
    player.click("done")
    player.wait(lambda: player.offers("rethink"))


def test_the_tutor_lets_a_good_play_pass(player):
    player.settings[TUTOR] = True
    roll(player)
    player.drag(3, OFF)
    player.drag(2, OFF)
    player.click("done")
    player.wait(lambda: player.game.side is Side.IRON)
    assert not player.controller.record.assisted


def test_a_habitual_enter_does_not_answer_the_tutor_but_play_anyway_does(player):
    tutored(player, rules=CLUB)
    assert "blunder" in player.says and "points" in player.says
    player.key(Qt.Key.Key_Return)
    assert player.offers("rethink")
    player.key("p")
    assert player.game.side is Side.IRON and not player.controller.record.assisted


def test_rethink_takes_the_play_back_without_showing_the_answer(player):
    tutored(player)
    player.click("rethink")
    assert str(player.game.position) == RACE and not arrows(player.board)
    assert player.controller.record.assisted


def test_show_me_points_out_the_better_play(player):
    tutored(player)
    player.click("show-me")
    player.wait(lambda: arrows(player.board) == {(3, OFF), (2, OFF)})
    assert "Why it beats yours" in player.says


def test_the_tutor_takes_a_bad_double_back_to_the_chooser(player):
    player.settings[TUTOR] = True
    roll(player, FOUR_FIVES, (1, 2))
    player.drag(1, OFF)
    player.drag(2, OFF)
    player.click("double-6")
    player.click("roll")
    player.wait(lambda: player.offers("rethink"))
    player.click("rethink")
    assert player.game.phase is Phase.NAME


def test_the_win_bar_moves_on_a_confirmed_play_but_not_during_it(player):
    player.settings[WIN_BAR] = True
    roll(player)
    bar = player.find("win-bar")
    player.wait(lambda: "Ann 59%, Bob 41%" in bar.accessibleName())
    blunder(player)
    take_a_hint(player)
    assert "Ann 59%" in bar.accessibleName()
    player.click("done")
    player.wait(lambda: "Ann 24%" in bar.accessibleName())
    player.menu(WIN_BAR.key)
    assert not bar.isVisible()


def test_there_is_no_help_against_a_remote_friend(player):
    player.settings[TUTOR] = player.settings[WIN_BAR] = True
    roll(player)
    player.controller.reseat(RemoteFriend(Side.IRON, player.controller))
    player.key("h")
    player.key("u", Qt.KeyboardModifier.ControlModifier)
    assert not any(player.offers(name) for name in ("hint-button", "close-hint", "win-bar", "play-on"))
    blunder(player)
    player.click("done")
    assert player.game.side is Side.IRON
