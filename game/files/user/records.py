"""Best results: the fewest turns or moves in which each thing has been won."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from game.files.disk.places import user_folder
from game.files.maps.catalog import identity, locate
from game.text.phrases import Phrase

from .slot import Slot
from .stored import checked

VERSION = 1


def map_key(map_path: Path, is_helped: bool = False) -> str:
    """For a battle or a cat puzzle."""
    return f"{'helped ' * is_helped}map {identity(map_path)}"


def par_key(map_path: Path) -> str:
    """A cat puzzle's par, kept so that the list can show its stars without a search."""
    return f"par {identity(map_path)}"


def cat_key(cat: str, size: int, grade: str, is_helped: bool) -> str:
    return f"{'helped ' * is_helped}cat {cat} {size} {grade}"


def daily_key(game: str, day: date, is_helped: bool = False) -> str:
    return f"{'helped ' * is_helped}daily {game} {day.isoformat()}"


class Records:
    def __init__(self) -> None:
        self._slot = Slot(user_folder() / "records.json", VERSION, _parse)
        self._best = self._slot.load() or {}

    @property
    def trouble(self) -> Phrase | None:
        return self._slot.trouble

    def best(self, key: str) -> int | None:
        return self._best.get(key)

    def streak(self, game: str, today: date) -> int:
        """Days in a row with that daily won, helped or not. Today's may still be to come."""

        def is_won(ago: int) -> bool:
            day = today - timedelta(ago)
            return any(daily_key(game, day, helped) in self._best for helped in (False, True))

        latest = 0 if is_won(0) else 1
        return next(n for n in range(len(self._best) + 1) if not is_won(latest + n))

    def add(self, key: str, count: int) -> None:
        """Raises ``StoreError`` if it cannot be written; it still holds until the game closes."""
        _keep_best(self._best, [(key, count)])
        self._slot.update(lambda stored: {"best": _keep_best(self._best, (stored or {}).items())})


def _keep_best(best: dict[str, int], results: Iterable[tuple[str, int]]) -> dict[str, int]:
    for key, count in results:
        best[key] = min(count, best.get(key, count))
    return best


def _parse(content: Any) -> dict[str, int]:
    """A record under a map's full path holds for that map wherever its folder is now."""
    best = {key: checked(count, int) for key, count in content["best"].items()}
    by_path = (re.fullmatch("(?s)(helped )?map (?!shipped:|user:)(.*)", key) for key in best)
    moved = [(map_key(locate(old[2]), bool(old[1])), best[old[0]]) for old in by_path if old]
    return _keep_best(best, moved)
