"""The outline of one cell, one unit wide with its middle at (0, 0)."""

import math

import pygame
from pygame import Surface

from game.pathfinding import Shape
from game.ui.toolkit.pen import Pen
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import WHITE, Color, Point

HEX_PITCH = math.sqrt(3) / 2  # from one row to the next
_TIP = HEX_PITCH * 2 / 3

# Clockwise. Side i runs from corner i to corner i + 1.
CORNERS: dict[Shape, list[Point]] = {
    "square": [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)],
    "hex": [
        *((0, -_TIP), (0.5, -_TIP / 2), (0.5, _TIP / 2)),
        *((0, _TIP), (-0.5, _TIP / 2), (-0.5, -_TIP / 2)),
    ],
}
# The direction, as pathfinding counts them, of the neighbour across each side.
SIDE_DIRECTIONS: dict[Shape, tuple[int, ...]] = {"square": (2, 1, 0, 3), "hex": (1, 3, 5, 4, 2, 0)}


def side(shape: Shape, index: int) -> tuple[Point, Point]:
    corners = CORNERS[shape]
    return corners[index % len(corners)], corners[(index + 1) % len(corners)]


def across(shape: Shape, index: int) -> Point:
    """The middle of the neighbour across a side."""
    a, b = side(shape, index)
    return a[0] + b[0], a[1] + b[1]


def cell_pen(shape: Shape, size: int, margin: int = 0, edge: Color = WHITE) -> Pen:
    """A pen whose picture holds a cell ``size`` pixels wide, and some pixels all round."""
    if shape == "square":
        return Pen(size, (size + 2 * margin,) * 2, edge=edge)
    height = 2 * math.ceil(size * _TIP)
    return Pen(size, (size + 2 + 2 * margin, height + 2 + 2 * margin), edge=edge)


@cached
def solid_cell(shape: Shape, size: int, color: Color) -> Surface:
    """A little too large, so that no backdrop shows between hexes."""
    pen = cell_pen(shape, size, edge=color)
    pen.patch(color, CORNERS[shape])
    pen.stroke(color, [*CORNERS[shape], CORNERS[shape][0]], 1.6 / size)
    return pen.picture()


def cut_to_cell(picture: Surface, shape: Shape, size: int) -> Surface:
    if shape == "hex":
        white = solid_cell(shape, size, (255, 255, 255))
        picture.blit(white, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
