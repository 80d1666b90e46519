"""Best results: the fewest turns or moves in which each thing has been won."""

from pathlib import Path
from typing import Any

from game.files.disk.places import user_folder
from game.files.maps.catalog import identity
from game.text.phrases import Phrase

from .slot import Slot, checked

VERSION = 1


def map_key(map_path: Path, is_helped: bool = False) -> str:
    """For a battle or a cat puzzle."""
    return f"{'helped ' * is_helped}map {identity(map_path)}"


def cat_key(cat: str, size: int, grade: str, is_helped: bool) -> str:
    return f"{'helped ' * is_helped}cat {cat} {size} {grade}"


class Records:
    def __init__(self) -> None:
        self._slot = Slot(user_folder() / "records.json", VERSION, _parse)
        self._best = self._slot.load() or {}

    @property
    def trouble(self) -> Phrase | None:
        return self._slot.trouble

    def best(self, key: str) -> int | None:
        return self._best.get(key)

    def add(self, key: str, count: int) -> None:
        """Raises ``StoreError`` if it cannot be written; it still holds until the game closes."""
        stored = self._slot.load() or {}  # another window may have added to it
        for name, other in [*stored.items(), (key, count)]:
            self._best[name] = min(other, self._best.get(name, other))
        if self._best != stored:
            self._slot.save({"best": self._best})


def _parse(content: Any) -> dict[str, int]:
    return {key: checked(count, int) for key, count in content["best"].items()}
