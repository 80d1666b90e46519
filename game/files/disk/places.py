"""Where the user's files live."""

import os
from pathlib import Path

import platformdirs


def user_folder() -> Path:
    """The folder of the user's maps, saves, records and settings. ``FARSTEP_HOME`` moves it."""
    chosen = os.environ.get("FARSTEP_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("farstep", appauthor=False)


def typed_path(text: str) -> Path:
    """The path typed. ``~/`` is the home folder; a name that only starts with ``~`` is itself."""
    return Path(text).expanduser() if text.startswith(("~/", "~\\")) else Path(text)


def user_maps() -> Path:
    return user_folder() / "maps"


def real_path(path: Path) -> Path:
    """The path with links followed. Unlike ``resolve``, it takes a circle or an impossible name."""
    try:
        return Path(os.path.realpath(path))
    except (OSError, ValueError):
        return path.absolute()
