"""Plays in the real window until it is killed, several actions a second, and prints each record."""

import json
import sys
from pathlib import Path

from app.main import Application
from app.storage.games import GameStore
from engine.records import write_record
from tests.app.driver import Driver
from tests.benchmarks.timing import rest

BETWEEN_ACTIONS_MS = 40


def report(record):
    print(json.dumps(write_record(record)), flush=True)


def main(folder):
    def save_after_reporting(store, name, record):
        report(record)
        save(store, name, record)

    _application = Application([])
    player = Driver(folder, size=(860, 560), pace=0.1)
    report(player.controller.record)
    save, GameStore.save = GameStore.save, save_after_reporting
    while True:
        # Not QTest.qWait, which starves the threads that think and save.
        rest(BETWEEN_ACTIONS_MS)
        if player.game.outcome:
            player.click("rematch")
        elif player.controller.by_hand and (
            player.game.can_undo or player.game.legal_steps or not player.game.part
        ):
            player.take_action("drag")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
