"""Best results: the fewest turns or moves in which each thing has been won."""

import re
from collections.abc import Mapping
from datetime import date, timedelta
from functools import reduce
from pathlib import Path
from typing import Any

from game.files.maps.catalog import identity, locate

from .slot import Content, FileFormat, Slot
from .stored import checked

VERSION = 1
Best = Mapping[str, int]


def map_key(map_path: Path, is_helped: bool = False) -> str:
    """The key of the record for a battle or a cat puzzle."""
    return f"{'helped ' * is_helped}map {identity(map_path)}"


def par_key(map_path: Path) -> str:
    """The key of a cat puzzle's par, kept so that the list can show stars without a search."""
    return f"par {identity(map_path)}"


def cat_key(cat: str, size: int, grade: str, is_helped: bool) -> str:
    return f"{'helped ' * is_helped}cat {cat} {size} {grade}"


def daily_key(game: str, day: date, is_helped: bool = False) -> str:
    return f"{'helped ' * is_helped}daily {game} {day.isoformat()}"


class Records(Slot[Best]):
    def __init__(self) -> None:
        super().__init__(FileFormat("records", VERSION, {}, _parse, _as_content, _best_of))
        self.refresh()

    def best(self, key: str) -> int | None:
        return self.now.get(key)

    def streak(self, game: str, today: date) -> int:
        """Days in a row with that daily won, helped or not. Today's may still be to come."""

        def is_won(ago: int) -> bool:
            day = today - timedelta(ago)
            return any(daily_key(game, day, helped) in self.now for helped in (False, True))

        latest = 0 if is_won(0) else 1
        return next(n for n in range(len(self.now) + 1) if not is_won(latest + n))

    def add(self, key: str, count: int) -> None:
        """Raises ``StoreError``, as ``update`` does."""
        self.update(lambda best: _best_of(best, {key: count}))


def _best_of(one: Best, other: Best) -> Best:
    return {**one, **{key: min(count, one.get(key, count)) for key, count in other.items()}}


def _as_content(best: Best) -> Content:
    return {"best": best}


def _parse(content: Any) -> Best:
    """The records in a file. One under a map's full path holds wherever that map is now."""
    best: Best = {key: checked(count, int) for key, count in content["best"].items()}
    by_path = (re.fullmatch("(?s)(helped )?map (?!shipped:|user:)(.*)", key) for key in best)
    moved = ({map_key(locate(old[2]), bool(old[1])): best[old[0]]} for old in by_path if old)
    return reduce(_best_of, moved, best)
