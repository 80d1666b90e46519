"""The cheapest way between two cells, by A*.

Like the range search, A* takes cells cheapest first. But it adds to each cell's cost a guess at
what is still to pay: the steps to the goal over the cheapest ground there is. The guess is
never too high, so the first way found to the goal is a cheapest one, and cells that lead away
from the goal are seldom looked at::

    . . . . . . .      S start   G goal   # wall
    . o o o o o .      o cells that A* takes
    . S o # . G .
    . . . # . . .
"""

from collections.abc import Collection
from dataclasses import dataclass
from heapq import heappop, heappush

from .geometry import STEPS, Cell, distance
from .grid import Grid, checked_cell
from .trace import trace_back


@dataclass(frozen=True)
class Path:
    """``cells`` runs from the start to the goal, both included; the start costs nothing."""

    cells: list[Cell]
    cost: int


def find_path(
    grid: Grid, start: Cell, goal: Cell, *, blocked: Collection[Cell] = ()
) -> Path | None:
    """The cheapest path from ``start`` to ``goal`` that avoids ``blocked``, or ``None``.

    >>> find_path(Grid([[1, 9, 1], [1, 1, 1]]), (0, 0), (2, 0))
    Path(cells=[(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)], cost=4)
    """
    start = checked_cell(grid, start, "start")
    goal = checked_cell(grid, goal, "goal")
    blocked = frozenset(blocked)
    if goal != start and (grid.cost(goal) is None or goal in blocked):
        return None
    spent = _search(grid, start, goal, blocked)
    if goal not in spent:
        return None
    return Path(trace_back(grid, start, goal, spent.get), spent[goal])


def _search(grid: Grid, start: Cell, goal: Cell, blocked: frozenset[Cell]) -> dict[Cell, int]:
    """The cheapest known cost of each cell met on the way to the goal."""
    rows, shape, cheapest = grid._rows, grid.shape, grid._cheapest
    width, height, steps = grid.width, grid.height, STEPS[shape]
    spent = {start: 0}
    # A stack of cells for each estimate of the whole cost. Taking the newest cell first runs
    # straight at the goal over open ground, where very many cells tie.
    stacks = {0: [(start, 0)]}
    estimates = [0]
    while estimates:
        stack = stacks[estimates[0]]
        if not stack:
            del stacks[heappop(estimates)]
            continue
        cell, so_far = stack.pop()
        if cell == goal:
            break
        if so_far > spent[cell]:
            continue  # a cheaper way here was found after this one
        x, y = cell
        for dx, dy in steps[y & 1]:
            near = near_x, near_y = x + dx, y + dy
            if not (0 <= near_x < width and 0 <= near_y < height):
                continue
            total = so_far + rows[near_y][near_x]
            if total == so_far or spent.get(near, total + 1) <= total or near in blocked:
                continue
            spent[near] = total
            estimate = total + cheapest * distance(shape, near, goal)
            if estimate not in stacks:
                stacks[estimate] = []
                heappush(estimates, estimate)
            stacks[estimate].append((near, total))
    return spent
