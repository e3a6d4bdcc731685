"""No game is ever lost."""

import errno
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMenu

from app.crashes import CrashReporter
from app.instance import Instance
from engine.game import Phase
from engine.position import HAND, OFF
from engine.records import Player, load_record, save_record

START = "hand:15/hand:15"


def into_a_named_double(player, **options):
    player.start(position=START, rolls=[(1, 2)], **options)
    player.click("roll")
    player.drag(HAND, 22)
    player.click("double-5")
    player.drag(HAND, 20)


def play_on_from_seed(player, **options):
    player.start(position=START, **options)
    player.click("roll")
    player.window.store.flush()


def choose_file(player, path):
    assert isinstance(player.dialog, QFileDialog)
    player.dialog.findChild(QLineEdit).setText(str(path))
    player.dialog.accept()


def test_every_action_reaches_the_disk_without_the_window_closing(player, data_folder):
    into_a_named_double(player)
    saves = data_folder / "unfinished"
    player.wait(lambda: [load_record(path) for path in saves.glob("*.acey")] == [player.controller.record])


def test_a_later_launch_reopens_the_game_with_its_undo_and_its_dice(launch):
    first = launch()
    into_a_named_double(first)
    record = first.controller.record
    first.quit()
    second = launch()
    assert second.controller.record == record
    second.check_board()
    second.click("undo")
    second.click("undo")
    assert second.game.phase is Phase.NAME


def test_the_running_score_survives_a_restart_between_games(launch):
    first = launch()
    first.start(position="2:1/1:1", rolls=[(2, 1)], score_before=(1, 3))
    first.click("roll")
    first.drag(2, OFF)
    first.quit()
    second = launch()
    second.click("rematch")
    assert second.controller.record.score == (2, 3)


def test_a_new_game_leaves_the_old_one_in_the_list(player):
    play_on_from_seed(player, players=(Player("R&D <b>"), Player("Bob")))
    old = player.controller.record
    player.menu("new")
    player.click_button("Start")
    assert player.controller.record.players != old.players
    menu = next(menu for menu in player.window.findChildren(QMenu) if "Unfinished" in menu.title())
    menu.popup(player.window.pos())
    [entry] = menu.actions()
    assert entry.text().startswith("R&&D <b> against Bob")
    player.pick(menu, entry)
    assert player.controller.record == old


def test_a_copy_can_be_saved_and_opened_and_is_not_written_to(player, tmp_path):
    into_a_named_double(player)
    record = player.controller.record
    player.menu("save")
    choose_file(player, tmp_path / "copy")
    player.start()
    player.menu("open")
    choose_file(player, tmp_path / "copy.acey")
    assert player.controller.record == record
    player.click("undo")
    player.window.store.flush()
    assert load_record(tmp_path / "copy.acey") == record


@pytest.mark.parametrize("content", [b"\xff\xfe\x00", b"not a game", None])
def test_a_file_that_cannot_be_opened_costs_nothing(player, tmp_path, content):
    play_on_from_seed(player)
    record, path = player.controller.record, tmp_path / "bad.acey"
    if content:
        path.write_bytes(content)
    player.window.summon(QUrl.fromLocalFile(path))
    assert "“bad.acey” could not be opened" in player.dialog.text()
    assert player.controller.record is record


def test_a_damaged_save_is_set_aside_and_the_player_told(launch, data_folder):
    first = launch()
    play_on_from_seed(first)
    first.quit()
    [save] = (data_folder / "unfinished").iterdir()
    save.write_text("half a rec")
    second = launch()
    [kept] = (data_folder / "damaged").iterdir()
    assert kept.read_text() == "half a rec"
    assert str(kept) in second.dialog.text()
    second.click_button("OK")
    assert second.offers("start")


def test_a_full_disk_is_mentioned_once_and_saving_resumes(player, monkeypatch, data_folder):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        player.start(position=START, rolls=[(6, 5)])
        player.click("roll")
        player.wait(lambda: player.dialog)
        assert os.strerror(errno.ENOSPC) in player.dialog.text()
        player.click_button("OK")
        player.drag(HAND, 19)
        assert not player.window.close()
        player.click_button("Cancel")
        assert not player.dialog
    player.drag(HAND, 20)
    assert player.window.store.flush()
    assert [load_record(path) for path in (data_folder / "unfinished").iterdir()] == [
        player.controller.record
    ]


def test_the_game_is_playable_with_no_usable_data_folder(launch, data_folder):
    data_folder.write_text("a file in the folder's place")
    player = launch()
    player.click("start")
    player.wait(lambda: player.dialog)
    player.click_button("OK")
    player.play(until=lambda game: len(game.parts) > 2)
    assert len(player.log) > 2


def test_an_unexpected_exception_is_logged_and_shown_and_play_goes_on(player, data_folder, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", CrashReporter(player.window, data_folder / "errors.log").hook)
    player.start(position=START, rolls=[(6, 5)])
    with monkeypatch.context() as patch:
        patch.setattr(player.table.panel.log, "show_game", lambda *_: 1 / 0)
        player.click("roll")
    player.wait(lambda: player.dialog)
    assert "ZeroDivisionError" in (data_folder / "errors.log").read_text()
    player.click_button("OK")
    player.drag(HAND, 14)
    assert player.log == ["hand/14"]


def test_a_file_handed_over_as_on_macos_is_opened(player, qapp, tmp_path):
    into_a_named_double(player)
    record = player.controller.record
    save_record(record, tmp_path / "game.acey")
    player.start()
    qapp.file_requested.connect(player.window.summon)
    qapp.sendEvent(qapp, QFileOpenEvent(QUrl.fromLocalFile(tmp_path / "game.acey")))
    assert player.controller.record == record


def test_a_second_launch_hands_its_file_to_the_first(player, data_folder, tmp_path):
    into_a_named_double(player)
    record = player.controller.record
    save_record(record, tmp_path / "géant #1.acey")
    player.start()
    instance = Instance(data_folder)
    assert instance.claim()
    instance.listen()
    instance.summoned.connect(player.window.summon)
    program = "import sys; from app.main import main; sys.exit(main())"
    with subprocess.Popen([sys.executable, "-c", program, "géant #1.acey"], cwd=tmp_path) as second:
        try:
            player.wait(lambda: second.poll() is not None and player.controller.record == record)
        finally:
            second.kill()
            instance.release()
    assert second.returncode == 0
