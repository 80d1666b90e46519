"""Which cells a unit can strike or heal from which.

These three are one rule: for one pair of cells, for one target, and for a whole range. A property
test holds them to each other. Elsewhere a unit's greatest reach serves only to rule out far cells.
"""

from collections.abc import Iterable

from game.pathfinding import Cell, CellSet, Reach
from game.pathfinding.geometry import around, distance

from .terrain import Field

Distances = tuple[int, int]  # the least and the greatest, as in a class's `reach`


def in_reach(field: Field, reach: Distances, standing: Cell, target: Cell) -> bool:
    return reach[0] <= distance(field.shape, standing, target) <= reach[1]


def cells_to_strike_from(field: Field, reach: Distances, target: Cell) -> list[Cell]:
    """The cells from which ``target`` is in reach, by row and column. Some may be off the field."""
    return around(field.shape, target, *reach)


def cells_in_reach(
    field: Field, reach: Distances, walkable: Reach, without: Iterable[Cell] = ()
) -> CellSet:
    """The cells of the field that are in reach from a movement range, less some of its cells."""
    return walkable.within(*reach, without=without)
