"""A map or a cat board being edited: its undo history, and the file that it is saved to."""

import os
import re
import stat
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from game.files.disk.places import real_path, user_maps
from game.files.disk.watching import Watcher, fingerprint
from game.files.disk.writing import holds, write_atomically
from game.files.maps.cat_puzzles import Puzzle
from game.files.maps.catalog import is_shipped, short_name, yaml_files_in
from game.files.maps.dump import Document
from game.files.maps.live_file import LiveFile
from game.files.maps.map_folder import PICTURE_SUFFIXES
from game.files.yamltext.problems import BadFileError
from game.tactics.model.scenario import Scenario
from game.text.phrases import phrase

from .merging import Clash, MisfitError, distance

T = TypeVar("T", bound=Scenario | Puzzle)


class ConflictError(Exception):
    """Another program has changed the file, or one that it includes, since it was last seen."""


class GoneError(Exception):
    """The file has been moved or deleted."""


class ClashError(Exception):
    """The file and the editor have changed the same parts differently."""

    def __init__(self, clashes: list[Clash]) -> None:
        super().__init__(clashes)
        self.clashes = clashes


@dataclass(frozen=True)
class State(Generic[T]):
    content: T
    frame: int = 0  # states of one frame count their cells from the same corner
    changes_taken: int = 0  # how many of the changes that were typed in the file it has


