"""Does jobs in other processes, which can be stopped in the middle of one.

The standard pools will not do: one cannot be stopped so, and the other waits for ever for a worker
that has died.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from multiprocessing.connection import Connection, wait
from types import ModuleType
from typing import TypeVar

from game.checkpoints import checkpoint

Job = TypeVar("Job")
Answer = TypeVar("Answer")

CORES = os.cpu_count() or 1
MOST_WORKERS = 60  # Windows can wait for few more at once
_PATIENCE = 0.05  # seconds between checkpoints


def in_workers(work: Callable[[Job], Answer], jobs: Iterable[Job], many: int) -> Iterator[Answer]:
    """Like ``map``, in that many processes. They end with the iteration, however that ends."""
    with ExitStack() as stack:
        free = [stack.enter_context(_worker()) for _ in range(min(many, MOST_WORKERS))]
        waiting, busy, answers = enumerate(jobs), dict[Connection, int](), dict[int, Answer]()
        for wanted in count():
            while wanted not in answers:
                while free and (numbered := next(waiting, None)):
                    pipe = free.pop()
                    busy[pipe], job = numbered
                    pipe.send((work, job))
                if not busy:
                    return
                checkpoint()
                ready = wait(busy, _PATIENCE)
                for pipe in [pipe for pipe in busy if pipe in ready]:
                    answer = pipe.recv()
                    if isinstance(answer, Exception):
                        raise answer
                    answers[busy.pop(pipe)] = answer
                    free.append(pipe)
            yield answers.pop(wanted)


@contextmanager
def _worker() -> Iterator[Connection]:
    """Start a process, and give the pipe that takes its jobs and brings their answers."""
    context = multiprocessing.get_context("spawn")  # a fork would copy the window and its threads
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=[theirs], daemon=True)
    # A new process runs the main module again, and a script that calls us may not expect that.
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        process.start()
    finally:
        sys.modules["__main__"] = main
        theirs.close()
    try:
        yield ours
    finally:
        process.kill()
        process.join()
        ours.close()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches us all, and the parent answers it
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            work, job = pipe.recv()
            try:
                pipe.send(work(job))
            except Exception:
                pipe.send(RuntimeError(traceback.format_exc()))


def _end_with_parent() -> None:
    """End this process once its parent is gone, as one that was killed could not do so."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
