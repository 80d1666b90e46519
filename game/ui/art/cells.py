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


def cell_size(shape: Shape, size: int) -> tuple[int, int]:
    """The width and height of a picture that holds a cell ``size`` pixels wide."""
    return (size, size) if shape == "square" else (size + 2, 2 * math.ceil(size * _TIP) + 2)


def cell_pen(shape: Shape, size: int, margin: int = 0, edge: Color = WHITE) -> Pen:
    """A pen whose picture holds a cell ``size`` pixels wide, and some pixels all round."""
    width, height = cell_size(shape, size)
    return Pen(size, (width + 2 * margin, height + 2 * margin), edge=edge)


@cached
def solid_cell(shape: Shape, size: int, color: Color) -> Surface:
    """A cell in one colour, a little too large, so that no backdrop shows between hexes."""
    pen = cell_pen(shape, size, edge=color)
    pen.patch(color, CORNERS[shape])
    pen.stroke(color, [*CORNERS[shape], CORNERS[shape][0]], 1.6 / size)
    return pen.picture()


def cut_to_cell(picture: Surface, shape: Shape, size: int) -> Surface:
    """The picture cut to the outline of a hex. A square's picture is returned as it is."""
    if shape == "square":
        return picture
    cut = solid_cell(shape, size, (255, 255, 255)).copy()
    cut.blit(picture, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return cut


def linked(shape: Shape, bits: int) -> list[int]:
    """The sides, or the corners, whose bits are set."""
    return [index for index in range(len(CORNERS[shape])) if bits >> index & 1]


def neighbours(shape: Shape, sides: int) -> list[Point]:
    return [across(shape, index) for index in linked(shape, sides)]


def corner_fills(shape: Shape, corners: int) -> list[list[Point]]:
    """For each of those corners, the polygon between the middles of the cells that meet there."""
    return [
        [(0, 0), across(shape, index), (2 * x, 2 * y), across(shape, index + 1)]
        for index in linked(shape, corners)
        for x, y in [side(shape, index)[1]]
    ]
