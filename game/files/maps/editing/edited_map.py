"""A map being edited: its undo history, and the file that it is saved to."""

import os
import re
import stat
from dataclasses import replace
from pathlib import Path
from typing import Self

from game.files.disk.places import real_path, user_maps
from game.files.disk.watching import Watcher, fingerprint
from game.files.disk.writing import write_atomically, write_new
from game.files.maps.catalog import is_shipped, short_name, starter_map
from game.files.maps.live_file import LiveFile, open_live
from game.files.maps.load import MapFile, load_as
from game.files.maps.map_folder import PICTURE_SUFFIXES, read_bytes
from game.files.yamltext.problems import BadFileError
from game.files.yamltext.quoting import in_line
from game.tactics.scenario import Scenario

from . import copies
from .rewriting import RewriteError, check, rewritten, written_afresh

_BLANK_ROWS = "  ............\n" * 8


class ConflictError(Exception):
    """Another program has changed the file, or one that it includes, since it was last seen."""


class EditedMap:
    """Every save is made from the text as it was opened, so undoing all gives that text back."""

    def __init__(self, live: LiveFile[Scenario]) -> None:
        """Where ``live`` has no watcher, the map has no file yet."""
        assert live.file.layout is not None
        self.live, self.opened = live, live.file
        self._on_disk = live.file.layout.data if live.watcher else None
        self._included = self._look_at_includes()
        self._states = [self.opened.content]
        self._at = 0
        self._saved = self.now
        self._next_id = len(self.now.units)

    @classmethod
    def open(cls, path: Path) -> Self:
        """Raises ``BadFileError``."""
        return cls(open_live(path, _load))

    @classmethod
    def new(cls, language: str) -> Self:
        return cls(LiveFile(_load(user_maps() / "my-map.yaml", starter_map(language)), None))

    @classmethod
    def blank(cls, name: str) -> Self:
        text = f"format: 1\nname: {in_line(name)}\ntiles: |\n{_BLANK_ROWS}"
        return cls(LiveFile(_load(user_maps() / "my-map.yaml", text.encode()), None))

    @property
    def has_file(self) -> bool:
        return self._on_disk is not None

    @property
    def path(self) -> Path:
        return self.live.file.path

    @property
    def now(self) -> Scenario:
        return self._states[self._at]

    @property
    def has_edits(self) -> bool:
        return self.now is not self._saved and self.now != self._saved

    def new_unit_id(self) -> int:
        """Never a removed unit's, whose entry in the file the new one would take over."""
        self._next_id += 1
        return self._next_id - 1

    def change(self, scenario: Scenario, *, joins_last: bool = False) -> bool:
        """False if nothing differs. With ``joins_last``, one undo takes back both changes."""
        if scenario == self.now:
            return False
        self._leave_for(scenario)
        self._at += not joins_last
        self._states[self._at :] = [scenario]
        return True

    def can_step(self, way: int) -> bool:
        return 0 <= self._at + way < len(self._states)

    def step(self, way: int) -> None:
        """Undo (-1) or redo (1)."""
        if self.can_step(way):
            self._leave_for(self._states[self._at + way])
            self._at += way

    def _leave_for(self, scenario: Scenario) -> None:
        if scenario.field is not self.now.field:
            self.now.field.forget_grids()

    @property
    def is_outdated(self) -> bool:
        """A file that is gone holds nothing to lose, and does not count."""
        if self._on_disk is None or not os.path.lexists(self.path):
            return False
        if self._look_at_includes() != self._included:
            return True
        try:
            return read_bytes(self.path) != self._on_disk
        except BadFileError:
            return True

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
        data = rewritten(self.opened, self.now)
        if data != self._on_disk or not self.path.exists():
            write_atomically(self.path, data)
        self._note_saved(self.path, data)

    @property
    def stem_for_copy(self) -> str:
        name = short_name(self.path) if is_shipped(self.path) else self.path.stem
        if self._on_disk is None:  # a new map's file is called after it
            name = "-".join(re.findall(r"\w+", self.now.name.get("en").lower()))[:40] or name
        return name

    def save_copy(self, stem: str | None = None) -> None:
        """To a new file in the user's folder, which is the map's file from then on.

        A ``stem`` that is taken raises ``FileExistsError``. Without one, a free name is found.
        """
        try:
            path, data = self._write_copy(stem, rewritten(self.opened, self.now), with_rules=True)
        except RewriteError:
            afresh = written_afresh(self.opened, self.now)
            path, data = self._write_copy(stem, afresh, with_rules=False)
            self.opened = _load(path, data)  # the old text is no guide to the new file
            self._states, self._at = [self.opened.content], 0
        else:
            folder = real_path(self.opened.path).parent
            uses = (real_path(path).parent / used.relative_to(folder) for used in self.opened.uses)
            self.opened = replace(self.opened, path=self._stand_in_for(path), uses=tuple(uses))
        self._included = self._look_at_includes()
        self._note_saved(path, data)

    def _write_copy(self, stem: str | None, data: bytes, *, with_rules: bool) -> tuple[Path, bytes]:
        companions = copies.companions_of(self.opened, with_rules=with_rules)
        path = copies.place_for(stem or self.stem_for_copy, companions, may_number=stem is None)
        with copies.furnished(path, companions):
            if companions:
                check(self._stand_in_for(path), data, self.now)
            write_new(path, data)
        return path, data

    def _stand_in_for(self, copy: Path) -> Path:
        """In the copy's folder, but named as before: a map with no ``name`` goes by its file's."""
        return copy.with_name(self.opened.path.name)

    def _note_saved(self, path: Path, data: bytes) -> None:
        self.live = LiveFile(replace(self.opened, path=path), Watcher(path))
        self._on_disk, self._saved = data, self.now


def _load(path: Path, data: bytes | None = None) -> MapFile[Scenario]:
    return load_as(Scenario, path, data, with_layout=True)


def _is_read_only(path: Path) -> bool:
    """Replacing a file asks only its folder's leave, so its own is looked at here."""
    if is_shipped(path):
        return True
    if not path.exists():
        return False
    is_marked = not path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
    return is_marked or not all(os.access(p, os.W_OK) for p in (path, real_path(path).parent))
