"""The one way in which long thinking is paused or called off.

Any search that may take a while calls ``checkpoint`` often. That does nothing, unless whoever
started the search has given it a hook with ``at_checkpoints``. The hook may wait, or raise.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Hook = Callable[[float | None], None]
_hook: ContextVar[Hook | None] = ContextVar("hook", default=None)


def checkpoint(progress: float | None = None) -> None:
    """Call the hook, if any. Work that knows its length gives its ``progress``, from 0 to 1."""
    if hook := _hook.get():
        hook(progress)


@contextmanager
def at_checkpoints(hook: Hook) -> Iterator[None]:
    """Call ``hook`` at every checkpoint that this thread passes inside the block."""
    token = _hook.set(hook)
    try:
        yield
    finally:
        _hook.reset(token)
