"""The cheapest path to a goal, or to the nearest of several, by the search that suits the grid.

All the searches find the same cost, and ``astar`` alone would do. The others are quicker::

    . . # # .      one cost, with walls in long runs    ``lines`` and ``jumps``
    . f # . ^      a few costs, rubble, or hexes        ``window``
    anything else                                       ``astar``
"""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass

from .astar import a_star, guesser
from .geometry import Cell, CellLike
from .grid import Grid
from .inputs import as_cell, as_cells
from .jumps import can_jump, has_few_jump_points, jump_search
from .lines import cells_along, direct_way
from .query import GaveUpError, Query, as_limit, checked_grid
from .trace import Found, fewest_turns, straight_on
from .window import RingSearch, rings_suit

_SHORT = 24  # steps: a path this short is not worth making the tables for jumps
_SMALL_MAP = 16_000  # cells
_FEWEST_TURNS_UP_TO = {4: 16_000, 6: 2_000, 8: 0}  # cells: more neighbours make more ties to try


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
    least = guesser(grid, ends)(start)
    if least > query.limit or _are_in_a_pocket(query, ends, least):
        return None
    if len(ends) == 1 and can_jump(grid):
        [goal] = ends
        return _on_level_ground(query, goal, least)
    return _on_any_ground(query, ends, least)


def _are_in_a_pocket(query: Query, ends: set[int], least: int) -> bool:
    """Whether the ends lie in a small pocket. From the start, only a whole search would tell."""
    grid = query.grid
    if grid._whole.size <= _SMALL_MAP:
        return False  # a whole search is quick
    most = 20 + least // grid._cheapest_step // 2  # few, beside what any search would take
    pocket, waiting = set(ends), list(ends)
    while waiting and len(pocket) < most:
        here = waiting.pop()
        for step, _, corners in grid._moves[here // grid._whole.stride & 1]:
            near = here + step
            if near in pocket or (corners and not query.can_pass(here, corners)):
                continue
            if near in query.starts:
                return False
            if query.can_enter(near) and near not in query.stops:
                pocket.add(near)
                waiting.append(near)
    return not waiting


def _on_level_ground(query: Query, goal: int, least: int) -> Path | None:
    """A path to one goal, on a grid that jumps can serve."""
    grid, [start] = query.grid, query.starts
    costs = query.walled_costs() if query.blocked else grid._costs
    short = _SHORT * grid._cheapest_step
    if (bend := direct_way(grid, costs, start, goal)) is not None:
        path = Path(cells_along(grid, [start, bend, goal]), least)
    elif least <= short // 2 and (nearby := a_star(query.limited_to(short), [goal])):
        return _traced(query, nearby)
    else:
        if rings_suit(grid) and not has_few_jump_points(grid):
            with suppress(GaveUpError):
                return _by_rings(query, [goal], least)
        if not (found := jump_search(query, costs, goal)):
            return None
        path = Path(cells_along(grid, found[0]), found[1])
    if query.stops and not query.stops.isdisjoint(map(grid._whole.number, path.cells[:-1])):
        return _on_any_ground(query, [goal], least)
    return path


def _on_any_ground(query: Query, ends: Collection[int], least: int) -> Path | None:
    """A path by rings; or by A*, where they do not suit the grid or give up."""
    if rings_suit(query.grid):
        with suppress(GaveUpError):
            return _by_rings(query, ends, least)
    return _traced(query, a_star(query, ends))


def _by_rings(query: Query, ends: Collection[int], least: int) -> Path | None:
    """Over open ground A* runs straight to the goal. Where rings are dear, it has a try first."""
    rings, step = RingSearch(query, ends, least), query.grid._cheapest_step
    straight_run = 3 * least // step + 50  # the cells that it meets with nothing in its way
    if (most_cells := min(rings.price() // 8, 4 * straight_run)) > straight_run:
        nearly_straight = query.limited_to(least + least // 64 + 2 * step)
        with suppress(GaveUpError):
            if found := a_star(nearly_straight, ends, most_cells):
                return _traced(query, found)
    return _traced(query, rings.run())


def _traced(query: Query, found: Found | None) -> Path | None:
    """The path to what was found: on a small map of mixed ground, with the fewest turns."""
    if found is None:
        return None
    grid = query.grid
    is_small = grid._whole.size <= _FEWEST_TURNS_UP_TO[len(grid._moves[0])]
    trace = fewest_turns if is_small and len(grid._kinds) > 1 else straight_on
    return Path(trace(query, found), found.cost)
