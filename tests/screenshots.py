"""Takes the README's pictures from the real window: `python -m tests.screenshots [FOLDER]`."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest

from app.main import Application
from app.settings import THEME
from engine.actions import Side
from engine.game import Phase
from engine.position import BAR, HAND
from engine.records import Player
from tests.app.driver import FRIENDS, Driver

SIZE = (1366, 820)
AGAINST_CAPTAIN = (Player("You"), Player("Captain", "captain"))


def brass_to(phase, after):
    def has_a_choice(game):
        due = len(game.parts) > after and game.side is Side.BRASS and game.phase is phase
        return due and not game.is_forced and not game.position.mover[BAR]

    return has_a_choice


def scenes(player):
    """Yields each picture's name when the window shows it."""
    player.start(AGAINST_CAPTAIN, seed=11)
    player.play(until=brass_to(Phase.MOVE, after=26))
    step = max(player.game.legal_steps, key=lambda step: (step.source < HAND, step.source))
    player.click_place(step.source)
    yield "fantail"

    player.click_place(step.source)
    player.play()
    player.click("review-button")
    player.wait(lambda: player.window.coach.review.review, seconds=120)
    yield "review"

    player.window.show_table()
    player.settings[THEME] = "wardroom"
    player.start(FRIENDS, seed=3)
    player.play(until=lambda game: len(game.parts) > 16 and game.phase is Phase.NAME)
    yield "wardroom"

    player.settings[THEME] = "contrast"
    player.start(AGAINST_CAPTAIN, seed=5)
    player.play(until=brass_to(Phase.MOVE, after=30))
    player.click("hint-button")
    player.wait(lambda: player.board.state.arrows)
    yield "contrast"


def main(folder):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = Application([])
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as data:
        player = Driver(Path(data), SIZE)
        for name in scenes(player):
            QTest.qWait(300)
            assert player.window.grab().save(str(folder / f"{name}.jpg"), quality=88)
        player.quit()
    application.shutdown()


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent / "docs" / "pictures")
