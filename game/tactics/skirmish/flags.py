"""Where the three flags stand, so that neither army has the shorter march to them.

One is as far from blue's keep as from red's. The other two are a pair: what one is to blue, the
other is to red. All stand in the open, so that nobody can hold one from cover. Where
water parts the armies, each bank has as many as the other, so the level flag is on a crossing.

    . . . . B . . . .
    + . . . . A . . +      A is level; B leans to blue as far as C leans to red
    . . . . . . C . .
"""

from collections.abc import Sequence
from itertools import chain, combinations, product

from game.pathfinding import Cell, distance_map
from game.pathfinding.geometry import distance

from .checks import crossings_of, on_foot
from .sketch import FORD, PAVING, PLAIN, ROAD, SAND, Sketch

_OPEN = PLAIN + ROAD + SAND + PAVING + FORD
_LEAN = range(2, 7)  # points by which one army is the nearer to a flag of the pair
_SLACK = 1  # points by which two marches may differ, and still count as equal
_LEAST_GAP, _USUAL_GAP = 4, 5  # steps between flags


def place_flags(sketch: Sketch, keeps: Sequence[Cell]) -> tuple[Cell, ...] | None:
    """The cells of the flags, from top to bottom; or None if the land has no fair places."""
    grid, crossings = on_foot(sketch), list(chain(*crossings_of(sketch)))
    blue, red = (distance_map(grid, [keep]) for keep in keeps)
    banks = [distance_map(grid, [keep], blocked=crossings) for keep in keeps]
    sites = [c for c in sketch.cells_of(_OPEN) if c in blue and c in red and _is_midway(sketch, c)]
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

    def is_fair(flags: Sequence[Cell]) -> bool:
        on_blues, on_reds = (sum(cell in bank for cell in flags) for bank in banks)
        return on_blues == on_reds and gaps(flags)[0] >= _LEAST_GAP

    def unfitness(flags: Sequence[Cell]) -> int:
        """Less for flags that are evenly reached, soon reached, and spread without being lost."""
        blues_march, reds_march = (sum(way[cell] for cell in flags) for way in (blue, red))
        near, middling, far = gaps(flags)
        spread = abs(near - _USUAL_GAP) + abs(middling - _USUAL_GAP) + abs(far - 2 * _USUAL_GAP)
        return 8 * abs(blues_march - reds_march) + blues_march + reds_march + 3 * spread

    choices = ((cell, *pair) for cell, pair in product(level, pairs))
    best = min(filter(is_fair, choices), key=unfitness, default=())
    return tuple(sorted(best, key=lambda cell: cell[::-1])) or None


def _is_midway(sketch: Sketch, cell: Cell) -> bool:
    """Whether the cell is in the middle third of the columns, and off the edge."""
    x, y = cell
    return sketch.width < 3 * x + 2 <= 2 * sketch.width + 1 and 0 < y < sketch.height - 1
