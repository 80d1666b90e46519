"""What is drawn over cells.

Each kind differs by shape as well as by colour, and has a light part and a dark one, so that it
shows on snow and at night. Most are lines, which leave the ground its own colour.
"""

import math
from typing import Literal, assert_never

import pygame
from pygame import Rect, Surface

from game.pathfinding import Shape
from game.tactics.model.teams import Team
from game.ui.toolkit.fonts import lettering, outlined
from game.ui.toolkit.pen import Pen, arc, between, scaled, star
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import (
    GOLD,
    GOOD,
    INK,
    WHITE,
    Color,
    Point,
    darker,
    faded,
    lighter,
    mix,
    rgb,
)

from .cells import CORNERS, cell_pen, linked, side
from .palette import STRIKE

THREAT = rgb("#e0243c")
PINNED = rgb("#a238e0")
RANGE: dict[Team, Color] = {"blue": rgb("#38a6ff"), "red": rgb("#ff6250")}
ROOMY = 36  # pixels to a cell, from which it has room for both a number and a skull
_SKULL = 0.095  # cells

Pattern = Literal[
    "none",
    "solid",
    "ring",
    "dotted",
    "lethal",
    "swords",
    "halt",
    "frame",
    "stripes",
    "backstripes",
]


@cached
def tint(
    shape: Shape, size: int, color: Color, pattern: Pattern, is_faint: bool = False
) -> Surface:
    """The face of one marked cell."""
    if is_faint:
        face = tint(shape, size, color, pattern).copy()
        face.fill((255, 255, 255, 135), special_flags=pygame.BLEND_RGBA_MULT)
        return face
    pen = cell_pen(shape, size, edge=color)
    match pattern:
        case "solid" | "ring":  # the latter is for a cell with a ringed number
            _tile(pen, shape, size, color, lighter(color, 0.75 if pattern == "solid" else 1))
        case "dotted":
            for x, y in scaled(CORNERS[shape], 0.74):
                pen.dot(faded(INK, 0.5), x, y, 0.025 + 0.7 / size)
                pen.dot(lighter(color, 0.7), x, y, 0.025)
        case "lethal":
            _tile(pen, shape, size, color, lighter(color, 0.6))
            _skull(pen, *((0.27, -0.26) if shape == "square" else (0.24, -0.25)), _SKULL + 2 / size)
        case "swords":
            _sword(pen, size, color)
        case "halt":  # a stop sign, behind the number
            radius = _numeral_height(size) / size * 0.72
            for shade, grow in ((INK, 1.3 / size), (color, 0)):
                pen.patch(shade, _octagon(radius + grow))
        case "frame":
            inset = scaled(CORNERS[shape], 0.74)
            pen.stroke(faded(INK, 0.8), [*inset, inset[0]], 0.085)
            pen.stroke(color, [*inset, inset[0]], 0.045)
        case "stripes" | "backstripes":
            return _stripes(shape, size, color, 1 if pattern == "stripes" else -1)
        case "none":
            pass
        case _:
            assert_never(pattern)
    return pen.picture()


def _tile(pen: Pen, shape: Shape, size: int, rim: Color, middle: Color) -> None:
    """Draw a glowing rim round a pale middle. Blue all over would turn sand and dry grass grey."""
    outer, line = 1 - max(2 / size, 0.06), max(3 / size, 0.06)
    pen.patch(faded(rim, 0.97), scaled(CORNERS[shape], outer))
    for step in range(4):
        color = faded(mix(rim, middle, step / 3), 0.42 - 0.085 * step)
        pen.patch(color, scaled(CORNERS[shape], outer - line - 0.055 * step))


