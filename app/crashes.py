"""An unexpected exception is logged and shown, and the game goes on."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtWidgets import QMessageBox

from app.dialogs.messages import tell
from app.window import MainWindow

MAX_LOG_BYTES = 1_000_000


class CrashReporter(QObject):
    """Its `hook` is for `sys.excepthook`, which Qt calls for an exception in any slot or event."""

    _caught = Signal(str)

    def __init__(self, window: MainWindow, log: Path) -> None:
        super().__init__(window)
        self._window, self._log = window, log
        self._shown: set[str] = set()
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def hook(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        report = "".join(traceback.format_exception(kind, error, trace))
        if sys.stderr:
            sys.stderr.write(report)
        with suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            full = self._log.exists() and self._log.stat().st_size > MAX_LOG_BYTES
            with self._log.open("w" if full else "a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(f"{datetime.now().isoformat(timespec='seconds')}\n{report}\n")
        self._caught.emit(report)

    @Slot(str)
    def _show(self, report: str) -> None:
        """Each fault once, and one at a time: a fault that repeats must not bury the game in messages."""
        if report in self._shown or self._window.findChild(QMessageBox, "fault"):
            return
        self._shown.add(report)
        detail = self.tr("Your game is unharmed, and you can play on. The details are in {log}")
        box = tell(self._window, self.tr("Something went wrong."), detail.format(log=self._log), report)
        box.setObjectName("fault")
