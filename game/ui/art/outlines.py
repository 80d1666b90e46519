"""The outline of a patch of cells, as much of it as can be seen from one cell.

It is made corner by corner. Three hexes or four squares meet at a corner, and the outline curves
past it from the middle of one side to the middle of another. Every cell at that corner works out
the same curve, so their pictures meet.

    A | B        A is in the patch. Its outline runs from the middle of the side A|B, past the
    --+--        corner, to the middle of the side A|C.
    C | D
"""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.pathfinding import Shape
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import Color, Point

from .cells import CORNERS, HEX_PITCH, across, cell_pen, side

_SIDES: dict[Shape, list[Point]] = {
    shape: [across(shape, index) for index in range(len(corners))]
    for shape, corners in CORNERS.items()
}
# The middles of a cell and of all that touch it: itself, those across its sides, the diagonals.
AROUND: dict[Shape, list[Point]] = {
    "square": [(0, 0), *_SIDES["square"], (1, -1), (1, 1), (-1, 1), (-1, -1)],
    "hex": [(0, 0), *_SIDES["hex"]],
}
# Which of those meet at the corner at the end of each side, in order round it.
MEETING: dict[Shape, list[tuple[int, ...]]] = {
    "square": [(0, 1 + i, 5 + i, 1 + (i + 1) % 4) for i in range(4)],
    "hex": [(0, 1 + i, 1 + (i + 1) % 6) for i in range(6)],
}
_STEPS = 8  # to a curve

Patch = tuple[int, ...]  # for each corner, a bit for each cell there that is in the patch


class Band(NamedTuple):
    """A patch in one colour, grown by some part of a cell and then shifted."""

    color: Color
    grow: float = 0
    shift: Point = (0, 0)
    is_straight: bool = False


def patch_of(shape: Shape, inside: list[bool], near: list[bool] | None = None) -> Patch:
    """Both lists follow ``AROUND``. A corner with no cell that is ``near`` is left out."""
    return tuple(
        sum(inside[cell] << bit for bit, cell in enumerate(cells))
        if near is None or any(near[cell] for cell in cells)
        else 0
        for cells in MEETING[shape]
    )


@cached
def bands(shape: Shape, size: int, is_odd: bool, *layers: tuple[Patch, Band]) -> Surface:
    """Each band replaces those before it, even where it is translucent."""
    pen = cell_pen(shape, size, edge=layers[0][1].color)
    for patch, band in layers:
        for corner, bits in enumerate(patch):
            for outline in _outlines(shape, corner, bits, is_odd, *band[1:]) if bits else ():
                pen.patch(band.color, outline)
    return pen.picture()


@lru_cache(maxsize=8192)
def _outlines(
    shape: Shape, corner: int, bits: int, is_odd: bool, grow: float, shift: Point, is_straight: bool
) -> list[list[Point]]:
    middles = [AROUND[shape][cell] for cell in MEETING[shape][corner]]
    count, outlines = len(middles), []
    if bits == (1 << count) - 1:
        outlines.append(middles)
    for first in range(count):
        if bits >> first & 1 and not bits >> (first - 1) % count & 1:
            length = next(n for n in range(count) if not bits >> (first + n) % count & 1)
            before, *run, after = (middles[(first + n) % count] for n in range(-1, length + 1))
            turn = _turn(side(shape, corner)[1], (run[-1], after), (run[0], before), grow)
            outlines.append(run + (turn if is_straight else _rounded(shape, *turn)))
    if not is_straight:
        outlines = [[_wavering(shape, is_odd, *point) for point in each] for each in outlines]
    return [[(x + shift[0], y + shift[1]) for x, y in each] for each in outlines]


def _turn(
    corner: Point, start: tuple[Point, Point], end: tuple[Point, Point], grow: float
) -> list[Point]:
    """From one side by the corner to another. Each is given as the cells inside and outside it."""
    (ax, ay), (bx, by) = ((out[0] - x, out[1] - y) for (x, y), out in (start, end))
    mitre, reach = grow / (1 + ax * bx + ay * by), 0.5 + grow
    return [
        (start[0][0] + ax * reach, start[0][1] + ay * reach),
        (corner[0] + (ax + bx) * mitre, corner[1] + (ay + by) * mitre),
        (end[0][0] + bx * reach, end[0][1] + by * reach),
    ]


def _rounded(shape: Shape, start: Point, corner: Point, end: Point) -> list[Point]:
    """A Bezier curve. On squares it keeps nearer the corner, or a lone cell would be a disc."""
    pull, curve = 2.6 if shape == "square" else 1.6, []
    for step in range(_STEPS + 1):
        t = step / _STEPS
        a, b, c = (1 - t) ** 2, pull * t * (1 - t), t**2
        x, y = ((a * start[i] + b * corner[i] + c * end[i]) / (a + b + c) for i in (0, 1))
        curve.append((x, y))
    return curve


def _wavering(shape: Shape, is_odd: bool, x: float, y: float) -> Point:
    """Pushed by waves that repeat with the grid, so that no shore is ruled."""
    if shape == "hex":
        u, v = math.tau * (x - y / HEX_PITCH / 2), math.tau * y / HEX_PITCH
        return x + 0.016 * math.sin(2 * v + u), y + 0.016 * math.sin(2 * u + 1)
    u, v = math.pi * (x + is_odd), math.pi * y
    return (
        x + 0.04 * math.sin(u + v + 1) + 0.016 * math.sin(u + 3 * v),
        y + 0.04 * math.sin(u - v + 2) + 0.016 * math.sin(3 * u + v + 1),
    )