def _stripes(shape: Shape, size: int, color: Color, way: int) -> Surface:
    """A cell of stripes, slanted to suit the grid, so that they run on into the next cell."""
    pen, count = cell_pen(shape, size, edge=color), 2 if size < 44 else 3
    slant, width = way * (1 if shape == "square" else 1 / math.sqrt(3)), max(1.3 / size, 0.024)
    for shade, shift in ((faded(lighter(color, 0.8), 0.6), width * 1.2), (faded(color, 0.62), 0)):
        for i in range(-2 * count, 2 * count + 1):
            x = (i + 0.5) / count + shift
            pen.stroke(shade, [(x + slant, -1), (x - slant, 1)], width)
    stripes = pen.picture()
    if shape == "hex":
        inside = cell_pen(shape, size)
        inside.patch((255, 255, 255), CORNERS[shape])
        stripes.blit(inside.picture(), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return stripes


def _octagon(radius: float) -> list[Point]:
    angles = (math.pi * (i + 0.5) / 4 for i in range(8))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def _sword(pen: Pen, size: int, color: Color) -> None:
    """Draw a single sword: two crossed ones would say that the cell is blocked."""
    blade, guard = [(-0.11, 0.11), (0.11, -0.11)], [(-0.105, 0.005), (-0.005, 0.105)]
    grown = 1 + 6 / size
    for shade, grow in ((darker(color, 0.75), 1.7 / size), (color, 0)):
        pen.stroke(shade, scaled(blade, grown), 0.045 + grow)
        pen.stroke(shade, scaled(guard, grown), 0.035 + grow)
    pen.stroke(lighter(color, 0.75), scaled([(-0.025, 0.025), blade[1]], grown), 0.04)


def _skull(pen: Pen, x: float, y: float, radius: float) -> None:
    for shade, r in ((INK, radius * 1.2), (WHITE, radius)):
        pen.dot(shade, x, y - radius * 0.12, r)
        jaw, low = r - radius * 0.45, y + r + radius * 0.15
        pen.patch(shade, [(x - jaw, y), (x + jaw, y), (x + jaw, low), (x - jaw, low)])
    for way in (-1, 1):
        pen.dot(INK, x + way * radius * 0.42, y, radius * 0.3)
        tooth = x + way * radius * 0.2
        pen.stroke(INK, [(tooth, y + radius * 0.8), (tooth, y + radius * 1.2)], radius * 0.13)


@cached
def skull(size: int) -> Surface:
    pen = Pen(size, (size, size))
    _skull(pen, 0, 0, 0.36)
    return pen.picture()


@cached
def border(
    shape: Shape, size: int, sides: int, color: Color, width: float, is_dashed: bool = False
) -> Surface:
    """Lines along some sides of a cell; ``width`` is in pixels."""
    pen = cell_pen(shape, size, math.ceil(width), color)
    spans = [(0, 0.08), (0.36, 0.64), (0.92, 1)] if is_dashed else [(0, 1)]
    for index in linked(shape, sides):
        for span in spans:
            line = [between(*side(shape, index), share) for share in span]
            pen.stroke(color, line, width / size)
    return pen.picture()


def _numeral_height(size: int) -> int:
    """A number's height. It takes a smaller share of a large cell, to leave the terrain in view."""
    return max(9, round(5 + size * 0.22))


@cached
def numeral(text: str, size: int, on_ring: bool, font: str) -> Surface:
    height = round(_numeral_height(size) * (1 if len(text) < 3 else 0.8))
    if not on_ring or size < 16:
        return outlined(text, height, WHITE, darker(INK), font)
    return bead(text, round(size * 0.85), faded(INK, 0.55), WHITE, font)


@cached
def bead(text: str, size: int, color: Color, rim: Color, font: str) -> Surface:
    """A number on a disc, which reads over an arrow or a figure."""
    height = _numeral_height(size)
    digits = lettering(text, round(height * (0.9 if len(text) < 3 else 0.7)), WHITE, True, font)
    across = max(round(height * 1.25), digits.get_width() + 5) // 2 * 2 + 2
    pen = Pen(across, (across + 2, across + 2))
    pen.dot(rim, 0, 0, 0.5)
    pen.dot(color, 0, 0, 0.5 - max(1.2 / across, 0.06))
    picture, ink = pen.picture(), digits.get_bounding_rect()
    picture.blit(digits, Rect(0, 0, *ink.size).move([(across + 3 - n) // 2 for n in ink.size]), ink)
    return picture


@cached
def dot(diameter: int, color: Color) -> Surface:
    pen = Pen(diameter, (diameter + 4, diameter + 4), ink=1.1 / diameter)
    pen.circle(color, 0, 0, 0.5)
    return pen.picture()


@cached
def cursor(shape: Shape, size: int, color: Color = WHITE) -> Surface:
    """Brackets on the corners of a cell."""
    pen = cell_pen(shape, size, 4, INK)
    corners = scaled(CORNERS[shape], 0.95)
    for shade, width in ((INK, 0.05 + 2.5 / size), (color, 0.05 + 0.5 / size)):
        for index, corner in enumerate(corners):
            first = between(corner, corners[index - 1], 0.24)
            last = between(corner, corners[(index + 1) % len(corners)], 0.24)
            pen.stroke(shade, [first, corner, last], width)
    return pen.picture()


Badge = Literal["attack", "heal", "barred", "goal", "pin", "warning", "redone"]


@cached
def badge(kind: Badge, size: int) -> Surface:
    """A sign that stands over a whole cell."""
    pen = Pen(size, (size // 10 * 2 + size + 8,) * 2, ink=max(0.02, 0.8 / size))
    if kind == "attack":  # in front of the figure, and open at the bottom for its health
        pen.line(STRIKE, arc(0, -0.02, 0.49, 0.49, 158, 382), 0.06)
        for x, y in ((1, 0), (-1, 0), (0, -1)):
            tip = [(0.37, 0), (0.53, -0.085), (0.53, 0.085)]
            pen.polygon(WHITE, [(x * u - y * v, y * u + x * v - 0.02) for u, v in tip])
    elif kind == "barred":
        pen.circle(darker(THREAT, 0.15), 0, 0, 0.2)
        pen.stroke(WHITE, [(-0.1, 0), (0.1, 0)], 0.075)
    elif kind == "heal":
        pen.line(GOOD, arc(0, -0.02, 0.49, 0.49, 158, 382), 0.06)
        plus = [(-1, -3), (1, -3), (1, -1), (3, -1), (3, 1), (1, 1), (1, 3), (-1, 3), (-1, 1)]
        pen.polygon(GOOD, scaled([*plus, (-3, 1), (-3, -1), (-1, -1)], 0.05, 0.3, -0.3))
    elif kind == "redone":  # an arrow going round again
        pen.circle(darker(STRIKE, 0.3), 0.29, -0.29, 0.19)
        pen.stroke(WHITE, arc(0.29, -0.29, 0.1, 0.1, 20, 280), 0.045)
        pen.patch(WHITE, [(0.29, -0.46), (0.4, -0.385), (0.29, -0.31)])
    elif kind == "goal":
        pen.line(WHITE, [(-0.34, 0.3), (-0.34, -0.44)], 0.04)
        pen.polygon(
            GOLD, [(-0.31, -0.44), (0.14, -0.44), (0.03, -0.3), (0.14, -0.16), (-0.31, -0.16)]
        )
        pen.patch(INK, star(-0.14, -0.295, 0.1, 0.042, 5))
    else:
        pen.polygon(
            GOLD if kind == "warning" else PINNED, [(0.3, -0.48), (0.48, -0.16), (0.12, -0.16)]
        )
        mark = INK if kind == "warning" else WHITE
        pen.stroke(mark, [(0.3, -0.37), (0.3, -0.29)], 0.04)
        pen.dot(mark, 0.3, -0.215, 0.023)
    return pen.picture()
