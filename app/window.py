"""The main window: it builds the parts, joins them, and takes them down in order."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QUrl, Slot
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from app.coach.coach import Coach
from app.dialogs.messages import ask_first
from app.games import Games
from app.link.menu import LinkMenu
from app.menus import Menus
from app.next_game import remembered_game
from app.play.controller import Controller
from app.play.pace import Pace
from app.preferences import usual_preferences
from app.settings import GEOMETRY, TEXT_PERCENT, Settings
from app.stage import Stage
from app.storage.folders import BACKDROP_FILE
from app.storage.games import GameStore
from app.table.herald import Herald
from app.table.table import Table
from app.words import TITLE
from app.worker import Worker

USUAL_SIZE = QSize(1366, 820)
SMALLEST_SIZE = QSize(860, 560)
LARGE_TEXT = """
    * {{ font-size: {size}pt }}
    QCheckBox::indicator, QRadioButton::indicator {{ width: {box}px; height: {box}px }}
"""


class MainWindow(QMainWindow):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.setWindowTitle(TITLE)
        self._leaving = self._behind_dialog = False
        self.settings = Settings(folder / "settings.ini", self)
        self._scale_text()
        self.setMinimumSize(SMALLEST_SIZE)
        if not self.restoreGeometry(QByteArray.fromBase64(self.settings[GEOMETRY].encode())):
            self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize() - QSize(0, 30)))
        self.preferences = usual_preferences()
        self.worker = Worker(self)
        self.store = GameStore(folder, self)
        self.controller = Controller(remembered_game(self.settings), self.worker, Pace(self.settings), self)
        self.stage = Stage(self.settings, self)
        self.table = Table(self.controller, self.stage)
        self.table.board.backdrop_file = folder / BACKDROP_FILE
        self.herald = Herald(self.controller, self.table)
        self.games = Games(self, self.controller, self.store)
        self.menus = Menus(self)
        self.setCentralWidget(self.stage)
        self.stage.show_page(self.table)
        self.table.prompter.rematch_wanted.connect(self.games.rematch)
        self.games.brought_out.connect(self.show_table)
        self.settings.changed.connect(self._scale_text)
        self.installEventFilter(self)
        self.coach = Coach(self)
        self.link_menu = LinkMenu(self)
        self.games.resume()
        self.link_menu.resume()

    @property
    def at_table(self) -> bool:
        return self.stage.currentWidget() is self.table

    def show_page(self, page: QWidget) -> None:
        """Put a page in place of the table. The game waits meanwhile."""
        self.stage.show_page(page)
        self._pause_if_unseen()

    @Slot()
    def show_table(self) -> None:
        self.show_page(self.table)

    @Slot(QUrl)
    def summon(self, wanted: QUrl) -> None:
        """Come to the front, and open a file or an invitation if one is named."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.games.open_url(wanted)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Not an override of event(), under which PySide 6.8 crashes on an exception in any other handler.
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._behind_dialog = event.type() == QEvent.Type.WindowBlocked
            self._pause_if_unseen()
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._leaving and not self.store.flush():
            event.ignore()
            detail = self.tr("To keep it, cancel and choose Save a Copy in the Game menu.")
            ask_first(
                self, self.tr("Your game could not be saved."), detail, self.tr("Quit Anyway"), self._leave
            )
            return
        self._leaving = True
        self.settings[GEOMETRY] = bytes(self.saveGeometry().toBase64().data()).decode()
        self.settings.flush()
        self._pause_if_unseen()
        self.link_menu.close()
        self.worker.close()
        self.store.close()

    def _pause_if_unseen(self) -> None:
        self.controller.set_paused(self._leaving or self._behind_dialog or not self.at_table)

    def _leave(self) -> None:
        self._leaving = True
        self.close()

    @Slot()
    def _scale_text(self) -> None:
        """For menus and dialogs. The stage sizes its own text."""
        percent = self.settings[TEXT_PERCENT]
        size = QApplication.font().pointSizeF() * percent / 100
        sheet = LARGE_TEXT.format(size=size, box=14 * percent // 100) if percent > 100 else ""
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
