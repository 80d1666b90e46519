"""A versioned JSON file in the user's folder: a save, the records or the settings.

A file that cannot be read, because it is damaged or from a newer Farstep, is left exactly as it
is. The slot moves on to ``name-2.json``, or the next such name that is free or readable.
"""

import glob
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.files.disk.watching import fingerprint
from game.files.disk.writing import system_reason, unused_path, write_atomically
from game.files.yamltext.problems import BadFileError
from game.text.phrases import ExplainedError, Phrase, phrase

T = TypeVar("T")
Parser = Callable[[Any], T]  # raises one of _SIGNS_OF_DAMAGE
_SIGNS_OF_DAMAGE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    RecursionError,
    BadFileError,
)


class StoreError(ExplainedError):
    """A stored file cannot be read or written."""


def read_stored(path: Path, version: int, parse: Parser[T]) -> T:
    try:
        content = json.loads(path.read_bytes())
        if checked(content["format"], int) > version:
            raise StoreError(phrase("store.newer", file=path))
        return parse(content)
    except OSError as error:
        raise StoreError(
            phrase("store.unreadable", file=path, reason=system_reason(error))
        ) from None
    except _SIGNS_OF_DAMAGE:
        raise StoreError(phrase("store.damaged", file=path)) from None


def checked(value: Any, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}, not {value!r}")
    return value


def one_of(value: Any, choices: tuple[T, ...]) -> T:
    return choices[choices.index(value)]


class Slot(Generic[T]):
    def __init__(self, path: Path, version: int, parse: Parser[T]) -> None:
        self._first, self._version, self._parse = path, version, parse
        self._path = path
        self._seen: object = object()
        self.trouble: Phrase | None = None  # why the last `load` found nothing, if it should have

    def load(self) -> T | None:
        self.trouble = None
        for path in self._existing():
            self._path, self._seen = path, fingerprint(path)
            try:
                value = read_stored(path, self._version, self._parse)
            except StoreError as error:
                self.trouble = error.cause
            else:
                self.trouble = None
                return value
        self._path, self._seen = unused_path(self._first), None
        return None

    def _existing(self) -> list[Path]:
        """There may be gaps: the player may have deleted the damaged file that came first."""
        stem, suffix = self._first.stem, self._first.suffix
        try:
            later = self._first.parent.glob(f"{glob.escape(stem)}-[0-9]*{suffix}")
            paths = [self._first, *sorted(later, key=lambda path: (len(path.name), path.name))]
        except OSError:
            paths = [self._first]
        return list(filter(_exists, paths))

    def save(self, content: Mapping[str, object]) -> None:
        """Raises ``StoreError`` where the disk will not take it."""
        entries = {"format": self._version, **content}
        lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
        self._change(
            lambda path: write_atomically(path, ("{\n" + ",\n".join(lines) + "\n}\n").encode())
        )

    def clear(self) -> None:
        self._change(lambda path: path.unlink() if _exists(path) else None)

    def _change(self, change: Callable[[Path], None]) -> None:
        if fingerprint(self._path) != self._seen:  # someone else has been at it: look again
            self.load()
        try:
            change(self._path)
        except OSError as error:
            cause = phrase("store.unwritable", file=self._path, reason=system_reason(error))
            raise StoreError(cause) from None
        self._seen = fingerprint(self._path)


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
