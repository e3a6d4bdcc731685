import gc
import weakref
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt, QTimer
from PySide6.QtTest import QTest

from app.board import BoardOptions, BoardState, BoardView, Die, Move, Spot, moves_of_turn
from app.board.layout import Layout
from app.theme import THEMES
from app.theme.paint import centred, grown
from engine.actions import Done, NameDouble, Roll, Side
from engine.game import Game, Phase
from engine.position import BAR, CHECKERS, HAND, OFF
from engine.rules import FANTAIL
from tests.app.board.table import LEFT, RIGHT
from tests.engine.playing import play, play_out, random_action, rolled

BRASS, IRON = Side
BLOT = "hand:14,19:1/hand:14,10:1"


def test_the_dice_of_a_game():
    def dice(game):
        return BoardState.of(game).dice

    assert dice(Game()) == ()
    assert dice(Game().apply(Roll((3, 3)))) == (Die(3, BRASS), Die(3, IRON))
    assert dice(Game().apply(Roll((3, 5)))) == (Die(5, IRON), Die(3, BRASS))
    assert BoardState.of(Game(FANTAIL).apply(Roll((3, 5)))).opening
    assert dice(play(rolled(BLOT, "3-4"), "19/16")) == (Die(4, BRASS), Die(3, BRASS, used=True))
    assert [die.used for die in dice(play(rolled(BLOT, "2-2"), "19/17"))] == [True, False, False, False]
    assert dice(play_out(rolled(BLOT, "1-2")).apply(NameDouble(6))) == (Die(6, BRASS),) * 4
    assert all(die.used for die in dice(play_out(rolled(BLOT, "3-4")).apply(Done())))


@pytest.mark.parametrize(
    ("size", "text_scale"),
    list(product([(400, 240), (1000, 240), (1000, 400), (500, 900), (3840, 2160)], [1, 2])),
)
def test_places_keep_apart_and_hold_fifteen_checkers_at_any_size(size, text_scale):
    layout = Layout(*size, 1.5, BoardOptions(text_scale=text_scale))
    assert grown(QRectF(0, 0, *size), 0.5).contains(layout.frame)
    for one, other in combinations(layout.areas.values(), 2):
        assert not grown(one, -0.01).intersects(other)
    for (spot, area), count in product(layout.areas.items(), range(1, CHECKERS + 1)):
        height = layout.thickness if spot.place == OFF else layout.checker
        assert grown(area, 0.7).contains(centred(layout.checker, height, layout.top(spot, count)))
        assert layout.spot_at(layout.top(spot, count)) == spot


@pytest.mark.parametrize(("bottom", "clockwise", "side"), list(product(Side, [False, True], Side)))
def test_the_hand_is_beside_the_entry_and_off_beside_home(bottom, clockwise, side):
    layout = Layout(800, 520, 1, BoardOptions(bottom=bottom, clockwise=clockwise))
    for tray, point in ((HAND, 24), (OFF, 1)):
        gap = layout.area(Spot(side, tray)).center() - layout.area(Spot(side, point)).center()
        assert gap.manhattanLength() < 3 * layout.column
    assert layout.is_upper(Spot(side, 1)) == (side is not bottom)
    assert (layout.area(Spot(side, 1)).x() < 400) == clockwise


@pytest.mark.parametrize("stops", [(13, 14), (24, 23), (13, 12), (OFF, 1), (23, 19)])
def test_signposts_keep_apart_and_in_view(stops):
    layout = Layout(400, 240, 1, BoardOptions(text_scale=2))
    one, other = layout.signposts(Spot(BRASS, stop) for stop in stops).values()
    assert not one.intersects(other)
    assert grown(QRectF(0, 0, 400, 240), 0.5).contains(one.united(other))


def test_a_low_wide_board_shortens_its_stacks_to_keep_its_checkers_large():
    low, usual = (Layout(*size, 1, BoardOptions(text_scale=2)) for size in [(1000, 330), (1000, 640)])
    assert (low.loose, usual.loose) == (3, 5)
    assert low.checker >= 34


def test_the_state_changes_at_once_and_the_hit_lands_later(table, qtbot):
    t = table(rolled(BLOT, "4-3"), reduced_motion=False, step_ms=80)
    t.click(19, 15)
    assert t.board.shown(IRON).mover[BAR] == 1
    assert t.board.motion_ms() > 0 and not t.heard["landed"]
    qtbot.waitUntil(lambda: not t.board.motion_ms())
    assert t.heard["landed"] == [(True,)]
    assert t.is_tidy()
    assert not any(timer.isActive() for timer in t.board.findChildren(QTimer))


