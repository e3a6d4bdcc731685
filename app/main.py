"""The `acey-deucey` command."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QDir, QEvent, QTimer, QUrl, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from app.instance import Instance
from app.storage.folders import BACKDROP_FILE, data_folder
from app.words import TITLE, tr

SETTLED_MS = 100
"""What play does not need waits so long, and lets the board be painted first."""


class Application(QApplication):
    file_requested = Signal(QUrl)
    """How macOS hands over a file that has been double-clicked."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_requested.emit(event.url())
            return True
        return super().event(event)


def main() -> int:
    file, testing = _read_arguments() if sys.argv[1:] else ("", False)
    # Qt is shown no arguments: some of its own load code, and a clicked link must not be able to pass those.
    application = Application(sys.argv[:1])
    application.setApplicationName("acey-deucey")
    application.setApplicationDisplayName(TITLE)
    application.setDesktopFileName("acey-deucey")
    if testing:
        from app.self_test import self_test

        return self_test()
    as_file = QUrl.UserInputResolutionOption.AssumeLocalFile
    wanted = QUrl.fromUserInput(file, QDir.currentPath(), as_file)

    folder = data_folder()
    instance = Instance(folder, application)
    if not instance.claim():
        if instance.summon(wanted):
            return 0
        text = tr("Acey-Deucey is already running, but does not answer.")
        QMessageBox(QMessageBox.Icon.Warning, TITLE, text).exec()
        return 1

    _window = _open_window(application, instance, folder, wanted)
    status = application.exec()
    instance.release()
    return status


def _read_arguments() -> tuple[str, bool]:
    import argparse

    parser = argparse.ArgumentParser(prog="acey-deucey", description="The U.S. Navy's backgammon.")
    parser.add_argument("file", nargs="?", default="", help="a saved game (.acey) or a friend's link to open")
    parser.add_argument(
        "--self-test",
        action="store_true",
        help="play a short game in a scratch folder, and exit non-zero on any fault",
    )
    arguments = parser.parse_args()
    return arguments.file, arguments.self_test


def _open_window(application: Application, instance: Instance, folder: Path, wanted: QUrl) -> QWidget:
    """Its imports are here, since a second launch only hands over and needs none of them."""
    # What is made here lives to the end. Never looking at it speeds launch, and every later collection.
    gc.disable()
    from app.theme.chrome import app_icon, load_fonts
    from app.theme.textures import load_tiles_ahead

    load_fonts()
    if not (folder / BACKDROP_FILE).exists():
        load_tiles_ahead()
    from app.crashes import CrashReporter
    from app.window import MainWindow

    window = MainWindow(folder)
    sys.excepthook = CrashReporter(window, folder / "errors.log").hook
    # Every action is already on disk, so Ctrl+C in a terminal may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    instance.summoned.connect(window.summon)
    application.file_requested.connect(window.summon)
    window.show()
    window.games.open_url(wanted)
    QTimer.singleShot(SETTLED_MS, instance.listen)
    QTimer.singleShot(SETTLED_MS, lambda: application.setWindowIcon(app_icon()))
    gc.freeze()
    gc.enable()
    return window
