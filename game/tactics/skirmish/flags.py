"""Where the three flags stand, so that neither army has the shorter march to them.

One is as far from blue's keep as from red's. The other two are a pair: what one is to blue, the
other is to red. All stand in the open, so that nobody can hold one from cover.

    . . . . B . . . .
    + . . . . A . . +      A is level; B leans to blue as far as C leans to red
    . . . . . . C . .
"""

from collections.abc import Sequence
from itertools import combinations, product

from game.pathfinding import Cell, distance_map
from game.pathfinding.geometry import distance

from .checks import on_foot
from .sketch import FORD, MOUNTAIN, PAVING, PLAIN, ROAD, SAND, WALL, WATER, Sketch

_OPEN = PLAIN + ROAD + SAND + PAVING
_BARRIERS = WATER + FORD + MOUNTAIN + WALL
_LEAST_WAYS_IN = 3  # so that no flag is on a bridge, where one unit could keep off an army
_LEAN = range(2, 7)  # points by which one army is the nearer to a flag of the pair
_SLACK = 1  # points by which two marches may differ, and still count as equal
_LEAST_GAP, _USUAL_GAP = 4, 5  # steps between flags


def place_flags(sketch: Sketch, keeps: Sequence[Cell]) -> tuple[Cell, ...] | None:
    """The cells of the flags, from top to bottom; or None if the land has no fair places."""
    blue, red = (distance_map(on_foot(sketch), [keep]) for keep in keeps)
    sites = [c for c in sketch.cells_of(_OPEN) if c in blue and c in red and _is_roomy(sketch, c)]
    level = [cell for cell in sites if abs(red[cell] - blue[cell]) <= _SLACK]
    blues = [cell for cell in sites if red[cell] - blue[cell] in _LEAN]
    reds = [cell for cell in sites if blue[cell] - red[cell] in _LEAN]
    pairs = [
        (one, other)
        for one, other in product(blues, reds)
        if max(abs(blue[one] - red[other]), abs(red[one] - blue[other])) <= _SLACK
    ]

    def gaps(flags: Sequence[Cell]) -> list[int]:
        return sorted(distance(sketch.shape, *two) for two in combinations(flags, 2))

    def unfitness(flags: Sequence[Cell]) -> int:
        """Less for flags that are evenly reached, soon reached, and spread without being lost."""
        blues_march, reds_march = (sum(way[cell] for cell in flags) for way in (blue, red))
        near, middling, far = gaps(flags)
        spread = abs(near - _USUAL_GAP) + abs(middling - _USUAL_GAP) + abs(far - 2 * _USUAL_GAP)
        return 8 * abs(blues_march - reds_march) + blues_march + reds_march + 3 * spread

    choices = ((cell, *pair) for cell, pair in product(level, pairs))
    best = min((each for each in choices if gaps(each)[0] >= _LEAST_GAP), key=unfitness, default=())
    return tuple(sorted(best, key=lambda cell: cell[::-1])) or None


def _is_roomy(sketch: Sketch, cell: Cell) -> bool:
    x, y = cell
    ways_in = len(sketch.neighbours[cell]) - sketch.touching(cell, _BARRIERS)
    is_midway = sketch.width < 3 * x + 2 <= 2 * sketch.width + 1
    return is_midway and 0 < y < sketch.height - 1 and ways_in >= _LEAST_WAYS_IN
