"""A thread that does what it is given, in order."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

T = TypeVar("T")


class Background:
    """Nothing is imported or started before the first task, so that launch need not wait for it."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._executor: ThreadPoolExecutor | None = None

    def submit(self, task: Callable[..., T], *arguments: Any) -> "Future[T]":
        if not self._executor:
            import concurrent.futures

            self._executor = concurrent.futures.ThreadPoolExecutor(1, self._name)
        return self._executor.submit(task, *arguments)

    def shutdown(self) -> None:
        """Waits for the tasks."""
        if self._executor:
            self._executor.shutdown()
