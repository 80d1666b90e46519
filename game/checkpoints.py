"""The one way in which long thinking is paused or called off.

Any search that may take a while calls ``checkpoint`` often. That does nothing, unless whoever
started the search has given it a hook with ``at_checkpoints``. The hook may wait, or raise.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_hook: ContextVar[Callable[[], None] | None] = ContextVar("hook", default=None)


def checkpoint() -> None:
    if hook := _hook.get():
        hook()


@contextmanager
def at_checkpoints(hook: Callable[[], None]) -> Iterator[None]:
    """Call ``hook`` at every checkpoint that this thread passes inside the block."""
    token = _hook.set(hook)
    try:
        yield
    finally:
        _hook.reset(token)
