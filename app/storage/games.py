"""Autosave: one file for each game, written off the window's thread after every action."""

from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from secrets import token_hex
from threading import Lock
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from app.background import Background
from engine.errors import InputError
from engine.records import SUFFIX, NewerRecordError, Record, load_record, save_record

if TYPE_CHECKING:
    from engine.logbook import Logbook

LAST_FINISHED = f"last-finished{SUFFIX}"


class GameStore(QObject):
    """A game goes by the name of its file in `unfinished`, until it ends and passes to the logbook."""

    failed = Signal(str)
    """Saving has stopped working, and why. It is tried again after every action."""
    filed = Signal(object)
    """The logbook's `Entry` for a game that has just ended."""
    set_aside = Signal(object, object)
    """Where a damaged save is now, and the `InputError` that it gave."""

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.unfinished, self.links = folder / "unfinished", folder / "links"
        self._folder = folder
        self._last_finished = folder / LAST_FINISHED
        self._damaged, self._bookmark = folder / "damaged", folder / "last-game.txt"
        self._writer = Background("autosave")
        self._lock = Lock()
        self._unwritten: dict[str, Record] = {}
        self._bookmarked = ""
        self._failing = False

    @cached_property
    def logbook(self) -> "Logbook":
        from engine.logbook import Logbook

        return Logbook(self._folder / "logbook")

    @staticmethod
    def new_name() -> str:
        return f"{datetime.now():%Y-%m-%d-%H%M%S}-{token_hex(4)}{SUFFIX}"

    def name_for(self, record: Record) -> str:
        """A game by private link cannot branch, so it has one file however it comes to the table."""
        return f"link-{record.joint.hash[:16]}{SUFFIX}" if record.joint else self.new_name()

    def save(self, name: str, record: Record) -> None:
        with self._lock:
            self._unwritten[name] = record
        self._writer.submit(self._write)

    def bookmark(self, name: str) -> None:
        """Note which game the next launch is to open."""
        if name != self._bookmarked:
            self._bookmarked = name
            self._writer.submit(self._write_bookmark, name)

    def flush(self) -> bool:
        """Wait for the disk. False if some game could not be written."""
        self._writer.submit(self._write).result()
        return not self._unwritten

    def close(self) -> None:
        self._writer.shutdown()

    def last_played(self) -> str | None:
        """The bookmarked game; without a good bookmark, the newest unfinished one."""
        with suppress(OSError, ValueError):
            name = self._bookmarked = Path(self._bookmark.read_text(encoding="utf-8")).name
            for kept in (name, LAST_FINISHED):
                if name and self._path(kept).is_file():
                    return kept
        return next(iter(self.unfinished_names()), None)

    def unfinished_names(self) -> list[str]:
        """The most recently played first."""
        with self._lock:
            unwritten = dict(self._unwritten)
        written: dict[str, int] = {}
        with suppress(OSError):
            for path in self.unfinished.glob(f"*{SUFFIX}"):
                with suppress(FileNotFoundError):
                    written[path.name] = path.stat().st_mtime_ns
        waiting = [name for name, record in unwritten.items() if not record.game.outcome]
        return waiting + sorted(written.keys() - unwritten.keys(), key=written.__getitem__, reverse=True)

    def peek(self, name: str) -> Record:
        return self._unwritten.get(name) or load_record(self._path(name))

    def load(self, name: str) -> Record | None:
        """None if the file was damaged, and has been set aside. Raises `OSError` or `NewerRecordError`."""
        path = self._path(name)
        try:
            record = self.peek(name)
        except NewerRecordError:
            raise
        except InputError as error:
            self._damaged.mkdir(exist_ok=True)
            self.set_aside.emit(path.rename(self._damaged / self.new_name()), error)
            return None
        if record.game.outcome and path.parent == self.unfinished:
            self.save(name, record)
        return record

    def _path(self, name: str) -> Path:
        return self._last_finished if name == LAST_FINISHED else self.unfinished / name

    def _write(self) -> None:
        with self._lock:
            due = list(self._unwritten.items())
        try:
            for name, record in due:
                self._write_game(name, record)
        except OSError as error:
            if not self._failing:
                self.failed.emit(error.strerror or str(error))
            self._failing = True
        else:
            self._failing = False

    def _write_game(self, name: str, record: Record) -> None:
        self.unfinished.mkdir(parents=True, exist_ok=True)
        save_record(record, self.unfinished / name)
        if record.game.outcome:
            self.filed.emit(self.logbook.add(record))
            (self.unfinished / name).replace(self._last_finished)
        with self._lock:
            if self._unwritten[name] is record:
                del self._unwritten[name]

    def _write_bookmark(self, name: str) -> None:
        # Losing this costs nothing: see last_played.
        with suppress(OSError):
            self._bookmark.write_text(name, encoding="utf-8")
