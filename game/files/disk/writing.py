"""Writing files so that nothing is ever half written or written over by accident."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """However it ends, the file holds the old content or the new. Raises ``OSError``."""
    path = path.resolve()  # write through a link, not over it
    with _finished_beside(path, data) as temporary:
        with suppress(OSError):
            shutil.copymode(path, temporary)
        temporary.replace(path)


def write_new(path: Path, data: bytes) -> None:
    """Raises ``FileExistsError`` rather than replace anything."""
    with _finished_beside(path, data) as temporary:
        try:
            path.hardlink_to(temporary)  # unlike a rename, it fails where the name is taken
        except OSError:  # or where the disk has no links
            if os.path.lexists(path):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST)) from None
            temporary.replace(path)


@contextmanager
def _finished_beside(path: Path, data: bytes) -> Iterator[Path]:
    """A hidden file that holds all of ``data``, safely on the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.parent / f".farstep-{secrets.token_hex(4)}.tmp"
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield temporary
    finally:
        temporary.unlink(missing_ok=True)


def unused_path(wanted: Path) -> Path:
    """``wanted``, or else the first of ``name-2``, ``name-3`` and so on that is free."""
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    return next(path for path in chain([wanted], numbered) if not os.path.lexists(path))


def system_reason(error: OSError) -> str:
    return error.strerror or str(error)
