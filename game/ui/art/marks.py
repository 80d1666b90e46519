"""What is drawn over cells. Each kind differs by pattern as well as by colour."""

import math
from typing import Literal

import pygame
from pygame import Surface

from game.pathfinding import Shape
from game.ui.toolkit.fonts import outlined
from game.ui.toolkit.pen import Pen, arc, scaled, smooth, star
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import GOLD, GOOD, INK, WHITE, Color, darker, faded, lighter

from .cells import CORNERS, across, cell_pen, side
from .palette import PINNED, STRIKE

Pattern = Literal["solid", "ring", "crosses", "frame", "stripes", "backstripes"]


@cached
def tint(shape: Shape, size: int, color: Color, pattern: Pattern) -> Surface:
    pen = cell_pen(shape, size, edge=color)
    face = scaled(CORNERS[shape], 1 - max(1 / size, 0.04))
    if pattern == "solid":
        pen.patch(faded(color, 0.42), face)
    elif pattern == "ring":
        pen.patch(faded(lighter(color, 0.5), 0.42), face)
        if size >= 16:
            radius = _numeral_height(size) / size * 0.5
            pen.dot(faded(darker(color, 0.45), 0.95), 0, 0, radius + 0.04)
            pen.dot(faded(WHITE, 0.9), 0, 0, radius)
    elif pattern == "crosses":
        pen.patch(faded(color, 0.33), face)
        for way in (-0.09, 0.09):
            pen.stroke(faded(darker(color, 0.5), 0.85), [(-0.09, way), (0.09, -way)], 0.05)
    elif pattern == "frame":
        inset = scaled(CORNERS[shape], 0.74)
        pen.stroke(faded(INK, 0.8), [*inset, inset[0]], 0.085)
        pen.stroke(color, [*inset, inset[0]], 0.045)
    else:
        pen.fill(faded(color, 0.13))
        # Three to a cell, and slanted to suit the grid, so that they run on into the next cell.
        slant = 1 if shape == "square" else 1 / math.sqrt(3)
        slant *= 1 if pattern == "stripes" else -1
        for i in range(-5, 6):
            pen.stroke(faded(color, 0.5), [(i / 3 + slant, -1), (i / 3 - slant, 1)], 0.045)
        stripes = pen.picture()
        if shape == "hex":
            inside = cell_pen(shape, size)
            inside.patch((255, 255, 255), CORNERS[shape])
            stripes.blit(inside.picture(), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        return stripes
    return pen.picture()


@cached
def border(shape: Shape, size: int, sides: int, color: Color, width: float) -> Surface:
    """Lines along some sides of a cell; ``width`` is in pixels."""
    pen = cell_pen(shape, size, math.ceil(width), color)
    for index in range(len(CORNERS[shape])):
        if sides >> index & 1:
            pen.stroke(color, side(shape, index), width / size)
    return pen.picture()


def _numeral_height(size: int) -> int:
    """On a large cell it takes a smaller share, and leaves the terrain in view."""
    return max(9, round(5 + size * 0.22))


@cached
def numeral(text: str, size: int, on_ring: bool, font: str) -> Surface:
    height = round(_numeral_height(size) * (1 if len(text) < 3 else 0.8))
    if on_ring:
        return outlined(text, round(height * 0.85), INK, faded(WHITE, 0), font)
    return outlined(text, height, WHITE, darker(INK), font)


@cached
def cursor(shape: Shape, size: int, color: Color = WHITE) -> Surface:
    """Brackets on the corners of a cell."""
    pen = cell_pen(shape, size, 4, INK)
    corners = scaled(CORNERS[shape], 0.95)
    for shade, width in ((INK, 0.05 + 2.5 / size), (color, 0.05 + 0.5 / size)):
        for index, (x, y) in enumerate(corners):
            ends = [corners[index - 1], corners[(index + 1) % len(corners)]]
            first, last = ((x + (ex - x) * 0.24, y + (ey - y) * 0.24) for ex, ey in ends)
            pen.stroke(shade, [first, (x, y), last], width)
    return pen.picture()


@cached
def arrow_piece(
    shape: Shape, size: int, came: int | None, goes: int | None, color: Color, is_rim: bool
) -> Surface:
    """The arrow within one cell, between two sides. Draw all the rims, then all the rest."""
    pen = cell_pen(shape, size, 2 + size // 8, INK if is_rim else color)
    shade, grow = (INK, max(0.06, 2 / size)) if is_rim else (color, 0)
    ends = scaled([across(shape, index) for index in (came, goes) if index is not None], 0.5)
    if len(ends) == 2:
        pen.stroke(shade, smooth([ends[0], (0, 0), ends[1]]), 0.17 + grow)
    elif goes is not None:
        pen.stroke(shade, [*scaled(ends, 0.6), *ends], 0.17 + grow)
    else:
        [(x, y)] = ends
        head = [(-x * 0.3, -y * 0.3), (x * 0.36 - y * 0.46, y * 0.36 + x * 0.46)]
        head.append((x * 0.36 + y * 0.46, y * 0.36 - x * 0.46))
        pen.stroke(shade, [(x, y), (x * 0.4, y * 0.4)], 0.17 + grow)
        pen.stroke(shade, [*head, head[0]], 0.03 + grow)
        pen.patch(shade, head)
    return pen.picture()


Badge = Literal["attack", "strike", "heal", "goal", "pin", "warning", "redone"]


@cached
def badge(kind: Badge, size: int) -> Surface:
    """A sign that stands over a whole cell."""
    pen = Pen(size, (size + 8, size + 8), ink=max(0.02, 0.8 / size))
    if kind == "attack":
        for start in (20, 110, 200, 290):
            pen.line(STRIKE, arc(0, 0, 0.42, 0.42, start, start + 50), 0.05)
        for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            pen.line(WHITE, [(x * 0.35, y * 0.35), (x * 0.47, y * 0.47)], 0.04)
    elif kind == "strike":  # in a crowd, the figures hide the crosshairs
        pen.circle(WHITE, 0.32, -0.32, 0.15)
        pen.dot(darker(STRIKE, 0.2), 0.32, -0.32, 0.115)
        pen.dot(WHITE, 0.32, -0.32, 0.07)
        pen.dot(INK, 0.32, -0.32, 0.035)
    elif kind == "heal":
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
