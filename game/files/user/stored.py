"""A versioned JSON file in the user's folder. One that cannot be read is left exactly as it is."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from game.files.disk.places import user_folder
from game.files.disk.writing import system_reason
from game.files.yamltext.problems import BadFileError
from game.text.phrases import ExplainedError, phrase

if TYPE_CHECKING:
    from filelock import BaseFileLock

T = TypeVar("T")
Parser = Callable[[Any], T]  # raises one of SIGNS_OF_DAMAGE
SIGNS_OF_DAMAGE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    RecursionError,
    BadFileError,
)


class StoreError(ExplainedError):
    """A stored file cannot be read or written."""


def read_stored(path: Path, version: int, parse: Parser[T], damaged: str = "store.damaged") -> T:
    try:
        with using_disk(path, "store.unreadable"):
            content = json.loads(path.read_bytes())
            if checked(content["format"], int) > version:
                raise StoreError(phrase("store.newer", file=path))
            return parse(content)
    except SIGNS_OF_DAMAGE:
        raise StoreError(phrase(damaged, file=path)) from None


@contextmanager
def using_disk(path: Path, complaint: str) -> Iterator[None]:
    """Raises ``StoreError`` where the disk will not give the file, or take the change."""
    try:
        yield
    except OSError as error:
        raise StoreError(phrase(complaint, file=path, reason=system_reason(error))) from None


def checked(value: Any, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}, not {value!r}")
    return value


def one_of(value: Any, choices: tuple[T, ...]) -> T:
    return choices[choices.index(value)]


class Json(str):
    """A value that has been written as JSON already."""


def as_json(value: object) -> str:
    return value if isinstance(value, Json) else json.dumps(value)


def as_stored(version: int, content: Mapping[str, object]) -> bytes:
    entries = {"format": version, **content}
    lines = (f"{json.dumps(key)}: {as_json(value)}" for key, value in entries.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def lock_for(path: Path) -> "BaseFileLock":
    """The lock that keeps other windows off a file. The system frees a killed window's.

    Taking it may raise ``OSError``: a ``TimeoutError`` where another has it.
    """
    from filelock import FileLock  # slow to import, and only writing needs it

    return FileLock(user_folder() / "locks" / f"{path.name}.lock", timeout=5)
