"""The bundle's goals: the size of each download, the time to launch, and memory during play."""

import re
import time
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from app.next_game import LEVEL
from app.settings import STEP_MS, Settings
from app.storage.folders import OVERRIDE
from checks import Failure, expect
from checks.player import play
from checks.screen import Screen, running, soon, virtual_screen
from engine.benchmarks import Figure
from engine.benchmarks.games import self_play
from engine.game import Game
from engine.levels import LEVELS
from engine.records import SUFFIX, Player, save_record
from installers import freeze
from installers.product import BUNDLE, DIST, NAME

GAME = BUNDLE / NAME
LAUNCHES = 9
STILL_SECONDS = 0.7


def check(scratch: Path) -> None:
    downloads = sorted([*DIST.glob("*.deb"), *DIST.glob("*.tar.xz")])
    expect(downloads, "there is a download to measure")
    figures = [Figure(path.name, path.stat().st_size / 1e6, "MB", 50) for path in downloads]
    bare = freeze.bare_window()
    with virtual_screen() as screen, TemporaryDirectory(dir=scratch) as folder:
        figures += _launches(screen, bare, Path(folder, "launch"))
        figures.append(_memory(screen, Path(folder, "play")))
    print(*figures, sep="\n")
    expect(not any(figure.missed for figure in figures), "every goal is met")


def _launches(screen: Screen, bare: Path, folder: Path) -> list[Figure]:
    """Medians, with the launches taking turns so that any other load falls on all."""
    _save_half_a_game(folder / "resumed")
    runs = [
        {
            "a bare window": _launch(screen, bare, folder),
            "a new board": _launch(screen, GAME, folder / "usual"),
            "a new board, the very first time": _launch(screen, GAME, folder / str(number)),
            "a half-played game": _launch(screen, GAME, folder / "resumed"),
        }
        for number in range(LAUNCHES)
    ]
    times = {name: median(run[name] for run in runs) for name in runs[0]}
    window = times["a bare window"]
    return [Figure(f"launch to {name}", time, "ms") for name, time in times.items()] + [
        Figure(f"{name}, against a bare window", time / window, "times", 2)
        for name, time in list(times.items())[1:]
    ]


def _save_half_a_game(folder: Path) -> None:
    """Between two people, so that nothing moves once it is open."""
    record = self_play(Game(), ("chief", "chief"), 0)
    half = replace(
        record, game=record.game.at(len(record.game.parts) // 2), players=(Player("Ann"), Player("Bob"))
    )
    (folder / "unfinished").mkdir(parents=True, exist_ok=True)
    save_record(half, folder / "unfinished" / f"half{SUFFIX}")


def _launch(screen: Screen, program: Path, folder: Path) -> float:
    """Milliseconds until the picture last changes."""
    blank = seen = screen.sample()
    start, elapsed = time.monotonic(), 0.0
    with running([program], **_environment(screen, folder)) as process:
        while seen == blank or time.monotonic() < start + elapsed + STILL_SECONDS:
            if process.poll() is not None or time.monotonic() > start + 30:
                raise Failure(f"{program.name} shows a window that comes to rest")
            time.sleep(0.004)
            if (picture := screen.sample()) != seen:
                seen, elapsed = picture, time.monotonic() - start
    soon(lambda: screen.sample() == blank)
    return 1000 * elapsed


def _memory(screen: Screen, folder: Path) -> Figure:
    settings = Settings(folder / "settings.ini")
    settings[LEVEL], settings[STEP_MS] = LEVELS[-1], 60
    settings.flush()
    with running([GAME], **_environment(screen, folder)) as process:
        play(screen, folder)
        # The celebration, and whatever else follows a game.
        time.sleep(5)
        status = Path(f"/proc/{process.pid}/status").read_text()
    peak = 1024 * int(re.findall(r"VmHWM:\s*(\d+) kB", status)[0])
    return Figure("peak resident memory in a whole game against the admiral", peak / 1e6, "MB", 150)


def _environment(screen: Screen, folder: Path) -> dict[str, str]:
    return {"DISPLAY": screen.display, "QT_QPA_PLATFORM": "xcb", OVERRIDE: str(folder)}
