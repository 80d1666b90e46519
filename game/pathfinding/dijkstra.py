"""Read this first: how far a unit can go, by Dijkstra's method, with nothing added for speed.

Entering a cell costs points. Keep a queue of the ways found so far, and always take the cheapest.
Every other way has cost at least as much already, so the first one taken into a cell is the best.
Note the points left there, and add a way to each neighbour that they can pay for::

    costs        points left, of 4, once the ways are taken that cost up to...
                 1              2              3              4
    1 3 1 1      4 . . .        4 . . .        4 1 . .        4 1 0 .
    1 1 # 1      3 . # .        3 2 # .        3 2 # .        3 2 # .
    1 1 1 1      . . . .        2 . . .        2 1 . .        2 1 0 .

The way onto the 3 is found at once, but waits in the queue until all cheaper ways are taken.

>>> grid = Grid([[1, 3, 1, 1], [1, 1, None, 1], [1, 1, 1, 1]])
>>> plain_range(grid, (0, 0), 4)
{(0, 0): 4, (0, 1): 3, (0, 2): 2, (1, 1): 2, (1, 0): 1, (1, 2): 1, (2, 0): 0, (2, 2): 0}

A ``blocked`` cell, such as an enemy's, is a wall. A cell in ``stops``, such as one beside an
enemy, can be entered but not left. The origin is neither.

>>> plain_range(grid, (0, 0), 4, blocked={(1, 0)}, stops={(0, 1)})
{(0, 0): 4, (0, 1): 3}

``movement_range`` gives the same answer sooner, and checks its arguments.
"""

from collections.abc import Collection
from heapq import heappop, heappush

from .geometry import Cell
from .grid import Grid

Cells = Collection[Cell]


def plain_range(
    grid: Grid, origin: Cell, points: int, blocked: Cells = (), stops: Cells = ()
) -> dict[Cell, int]:
    """Return the points left on arriving at each cell in range."""
    grid = grid.with_costs({cell: None for cell in blocked if cell in grid and cell != origin})
    left: dict[Cell, int] = {}
    queue = [(0, origin)]  # each way: what it has cost, and the cell where it ends
    while queue:
        spent, cell = heappop(queue)  # the cheapest
        if cell in left:
            continue  # another way got here first
        left[cell] = points - spent
        if cell in stops and cell != origin:
            continue
        for near in grid.neighbours(cell):
            cost = grid.step_cost(cell, near)  # None at a wall
            if cost is not None and cost <= left[cell]:
                heappush(queue, (spent + cost, near))
    return left
