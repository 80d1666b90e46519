"""Best results: the fewest turns or moves in which each thing has been won.

Each attempt at a daily, and a hint for it, is a record of its own, so that they merge as others do.
"""

import re
from collections.abc import Callable, Mapping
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


def _attempt_key(game: str, day: date, number: int) -> str:
    return f"attempt {number} {daily_key(game, day)}"


def _hint_key(game: str, day: date) -> str:
    return f"hint {daily_key(game, day)}"


class Records(Slot[Best]):
    def __init__(self) -> None:
        super().__init__(FileFormat("records", VERSION, {}, _parse, _as_content, _best_of))
        self.refresh()

    def best(self, key: str) -> int | None:
        return self.now.get(key)

    def is_won(self, game: str, day: date) -> bool:
        """Whether that daily has been won, helped or not."""
        return _is_won(self.now, game, day)

    def attempts(self, game: str, day: date) -> int:
        """The attempts at that daily up to its first win; none if that was before they counted."""
        return _attempts(self.now, game, day)

    def was_helped(self, game: str, day: date) -> bool:
        """Whether a daily that has been won had a hint before its first win."""
        return _hint_key(game, day) in self.now or daily_key(game, day) not in self.now

    def add_attempt(self, game: str, day: date) -> None:
        """Count an attempt, unless that daily is won. Raises ``StoreError``."""
        self._note(game, day, lambda best: _attempt_key(game, day, _attempts(best, game, day) + 1))

    def add_hint(self, game: str, day: date) -> None:
        """Note a hint, unless that daily is won. Raises ``StoreError``."""
        self._note(game, day, lambda _: _hint_key(game, day))

    def _note(self, game: str, day: date, key: Callable[[Best], str]) -> None:
        self.update(lambda best: best if _is_won(best, game, day) else {**best, key(best): 1})

    def streak(self, game: str, today: date) -> int:
        """Days in a row with that daily won, helped or not. Today's may still be to come."""

        def is_won(ago: int) -> bool:
            return self.is_won(game, today - timedelta(ago))

        latest = 0 if is_won(0) else 1
        return next(n for n in range(len(self.now) + 1) if not is_won(latest + n))

    def add(self, key: str, count: int) -> None:
        """Raises ``StoreError``, as ``update`` does."""
        self.update(lambda best: _best_of(best, {key: count}))


def _is_won(best: Best, game: str, day: date) -> bool:
    return any(daily_key(game, day, is_helped) in best for is_helped in (False, True))


def _attempts(best: Best, game: str, day: date) -> int:
    return next(n for n in range(len(best) + 1) if _attempt_key(game, day, n + 1) not in best)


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
