"""Which game is on the table: starting, reopening, opening and saving, and what to say when that fails."""

from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QObject, QStandardPaths, Qt, QUrl, Signal, Slot
from PySide6.QtWidgets import QFileDialog, QWidget

from app.dialogs.messages import tell
from app.next_game import remembered_game
from app.play.controller import Controller
from app.settings import Setting
from app.storage.games import GameStore
from app.words import cause, counted
from engine.errors import InputError
from engine.records import SUFFIX, Record, load_record, save_record

FOLDER = Setting("files/folder", "")


class Games(QObject):
    brought_out = Signal()
    """The player has asked for a game, so the table should be in view."""
    link_given = Signal(str)
    """A friend's invitation has been clicked."""
    link_rematch_wanted = Signal()

    def __init__(self, window: QWidget, controller: Controller, store: GameStore) -> None:
        super().__init__(window)
        self._window, self._controller, self._store = window, controller, store
        self._settings = controller.pace.settings
        self.name: str | None = None
        """Of the autosave of the game on the table, once it has one."""
        controller.started.connect(self._forget_name)
        controller.recorded.connect(self._autosave)
        store.failed.connect(self._cannot_autosave)
        store.set_aside.connect(self._damaged)

    def resume(self) -> None:
        """Back to the game last played; if there is none, to a board that is ready to start."""
        name = self._store.last_played()
        if not (name and self.reopen(name)):
            self._put_on_table(remembered_game(self._settings))

    def begin(self, record: Record) -> None:
        """Start a new game, and throw its first dice."""
        self._put_on_table(record)
        self._controller.go_on()

    def take_up(self, record: Record) -> None:
        """A game that was begun or carried on away from this table."""
        self._put_on_table(record)
        self._autosave(record)

    @Slot()
    def new_game(self) -> None:
        from app.dialogs.new_game import NewGameDialog

        dialog = NewGameDialog(self._window, self._settings)
        dialog.accepted.connect(lambda: self.begin(remembered_game(self._settings)))
        dialog.open()

    @Slot()
    def rematch(self) -> None:
        if self._controller.record.joint:
            self.link_rematch_wanted.emit()
        else:
            self.begin(self._controller.record.rematch())

    def reopen(self, name: str) -> bool:
        try:
            record = self._store.load(name)
        except (InputError, OSError) as error:
            self._cannot_open(name, error)
            return False
        if record:
            self._put_on_table(record, name)
        return record is not None

    def open_url(self, url: QUrl) -> None:
        """What the desktop or the command line asks for, which may be nothing."""
        if url.isLocalFile():
            self.open_file(Path(url.toLocalFile()))
        elif url.scheme() == "aceydeucey":
            self.link_given.emit(url.toString())
        elif not url.isEmpty():
            tell(self._window, self.tr("That link does not lead to a saved game on this computer."))

    def open_file(self, path: Path) -> None:
        """The file itself is never written to: play goes on in an autosave of its own."""
        if path.resolve().parent == self._store.unfinished.resolve():
            self.reopen(path.name)
            return
        try:
            record = load_record(path)
        except (InputError, OSError) as error:
            self._cannot_open(path.name, error)
        else:
            self._put_on_table(record)

    def choose_file(self, folder: Path | None = None) -> None:
        dialog = self._file_dialog(self.tr("Open Game"), folder)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda file: self.open_file(Path(file)))
        dialog.open()

    def save_as(self, record: Record) -> None:
        dialog = self._file_dialog(self.tr("Save a Copy"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(f"acey-deucey{record.started:-%Y-%m-%d-%H%M}{SUFFIX}" if record.started else "")
        dialog.fileSelected.connect(lambda file: self._save_file(record, Path(file)))
        dialog.open()

    def describe(self, name: str) -> str:
        """A line for the list of unfinished games. One that cannot be read says why when it is chosen."""
        try:
            record = self._store.peek(name)
        except (InputError, OSError):
            return name
        brass, iron = (player.name for player in record.players)
        words = [self.tr("{brass} against {iron}").format(brass=brass, iron=iron)]
        words.append(counted(len(record.game.throws), self.tr("1 roll"), self.tr("{n} rolls")))
        if record.started:
            words.append(
                QLocale().toString(
                    QDateTime.fromSecsSinceEpoch(int(record.started.timestamp())),
                    QLocale.FormatType.ShortFormat,
                )
            )
        return " · ".join(words)

    def _put_on_table(self, record: Record, name: str | None = None) -> None:
        self._controller.start(record)
        if name:
            self._keep_as(name)
        self.brought_out.emit()

    def _keep_as(self, name: str) -> None:
        self.name = name
        self._store.bookmark(name)

    def _file_dialog(self, title: str, folder: Path | None = None) -> QFileDialog:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        places = (folder, self._settings[FOLDER], documents)
        start = next((place for place in places if place and Path(place).is_dir()), Path.home())
        kinds = self.tr("Acey-Deucey games (*.acey);;All files (*)")
        dialog = QFileDialog(self._window, title, str(start), kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if not folder:
            dialog.fileSelected.connect(self._remember_folder)
        return dialog

    @Slot(str)
    def _remember_folder(self, file: str) -> None:
        self._settings[FOLDER] = str(Path(file).parent)

    def _save_file(self, record: Record, path: Path) -> None:
        try:
            save_record(record, path)
        except OSError as error:
            tell(self._window, self.tr("“{file}” could not be saved.").format(file=path.name), cause(error))

    def _cannot_open(self, file: str, error: InputError | OSError) -> None:
        tell(self._window, self.tr("“{file}” could not be opened.").format(file=file), cause(error))

    @Slot()
    def _forget_name(self) -> None:
        self.name = None

    @Slot(object)
    def _autosave(self, record: Record) -> None:
        name = self.name or self._store.name_for(record)
        self._store.save(name, record)
        if not self.name:
            self._keep_as(name)

    @Slot(str)
    def _cannot_autosave(self, why: str) -> None:
        detail = self.tr(
            "You can play on, and saving is tried again after every move. The folder is {folder}"
        )
        text = self.tr("Your game cannot be saved just now: {why}.").format(why=why)
        tell(self._window, text, detail.format(folder=self._store.unfinished))

    @Slot(object, object)
    def _damaged(self, path: Path, error: InputError) -> None:
        detail = self.tr("{cause}\n\nThe file has been set aside, unchanged, as {path}")
        tell(self._window, self.tr("A saved game is damaged."), detail.format(cause=cause(error), path=path))
