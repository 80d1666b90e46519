"""Whether a sketch is worth fighting on. One that is not is thrown away."""

from collections.abc import Mapping, Sequence

from game.pathfinding import Cell, Grid, distance_map, find_path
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
_DETOUR = 1.5  # at most, times the best way
_CONTESTED = 1  # a lead of no more than this is nobody's
_FRONT = 12  # cells where one army's march is at most this much longer than the other's


def has_two_ways(sketch: Sketch, keeps: Sequence[Cell]) -> bool:
    """Whether, wherever defenders bar the best way, there is another that is not much longer."""
    grid = _on_foot(sketch)
    best = find_path(grid, *keeps)
    return best is not None and all(
        find_path(grid, *keeps, blocked=sketch.near(cell, 1), max_cost=int(best.cost * _DETOUR))
        for cell in best.cells
        if min(distance(sketch.shape, cell, keep) for keep in keeps) > _AT_HOME
    )


def unevenness(sketch: Sketch, keeps: Sequence[Cell]) -> float:
    """How unfair the land is, from 0, where each army is first to as much good ground, to 1."""
    grid = _on_foot(sketch)
    blue, red = (distance_map(grid, [keep]) for keep in keeps)
    leads = {cell: red[cell] - blue[cell] for cell in blue if cell in red}  # blue's, in points
    front = [cell for cell, lead in leads.items() if abs(lead) <= _FRONT]

    def gap(worths: Mapping[Cell, int]) -> float:
        blues = sum(worth for cell, worth in worths.items() if leads[cell] > _CONTESTED)
        reds = sum(worth for cell, worth in worths.items() if leads[cell] < -_CONTESTED)
        return abs(blues - reds) / max(blues, reds, 1)

    return max(
        gap(dict.fromkeys(leads, 1)),
        gap({cell: _WORTH.get(sketch.ground[cell], 0) for cell in front}),
        gap({cell: sketch.ground[cell] in VILLAGE + FORT for cell in leads}),
    )


def _on_foot(sketch: Sketch) -> Grid:
    return Grid.from_text(sketch.rows, _MARCH, sketch.shape)
