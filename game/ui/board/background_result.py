"""The latest answer to a question that may change faster than it can be answered."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Generic, TypeVar

from game.ui.system.background import ends_in_time, in_background

T = TypeVar("T")


class BackgroundResult(Generic[T]):
    """A quick answer comes in the frame that asks. Until a slow one comes, the old one stands.

    One search cannot be stopped half way, so new work begins only when the old has ended.
    """

    def __init__(self, nothing: T) -> None:
        """``nothing`` is the answer while there is no question."""
        self._answer = self._nothing = nothing
        self._asked: object = None
        self._future: Future[T] | None = None  # of the latest work, which may be outdated
        self._work: Callable[[], T] | None = None  # that has yet to begin
        self.is_busy = False

    @property
    def has_news(self) -> bool:
        """Whether ``get`` would now get further. Until then, to draw again only slows the work."""
        return self.is_busy and self._future is not None and bool(wait([self._future], 0).done)

    def get(self, question: object, work: Callable[[], T] | None) -> T:
        """The newest answer. ``work`` is called only for a question that differs from the last."""
        question = question if work else None
        if question != self._asked:
            self._asked, self._work, self.is_busy = question, work, work is not None
            self._answer = self._answer if work else self._nothing
            if self._future:
                self._future.cancel()
        if self._work and (self._future is None or ends_in_time(self._future)):
            self._future, self._work = in_background(self._work), None
            ends_in_time(self._future)
        if self._future and self.has_news and not self._work:
            self.is_busy = False
            self._answer = self._future.result()
        return self._answer
