"""The one clock behind everything that moves. It ticks only while something does."""

from collections.abc import Callable, Hashable
from math import ceil
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Slot

_FRAME_MS = 15


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 2


def _now_ms() -> float:
    return monotonic() * 1000


class _Motion(NamedTuple):
    start: float
    length: float
    draw: Callable[[float], None]


class Clock(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._motions: dict[Hashable, _Motion] = {}
        self._timer = QTimer(self)
        self._timer.setInterval(_FRAME_MS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    def run(self, key: Hashable, length: float, draw: Callable[[float], None], delay: float = 0) -> None:
        """Call `draw` with progress from 0 to exactly 1, in place of any other motion with that key."""
        self.stop(key)
        if length <= 0:
            draw(1)
            return
        self._motions[key] = _Motion(_now_ms() + delay, length, draw)
        if not delay:
            draw(0)
        if not self._timer.isActive():
            self._timer.start()

    def stop(self, key: Hashable) -> None:
        self._motions.pop(key, None)

    def is_running(self, key: Hashable) -> bool:
        return key in self._motions

    def finish(self) -> None:
        """Put everything where it was going."""
        while self._motions:
            self._motions.popitem()[1].draw(1)

    def remaining_ms(self) -> int:
        ends = [motion.start + motion.length for motion in self._motions.values()]
        return max(1, ceil(max(ends) - _now_ms())) if ends else 0

    @Slot()
    def _tick(self) -> None:
        now = _now_ms()
        for key, motion in list(self._motions.items()):
            # Drawing one motion may stop or replace another.
            if self._motions.get(key) is motion and now >= motion.start:
                progress = min(1, (now - motion.start) / motion.length)
                if progress == 1:
                    self.stop(key)
                motion.draw(progress)
        if not self._motions:
            self._timer.stop()
