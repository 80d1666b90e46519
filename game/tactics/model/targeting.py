"""Which cells a unit can strike or heal from which.

A target must be within reach, and in sight. The first three functions are that one rule: for one
pair of cells, for one target, and for a whole range. A property test holds them to each other.
Elsewhere a unit's greatest reach serves only to rule out far cells.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from game.pathfinding import Cell, CellSet, Reach
from game.pathfinding.geometry import around, distance

from .sight import gaps_between
from .terrain import Field

Distances = tuple[int, int]  # the least and the greatest, as in a class's `reach`


def in_reach(field: Field, reach: Distances, standing: Cell, target: Cell) -> bool:
    is_near = reach[0] <= distance(field.shape, standing, target) <= reach[1]
    return is_near and not (field.blocks_shots and in_the_way(field, standing, target))


def cells_to_strike_from(
    field: Field, reach: Distances, target: Cell, among: Callable[[Cell], bool] | None = None
) -> list[Cell]:
    """The cells from which ``target`` is in reach, by row and column. Some may be off the field.

    ``among`` says which cells are wanted, and spares the others the slower test of sight.
    """
    cells = list(filter(among, around(field.shape, target, *reach)))
    if reach[1] > 1 and field.blocks_shots:
        return [cell for cell in cells if not in_the_way(field, target, cell)]
    return cells


def cells_in_reach(
    field: Field, reach: Distances, walkable: Reach, without: Iterable[Cell] = ()
) -> CellSet:
    """The cells of the field that are in reach from a movement range, less some of its cells."""
    if reach[1] > 1 and field.blocks_shots:
        return walkable.within(*reach) & _seen_from(field, reach, walkable.within(0, 0) - without)
    return walkable.within(*reach, without=without)


def in_the_way(field: Field, standing: Cell, target: Cell) -> list[Cell]:
    """The cell, or the two, that block the line between these cells; empty if the line is clear."""
    (x, y), walls = standing, field.shot_blockers
    for gap in gaps_between(field.shape, y % 2, target[0] - x, target[1] - y):
        if all(x + dx >= 0 and walls.get(y + dy, 0) >> x + dx & 1 for dx, dy in gap):
            return [(x + dx, y + dy) for dx, dy in gap]
    return []


def _seen_from(field: Field, reach: Distances, stands: CellSet) -> CellSet:
    """The cells in reach from any of ``stands``. A whole row, as bits, takes each shot at once."""
    seen, walls = defaultdict[int, int](int), field.shot_blockers
    for y, row in stands.rows.items():
        for x, to_y in around(field.shape, (0, y), *reach):
            shooters = row
            for gap in gaps_between(field.shape, y % 2, x, to_y - y):
                blocked = shooters
                for dx, dy in gap:
                    blocked &= _shifted(walls.get(y + dy, 0), -dx)
                shooters -= blocked
            seen[to_y] |= _shifted(shooters, x)
    return CellSet.from_rows(seen)


def _shifted(row: int, dx: int) -> int:
    return row << dx if dx >= 0 else row >> -dx
