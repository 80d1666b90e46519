"""The outline of a patch of cells, as much of it as can be seen from one cell.

It is made corner by corner. Three hexes or four squares meet at a corner, and the outline curves
past it from the middle of one side to the middle of another. Every cell at that corner works out
the same curve, so their pictures meet.

    A | B        A is in the patch. Its outline runs from the middle of the side A|B, past the
    --+--        corner, to the middle of the side A|C.
    C | D
"""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.pathfinding import Shape
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import Color, Point

from .cells import HEX_PITCH, cell_size, neighbours, side

# The middles of a cell and of all that touch it: itself, those across its sides, the diagonals.
AROUND: dict[Shape, list[Point]] = {
    "square": [(0, 0), *neighbours("square", 0b1111), (1, -1), (1, 1), (-1, 1), (-1, -1)],
    "hex": [(0, 0), *neighbours("hex", 0b111111)],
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


class _Vertex(NamedTuple):
    """A point of an outline, and the way that it moves as the patch grows."""

    x: float
    y: float
    dx: float = 0
    dy: float = 0


def patch_of(shape: Shape, inside: Sequence[bool], near: Sequence[bool] | None = None) -> Patch:
    """The patch of the ``inside`` cells, less any corner that has no ``near`` cell.

    Both list the cells in the order of ``AROUND``.
    """
    return tuple(
        sum(inside[cell] << bit for bit, cell in enumerate(cells))
        if near is None or any(near[cell] for cell in cells)
        else 0
        for cells in MEETING[shape]
    )


@cached
def bands(shape: Shape, size: int, is_odd: bool, *layers: tuple[Patch, Band]) -> Surface:
    """A cell's picture of those bands. Each replaces those before it, even if translucent."""
    (width, height), unit = cell_size(shape, size), 2 * size  # drawn double, for smooth edges
    large = Surface((2 * width, 2 * height), pygame.SRCALPHA)
    large.fill((*layers[0][1].color[:3], 0))
    for patch, (color, grow, shift, is_straight) in layers:
        left, top = width + shift[0] * unit, height + shift[1] * unit
        for corner, bits in enumerate(patch):
            for outline in _outlines(shape, corner, bits, is_odd, is_straight):
                points = [
                    (left + (x + dx * grow) * unit, top + (y + dy * grow) * unit)
                    for x, y, dx, dy in outline
                ]
                pygame.draw.polygon(large, color, points)
    return pygame.transform.smoothscale(large, (width, height))


@cache
def _outlines(
    shape: Shape, corner: int, bits: int, is_odd: bool, is_straight: bool
) -> list[list[_Vertex]]:
    """An outline for each run of the patch's cells: through their middles, back past the corner."""
    middles = [AROUND[shape][cell] for cell in MEETING[shape][corner]]
    count, outlines = len(middles), []
    if bits == (1 << count) - 1:
        outlines.append([_Vertex(*middle) for middle in middles])
    for first in range(count):
        if bits >> first & 1 and not bits >> (first - 1) % count & 1:
            length = next(n for n in range(count) if not bits >> (first + n) % count & 1)
            before, *run, after = (middles[(first + n) % count] for n in range(-1, length + 1))
            start, end = _between(run[-1], after), _between(run[0], before)
            mitre = 1 + start.dx * end.dx + start.dy * end.dy
            way = (start.dx + end.dx) / mitre, (start.dy + end.dy) / mitre
            turn = [start, _Vertex(*side(shape, corner)[1], *way), end]
            turn = turn if is_straight else _rounded(shape, turn)
            outlines.append([_Vertex(*middle) for middle in run] + turn)
    if is_straight:
        return outlines
    return [[_wavering(shape, is_odd, vertex) for vertex in each] for each in outlines]


def _between(inside: Point, outside: Point) -> _Vertex:
    (x, y), (x2, y2) = inside, outside
    return _Vertex((x + x2) / 2, (y + y2) / 2, x2 - x, y2 - y)


def _rounded(shape: Shape, turn: list[_Vertex]) -> list[_Vertex]:
    """A Bezier curve. On squares it keeps nearer the corner, or a lone cell would be a disc."""
    pull, curve = 2.6 if shape == "square" else 1.6, []
    for step in range(_STEPS + 1):
        t = step / _STEPS
        a, b, c = (1 - t) ** 2, pull * t * (1 - t), t**2
        parts = [(a * p + b * q + c * r) / (a + b + c) for p, q, r in zip(*turn, strict=True)]
        curve.append(_Vertex(*parts))
    return curve


def _wavering(shape: Shape, is_odd: bool, vertex: _Vertex) -> _Vertex:
    """The vertex, pushed by waves that repeat with the grid, so that no shore is straight."""
    x, y, dx, dy = vertex
    if shape == "hex":
        u, v = math.tau * (x - y / HEX_PITCH / 2), math.tau * y / HEX_PITCH
        return _Vertex(x + 0.016 * math.sin(2 * v + u), y + 0.016 * math.sin(2 * u + 1), dx, dy)
    u, v = math.pi * (x + is_odd), math.pi * y
    x += 0.04 * math.sin(u + v + 1) + 0.016 * math.sin(u + 3 * v)
    y += 0.04 * math.sin(u - v + 2) + 0.016 * math.sin(3 * u + v + 1)
    return _Vertex(x, y, dx, dy)
