"""Joins two sets of changes to one map, as plain data: the editor's, and those typed in its file.

Each version is compared with the ``base`` that both began from. A part that only one has changed
takes that change. A part that both have changed is split further, down to single values and cells;
two different changes to one of those are a clash.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from game.files.maps.dump import Document
from game.pathfinding import Cell
from game.tactics.editing.ground import PLAIN
from game.tactics.model.goals import GOALS, LOSSES, MEDALS, TRIGGERS, All
from game.tactics.model.orders import ORDERS
from game.text.phrases import ExplainedError, phrase

# Keys that say which kind of thing a mapping is. Two of different kinds have no parts in common.
_KINDS = {*GOALS, *LOSSES, *MEDALS, *TRIGGERS, *ORDERS, All.key}
_WHOLE_LISTS = ("traits", "allies", "meets")  # each is one value
_NEAR = 25  # how far along its list an entry that has changed is looked for
Where = tuple[str, ...]


class Clash(NamedTuple):
    """Two values for one part of the map. None stands for its removal."""

    where: Where  # the keys that lead to it
    mine: object
    theirs: object


class MisfitError(ExplainedError):
    """The two versions cannot be joined, whichever of them wins each clash."""


class Merge:
    """``result`` has the changes of both, and the preferred one's side of all ``clashes``."""

    def __init__(
        self, base: Document, mine: Document, theirs: Document, prefers_mine: bool, is_shifted: bool
    ) -> None:
        """``is_shifted`` is whether my cells have new coordinates, as after mirroring."""
        self.clashes: list[Clash] = []
        self._prefers_mine = prefers_mine
        if is_shifted and _touches_cells(base, theirs):
            raise MisfitError(phrase("merge.shifted_here"))
        if _seems_shifted(base["tiles"], theirs["tiles"]) and _touches_cells(base, mine):
            raise MisfitError(phrase("merge.shifted_there"))
        self.result: Document = self._joined((), base, mine, theirs)

    def _joined(self, where: Where, base: Any, mine: Any, theirs: Any) -> Any:
        if mine == base:
            return theirs
        if theirs in (base, mine):
            return mine
        versions = base, mine, theirs
        if where == ("tiles",):
            return self._ground(*versions)
        if _are_of_one_kind(versions):
            return self._by_key(where, *versions)
        if all(map(_is_list_of_entries, versions)) and where[-1] not in _WHOLE_LISTS:
            return self._by_entry(where, *(each or [] for each in versions)) or None
        self.clashes.append(Clash(where, mine, theirs))
        return mine if self._prefers_mine else theirs

    def _by_key(self, where: Where, *versions: dict[Any, Any]) -> dict[Any, Any]:
        joined = {}
        for key in dict.fromkeys(key for each in reversed(versions) for key in each):
            values = [each.get(key) for each in versions]
            name = _name_of(values[0] or values[1], key) if isinstance(key, int) else str(key)
            joined[key] = self._joined((*where, name), *values)
        return {key: value for key, value in joined.items() if value is not None}

    def _by_entry(
        self, where: Where, base: list[Any], mine: list[Any], theirs: list[Any]
    ) -> list[Any]:
        old, my, their = dict(enumerate(base)), _keyed(base, mine), _keyed(base, theirs)
        joined, kept = self._by_key(where, old, my, their), [key for key in my if key in old]
        leading, other = (their, my) if kept == sorted(kept) else (my, their)
        # What only the other has goes before whatever follows it there.
        order, following = list(leading), None
        for key in reversed(other):
            if key not in leading:
                order.insert(len(order) if following is None else order.index(following), key)
            following = key
        return [joined[key] for key in order if key in joined]

    def _ground(self, *versions: list[str]) -> list[str]:
        width = self._joined(("tiles", "x"), *(len(rows[0]) for rows in versions))
        height = self._joined(("tiles", "y"), *map(len, versions))
        rows = [
            self._row(y, *each)[:width].ljust(width, PLAIN)
            for y, each in enumerate(zip_longest(*versions, fillvalue=""))
        ]
        return rows[:height]

    def _row(self, y: int, base: str, mine: str, theirs: str) -> str:
        if base in (mine, theirs):
            return theirs if mine == base else mine
        symbols = []
        for x, (was, my, their) in enumerate(zip_longest(base, mine, theirs)):
            if was and not (my and their) and (my or their or was) != was:
                raise MisfitError(phrase("merge.cut_off", x=x, y=y))
            # New ground is plain, so only what is put on it counts as a change.
            cell = (each or was or PLAIN for each in (was, my, their))
            symbols.append(self._joined(("tiles", f"[{x}, {y}]"), *cell))
        return "".join(symbols)


