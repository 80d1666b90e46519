"""What is drawn over cells.

Each kind differs by lightness or shape as well as by colour, so that it shows on snow, at night,
and in grey.
"""

import math
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.pathfinding import Shape
from game.ui.toolkit.fonts import lettering, outlined
from game.ui.toolkit.pen import Pen, arc, between, scaled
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
    rgb,
)

from .cells import CORNERS, cell_pen, linked, side
from .palette import STRIKE

THREAT, DART = rgb("#e0243c"), rgb("#ff4c58")
RANGE, HARMFUL, LETHAL = rgb("#70b8ff"), rgb("#1c4cd8"), rgb("#08067c")
UNCOUNTED = rgb("#3c4a64")  # a cell of a range whose risk is not known
_STRIPE, _CROSS_HATCH = rgb("#ff9c9c"), rgb("#d42850")

Pattern = Literal["solid", "faint", "harmful", "lethal", "danger"]
OPACITY: dict[Pattern, float] = {
    "solid": 0.46,
    "faint": 0.3,
    "harmful": 0.52,
    "lethal": 0.64,
    "danger": 0.15,
}


@cached
def tint(shape: Shape, size: int, color: Color, pattern: Pattern) -> Surface:
    """The face of one marked cell. A harmful one is striped, and a lethal one cross-hatched."""
    pen = cell_pen(shape, size, edge=color)
    pen.fill(faded(color, OPACITY[pattern]))
    if pattern == "harmful":
        _hatch(pen, shape, size, 1, faded(_STRIPE, 0.62))
    elif pattern == "lethal":
        for way in (1, -1):
            _hatch(pen, shape, size, way, faded(_CROSS_HATCH, 0.66))
    if pattern != "danger":  # the tint would hide the lines between the cells
        outline = [*CORNERS[shape], CORNERS[shape][0]]
        pen.stroke(faded(lighter(color, 0.4), OPACITY[pattern]), outline, max(1.5 / size, 0.035))
    return _within_cell(pen, shape, size)


@cached
def blue_light(shape: Shape, size: int) -> Surface:
    """Light to add under a blue tint, which alone would turn sand grey and grass teal."""
    pen = cell_pen(shape, size, edge=(0, 0, 0))
    pen.patch((0, 0, 80), CORNERS[shape])
    return pen.picture()


def _hatch(pen: Pen, shape: Shape, size: int, way: int, color: Color) -> None:
    """Draw thin lines, slanted to suit the grid, so that they run on into the next cell."""
    count = 2 if size < 28 else 3
    slant, width = way * (1 if shape == "square" else 1 / math.sqrt(3)), max(1.2 / size, 0.024)
    for i in range(-2 * count, 2 * count + 1):
        x = (i + 0.5) / count
        pen.stroke(color, [(x + slant, -1), (x - slant, 1)], width)


