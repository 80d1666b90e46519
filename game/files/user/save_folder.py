"""The saved battles in the user's folder: listing them, and each window's hold on its own."""

import hashlib
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from filelock import BaseFileLock

from game.files.disk.places import user_folder
from game.files.disk.watching import fingerprint
from game.files.disk.writing import numbered_paths, remove, write_atomically
from game.files.maps.catalog import identity, locate, short_name
from game.files.maps.types.labels import LabelType
from game.files.yamltext.report import MistakeError, Report
from game.files.yamltext.source import Source
from game.files.yamltext.tree import tree_of
from game.text.label import Label

from .replay_folder import add_recent
from .replays import record
from .saves import VERSION, Save, SaveWriter, read_save
from .stored import StoreError, checked, lock_for, read_stored, using_disk


@dataclass(frozen=True)
class Listing:
    """What a save says of itself, without being played through."""

    path: Path
    known_as: str = ""  # its map's identity; none if the file cannot be read
    name: Label = field(default_factory=Label)
    turn: int = 1
    is_over: bool = False


def under_way() -> list[Listing]:
    """The unfinished saves, newest first. Unreadable ones are there too, to be explained."""
    dated = []
    with suppress(OSError):
        for path in (user_folder() / "saves").glob("*.json"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    listings = (_listing(path, fingerprint(path)) for _, path in sorted(dated, reverse=True))
    return [listing for listing in listings if not listing.is_over]


def under_way_on(map_path: Path) -> list[Listing]:
    known_as, stem = identity(map_path), _first_path(map_path).stem
    return [
        listing
        for listing in under_way()
        if (
            listing.known_as == known_as if listing.known_as else listing.path.name.startswith(stem)
        )
    ]


@lru_cache(maxsize=1024)
def _listing(path: Path, _fingerprint: object) -> Listing:
    def parse(content: Any) -> Listing:
        done = content["commands"][: checked(content["at"], int)]
        name = LabelType().read(Report(Source("", "")), tree_of(content["map"]["name"]))
        # A save that does not give its turn is from a release with two teams.
        turn = checked(content.get("turn", 1 + sum(each["do"] == "end" for each in done) // 2), int)
        return Listing(
            path, identity(locate(content["map_file"])), name, turn, content.get("over") is True
        )

    try:
        return read_stored(path, VERSION, parse)
    except (StoreError, MistakeError):
        return Listing(path)


def _first_path(map_path: Path) -> Path:
    digest = hashlib.sha256(identity(map_path).encode("utf-8", "replace")).hexdigest()[:10]
    name = re.sub(r"\W+", "-", short_name(map_path))[:30]
    return user_folder() / "saves" / f"{name}-{digest}.json"


class SaveFile(NamedTuple):
    path: Path
    seen: object  # its fingerprint, from before it was read
    save: Save


def read_save_file(path: Path) -> SaveFile:
    """Read a save for a slot to take up, on any thread. Raises ``StoreError``."""
    return SaveFile(path, fingerprint(path), read_save(path))


class SaveSlot:
    """One window's battle. It holds a lock on its file, and never changes a file that it lacks
    the lock of, or that has been changed behind its back: it goes on in a new one.
    A battle that ends is added to the recent replays."""

    def __init__(self) -> None:
        self._held: tuple[Path, BaseFileLock] | None = None
        self._seen: object = None
        self._writer = SaveWriter()

    def open(self, path: Path) -> Save:
        """Read a save, and go on in its file. On ``StoreError`` it keeps the file that it had."""
        return self.take_up(read_save_file(path))

    def take_up(self, file: SaveFile) -> Save:
        self.release()
        with suppress(OSError):  # in a folder that cannot be written to, it can still be played
            self._hold(file.path, file.seen)
        return file.save

    def write(self, save: Save) -> bool:
        """Store the battle. Raises ``StoreError``.

        Returns whether this started a file beside another battle on the same map.
        """
        first, path = _first_path(save.map_path), self._own_path()
        is_beside_another = not path and any(each.known_as for each in under_way_on(save.map_path))
        with using_disk(path or first, "store.unwritable"):
            free = (new for new in numbered_paths(first) if not os.path.lexists(new))
            path = path or next(new for new in free if self._hold(new, None))
            write_atomically(path, self._writer.bytes_of(save))
        self._seen = fingerprint(path)
        if save.battle.outcome:  # now, as the player may leave before the last blow is shown
            add_recent(record(save, save.map_path))
        return is_beside_another

    def clear(self) -> None:
        """Raises ``StoreError``."""
        if path := self._own_path():
            with using_disk(path, "store.unwritable"):
                remove(path)
        self.release()

    def release(self) -> None:
        if self._held:
            self._held[1].release()
            self._held = None

    def _own_path(self) -> Path | None:
        if self._held and fingerprint(self._held[0]) not in (self._seen, None):
            self.release()
        return self._held[0] if self._held else None

    def _hold(self, path: Path, seen: object) -> bool:
        lock = lock_for(path)
        with suppress(TimeoutError):
            lock.acquire(timeout=0)
            self._held, self._seen = (path, lock), seen
        return self._held is not None
