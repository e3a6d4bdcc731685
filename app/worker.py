"""The one thread that thinks, so that the window never has to."""

from collections.abc import Callable
from enum import IntEnum
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

from app.background import Background
from engine.core.stop import Cancelled, Stop

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")
Report = Callable[[Any], None]


class Priority(IntEnum):
    BOT = 0
    HINT = 1
    REVIEW = 2


class _Job(NamedTuple):
    priority: Priority
    work: Callable[[Stop, Report], Any]
    done: Report
    progress: Report | None


class Worker(QObject):
    """Runs the most urgent job. One that has to give way is stopped, and later run again from its start."""

    _ended = Signal(int, object)
    _reported = Signal(int, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._thread = Background("worker")
        self._numbers = count(1)
        self._jobs: dict[int, _Job] = {}
        self._running: tuple[int, Stop] | None = None
        self._closed = False
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)
        self._reported.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def submit(
        self,
        priority: Priority,
        work: Callable[[Stop, Report], T],
        done: Callable[[T], None],
        progress: Report | None = None,
    ) -> int:
        """`work(stop, report)` runs on the thread; `done` and `progress` run on the window's."""
        number = next(self._numbers)
        if not self._closed:
            self._jobs[number] = _Job(priority, work, done, progress)
            self._dispatch()
        return number

    def cancel(self, number: int) -> None:
        """Nothing more is heard of the job. A number that is finished or was never given is ignored."""
        self._jobs.pop(number, None)
        self._dispatch()

    def close(self) -> None:
        """A job that is submitted later, in answer to a signal still on its way, never runs."""
        self._closed = True
        self._jobs.clear()
        self._dispatch()
        self._thread.shutdown()

    def _dispatch(self) -> None:
        urgent = min(self._jobs, key=lambda number: self._jobs[number].priority, default=None)
        if self._running:
            if self._running[0] != urgent:
                self._running[1].set()
        elif urgent:
            self._running = urgent, Stop()
            future = self._thread.submit(
                self._jobs[urgent].work, self._running[1], lambda news: self._reported.emit(urgent, news)
            )
            future.add_done_callback(lambda ended: self._ended.emit(urgent, ended))

    @Slot(int, object)
    def _end(self, number: int, future: "Future[Any]") -> None:
        self._running = None
        job = None if isinstance(future.exception(), Cancelled) else self._jobs.pop(number, None)
        self._dispatch()
        if job:
            job.done(future.result())

    @Slot(int, object)
    def _report(self, number: int, news: object) -> None:
        if (job := self._jobs.get(number)) and job.progress:
            job.progress(news)
