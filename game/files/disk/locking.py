"""Keeps two windows from changing one file at once. The system frees a killed one's locks."""

from pathlib import Path

from filelock import BaseFileLock, FileLock

from .places import user_folder


def lock_for(path: Path) -> BaseFileLock:
    """The lock on a file. Taking it may raise ``OSError``: ``TimeoutError`` if another has it."""
    return FileLock(user_folder() / "locks" / f"{path.name}.lock", timeout=5)
