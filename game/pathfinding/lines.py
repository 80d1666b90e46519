"""Paths as straight lines, on a square grid whose open cells all cost the same.

Such a path is given by its *waypoints*, with a straight line from each to the next. With nothing
in the way, two lines join any two cells as cheaply as can be: a *direct* way. Putting direct ways
in place of the staircases that a search leaves along a ragged wall makes a path look natural::

    S + . . .        S - - - +        and with         S . . . .
    # + + . .  --->  # . . . |        diagonals:       . + . . .
    # # + - G        # # . . G                         . . + - G
"""

from itertools import pairwise, repeat

from .geometry import Cell
from .grid import Grid
from .query import Costs


def direct_way(grid: Grid, costs: Costs, start: int, end: int) -> int | None:
    """Where a direct way between two cells bends; ``None`` if walls bar both such ways."""
    stride = grid._whole.stride
    dx, dy = end % stride - start % stride, end // stride - start // stride
    across, down = 1 if dx > 0 else -1, stride if dy > 0 else -stride
    if grid.steps is None:
        ways = [(start + dx, across, down), (end - dx, down, across)]
        for bend, first, second in reversed(ways) if dy < 0 < dx else ways:
            if (
                0 not in costs[bend:start:-first]  # backwards, to leave out the start
                and 0 not in costs[end:bend:-second]
            ):
                return bend
        return None
    straight = across if abs(dx) > abs(dy) else down
    slant = min(abs(dx), abs(dy)) * (across + down)
    if 0 not in costs[end : start + slant : -straight] and _has_room(
        costs, start, start + slant, across, down
    ):
        return start + slant
    if 0 not in costs[end - slant : start : -straight] and _has_room(
        costs, end - slant, end, across, down
    ):
        return end - slant
    return None


def _has_room(costs: Costs, start: int, end: int, across: int, down: int) -> bool:
    """Whether a diagonal line is open, and so are the corners that it passes."""
    step = across + down
    return not (
        0 in costs[end:start:-step]
        or 0 in costs[end - across : start - across : -step]
        or 0 in costs[end - down : start - down : -step]
    )


def straightened(grid: Grid, costs: Costs, seen: list[int]) -> list[int] | None:
    """The waypoints of a path along ``seen``; ``None`` if one has no direct way to the next.

    From each waypoint, go directly to the last cell in ``seen`` before one that is out of sight.
    """
    waypoints = [seen[0]]
    last, bend = seen[0], seen[0]
    for cell in seen[1:]:
        further = direct_way(grid, costs, waypoints[-1], cell)
        if further is None:
            waypoints += [bend, last]
            further = direct_way(grid, costs, last, cell)
            if further is None:
                return None
        last, bend = cell, further
    return [*waypoints, bend, last]


def cells_along(grid: Grid, waypoints: list[int]) -> list[Cell]:
    corners = grid._whole.cells(waypoints)
    cells: list[Cell] = []
    for (x, y), (to_x, to_y) in pairwise(corners):
        if x != to_x or y != to_y:
            xs = range(x, to_x, 1 if x < to_x else -1) or repeat(x)
            ys = range(y, to_y, 1 if y < to_y else -1) or repeat(y)
            cells += zip(xs, ys, strict=False)
    return [*cells, corners[-1]]
