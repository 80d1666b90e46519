"""Thinking that must not hold up the window.

Threads share one interpreter, so thinking beside a frame would halve the frame's speed. They take
turns instead: thinking waits while a frame is made, unless that frame is waiting for its answer.
"""

import functools
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager, nullcontext
from typing import Any, TypeVar

from game.checkpoints import at_checkpoints

T = TypeVar("T")

THINKING = "thinking"  # the name of every such thread
# Seconds into a frame. After the second, a frame must share, or thinking would never get on.
_FOR_ANSWERS, _RIGHT_OF_WAY = 0.009, 0.015
_SHORTEST_WAIT = 0.001

if sys.version_info < (3, 12):
    # Until then all instances share a lock, which a waiting thread would hold against the frame.
    functools.cached_property.lock = property(lambda _: nullcontext(), lambda *_: None)  # type: ignore[attr-defined]


class _Turn:
    """Says whether a frame is being made, and for whose answer that frame is waiting."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self.frame_began: float | None = None
        self._awaited: Future[Any] | None = None

    def hand_over(self, frame_began: float | None, awaited: Future[Any] | None = None) -> None:
        with self._changed:
            self.frame_began, self._awaited = frame_began, awaited
            self._changed.notify_all()

    def wait_for(self, future: Future[Any]) -> None:
        """Return once the work of that future may go on."""

        def may_go_on() -> bool:
            return self.frame_began != began or self._awaited is future

        if (began := self.frame_began) is not None and not may_go_on():
            with self._changed:
                self._changed.wait_for(may_go_on, began + _RIGHT_OF_WAY - time.perf_counter())


_TURN = _Turn()


@contextmanager
def making_a_frame() -> Iterator[None]:
    """Make all thinking wait at its next checkpoint, until the block ends."""
    _TURN.hand_over(time.perf_counter())
    try:
        yield
    finally:
        _TURN.hand_over(None)


def in_background(
    work: Callable[[], T], on_progress: Callable[[float], object] = lambda _: None
) -> Future[T]:
    """Start ``work``, which may read only frozen state, on a thread of its own.

    At each of its checkpoints it waits while a frame is made, and ends if the future is cancelled.
    The thread is a daemon, unlike an executor's, so closing the window never waits for it.
    """
    future: Future[T] = Future()

    def give_way(progress: float | None = None) -> None:
        if progress is not None:
            on_progress(progress)
        _TURN.wait_for(future)
        if future.cancelled():
            raise CancelledError

    def run() -> None:
        try:
            give_way()  # the frame that asked comes first
            with at_checkpoints(give_way):
                result = work()
        except Exception as error:  # raised again on the main thread, by `result`
            if future.set_running_or_notify_cancel():
                future.set_exception(error)
        else:
            if future.set_running_or_notify_cancel():
                future.set_result(result)

    # Every blit lets go of the interpreter, and would wait the usual 5 ms to have it back.
    sys.setswitchinterval(0.00005)
    threading.Thread(target=run, name=THINKING, daemon=True).start()
    return future


def ends_in_time(future: Future[Any], into_the_frame: float = _FOR_ANSWERS) -> bool:
    """Let the work of a future go on, and return whether it ends within this frame's spare time.

    With no window, as for a screenshot, there is no frame to keep, and it waits for the end.
    """
    if (began := _TURN.frame_began) is None:
        return bool(wait([future]).done)
    _TURN.hand_over(began, future)
    seconds = max(_SHORTEST_WAIT, began + into_the_frame - time.perf_counter())
    has_ended = bool(wait([future], seconds).done)
    _TURN.hand_over(began)
    return has_ended
