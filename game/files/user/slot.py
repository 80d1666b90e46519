"""The one file of the records, or of the settings, which every window shares.

Where it cannot be read, because it is damaged or from a newer Farstep, the slot moves on to
``name-2.json``, or the next such name that is free or readable.
"""

import glob
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Generic, TypeVar

from game.files.disk.locking import lock_for
from game.files.disk.writing import unused_path, write_atomically
from game.text.phrases import Phrase

from .stored import Parser, StoreError, as_stored, read_stored, storing

T = TypeVar("T")
Content = Mapping[str, object]


class Slot(Generic[T]):
    def __init__(self, path: Path, version: int, parse: Parser[T]) -> None:
        self._first, self._version, self._parse = path, version, parse
        self._path = path
        self.trouble: Phrase | None = None  # why the last `load` found nothing, if it should have

    def load(self) -> T | None:
        self.trouble = None
        for path in self._existing():
            try:
                value = read_stored(path, self._version, self._parse)
            except StoreError as error:
                self.trouble = error.cause
            else:
                self._path, self.trouble = path, None
                return value
        self._path = unused_path(self._first)
        return None

    def _existing(self) -> list[Path]:
        """There may be gaps: the player may have deleted the damaged file that came first."""
        stem, suffix = self._first.stem, self._first.suffix
        try:
            later = self._first.parent.glob(f"{glob.escape(stem)}-[0-9]*{suffix}")
            paths = [self._first, *sorted(later, key=lambda path: (len(path.name), path.name))]
        except OSError:
            paths = [self._first]
        return list(filter(os.path.lexists, paths))

    def save(self, content: Content) -> None:
        self.update(lambda _: content)

    def update(self, change: Callable[[T | None], Content]) -> None:
        """From what is stored now, with no other window between. Raises ``StoreError``."""
        with storing(self._first), lock_for(self._first):
            content = change(self.load())
            write_atomically(self._path, as_stored(self._version, content))
