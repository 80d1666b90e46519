"""One file of the user's that every window shares, such as the records or the settings.

Where it cannot be read, because it is damaged or from a newer Farstep, the slot moves on to
``name-2.json``, or the next such name that is free or readable. Once the first can be read again,
the two are merged into it, and the second is set aside as ``name-2.json.merged``.
"""

import glob
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Generic, TypeVar

from game.files.disk.places import user_folder
from game.files.disk.writing import unused_path, write_atomically
from game.text.phrases import Phrase

from .stored import Parser, StoreError, as_stored, lock_for, read_stored, using_disk

T = TypeVar("T")
Content = Mapping[str, object]


@dataclass(frozen=True)
class FileFormat(Generic[T]):
    name: str  # of the file, without `.json`
    version: int
    empty: T
    parse: Parser[T]
    as_content: Callable[[T], Content]
    merge: Callable[[T, T], T]  # a file's value, and that of one which stood in for it


class Slot(Generic[T]):
    """A shared file. ``now`` is what was last read, with this window's changes, written or not."""

    def __init__(self, form: FileFormat[T]) -> None:
        self._form, self._first = form, user_folder() / f"{form.name}.json"
        self.now = self._stored = form.empty
        self.trouble: Phrase | None = None  # why the last `load` found nothing, if it should have
        self._readable: list[Path] = []
        # Changes rather than results, so that they can be made to what another window has stored.
        self._unwritten: list[Callable[[T], T]] = []

    def load(self) -> T | None:
        """What is on the disk, or None if there is nothing that can be read."""
        found, trouble = {}, None
        for path in self._existing():
            try:
                found[path] = read_stored(path, self._form.version, self._form.parse)
            except StoreError as error:
                trouble = error.cause
        self._readable, self.trouble = list(found), None if found else trouble
        return reduce(self._form.merge, found.values()) if found else None

    def _existing(self) -> list[Path]:
        """The first file and its stand-ins, with gaps where the player has deleted one."""
        paths, stem = [self._first], glob.escape(self._first.stem)
        with suppress(OSError):
            for digits in (1, 2, 3):  # a longer number is the date on somebody's own copy
                paths += sorted(self._first.parent.glob(f"{stem}-{'[0-9]' * digits}.json"))
        return list(filter(os.path.lexists, paths))

    def refresh(self) -> None:
        """Take in what other windows have stored."""
        if (stored := self.load()) is not None:
            self._stored = stored
        self.now = reduce(lambda value, how: how(value), self._unwritten, self._stored)

    def save(self, content: Content) -> None:
        """Replace all that the file holds. Raises ``StoreError``."""
        self.update(lambda _: self._form.parse(content))

    def update(self, how: Callable[[T], T]) -> None:
        """Change the value and write it. After a ``StoreError`` the change waits for ``store``."""
        self._unwritten.append(how)
        self.now = how(self.now)
        self.store()

    def store(self) -> None:
        """Write any changes that wait, with no other window between. Raises ``StoreError``."""
        if not self._unwritten:
            return
        with using_disk(self._first, "store.unwritable"), lock_for(self._first):
            self.refresh()
            path, *merged = self._readable or [unused_path(self._first)]
            write_atomically(path, as_stored(self._form.version, self._form.as_content(self.now)))
            self._stored, self._unwritten = self.now, []
            for each in merged:
                with suppress(OSError):  # it is merged again the next time
                    each.rename(unused_path(each.with_name(f"{each.name}.merged")))
