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
    # Numbers are quicker to look up than pairs. A blocked rim spares every test for the edge.
    stride = grid.width + 1
    rim = bytes(stride)
    costs = bytearray(b"\0").join([rim, *grid._rows, rim])

    def number(cell: Cell) -> int:
        return (cell[1] + 1) * stride + cell[0] + 1

    for cell in blocked:
        if cell in grid:
            costs[number(cell)] = 0
    spent = _search(grid, costs, start, number(start), goal)
    if number(goal) not in spent:
        return None
    # `number` spelled out: tracing asks about so many cells that the call would show.
    cells = trace_back(grid, start, goal, lambda c: spent.get((c[1] + 1) * stride + c[0] + 1))
    return Path(cells, spent[number(goal)])


def _search(grid: Grid, costs: bytearray, start: Cell, first: int, goal: Cell) -> dict[int, int]:
    """The cheapest known cost of each cell met on the way to the goal, by the cell's number."""
    shape, cheapest, (goal_x, goal_y) = grid.shape, grid._cheapest, goal
    steps = [[(dy * (grid.width + 1) + dx, dx, dy) for dx, dy in row] for row in STEPS[shape]]
    spent = {first: 0}
    # A stack of cells for each estimate of the whole cost. Taking the newest cell first runs
    # straight at the goal over open ground, where very many cells tie.
    estimates = [cheapest * distance(shape, start, goal)]
    stacks = {estimates[0]: [(first, *start, 0)]}
    while estimates:
        stack = stacks[estimates[0]]
        while stack:
            here, x, y, so_far = stack.pop()
            if x == goal_x and y == goal_y:
                return spent
            if so_far > spent[here]:
                continue  # a cheaper way here was found after this one
            for step, dx, dy in steps[y & 1]:
                near = here + step
                total = so_far + costs[near]
                if total == so_far or (near in spent and spent[near] <= total):
                    continue
                spent[near] = total
                near_x, near_y = x + dx, y + dy
                if shape == "square":  # `distance`, without the cost of a call
                    estimate = total + cheapest * (abs(near_x - goal_x) + abs(near_y - goal_y))
                else:
                    estimate = total + cheapest * distance(shape, (near_x, near_y), goal)
                if estimate not in stacks:
                    stacks[estimate] = []
                    heappush(estimates, estimate)
                stacks[estimate].append((near, near_x, near_y, total))
        del stacks[heappop(estimates)]
    return spent
