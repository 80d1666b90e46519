"""Everything that a map puts on a cell. All of it is found, moved and removed in one way."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, Literal, NamedTuple

from game.pathfinding import Cell
from game.tactics.model.scenario import Scenario

from .conditions import with_each_condition
from .units import without_mentions

Kind = Literal["unit", "arrival", "change", "trigger", "orders", "flag", "place"]
Address = tuple[Any, ...]  # the fields and indexes that lead from a scenario to a part of it

# The fields under which there are cells. The innermost that has a kind says what the piece is.
_FIELDS: dict[str, Kind | None] = {
    "units": "unit",
    "places": "place",
    "events": None,
    "arrive": "arrival",
    "change": "change",
    "when": "trigger",
    **dict.fromkeys(("goal", "lose", "medals"), "flag"),
    **dict.fromkeys(("at", "cell", "cells", "parts", "to")),
    "orders": "orders",
}


class Piece(NamedTuple):
    kind: Kind
    address: Address  # of its cell, such as ("events", 2, "arrive", 0, "at")
    cell: Cell

    @property
    def event(self) -> int | None:
        """The index of the event that it is a part of, if any."""
        return self.address[1] if self.address[0] == "events" else None

    def owner(self, scenario: Scenario, steps_up: int = 1) -> Any:
        """The unit, change, goal or the like that names its cell; or what holds that in turn."""
        part: Any = scenario
        for step in self.address[:-steps_up]:
            part = part[step] if isinstance(step, int) else getattr(part, step)
        return part


def pieces_in(scenario: Scenario) -> Iterator[Piece]:
    return _pieces_in(scenario, (), "unit")


def _pieces_in(part: Any, address: Address, kind: Kind) -> Iterator[Piece]:
    if not isinstance(part, tuple):
        for name in _fields_with_cells(part.__class__):
            yield from _pieces_in(getattr(part, name), (*address, name), _FIELDS[name] or kind)
    elif part and isinstance(part[0], int):
        yield Piece(kind, address, part)
    else:
        for index, each in enumerate(part):
            yield from _pieces_in(each, (*address, index), kind)


@cache
def _fields_with_cells(kind: type) -> list[str]:
    return [name for name in _FIELDS if name in getattr(kind, "__dataclass_fields__", ())]


def with_pieces_on(scenario: Scenario, cells: Mapping[Piece, Cell]) -> Scenario:
    """The scenario with pieces on other cells. The caller sees to it that they can be there."""
    moved: Scenario = _with_parts(scenario, {piece.address: cell for piece, cell in cells.items()})
    return moved


def without_pieces(scenario: Scenario, pieces: Collection[Piece]) -> Scenario:
    """The scenario without them, and without the goals that name a unit among them.

    Orders and goals go with their cell, and an event with the only cell that sets it off.
    """
    flags = {id(piece.owner(scenario)) for piece in pieces if piece.kind == "flag"}
    gone = (_what_goes_with(scenario, piece) for piece in pieces if piece.kind != "flag")
    after = _with_parts(scenario, dict.fromkeys(gone))
    return without_mentions(with_each_condition(after, lambda c: None if id(c) in flags else c))


def _what_goes_with(scenario: Scenario, piece: Piece) -> Address:
    if piece.kind == "trigger":
        return piece.address if len(piece.owner(scenario)) > 1 else piece.address[:2]
    return piece.address[:-2] if "to" in piece.address else piece.address[:-1]


def _with_parts(whole: Any, new: Mapping[Address, object]) -> Any:
    """``whole`` with other values at some addresses inside it. None takes an item out of a list."""
    if () in new:
        return new[()]
    inner = defaultdict[Any, dict[Address, object]](dict)
    for address, value in new.items():
        inner[address[0]][address[1:]] = value
    if not isinstance(whole, tuple):
        return replace(whole, **{k: _with_parts(getattr(whole, k), v) for k, v in inner.items()})
    items = (_with_parts(each, inner[at]) if at in inner else each for at, each in enumerate(whole))
    return tuple(each for each in items if each is not None)