def _are_of_one_kind(versions: Sequence[object]) -> bool:
    kinds = [each.keys() & _KINDS if isinstance(each, dict) else None for each in versions]
    # A unit's `reach` is a number of its own, and not its orders.
    is_unit = all(isinstance(each, dict) and "at" in each for each in versions)
    return is_unit or (None not in kinds and kinds[0] == kinds[1] == kinds[2])


def _is_list_of_entries(value: object) -> bool:
    """Whether it is a list, or one that is left out as empty. A pair of numbers is one value."""
    return value is None or (isinstance(value, list) and not any(type(n) is int for n in value))


def _name_of(entry: object, index: int) -> str:
    """What to call an entry of a list: by its name, or its class and cell, or else its number."""
    given = entry if isinstance(entry, dict) else {}
    if name := given.get("name"):
        return " / ".join(name.values()) if isinstance(name, dict) else str(name)
    return f"{given['class']} {given['at']}" if "class" in given else str(index + 1)


def _keyed(base: list[Any], entries: list[Any]) -> dict[Any, Any]:
    """The entries by their index in ``base``. A new one gets the same key in either version."""
    origins, copies, keyed = counterparts(base, entries), Counter[str](), dict[Hashable, Any]()
    for index, entry in enumerate(entries):
        copies[repr(entry)] += index not in origins
        keyed[origins.get(index, (repr(entry), copies[repr(entry)]))] = entry
    return keyed


def counterparts(base: Sequence[object], entries: Sequence[object]) -> dict[int, int]:
    """For the index of each entry that is not new, the index of the one in ``base`` that it was.

    A wrong pair would put an edit into the wrong entry, so this asks for more likeness than
    ``entries.origins_of``, whose pairs only decide where comments stay.
    """
    origins = {at: at for at, (a, b) in enumerate(zip(base, entries, strict=False)) if a == b}
    unclaimed = defaultdict(list)
    for at in reversed(range(len(base))):
        if at not in origins:
            unclaimed[repr(base[at])].append(at)
    for at, entry in enumerate(entries):
        if at not in origins and (same := unclaimed[repr(entry)]):
            origins[at] = same.pop()
    gone = {at: set(_values_in(base[at])) for at in sorted(sum(unclaimed.values(), list[int]()))}
    new = {at: set(_values_in(entry)) for at, entry in enumerate(entries) if at not in origins}
    pairs, left = [], list(gone)
    for rank, at in enumerate(new):
        for was in left[max(0, rank - _NEAR) : rank + _NEAR]:
            likeness = _likeness(gone[was], new[at])
            if likeness > 0.5 or (at == was and len(base) == len(entries)):
                pairs.append((-likeness, abs(at - was), at, was))
    for *_, at, was in sorted(pairs):
        if at not in origins and gone.pop(was, None) is not None:
            origins[at] = was
    return origins


def _likeness(one: set[tuple[Where, str]], other: set[tuple[Where, str]]) -> float:
    """The share of the smaller entry's values that both have; and 1 more for a common name."""
    shared = one & other
    is_namesake = any(where[:1] == ("name",) for where, _ in shared)
    return len(shared) / max(1, min(len(one), len(other))) + is_namesake


def _values_in(data: object, where: Where = ()) -> Iterator[tuple[Where, str]]:
    """Yield each single value after the keys that lead to it."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _values_in(value, (*where, str(key)))
    elif isinstance(data, list) and _is_list_of_entries(data):
        for entry in data:
            yield from _values_in(entry, where)
    elif data != "":
        yield where, repr(data)


def distance(one: Document, other: Document) -> int:
    """How many single values and cells differ between two versions."""
    rows = zip_longest(one.get("tiles", ()), other.get("tiles", ()), fillvalue="")
    cells = sum(a != b for pair in rows if pair[0] != pair[1] for a, b in zip_longest(*pair))
    first, second = (Counter(_values_in(each | {"tiles": []})) for each in (one, other))
    return cells + max((first - second).total(), (second - first).total())


def _touches_cells(base: Document, changed: Document) -> bool:
    """Whether a version has other ground than ``base``, or puts anything on another cell."""
    return changed["tiles"] != base["tiles"] or bool(_cells_in(changed) - _cells_in(base))


def _cells_in(data: object) -> Counter[Cell]:
    if isinstance(data, list) and not _is_list_of_entries(data):
        return Counter([(data[0], data[1])])
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key != "reach" or "class" not in data]
    cells = Counter[Cell]()
    for part in data if isinstance(data, list) else ():
        cells.update(_cells_in(part))
    return cells


def _seems_shifted(old: list[str], new: list[str]) -> bool:
    """Whether rows or columns were typed in, or taken out, anywhere but at the right or bottom."""
    is_resized = (len(old), len(old[0])) != (len(new), len(new[0]))
    return is_resized and any(a[: len(b)] != b[: len(a)] for a, b in zip(old, new, strict=False))