def test_undoing_a_hit_from_the_bar_is_no_hit(table):
    t = table(rolled("bar:1/hand:14,4:1", "4-3"))
    t.click(BAR, 21)
    t.show(t.game.undo())
    assert t.heard["landed"] == [(True,), (False,)]


@pytest.mark.parametrize("reduced", [False, True])
def test_throws_steps_and_the_win_move_unless_motion_is_reduced(table, reduced):
    game = Game.set_up(FANTAIL, rolled("2:1/1:1", "2-1").position)
    t = table(game, reduced_motion=reduced, step_ms=5000)
    t.show(game.apply(Roll((2, 5))))
    assert bool(t.board.motion_ms()) != reduced
    t.click(2, OFF)
    assert t.game.outcome and bool(t.board.motion_ms()) != reduced


def test_every_kind_of_mark_shows_and_goes_away(table):
    t = table(rolled(BLOT, "4-3"))
    state, plain = t.board.state, t.picture()
    for marks in (
        {"arrows": (Move(BRASS, 19, 15, True),)},
        {"trail": (Move(IRON, HAND, 10),)},
        {"highlights": (Spot(BRASS, BAR),)},
        {"winner": IRON},
    ):
        t.board.show_state(replace(state, **marks))
        assert t.picture() != plain
        t.board.show_state(state)
        assert t.picture() == plain


def test_a_dropped_board_is_freed_without_the_garbage_collector(qapp):
    board = BoardView()
    board.show()
    board.show_state(BoardState.of(rolled(BLOT, "4-3")))
    board.close()
    parts = [weakref.ref(part) for part in (board, board.scene(), board.scene().checkers, board.scene().dice)]
    gc.disable()
    try:
        del board
        assert [part() for part in parts] == [None] * len(parts)
    finally:
        gc.enable()


@pytest.mark.parametrize("seed", range(3))
def test_any_input_is_safe_while_things_move(table, qtbot, seed):
    rng = Random(seed)
    t = table(Game(), size=(520, 360), reduced_motion=False, step_ms=30, one_click=seed == 1)
    board, keys = t.board, ["Left", "Right", "Up", "Down", "Space", "Return", "Escape", "3"]

    def somewhere():
        if t.game.routes and rng.random() < 0.7:
            return t.at(rng.choice(rng.choice(list(t.game.routes))))
        return QPoint(rng.randrange(-20, 600), rng.randrange(-20, 400))

    def rearrange():
        theme, bottom = rng.choice(list(THEMES.values())), rng.choice(list(Side))
        board.set_options(board.options._replace(theme=theme, bottom=bottom, clockwise=rng.random() < 0.5))

    def go_on():
        t.show(Game() if t.game.outcome else t.game.apply(random_action(t.game, rng)))
        if t.game.phase is not Phase.MOVE:
            board.show_state(replace(board.state, trail=moves_of_turn(t.game.turn_parts(t.game.side))))

    events = {
        lambda: QTest.mousePress(board.viewport(), rng.choice([LEFT, LEFT, RIGHT]), pos=somewhere()): 20,
        lambda: QTest.mouseMove(board.viewport(), somewhere()): 20,
        lambda: t.drop(somewhere()): 20,
        lambda: t.drag(somewhere(), somewhere()): 10,
        lambda: t.double_click(somewhere()): 5,
        lambda: t.keys(rng.choice(keys)): 20,
        lambda: t.game.can_undo and t.show(t.game.undo()): 3,
        lambda: board.resize(rng.randrange(480, 600), rng.randrange(320, 400)): 1,
        lambda: QTest.qWait(2): 10,
        rearrange: 1,
        go_on: 20,
    }
    for event in rng.choices(list(events), list(events.values()), k=700):
        event()
        assert board.shown(t.game.side) == t.game.position
    assert t.played and t.heard["refused"]
    for button in (LEFT, RIGHT):
        QTest.mouseRelease(board.viewport(), button, Qt.KeyboardModifier.NoModifier, QPoint(-99, -99))
    t.show(Game.set_up(t.game.rules, rolled(BLOT, "4-3").position))
    board.clearFocus()
    qtbot.waitUntil(lambda: not board.motion_ms())
    assert t.is_tidy()