def _within_cell(pen: Pen, shape: Shape, size: int) -> Surface:
    """The picture of a pen that is as large as a cell, less all that lies outside the cell."""
    picture = pen.picture()
    if shape == "hex":
        picture.blit(_hex_stencil(size), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cached
def _hex_stencil(size: int) -> Surface:
    pen = cell_pen("hex", size, edge=(255, 255, 255))
    pen.patch((255, 255, 255), CORNERS["hex"])
    return pen.picture()


@cached
def danger_edge(shape: Shape, size: int, sides: int) -> Surface:
    """A line along some sides of a cell. It fades inwards, which tells what side is dangerous."""
    pen, line = cell_pen(shape, size, edge=THREAT), max(1.8 / size, 0.035)
    glow = [(faded(THREAT, 0.05 * step), line + 0.035 * (7 - step)) for step in range(1, 7)]
    for color, depth in (
        *glow,
        (lighter(THREAT, 0.65), line + 1.2 / size),
        (darker(THREAT, 0.12), line),
    ):
        for index in linked(shape, sides):
            pen.stroke(color, side(shape, index), 2 * depth)
    return _within_cell(pen, shape, size)


@cached
def frame(shape: Shape, size: int) -> Surface:
    """A white frame inside a cell."""
    pen, inset = cell_pen(shape, size), scaled(CORNERS[shape], 0.74)
    pen.stroke(faded(INK, 0.8), [*inset, inset[0]], 0.085)
    pen.stroke(WHITE, [*inset, inset[0]], 0.045)
    return pen.picture()


@cached
def skull(size: int) -> Surface:
    pen, radius = Pen(size, (size, size)), 0.36
    for shade, r in ((INK, radius * 1.2), (WHITE, radius)):
        pen.dot(shade, 0, -radius * 0.12, r)
        jaw, low = r - radius * 0.45, r + radius * 0.15
        pen.patch(shade, [(-jaw, 0), (jaw, 0), (jaw, low), (-jaw, low)])
    for way in (-1, 1):
        pen.dot(INK, way * radius * 0.42, 0, radius * 0.3)
        tooth = way * radius * 0.2
        pen.stroke(INK, [(tooth, radius * 0.8), (tooth, radius * 1.2)], radius * 0.13)
    return pen.picture()


@cached
def border(shape: Shape, size: int, sides: int, color: Color, width: float) -> Surface:
    """Lines along some sides of a cell; ``width`` is in pixels."""
    pen = cell_pen(shape, size, math.ceil(width), color)
    for index in linked(shape, sides):
        pen.stroke(color, side(shape, index), width / size)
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
def arrowhead(length: int, color: Color, degrees: int) -> Surface:
    """A small arrowhead, turned so many degrees clockwise from pointing right."""
    pen, turn = Pen(length, (length * 3 // 2 + 4,) * 2, ink=1.1 / length), math.radians(degrees)
    cos, sin = math.cos(turn), math.sin(turn)
    corners = [(0.55, 0), (-0.45, 0.5), (-0.2, 0), (-0.45, -0.5)]
    pen.polygon(color, [(x * cos - y * sin, x * sin + y * cos) for x, y in corners])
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


@cached
def sights(size: int, color: Color) -> Surface:
    """Cross-hairs round a cell on which a wound-up blow will land. They leave a figure in view."""
    pen = Pen(size, (size // 5 * 2 + size,) * 2)
    # Open at the foot, where a unit's health is.
    lines: list[list[Point]] = [arc(0, 0, 0.44, 0.44, 162, 378), [(0, -0.53), (0, -0.35)]]
    lines += [[(way * 0.53, 0), (way * 0.3, 0)] for way in (-1, 1)]
    for shade, width in ((INK, 0.085 + 2 / size), (WHITE, 0.085), (color, 0.05)):
        for line in lines:
            pen.stroke(shade, line, width)
    return pen.picture()


Badge = Literal["attack", "heal", "barred", "warning", "redone"]


@cached
def badge(kind: Badge, size: int) -> Surface:
    """A sign as large as a cell. The rings, for an attack or a heal, go behind a figure."""
    pen = Pen(size, (size // 10 * 2 + size + 8,) * 2, ink=max(0.02, 0.8 / size))
    if kind in ("attack", "heal"):
        color = STRIKE if kind == "attack" else GOOD
        pen.circle(color, 0, 0, 0.48)
        pen.dot(faded(lighter(color, 0.7), 0.85), 0, 0, 0.39)
    elif kind == "barred":
        pen.circle(darker(THREAT, 0.15), 0, 0, 0.2)
        pen.stroke(WHITE, [(-0.1, 0), (0.1, 0)], 0.075)
    elif kind == "redone":  # an arrow going round again
        pen.circle(darker(STRIKE, 0.3), 0.29, -0.29, 0.19)
        pen.stroke(WHITE, arc(0.29, -0.29, 0.1, 0.1, 20, 280), 0.045)
        pen.patch(WHITE, [(0.29, -0.46), (0.4, -0.385), (0.29, -0.31)])
    else:
        pen.polygon(GOLD, [(0.3, -0.48), (0.48, -0.16), (0.12, -0.16)])
        pen.stroke(INK, [(0.3, -0.37), (0.3, -0.29)], 0.04)
        pen.dot(INK, 0.3, -0.215, 0.023)
    return pen.picture()
