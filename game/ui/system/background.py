"""Thinking that must not hold up the window."""

import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

THINKING = "thinking"  # the name of every such thread
_RIGHT_OF_WAY = 0.012  # seconds. A slower frame must share, or thinking would never get on
_frame = threading.Lock()
_this_thread = threading.local()


@contextmanager
def making_a_frame() -> Iterator[None]:
    """Thinking waits meanwhile: threads share one interpreter, so it would halve the speed."""
    with _frame:
        yield


def give_way() -> None:
    """For work that may or may not be on a thread: if it is, this is its pulse."""
    if pulse := getattr(_this_thread, "pulse", None):
        pulse()


def in_background(work: Callable[[], T]) -> Future[T]:
    """On a daemon thread, unlike an executor's: closing the window never waits for it.

    ``work`` may read only frozen state. To give up on it, forget the future.
    """
    return think_in_background(lambda _: work())


def think_in_background(work: Callable[[Callable[[], None]], T]) -> Future[T]:
    """For long work, which is given a pulse to call often.

    The pulse waits while a frame is made, and ends the thread once the future is cancelled.
    """
    future: Future[T] = Future()
    is_sharing = False  # with a frame that has had its time

    def pulse() -> None:
        nonlocal is_sharing
        if not _frame.locked():
            is_sharing = False
        elif not is_sharing:
            is_sharing = not _frame.acquire(timeout=_RIGHT_OF_WAY)
            if not is_sharing:
                _frame.release()
        if future.cancelled():
            raise CancelledError

    def run() -> None:
        _this_thread.pulse = pulse
        try:
            pulse()  # the frame that asked comes first
            result = work(pulse)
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
