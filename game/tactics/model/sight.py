"""The cells that a straight line between two cells' centres passes, on squares and on hexes.

A cell is the ground that is nearer to its centre than to any neighbour's. So each neighbour cuts
the line off at one end or the other, and what is left is the stretch that lies in the cell::

    A x o .      x  is crossed, and blocks by itself
    . o x B      o  are touched at one corner, and block only together
"""

from collections import defaultdict
from functools import lru_cache

from game.pathfinding import Cell, Shape
from game.pathfinding.geometry import adjacent, alignment

Gap = tuple[Cell, ...]  # one cell, or the two on either side of the line; shut if all of them block


@lru_cache(maxsize=4096)
def gaps_between(shape: Shape, row: int, dx: int, dy: int) -> list[Gap]:
    """The gaps on the line to a cell that far off, as steps from a cell in an even or an odd row.

    >>> gaps_between("square", 0, 2, 0), gaps_between("square", 0, 1, 1)
    ([((1, 0),)], [((0, 1), (1, 0))])
    """
    start, end = (0, row), (dx, row + dy)
    crossed, touched = [], defaultdict(list)
    cells = [start]
    for cell in cells:
        if not (stretch := _stretch_in(shape, cell, start, end)):
            continue
        cells += [near for near in adjacent(shape, cell) if near not in cells]
        first, last, is_on_edge = stretch
        step = cell[0], cell[1] - row
        if is_on_edge or first == last:
            touched[first, last].append(step)
        elif cell not in (start, end):
            crossed.append((step,))
    return [*crossed, *(tuple(pair) for pair in touched.values() if len(pair) == 2)]


def _stretch_in(
    shape: Shape, cell: Cell, start: Cell, end: Cell
) -> tuple[float, float, bool] | None:
    """Where the line enters and leaves a cell, from 0 to 1, and whether it runs along an edge."""
    first, last, is_on_edge = 0.0, 1.0, False
    for near in adjacent(shape, cell):
        outward = cell, near
        speed = 2 * alignment(shape, outward, (start, end))
        room = alignment(shape, outward, outward) - 2 * alignment(shape, outward, (cell, start))
        # Equal fractions of small whole numbers are equal floats, so no tolerance is needed.
        if speed > 0:
            last = min(last, room / speed)
        elif speed < 0:
            first = max(first, room / speed)
        elif room < 0:
            return None
        is_on_edge |= speed == room == 0
    return (first, last, is_on_edge) if first <= last else None
