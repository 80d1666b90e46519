"""A map or a cat board being edited: its undo history, and the file that it is saved to."""

import os
import re
import stat
from abc import ABC, abstractmethod
from dataclasses import replace
from pathlib import Path
from typing import Generic, TypeVar

from game.files.disk.places import real_path
from game.files.disk.watching import Watcher, fingerprint
from game.files.disk.writing import holds, write_atomically
from game.files.maps.cat_puzzles import Puzzle
from game.files.maps.catalog import is_shipped, short_name
from game.files.maps.live_file import LiveFile
from game.files.maps.map_folder import PICTURE_SUFFIXES
from game.tactics.model.scenario import Scenario

T = TypeVar("T", bound=Scenario | Puzzle)


class ConflictError(Exception):
    """Another program has changed the file, or one that it includes, since it was last seen."""


class EditedFile(ABC, Generic[T]):
    """A file being edited. Each save starts from the opened text, so undoing all gives it back."""

    def __init__(self, live: LiveFile[T]) -> None:
        """Where ``live`` has no watcher, the map has no file yet."""
        assert live.file.layout is not None
        self.live, self.opened = live, live.file
        self._on_disk = live.file.layout.data if live.watcher else None
        self._included = self._look_at_includes()
        self._states = [self.opened.content]
        self._at = 0
        self._saved = self.now

    @abstractmethod
    def _rewritten(self) -> bytes:
        """The file with the edits. Raises ``RewriteError``."""

    @abstractmethod
    def save_copy(self, stem: str | None = None) -> None:
        """Save to a new file in the user's folder, which is the file from then on.

        A ``stem`` that is taken raises ``FileExistsError``. Without one, a free name is found.
        """

    @property
    def has_file(self) -> bool:
        return self._on_disk is not None

    @property
    def path(self) -> Path:
        return self.live.file.path

    @property
    def now(self) -> T:
        return self._states[self._at]

    @property
    def has_edits(self) -> bool:
        return self.now is not self._saved and self.now != self._saved

    def change(self, content: T, *, joins_last: bool = False) -> bool:
        """Make an edit, and return whether it differs. ``joins_last`` gives it the last's undo."""
        if content == self.now:
            return False
        self._at += not joins_last
        self._states[self._at :] = [content]
        return True

    def can_step(self, way: int) -> bool:
        return 0 <= self._at + way < len(self._states)

    def step(self, way: int) -> None:
        """Undo (-1) or redo (1)."""
        if self.can_step(way):
            self._at += way

    @property
    def is_outdated(self) -> bool:
        """Whether another program has changed the file or its rules. Deleting it does not count."""
        if self._on_disk is None or not os.path.lexists(self.path):
            return False
        return self._look_at_includes() != self._included or not holds(self.path, self._on_disk)

    def _look_at_includes(self) -> list[object]:
        rules = (path for path in self.opened.uses if path.suffix.lower() not in PICTURE_SUFFIXES)
        return [fingerprint(path) for path in rules]

    def save(self) -> None:
        """Raises ``ConflictError``, ``RewriteError`` or ``OSError``, and then changes nothing."""
        if self._on_disk is None or _is_read_only(self.path):
            self.save_copy()
            return
        if self.is_outdated:
            raise ConflictError
        data = self._rewritten()
        if data != self._on_disk or not self.path.exists():
            write_atomically(self.path, data)
        self._note_saved(self.path, data)

    @property
    def stem_for_copy(self) -> str:
        name = short_name(self.path) if is_shipped(self.path) else self.path.stem
        if self._on_disk is None:  # a new map's file is called after it
            name = "-".join(re.findall(r"\w+", self.now.name.get("en").lower()))[:40] or name
        return name

    def _note_saved(self, path: Path, data: bytes) -> None:
        self.live = LiveFile(replace(self.opened, path=path), Watcher(path))
        self._on_disk, self._saved = data, self.now


def _is_read_only(path: Path) -> bool:
    """Whether the file is protected. Replacing it would need only its folder to be writable."""
    if is_shipped(path):
        return True
    if not path.exists():
        return False
    is_marked = not path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
    return is_marked or not all(os.access(p, os.W_OK) for p in (path, real_path(path).parent))
