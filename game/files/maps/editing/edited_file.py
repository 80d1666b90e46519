"""A map or a cat board being edited, and the file that it is saved to, which may move."""

import os
import re
import stat
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.files.disk.places import real_path, user_maps
from game.files.disk.watching import Watcher, fingerprint
from game.files.disk.writing import holds, write_atomically
from game.files.maps.catalog import is_shipped, short_name, yaml_files_in
from game.files.maps.live_file import LiveFile
from game.files.maps.map_folder import PICTURE_SUFFIXES
from game.files.yamltext.problems import BadFileError

from .merging import Clash
from .saved_versions import SavedVersions
from .undo_history import T


class ConflictError(Exception):
    """Another program has changed the file, or one that it includes, since it was last seen."""


class GoneError(Exception):
    """The file has been moved or deleted."""


class EditedFile(SavedVersions[T]):
    """Each save starts from the text last read, so undoing all edits gives that text back."""

    _has_two_files = False

    def __init__(self, live: LiveFile[T]) -> None:
        """Where ``live`` has no watcher, the map has no file yet."""
        assert live.file.layout is not None
        self.live, self.opened = live, live.file
        self._on_disk = live.file.layout.data if live.watcher else None
        self._included = self._look_at_includes()
        super().__init__(self._in_file())

    def _in_file(self) -> T:
        """What the file held when it last loaded. Raises ``BadFileError``."""
        return self.live.file.content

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
    def needs_copy(self) -> bool:
        """Whether saving will make a new file in the user's folder."""
        return self._on_disk is None or is_read_only(self.path)

    def has_been_saved_elsewhere(self, seconds: float) -> bool:
        """True once for each save by another program, which has then been loaded."""
        return self.live.update(seconds)

    def merge_file(self, settled: Sequence[Clash] = (), *, prefers_mine: bool = True) -> None:
        """Merge in the file as it last loaded. ``settled`` are the clashes that were asked about.

        Raises ``BadFileError``, ``MisfitError`` or ``ClashError``, and then keeps the edits.
        """
        if self.live.errors:
            raise BadFileError(self.live.errors)
        assert self.live.file.layout is not None
        data = self.live.file.layout.data
        # Saving one file tells nothing of how old the text of another is.
        keeps_older = self._has_two_files or data == self._on_disk
        self._take_typed(self._in_file(), settled, prefers_mine, keeps_older)
        self.opened, self._on_disk = self.live.file, data
        self._included = self._look_at_includes()
        self._catch_up(-1)
        self._catch_up(1)

    @property
    def is_outdated(self) -> bool:
        """Whether another program has changed the file or its rules. Deleting it does not count."""
        if self._on_disk is None or not os.path.lexists(self.path):
            return False
        return self._look_at_includes() != self._included or not holds(self.path, self._on_disk)

    def _look_at_includes(self) -> list[object]:
        rules = (path for path in self.opened.uses if path.suffix.lower() not in PICTURE_SUFFIXES)
        return [fingerprint(path) for path in rules]

    def moved_to(self) -> Path | None:
        """A file in the user's folder with the text that this one had; its namesake, if any."""
        same = [p for p in yaml_files_in(user_maps()) if self._on_disk and holds(p, self._on_disk)]
        return min(same, key=lambda path: path.name != self.path.name, default=None)

    def follow_to(self, path: Path) -> None:
        """Go on with the file where it has been moved to."""
        self._move_beside(path)
        self.live = LiveFile(replace(self.opened, path=path), Watcher(path))

    def _move_beside(self, path: Path) -> None:
        """Look for the rules and pictures in the folder of ``path`` from now on."""
        folder = real_path(self.opened.path).parent
        uses = (real_path(path).parent / used.relative_to(folder) for used in self.opened.uses)
        self.opened = replace(self.opened, path=self._stand_in_for(path), uses=tuple(uses))

    def _stand_in_for(self, copy: Path) -> Path:
        """The old file's name in the copy's folder: a map with no ``name`` goes by its file's."""
        return copy.with_name(self.opened.path.name)

    def save(self, *, may_remake: bool = False) -> None:
        """Save to the file, or if ``may_remake``, to where it was.

        Raises ``GoneError``, ``ConflictError``, ``RewriteError`` or ``OSError``, changing nothing.
        """
        if self.needs_copy:
            self.save_copy()
            return
        if not (may_remake or self.path.exists()):
            raise GoneError
        if self.is_outdated:
            raise ConflictError
        data = self._rewritten()
        self._write(data)
        self._note_saved(self.path, data)

    def _write(self, data: bytes) -> None:
        if not holds(self.path, data):
            write_atomically(self.path, data)

    @property
    def stem_for_copy(self) -> str:
        name = short_name(self.path) if is_shipped(self.path) else self.path.stem
        if self._on_disk is None:  # a new map's file is called after it
            name = "-".join(re.findall(r"\w+", self.now.name.get("en").lower()))[:40] or name
        return name

    def _note_saved(self, path: Path, data: bytes) -> None:
        self._add_version(keeps_older=self.has_file and path == self.path)
        self.live = LiveFile(replace(self.opened, path=path), Watcher(path))
        self._on_disk = data


def is_read_only(path: Path) -> bool:
    """Whether the file is protected. Replacing it would need only its folder to be writable."""
    if is_shipped(path):
        return True
    if not path.exists():
        return False
    is_marked = not path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
    return is_marked or not all(os.access(p, os.W_OK) for p in (path, real_path(path).parent))
