"""Whether a sketch is worth fighting on. One that is not is thrown away."""

from collections.abc import Callable, Sequence

from game.pathfinding import Cell, DistanceMap, Grid, distance_map, find_path
from game.pathfinding.geometry import distance

from .sketch import (
    FORD,
    FOREST,
    FORT,
    HILL,
    MARSH,
    MOUNTAIN,
    PAVING,
    PLAIN,
    ROAD,
    SAND,
    VILLAGE,
    WALL,
    WATER,
    Sketch,
)

# On foot. A guard cannot climb a mountain, so no way over one counts.
_MARCH = {
    **dict.fromkeys((PLAIN, ROAD, FORT, VILLAGE, SAND, PAVING), 1),
    **dict.fromkeys((FOREST, FORD), 2),
    **dict.fromkeys((HILL, MARSH), 3),
    **dict.fromkeys((MOUNTAIN, WATER, WALL)),
}
_WORTH = {FOREST: 1, HILL: 1, VILLAGE: 4, FORT: 4}
_AT_HOME = 4  # steps from a keep, where all ways meet
_LONGEST_DETOUR = 1.5  # times the best way
_CONTESTED = 1  # a lead of no more than this is nobody's
_FRONT = 12  # cells where one army's march is at most this much longer than the other's


def is_worth_fighting_on(sketch: Sketch, keeps: Sequence[Cell]) -> bool:
    grid = Grid.from_text(sketch.rows, _MARCH, sketch.shape)
    blue, red = (distance_map(grid, [keep]) for keep in keeps)
    return keeps[1] in blue and _is_even(sketch, blue, red) and _has_two_ways(sketch, grid, keeps)


def _has_two_ways(sketch: Sketch, grid: Grid, keeps: Sequence[Cell]) -> bool:
    """Wherever the best way is barred, by a line of defenders, another is not much longer."""
    best = find_path(grid, *keeps)
    assert best is not None
    longest = int(best.cost * _LONGEST_DETOUR)
    return all(
        find_path(grid, *keeps, blocked=sketch.near(cell, 1), max_cost=longest)
        for cell in best.cells
        if min(distance(sketch.shape, cell, keep) for keep in keeps) > _AT_HOME
    )


def _is_even(sketch: Sketch, blue: DistanceMap, red: DistanceMap) -> bool:
    """Each army is first to about as much ground and cover, and to as many houses."""
    leads = {cell: red[cell] - blue[cell] for cell in blue}  # how much sooner blue is there
    front = [cell for cell, lead in leads.items() if abs(lead) <= _FRONT]
    houses = sketch.cells_of(VILLAGE + FORT)

    def claims(cells: Sequence[Cell], worth: Callable[[Cell], int]) -> tuple[int, int]:
        blues = sum(worth(cell) for cell in cells if leads[cell] > _CONTESTED)
        return blues, sum(worth(cell) for cell in cells if leads[cell] < -_CONTESTED)

    return (
        all(house in leads for house in houses)
        and _are_close(*claims(list(leads), lambda _: 1), 0.15)
        and _are_close(*claims(front, lambda cell: _WORTH.get(sketch.ground[cell], 0)), 0.25)
        and _are_close(*claims(houses, lambda _: 1), 0)
    )


def _are_close(first: int, second: int, share: float) -> bool:
    return abs(first - second) <= share * max(first, second)
