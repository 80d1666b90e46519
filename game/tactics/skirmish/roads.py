"""Roads, laid as a builder would: straight where they can be, and over water where it is narrow."""

from collections.abc import Sequence
from functools import cache, partial
from heapq import heappop, heappush
from itertools import pairwise

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent, distance, in_half_cells

from .plan import Way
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

# What it costs to build on each kind of ground.
_EFFORT = {
    ROAD: 3, FORT: 3, PAVING: 4, PLAIN: 5, SAND: 6, FOREST: 5, MARSH: 6, HILL: 6,
    MOUNTAIN: 9, WATER: 12, WALL: 12, FORD: 12, VILLAGE: 12,
}  # fmt: skip
_BEND = 2
_ALONGSIDE = 4  # another road, water, or the edge of the map
_ASTRAY = 3
_LAST_RESORT = 200
_BARRIERS = WATER + WALL  # a bridge or a gate goes straight through
_PAVED = PLAIN + SAND + FOREST + MARSH + HILL + MOUNTAIN + WATER
_DRY = PLAIN + SAND + FOREST + MARSH + HILL + ROAD + FORT + PAVING


def lay_road(sketch: Sketch, keeps: Sequence[Cell], way: Way) -> None:
    for start, goal in pairwise([keeps[0], *_stops(sketch, way), keeps[1]]):
        road = _easiest(sketch, start, goal)
        sketch.paint(road, PAVING, WALL)
        sketch.paint(road, ROAD, _PAVED)
    _drop_dead_ends(sketch)


def open_trail(sketch: Sketch, way: Way) -> None:
    for start, goal in pairwise(_stops(sketch, way)):
        trail = _easiest(sketch, start, goal)
        sketch.paint(trail, FORD, WATER)
        sketch.paint(trail, PLAIN, FOREST + MOUNTAIN + HILL)


def lead_off_the_map(sketch: Sketch, keep: Cell) -> None:
    """Paint a road from a keep to the edge, one cell away, so that it comes from somewhere."""
    x, y = keep
    sketch.paint([(0 if x == 1 else x + 1, y)], ROAD)


def _stops(sketch: Sketch, way: Way) -> list[Cell]:
    return [sketch.nearest(point, sketch.cells_of(_DRY)) for point in way]


def _easiest(sketch: Sketch, start: Cell, goal: Cell) -> list[Cell]:
    """The easiest line for a road, by A*. Bends cost effort, so a state has a heading too."""
    effort_on = cache(partial(_effort, sketch, start, goal))
    guess_from = cache(lambda cell: _EFFORT[ROAD] * distance(sketch.shape, cell, goal))
    queue, seen = [(0, 0, -1, [start])], set()
    while True:
        _, effort, heading, route = heappop(queue)
        here = route[-1]
        if here == goal:
            return route
        if (here, heading) in seen:
            continue
        seen.add((here, heading))
        bend = _LAST_RESORT if sketch.ground[here] in _BARRIERS else _BEND
        for way, near in enumerate(adjacent(sketch.shape, here)):
            if near in sketch.ground and (near, way) not in seen:
                total = effort + effort_on(near) + (0 if heading in (way, -1) else bend)
                if sketch.ground[near] in _BARRIERS and not _is_head_on(sketch, here, near):
                    total += _LAST_RESORT
                heappush(queue, (total + guess_from(near), total, way, [*route, near]))


def _effort(sketch: Sketch, start: Cell, goal: Cell, cell: Cell) -> int:
    """The effort of building on a cell. Straying costs, or a road would go round a box's sides."""
    symbol, (x, y) = sketch.ground[cell], cell
    if symbol == ROAD:
        return _EFFORT[ROAD]
    is_at_edge = not (0 < x < sketch.width - 1 and 0 < y < sketch.height - 1)
    astray = abs(_leftward(start, goal, cell)) // max(1, distance("square", start, goal))
    is_on_bank = symbol != WATER and sketch.touching(cell, WATER) > 1
    crowding = sketch.touching(cell, ROAD) + is_at_edge + is_on_bank
    return _EFFORT[symbol] + _ALONGSIDE * crowding + _ASTRAY * astray


def _is_head_on(sketch: Sketch, start: Cell, into: Cell) -> bool:
    """Whether that step has the water, or the wall, on both hands: a bridge, and not a dam."""
    alike = [c for c in sketch.neighbours[into] if sketch.ground[c] == sketch.ground[into]]
    place = partial(in_half_cells, sketch.shape)
    hands = [_leftward(place(start), place(into), place(cell)) for cell in alike]
    return min(hands, default=0) < 0 < max(hands, default=0)


def _leftward(start: Cell, goal: Cell, cell: Cell) -> int:
    """A number that is positive left of the line from start to goal, and negative right of it."""
    (x, y), (to_x, to_y) = start, goal
    return (to_y - y) * (cell[0] - x) - (to_x - x) * (cell[1] - y)


def _drop_dead_ends(sketch: Sketch) -> None:
    """Remove the dead ends left by roads that went to a stop and turned back."""
    joins = ROAD + FORT + PAVING
    while ends := [cell for cell in sketch.cells_of(ROAD) if sketch.touching(cell, joins) < 2]:
        sketch.paint(ends, PLAIN, ROAD)
