"""Whether a sketch is fair, and its roads neat. One that is not is thrown away."""

from collections.abc import Mapping, Sequence
from itertools import combinations, product

from game.pathfinding import Cell, Grid, distance_map
from game.pathfinding.geometry import adjacent, distance, step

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
_CONTESTED = 1  # a lead of no more than this is nobody's
_FRONT = 12  # cells where one army's march is at most this much longer than the other's
_LONGEST_CROSSING = 3
_BETWEEN_CROSSINGS = 3  # steps, at the least


def unevenness(sketch: Sketch, keeps: Sequence[Cell]) -> float:
    """How unfair the land is, from 0, where each army is first to as much good ground, to 1."""
    grid = on_foot(sketch)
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


def on_foot(sketch: Sketch) -> Grid:
    return Grid.from_text(sketch.rows, _MARCH, sketch.shape)


def has_neat_roads(sketch: Sketch) -> bool:
    """Whether the roads are such as someone would have built."""
    crossings = crossings_of(sketch)
    return (
        not _run_side_by_side(sketch)
        and not (sketch.shape == "square" and _has_double_bridge(sketch))
        and all(_is_short_and_straight(sketch, crossing) for crossing in crossings)
        and all(
            distance(sketch.shape, here, there) >= _BETWEEN_CROSSINGS
            for one, another in combinations(crossings, 2)
            for here, there in product(one, another)
        )
    )


def _run_side_by_side(sketch: Sketch) -> bool:
    """Whether two roads run side by side, so that two cells have two neighbours in common."""
    roads = sketch.cells_of(ROAD + FORT)
    links = ([near for near in sketch.neighbours[cell] if near in roads] for cell in roads)
    pairs = [pair for cells in links for pair in combinations(sorted(cells), 2)]
    return len(set(pairs)) < len(pairs)


def _has_double_bridge(sketch: Sketch) -> bool:
    """Whether two cells of road lie between waters, which would be drawn as one wide bridge."""
    columns = ("".join(column) for column in zip(*sketch.rows, strict=True))
    lines = " ".join([*sketch.rows, *columns]).replace(FORD, WATER)
    return WATER + ROAD + ROAD + WATER in lines


def crossings_of(sketch: Sketch) -> list[list[Cell]]:
    """The cells of each bridge and ford."""
    left = sketch.cells_of(FORD) + [c for c in sketch.cells_of(ROAD) if _is_bridge(sketch, c)]
    crossings = []
    while left:
        crossing = [left.pop()]
        for cell in crossing:
            crossing += [near for near in sketch.neighbours[cell] if near in left]
            left = [each for each in left if each not in crossing]
        crossings.append(sorted(crossing, key=lambda cell: cell[::-1]))
    return crossings


def _is_bridge(sketch: Sketch, cell: Cell) -> bool:
    """Whether a road has water on both hands there, and so is drawn as a bridge."""
    wet = [near for near in sketch.neighbours[cell] if sketch.ground[near] in WATER + FORD]
    if sketch.shape == "hex":
        return any(distance("hex", a, b) > 1 for a, b in combinations(wet, 2))
    return any(a[0] == b[0] or a[1] == b[1] for a, b in combinations(wet, 2))


def _is_short_and_straight(sketch: Sketch, crossing: list[Cell]) -> bool:
    """Whether a crossing is short and straight, with a bank, or a bridge's road, at each end."""
    is_ford = sketch.ground[crossing[0]] == FORD

    def is_bank(cell: Cell) -> bool:
        symbol = sketch.ground.get(cell, WATER)
        return symbol != WATER if is_ford else symbol in ROAD + FORT

    def leads_from(bank: Cell) -> bool:
        way = adjacent(sketch.shape, bank).index(crossing[0])
        *over, beyond = (step(sketch.shape, cell, way) for cell in crossing)
        return over == crossing[1:] and is_bank(bank) and is_bank(beyond)

    banks = sketch.neighbours[crossing[0]]
    return len(crossing) <= _LONGEST_CROSSING and any(map(leads_from, banks))
