"""Thinking that must not hold up the window."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


def in_background(work: Callable[[], T]) -> Future[T]:
    """On a daemon thread, unlike an executor's: closing the window never waits for it.

    ``work`` may read only frozen state. To give up on it, forget the future.
    """
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:  # raised again on the main thread, by `result`
            future.set_exception(error)

    # Every blit lets go of the interpreter, and would wait the usual 5 ms to have it back.
    sys.setswitchinterval(0.00005)
    threading.Thread(target=run, daemon=True).start()
    return future
