"""The replays in the user's folder: the recent ones, which make way for newer, and the kept."""

import os
import re
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.files.disk.places import real_path, user_folder
from game.files.disk.writing import numbered_paths, remove, write_new

from .replays import SUFFIX, Replay
from .stored import storing

MOST_RECENT = 30
# Only files that the game named are ever deleted: one that the user renamed is theirs.
_OWN_NAME = re.compile(rf".+-[0-9a-f]{{8}}\{SUFFIX}")


def kept_folder() -> Path:
    return user_folder() / "replays"


def recent_folder() -> Path:
    return kept_folder() / "recent"


def all_replays() -> dict[Path, float]:
    """Each with the time when it was written, newest first."""
    return _dated(kept_folder(), recent_folder())


def _dated(*folders: Path) -> dict[Path, float]:
    dated = {}
    for folder in folders:
        with suppress(OSError):
            for path in folder.iterdir():
                with suppress(OSError):
                    if path.suffix.lower() == SUFFIX and not path.name.startswith("."):
                        dated[path] = path.stat().st_mtime
    return dict(sorted(dated.items(), key=lambda pair: pair[1], reverse=True))


def is_kept(path: Path | None) -> bool:
    return path is not None and _is_in(path, kept_folder())


def _is_in(path: Path, folder: Path) -> bool:
    return real_path(path.parent) == real_path(folder)


def with_file(replay: Replay) -> Replay:
    """A battle just played, with the file that holds it, if any does."""
    for folder in (kept_folder(), recent_folder()):
        if _holds(path := folder / replay.file_name, replay):
            return replace(replay, path=path)
    return replay


def add_recent(replay: Replay) -> None:
    """Raises ``StoreError``."""
    if is_kept(with_file(replay).path):
        return
    path = _store(replay, recent_folder() / replay.file_name)
    with suppress(OSError):  # the replay is safe; the next one tidies up
        path.touch()
        others = [p for p in _dated(recent_folder()) if p != path and _OWN_NAME.fullmatch(p.name)]
        for old in others[MOST_RECENT - 1 :]:
            remove(old)


def keep(replay: Replay) -> Replay:
    """A recent one is moved, and one from elsewhere is copied. Raises ``StoreError``."""
    old = replay.path if replay.path and _is_in(replay.path, recent_folder()) else None
    path = _store(replay, kept_folder() / (old.name if old else replay.file_name))
    if old:
        with suppress(OSError):
            shutil.copystat(old, path)  # so that it keeps its date, and its place in the list
            remove(old)
    return replace(replay, path=path)


def _store(replay: Replay, wanted: Path) -> Path:
    """Under another name, if a different file has that one."""
    path = next(p for p in numbered_paths(wanted) if not os.path.lexists(p) or _holds(p, replay))
    if not os.path.lexists(path):
        with storing(path):
            write_new(path, replay.data)
    return path


def _holds(path: Path, replay: Replay) -> bool:
    try:
        return path.is_file() and path.read_bytes() == replay.data
    except OSError:
        return False
