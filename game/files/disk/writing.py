"""Writing files so that nothing is ever half written or written over by accident."""

import errno
import os
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain, count
from pathlib import Path

from .places import real_path

_TEMPORARY = ".farstep-{}.tmp"
_ABANDONED_AFTER = 60  # seconds; a younger temporary file may be another window's, in use
_PAUSES = (0.01, 0.03, 0.1, 0.3)  # seconds


def write_atomically(path: Path, data: bytes) -> None:
    """However it ends, the file holds the old content or the new. Raises ``OSError``."""
    with suppress(FileNotFoundError):
        path.stat()  # raises for links that run in a circle
    path = real_path(path)  # write through a link, not over it
    with _temporary_beside(path, data) as temporary:
        with suppress(OSError):
            shutil.copymode(path, temporary)
        _with_retries(partial(temporary.replace, path))


@contextmanager
def restored_on_failure(path: Path) -> Iterator[None]:
    """If the block fails, the file gets its old content back, even on a disk that is full."""
    path = real_path(path)
    with _temporary_beside(path, path.read_bytes()) as old:
        with suppress(OSError):
            shutil.copymode(path, old)
        try:
            yield
        except BaseException:
            _with_retries(partial(old.replace, path))
            raise


@contextmanager
def new_folder(folder: Path, files: Mapping[Path, bytes]) -> Iterator[None]:
    """Make a folder of these files, and remove it again if that or the block fails."""
    folder.mkdir(parents=True)
    try:
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        yield
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def remove(path: Path) -> None:
    _with_retries(partial(path.unlink, missing_ok=True))


def _with_retries(change: Callable[[], object]) -> None:
    """Make a change, trying again if refused: a virus scanner may hold a new file for a moment."""
    for pause in _PAUSES:
        try:
            change()
        except PermissionError:
            time.sleep(pause)
        else:
            return
    change()


def write_new(path: Path, data: bytes) -> None:
    """Write a new file, and raise ``FileExistsError`` rather than replace anything."""
    with _temporary_beside(path, data) as temporary:
        try:
            path.hardlink_to(temporary)  # unlike a rename, it fails where the name is taken
        except OSError:  # or where the disk has no links
            if os.path.lexists(path):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST)) from None
            _with_retries(partial(temporary.replace, path))


@contextmanager
def _temporary_beside(path: Path, data: bytes) -> Iterator[Path]:
    """A hidden file that holds all of ``data``, safely on the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _sweep(path.parent)
    temporary = path.parent / _TEMPORARY.format(os.urandom(4).hex())
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield temporary
    finally:
        with suppress(OSError):  # the write has worked or failed by now; a later one sweeps up
            temporary.unlink(missing_ok=True)


def _sweep(folder: Path) -> None:
    """Remove what a program that was killed in mid-write has left."""
    with suppress(OSError):
        for left in folder.glob(_TEMPORARY.format("[0-9a-f]" * 8)):
            with suppress(OSError):
                if time.time() - left.stat().st_mtime > _ABANDONED_AFTER:
                    left.unlink()


def numbered_paths(wanted: Path) -> Iterator[Path]:
    """``wanted``, then ``name-2``, ``name-3`` and so on."""
    return chain([wanted], (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2)))


def unused_path(wanted: Path) -> Path:
    return next(path for path in numbered_paths(wanted) if not os.path.lexists(path))


def path_for(data: bytes, wanted: Path) -> Path:
    """The first of the numbered paths that is unused, or that holds ``data`` already."""
    return next(p for p in numbered_paths(wanted) if not os.path.lexists(p) or holds(p, data))


def holds(path: Path, data: bytes) -> bool:
    try:
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


def system_reason(error: OSError) -> str:
    return error.strerror or str(error)
