"""The name that a player shows to a friend on another machine."""

from PySide6.QtWidgets import QLineEdit

from app.settings import Setting, Settings
from app.words import side_name
from engine.actions import Side
from engine.limits import MAX_NAME
from engine.link.messages import clean_name

NAME = Setting("link/name", "")


class OwnName(QLineEdit):
    def __init__(self, settings: Settings, side: Side) -> None:
        super().__init__(settings[NAME])
        self._settings = settings
        self.setObjectName("link-name")
        self.setMaxLength(MAX_NAME)
        self.setPlaceholderText(side_name(side))

    def take(self) -> str:
        """It is remembered for the next time."""
        self._settings[NAME] = name = clean_name(self.text())
        return name or self.placeholderText()
