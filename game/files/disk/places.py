"""Where the user's files live."""

import os
from pathlib import Path

import platformdirs


def user_folder() -> Path:
    """Holds the user's maps, saves, records and settings. ``FARSTEP_HOME`` moves it."""
    chosen = os.environ.get("FARSTEP_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("farstep", appauthor=False)


def typed_path(text: str) -> Path:
    """``~/`` is the home folder, as in a shell. A name that only starts with ``~`` is itself."""
    return Path(text).expanduser() if text.startswith(("~/", "~\\")) else Path(text)


def user_maps() -> Path:
    return user_folder() / "maps"


def real_path(path: Path) -> Path:
    """Through any links. Unlike ``resolve``, it takes a circle of them, or an impossible name."""
    try:
        return Path(os.path.realpath(path))
    except (OSError, ValueError):
        return path.absolute()
