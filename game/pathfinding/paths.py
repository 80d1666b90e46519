"""The cheapest path to a goal, or to the nearest of several, by the search that suits the grid.

All the searches find the same cost, and ``astar`` alone would do. The others are quicker::

    . . # . .      one cost everywhere                  ``lines`` and ``jumps``
    . f f . ^      a few costs, on a small map          ``rings``
    anything else                                       ``astar``
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import islice, pairwise

from .astar import a_star, guesser
from .geometry import Cell, CellLike
from .grid import Grid
from .inputs import as_cell, as_cells
from .jumps import can_jump, jump_search
from .lines import cells_along, direct_way, straightened
from .query import Query, as_limit, checked_grid
from .rings import rings_as_masks
from .trace import trace_back

_SHORT = 24  # steps: a path this short is not worth making the tables for jumps
_SMALL_MAP, _FEW_COSTS = 16_000, 8  # beyond either, rings take longer than A*


@dataclass(frozen=True)
class Path:
    """``cells`` runs from the start to the goal, both included; the start costs nothing."""

    cells: list[Cell]
    cost: int


def find_path(
    grid: Grid,
    start: CellLike,
    goal: CellLike,
    *,
    blocked: Iterable[CellLike] = (),
    stops: Iterable[CellLike] = (),
    max_cost: int | None = None,
    beside: bool = False,
) -> Path | None:
    """The cheapest path from ``start`` to ``goal``, or ``None``.

    It never enters ``blocked``, goes on from ``stops``, or costs more than ``max_cost``. With
    ``beside`` it ends on a neighbour of the goal, which may then be a wall or a blocked cell.

    >>> find_path(Grid([[1, 9, 1], [1, 1, 1]]), (0, 0), (2, 0))
    Path(cells=[(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)], cost=4)
    """
    starts = {checked_grid(grid)._number(start, "start")}
    query = Query(grid, starts, as_limit(max_cost), blocked, stops)
    return _cheapest(query, _ends(query, [as_cell(goal, "goal")], beside))


def find_nearest(
    grid: Grid,
    start: CellLike,
    goals: Iterable[CellLike],
    *,
    blocked: Iterable[CellLike] = (),
    stops: Iterable[CellLike] = (),
    max_cost: int | None = None,
    beside: bool = False,
) -> Path | None:
    """The cheapest path to any of ``goals``, or ``None``. The keywords are ``find_path``'s.

    >>> find_nearest(Grid([[1, 9, 1, 1, 1, 1]]), (2, 0), [(0, 0), (5, 0)])
    Path(cells=[(2, 0), (3, 0), (4, 0), (5, 0)], cost=3)
    """
    starts = {checked_grid(grid)._number(start, "start")}
    query = Query(grid, starts, as_limit(max_cost), blocked, stops)
    return _cheapest(query, _ends(query, as_cells(goals, "goals"), beside))


def _ends(query: Query, goals: list[Cell], beside: bool) -> set[int]:
    """The cells on which the path may end."""
    grid = query.grid
    ends = [grid._number(goal, "goal") for goal in goals]
    if beside:
        ends = [grid._whole.number(near) for goal in goals for near in grid.neighbours(goal)]
    return {end for end in ends if query.can_enter(end) or end in query.starts}


def _cheapest(query: Query, ends: set[int]) -> Path | None:
    grid, [start] = query.grid, query.starts
    if not ends:
        return None
    if start in ends:
        return Path([grid._whole.cell(start)], 0)
    if len(ends) == 1 and can_jump(grid):
        return _by_jumps(query, *ends)
    has_four_neighbours = grid.shape == "square" and grid.steps is None
    if has_four_neighbours and grid._whole.size <= _SMALL_MAP and len(grid._kinds) <= _FEW_COSTS:
        return _by_rings(query, ends)
    return _by_a_star(query, ends)


def _by_a_star(query: Query, ends: Collection[int]) -> Path | None:
    end, spent = a_star(query, ends)
    if end is None:
        return None
    cells = trace_back(query, end, spent[end], lambda near, cost: 0 <= cost == spent.get(near))
    return Path(cells, spent[end])


def _by_rings(query: Query, ends: Collection[int]) -> Path | None:
    whole = query.grid._whole
    wanted, most_rings = whole.mask(whole, ends), 3 * (whole.stride + whole.rows)
    rings: defaultdict[int, int] = defaultdict(int)
    for spent, ring in islice(rings_as_masks(query, whole), most_rings):
        rings[spent] = ring
        if met := ring & wanted:
            end = met.bit_length() - 1
            cells = trace_back(query, end, spent, lambda near, cost: rings[cost] >> near & 1)
            return Path(cells, spent)
    return _by_a_star(query, ends) if len(rings) == most_rings else None  # a maze


def _by_jumps(query: Query, goal: int) -> Path | None:
    """A path by jumps, which know only the walls; or by A*, if something else is in its way."""
    grid, [start] = query.grid, query.starts
    cost, least = grid._kinds[0], guesser(grid, [goal])(start)
    short = _SHORT * cost * grid._lengths[0]
    if least > query.limit:
        return None
    if (bend := direct_way(grid, start, goal)) is not None:
        path = Path(cells_along(grid, [start, bend, goal]), least)
    elif least <= short // 2 and (nearby := _by_a_star(query.limited_to(short), [goal])):
        return nearby
    elif found := jump_search(grid, start, goal, query.limit // cost):
        path = Path(cells_along(grid, straightened(grid, found[0])), found[1] * cost)
    else:
        return None
    return _by_a_star(query, [goal]) if _is_in_the_way(query, path.cells) else path


def _is_in_the_way(query: Query, cells: list[Cell]) -> bool:
    """Whether a blocked cell or a stop spoils a path on a square grid."""
    if not query.blocked and not query.stops:
        return False
    number = query.grid._whole.number
    corners = [c for (x, y), (u, v) in pairwise(cells) for c in [(x, v), (u, y)]]
    return not (
        query.blocked.isdisjoint(map(number, cells + corners))
        and query.stops.isdisjoint(map(number, cells[:-1]))
    )
