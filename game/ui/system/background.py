"""Thinking that must not hold up the window."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import TypeVar

from game.checkpoints import at_checkpoints

T = TypeVar("T")

THINKING = "thinking"  # the name of every such thread
_RIGHT_OF_WAY = 0.012  # seconds. A slower frame must share, or thinking would never get on
# Held to make thinking wait: threads share one interpreter, so it would halve a frame's speed.
MAKING_A_FRAME = threading.Lock()


def in_background(work: Callable[[], T]) -> Future[T]:
    """Start ``work``, which may read only frozen state, on a thread of its own.

    At each of its checkpoints it waits while a frame is made, and ends if the future is cancelled.
    The thread is a daemon, unlike an executor's, so closing the window never waits for it.
    """
    future: Future[T] = Future()
    is_sharing = False  # with a frame that has had its time

    def give_way() -> None:
        nonlocal is_sharing
        if not MAKING_A_FRAME.locked():
            is_sharing = False
        elif not is_sharing:
            is_sharing = not MAKING_A_FRAME.acquire(timeout=_RIGHT_OF_WAY)
            if not is_sharing:
                MAKING_A_FRAME.release()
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
