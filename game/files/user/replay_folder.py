"""The replays in the user's folder: the recent ones, which make way for newer, and the kept."""

import os
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.files.disk.places import real_path, user_folder
from game.files.disk.writing import holds, path_for, remove, write_new

from .replays import SUFFIX, Replay
from .slot import Content, FileFormat, Slot
from .stored import StoreError, checked, using_disk

MOST_RECENT = 30
LIST_VERSION = 1
Names = tuple[str, ...]  # of files, the oldest first


def kept_folder() -> Path:
    return user_folder() / "replays"


def recent_folder() -> Path:
    return kept_folder() / "recent"


def all_replays() -> dict[Path, float]:
    """The path of each replay, with the time when it was written, newest first."""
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
    """The replay of a battle just played, with the path of the file that holds it, if any does."""
    for folder in (kept_folder(), recent_folder()):
        if holds(path := folder / replay.file_name, replay.data):
            return replace(replay, path=path)
    return replay


def add_recent(replay: Replay) -> None:
    """Raises ``StoreError``."""
    if is_kept(with_file(replay).path):
        return
    path = _store(replay, recent_folder() / replay.file_name)
    with suppress(OSError, StoreError):  # the replay is safe; the next one tidies up
        path.touch()
        _make_way_for(path)


def _make_way_for(newest: Path) -> None:
    """Delete the oldest, by a list of the files that the game wrote and not by names or dates.

    So a file that the user has renamed is theirs, and the clock cannot confuse the order.
    """
    form = FileFormat[Names]("recent-replays", LIST_VERSION, (), _parse, _as_content, _joined)
    listed = Slot(form)
    listed.update(lambda names: _joined(_still_there(names), (newest.name,)))
    for name in listed.now[:-MOST_RECENT]:
        remove(recent_folder() / name)


def _still_there(names: Names) -> Names:
    there = {path.name for path in _dated(recent_folder())}
    return tuple(name for name in names if name in there)


def _joined(names: Names, later: Names) -> Names:
    return (*(name for name in names if name not in later), *later)


def _parse(content: Any) -> Names:
    return tuple(checked(name, str) for name in checked(content["recent"], list))


def _as_content(names: Names) -> Content:
    return {"recent": names}


def keep(replay: Replay) -> Replay:
    """Move a recent replay among the kept, or copy one from elsewhere. Raises ``StoreError``."""
    old = replay.path if replay.path and _is_in(replay.path, recent_folder()) else None
    path = _store(replay, kept_folder() / (old.name if old else replay.file_name))
    if old:
        with suppress(OSError):
            shutil.copystat(old, path)  # so that it keeps its date, and its place in the list
            remove(old)
    return replace(replay, path=path)


def _store(replay: Replay, wanted: Path) -> Path:
    """Write the replay unless it is there already, and return its path."""
    path = path_for(replay.data, wanted)
    if not os.path.lexists(path):
        with using_disk(path, "store.unwritable"):
            write_new(path, replay.data)
    return path