class EditedFile(ABC, Generic[T]):
    """A file being edited. Each save starts from the text last read, so undoing all gives it back.

    What is typed in the file is merged into the edits. Undo never takes it back: an earlier state
    gets the same changes just before it can be stepped to.

    A text editor may save a text that it read before the last saves by mouse. So what is typed is
    merged against the saved version that it is nearest to, and those edits become unsaved again.
    """

    _has_two_files = False

    def __init__(self, live: LiveFile[T]) -> None:
        """Where ``live`` has no watcher, the map has no file yet."""
        assert live.file.layout is not None
        self.live, self.opened = live, live.file
        self._on_disk = live.file.layout.data if live.watcher else None
        self._included = self._look_at_includes()
        self._frames = count(1)
        self.merge_notice = phrase("map.reloaded")  # what the last merge did
        self._begin_with(self._in_file())

    def _begin_with(self, content: T) -> None:
        self._saved = State(content)
        self._versions = [self._saved]  # that a text editor may still hold; the file's is last
        self._states, self._at = [self._saved], 0
        self._typed: list[tuple[State[T], T]] = []  # the file before and after each change

    def _in_file(self) -> T:
        """What the file held when it last loaded. Raises ``BadFileError``."""
        return self.live.file.content

    @abstractmethod
    def _document(self, content: T) -> Document:
        """The content as plain data."""

    @abstractmethod
    def _merged(
        self, base: T, mine: T, theirs: T, prefers_mine: bool, is_shifted: bool
    ) -> tuple[T, list[Clash]]:
        """What ``Merge`` makes of three versions. Raises ``MisfitError`` or ``BadFileError``."""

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

    @property
    def now(self) -> T:
        return self._states[self._at].content

    @property
    def has_edits(self) -> bool:
        return self.now is not self._saved.content and self.now != self._saved.content

    def change(self, content: T, *, joins_last: bool = False, shifts_cells: bool = False) -> bool:
        """Make an edit, and return whether it differs. ``joins_last`` gives it the last's undo."""
        if content == self.now:
            return False
        state = replace(self._states[self._at], content=content)
        self._at += not joins_last
        self._states[self._at :] = [
            replace(state, frame=next(self._frames)) if shifts_cells else state
        ]
        return True

    def withdraw(self) -> None:
        """Take back the last edit, as if it had never been made."""
        self.step(-1)
        del self._states[self._at + 1 :]

    def can_step(self, way: int) -> bool:
        return 0 <= self._at + way < len(self._states)

    def step(self, way: int) -> None:
        """Undo (-1) or redo (1)."""
        if self.can_step(way):
            self._at += way
            self._catch_up(way)

    def _catch_up(self, way: int) -> None:
        """Give the next state that way all typed changes. The history ends where they don't fit."""
        while self.can_step(way):
            at = self._at + way
            state = self._states[at]
            if state.changes_taken == len(self._typed):
                return
            try:
                for base, theirs in self._typed[state.changes_taken :]:
                    state = self._with_change(state, base, theirs, prefers_mine=True)[0]
            except MisfitError:
                dropped = slice(at, None) if way > 0 else slice(at + 1)
            else:
                self._states[at] = state
                if state.content != self.now:
                    return
                dropped = slice(at, at + 1)
            del self._states[dropped]
            self._at = self._at if way > 0 else dropped.start or 0

    def _with_change(
        self, state: State[T], base: State[T], theirs: T, prefers_mine: bool
    ) -> tuple[State[T], list[Clash]]:
        taken = state.changes_taken + 1
        if state.content == base.content:
            return State(theirs, base.frame, taken), []
        try:
            content, clashes = self._merged(
                base.content, state.content, theirs, prefers_mine, state.frame != base.frame
            )
        except BadFileError as error:
            raise MisfitError(phrase("merge.would_break", cause=error.problems[0].cause)) from None
        return State(content, state.frame, taken), clashes

    def has_been_saved_elsewhere(self, seconds: float) -> bool:
        """True once for each save by another program, which has then been loaded."""
        return self.live.update(seconds)

    def merge_file(self, settled: Sequence[Clash] = (), *, prefers_mine: bool = True) -> None:
        """Merge in the file as it last loaded. ``settled`` are the clashes that were asked about.

        Raises ``BadFileError``, ``MisfitError`` or ``ClashError``, and then keeps the edits.
        """
        if self.live.errors:
            raise BadFileError(self.live.errors)
        now, latest, theirs = self._states[self._at], self._versions[-1], self._in_file()
        begun_from = self._begun_from(theirs)
        is_older = begun_from.content != latest.content
        # One value alone is more likely to have been typed back on purpose.
        is_meant = is_older and distance(*map(self._document, (latest.content, theirs))) == 1
        base = self._saved = latest if is_meant else begun_from
        notice = "merge.merged" if self.has_edits else "map.reloaded"
        states, clashes = self._ways_to_merge(now, base, theirs)
        if clashes and clashes != list(settled):
            raise ClashError(clashes)
        # Where the file's side is taken, Undo brings mine back.
        states = states[:1] if prefers_mine else states
        if is_meant:
            with suppress(MisfitError):
                states.insert(0, self._with_change(now, begun_from, theirs, prefers_mine=True)[0])
        if is_older:
            notice = "merge.typed_back" if is_meant else "merge.older_text"
        self.merge_notice = phrase(notice)
        self._states[self._at : self._at + 1 if len(states) == 1 else None] = states
        self._at += len(states) - 1
        self._typed.append((base, theirs))
        self._saved = State(theirs, base.frame, len(self._typed))
        assert self.live.file.layout is not None
        data = self.live.file.layout.data
        # Saving one file tells nothing of how old the text of another is.
        kept = self._versions if self._has_two_files or data == self._on_disk else []
        self._versions = [*self._all_with_change(kept, base, theirs), self._saved]
        self.opened, self._on_disk = self.live.file, data
        self._included = self._look_at_includes()
        self._catch_up(-1)
        self._catch_up(1)

    def _begun_from(self, theirs: T) -> State[T]:
        """The saved version that was most likely typed over."""
        return self._nearest(theirs, self._document)

    def _nearest(self, theirs: T, as_data: Callable[[T], Document]) -> State[T]:
        """The saved version whose data differs least from that of ``theirs``; of two, the later."""
        typed = as_data(theirs)

        def difference(version: State[T]) -> tuple[int, bool]:
            saved = as_data(version.content)
            return distance(saved, typed), saved != typed  # a list's order has no distance

        return min(reversed(self._versions), key=difference)

    def _all_with_change(
        self, versions: Sequence[State[T]], base: State[T], theirs: T
    ) -> Iterator[State[T]]:
        for version in versions:
            with suppress(MisfitError):
                if version.content != base.content:
                    yield self._with_change(version, base, theirs, prefers_mine=False)[0]

    def _ways_to_merge(
        self, now: State[T], base: State[T], theirs: T
    ) -> tuple[list[State[T]], list[Clash]]:
        """The merged state; or if there are clashes, one with my side and one with the file's."""
        mine, clashes = self._with_change(now, base, theirs, prefers_mine=True)
        other = [self._with_change(now, base, theirs, prefers_mine=False)[0]] if clashes else []
        return [mine, *other], clashes

    def discard_edits(self) -> None:
        self._begin_with(self._saved.content)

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
        earlier = self._versions if self.has_file and path == self.path else []
        self._versions = [*earlier, self._states[self._at]]
        self.live = LiveFile(replace(self.opened, path=path), Watcher(path))
        self._on_disk, self._saved = data, self._states[self._at]


def is_read_only(path: Path) -> bool:
    """Whether the file is protected. Replacing it would need only its folder to be writable."""
    if is_shipped(path):
        return True
    if not path.exists():
        return False
    is_marked = not path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
    return is_marked or not all(os.access(p, os.W_OK) for p in (path, real_path(path).parent))
