"""Who plays at this window, and with which dice. The answers are remembered."""

from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLineEdit,
    QRadioButton,
    QWidget,
)

from app.dialogs.terms import TermsDialog
from app.next_game import FRIEND, LEVEL, NAMES, REAL_DICE, SIDE
from app.settings import Settings
from app.words import level_names, side_name, tr
from engine.actions import Side
from engine.levels import LEVELS
from engine.limits import MAX_NAME


class NewGameDialog(TermsDialog):
    """On acceptance the answers are in the settings, for `remembered_game`."""

    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent, tr("New Game"), tr("Start"), settings)
        self._add_players()
        self.add_match()
        dice = [self.tr("Rolled by the program"), self.tr("Real dice, entered by hand")]
        self._dice = self._add_choice(self.tr("&Dice:"), "dice", dice, settings[REAL_DICE])
        self.add_rules()
        self._show_opponent()

    def accept(self) -> None:
        settings = self.settings
        settings[FRIEND] = self._friend.isChecked()
        settings[LEVEL] = LEVELS[self._level.currentIndex()]
        settings[SIDE] = self._side.currentIndex()
        for setting, field in zip(NAMES, self._names, strict=True):
            settings[setting] = " ".join(field.text().split())
        settings[REAL_DICE] = bool(self._dice.currentIndex())
        super().accept()

    def _add_players(self) -> None:
        settings = self.settings
        computer = QRadioButton(self.tr("The &computer"))
        computer.setObjectName("computer")
        self._friend = QRadioButton(self.tr("A &friend beside me"))
        self._friend.setObjectName("friend")
        (self._friend if settings[FRIEND] else computer).setChecked(True)
        self._friend.toggled.connect(self._show_opponent)
        opponents = QHBoxLayout()
        opponents.addWidget(computer)
        opponents.addWidget(self._friend, 1)
        self.form.addRow(self.tr("Play against:"), opponents)
        strengths = [
            self.tr("gentle"),
            self.tr("casual"),
            self.tr("steady"),
            self.tr("strong"),
            self.tr("expert"),
        ]
        levels = [f"{level_names()[level]} ({word})" for level, word in zip(LEVELS, strengths, strict=True)]
        self._level = self._add_choice(self.tr("&Level:"), "level", levels, LEVELS.index(settings[LEVEL]))
        self._side = self._add_choice(
            self.tr("&Your checkers:"), "side", [*map(side_name, Side)], settings[SIDE]
        )
        self._names = []
        for side, caption in zip(Side, (self.tr("&Brass’s name:"), self.tr("&Iron’s name:")), strict=True):
            field = QLineEdit(settings[NAMES[side]])
            field.setMaxLength(MAX_NAME)
            field.setPlaceholderText(side_name(side))
            field.setObjectName(side.name.lower())
            self.form.addRow(caption, field)
            self._names.append(field)

    def _add_choice(self, caption: str, name: str, items: list[str], chosen: int) -> QComboBox:
        box = QComboBox()
        box.setObjectName(name)
        box.addItems(items)
        box.setCurrentIndex(chosen)
        self.form.addRow(caption, box)
        return box

    def _show_opponent(self) -> None:
        for field in (self._level, self._side, *self._names):
            self.form.setRowVisible(field, (field in self._names) == self._friend.isChecked())
