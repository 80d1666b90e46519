"""The latest answer to a question that may change faster than it can be answered."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from game.ui.system.background import in_background

T = TypeVar("T")


class BackgroundResult(Generic[T]):
    """Quick work is done at once. Slow work goes to one thread, while the old answer stands.

    Not all such work can be stopped, and it slows every frame beside it. So it begins only once
    its question has been asked for ``patience`` more frames.
    """

    def __init__(self, answer: T, patience: int = 0) -> None:
        self._answer, self._patience = answer, patience
        self._asked: object = None
        self._future: Future[T] | None = None
        self._is_wanted = False  # the future's answer
        self._waiting: tuple[object, int] | None = None  # a slow question, and for how long

    @property
    def is_busy(self) -> bool:
        return self._is_wanted or self._waiting is not None

    def get(self, question: object, work: Callable[[], T], is_slow: Callable[[], bool]) -> T:
        """The newest answer. ``work`` is called only for a question that differs from the last."""
        if self._future and self._future.done():
            self._answer = self._future.result() if self._is_wanted else self._answer
            self._future, self._is_wanted = None, False
        waiting, self._waiting = self._waiting, None
        if question == self._asked:
            return self._answer
        frames = waiting[1] + 1 if waiting and waiting[0] == question else 0
        if not frames and not is_slow():
            self._asked, self._answer, self._is_wanted = question, work(), False
        elif self._future or frames < self._patience:
            self._waiting = question, frames
        else:
            self._asked, self._future, self._is_wanted = question, in_background(work), True
        return self._answer
