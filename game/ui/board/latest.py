"""The latest answer to a question that may change faster than it can be answered."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from game.ui.system.background import in_background

T = TypeVar("T")


class Latest(Generic[T]):
    """Quick work is done at once. Slow work goes to one thread, while the old answer stands."""

    def __init__(self, answer: T) -> None:
        self._answer = answer
        self._asked: object = None
        self._future: Future[T] | None = None

    @property
    def is_busy(self) -> bool:
        return self._future is not None

    def get(self, question: object, work: Callable[[], T], is_slow: Callable[[], bool]) -> T:
        """``work`` is called only for a question that differs from the last."""
        if self._future and self._future.done():
            self._answer, self._future = self._future.result(), None
        if question != self._asked:
            if not is_slow():
                self._asked, self._answer, self._future = question, work(), None
            elif not self._future:
                self._asked, self._future = question, in_background(work)
        return self._answer
