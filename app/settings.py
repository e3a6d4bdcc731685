"""What the player has chosen, remembered between launches."""

import json
from collections.abc import Container
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar, cast

from PySide6.QtCore import QObject, QSettings, Signal

from app.theme import THEMES

T = TypeVar("T", bool, int, str)
FORMAT = 1


class Setting(NamedTuple, Generic[T]):
    key: str
    default: T
    allowed: Container[T] | None = None


class Settings(QObject):
    """`settings[THEME]` reads and assigns. A stored value that makes no sense reads as the default."""

    changed = Signal(object)

    def __init__(self, file: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store = QSettings(str(file), QSettings.Format.IniFormat, self)

    def __getitem__(self, setting: Setting[T]) -> T:
        try:
            value = json.loads(str(self._store.value(setting.key)))
        except ValueError:
            return setting.default
        fits = type(value) is type(setting.default) and (setting.allowed is None or value in setting.allowed)
        return cast(T, value) if fits else setting.default

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        if value != self[setting]:
            self._store.setValue("format", FORMAT)
            self._store.setValue(setting.key, json.dumps(value))
            self.changed.emit(setting)

    def flush(self) -> None:
        self._store.sync()


TEXT_SIZES = (100, 125, 150, 175, 200)

THEME = Setting("look/theme", "fantail", THEMES)
TEXT_PERCENT = Setting("look/text_percent", 100, TEXT_SIZES)
CLOCKWISE = Setting("look/clockwise", False)
FAR_SIDE = Setting("look/far_side", False)
SIDE_PANEL = Setting("look/side_panel", True)
REDUCED_MOTION = Setting("look/reduced_motion", False)
GEOMETRY = Setting("look/geometry", "")

STEP_MS = Setting("play/step_ms", 420, range(2001))
CALL_SECONDS = Setting("play/call_seconds", 6, range(1, 31))
AUTO_ROLL = Setting("play/auto_roll", False)
AUTO_FORCED = Setting("play/auto_forced", False)
ONE_CLICK = Setting("play/one_click", False)
OFFER_RACE = Setting("play/offer_race", True)

VOLUME = Setting("sound/volume", 70, range(101))
MUTED = Setting("sound/muted", False)
