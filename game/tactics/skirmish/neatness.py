"""Whether the roads of a sketch are such as someone would have built."""

from itertools import combinations, product

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent, distance, step

from .sketch import FORD, FORT, ROAD, WATER, Sketch

_LONGEST_CROSSING = 3
_BETWEEN_CROSSINGS = 3  # steps, at the least


def has_neat_roads(sketch: Sketch) -> bool:
    crossings = _crossings(sketch)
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


def _crossings(sketch: Sketch) -> list[list[Cell]]:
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
