"""From the cost of reaching each cell back to a path that looks natural.

A cheapest path can have come into a cell only from a neighbour that was cheaper to reach by
exactly the cell's own cost. There are often many such paths. To find the one with the fewest
turns, walk backwards from the goal in straight legs: first to every cell that one leg can
reach, then two legs, and so on, until a leg arrives at the origin::

    O - - +        O + . .
    . . . |   not  . + + .
    . . . G        . . + G
"""

from collections.abc import Callable, Collection, Iterator

from .geometry import STEPS, Cell, step
from .grid import Grid


def trace_back(
    grid: Grid,
    origin: Cell,
    goal: Cell,
    spent: Callable[[Cell], int | None],
    stops: Collection[Cell] = (),
) -> list[Cell]:
    """A cheapest path from ``origin`` to ``goal``, given what was ``spent`` to reach each cell."""
    steps, rows = STEPS[grid.shape], grid._rows
    walked: set[tuple[Cell, int]] = set()

    def leg(cell: Cell, direction: int) -> Iterator[Cell]:
        so_far = spent(cell) or 0
        while cell != origin and (cell, direction) not in walked:
            walked.add((cell, direction))
            x, y = cell
            dx, dy = steps[y & 1][direction]
            cell, so_far = (x + dx, y + dy), so_far - rows[y][x]
            if spent(cell) != so_far or (cell in stops and cell != origin):
                return
            yield cell

    leg_into: dict[Cell, tuple[Cell, int]] = {}  # cell -> (where its leg began, direction)
    corners = [goal]
    for corner in corners:  # grows as we go, so that paths of fewer legs come first
        if origin in leg_into:
            break
        for direction in range(len(steps[0])):
            for cell in () if (corner, direction) in walked else leg(corner, direction):
                if cell not in leg_into:
                    leg_into[cell] = corner, direction
                    corners.append(cell)

    path = [origin]
    while path[-1] != goal:
        cell, direction = leg_into[path[-1]]
        backwards = []
        while cell != path[-1]:
            backwards.append(cell)
            cell = step(grid.shape, cell, direction)
        path += reversed(backwards)
    return path
