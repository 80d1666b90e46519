"""Writing files so that nothing is ever half written or written over by accident."""

import os
import secrets
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from .places import shipped


def write_atomically(path: Path, data: bytes) -> None:
    """However it ends, the file holds the old content or the new. Raises ``OSError``."""
    path = path.resolve()  # write through a link, not over it
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".farstep-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_new(path: Path, data: bytes) -> None:
    """Raises ``FileExistsError`` rather than replace anything."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(exist_ok=False)
    try:
        write_atomically(path, data)
    except OSError:
        path.unlink(missing_ok=True)
        raise


def unused_path(wanted: Path) -> Path:
    """``wanted``, or else the first of ``name-2``, ``name-3`` and so on that is free."""
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    return next(path for path in numbered if not path.exists()) if wanted.exists() else wanted


def starter_map(language: str) -> bytes:
    return (shipped("assets") / "starter" / f"{language}.yaml").read_bytes()
