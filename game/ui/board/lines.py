"""Marks that run from cell to cell, beside the arrow: dotted trails, and lines of attack."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Surface

from game.pathfinding import Cell
from game.ui.art import marks
from game.ui.toolkit.canvas import put
from game.ui.toolkit.theme import INK, Color, lighter

from .camera import Camera

_LONGEST = 2_000  # cells of a trail; of a longer one, only the two ends are drawn


def draw_trail(surface: Surface, camera: Camera, route: Sequence[Cell], color: Color) -> None:
    if len(route) > _LONGEST:
        draw_trail(surface, camera, route[: _LONGEST // 2], color)
        route = route[-_LONGEST // 2 :]
    dot = marks.dot(max(3, round(camera.size / 11)), color)
    shares = (1 / 6, 1 / 2, 5 / 6) if camera.size >= 20 else (1 / 2,)
    for start, end in pairwise(route[:: max(1, int(5 / camera.size))]):
        if camera.shows(start):
            (x, y), (to_x, to_y) = camera.middle(start), camera.middle(end)
            for share in shares:
                put(surface, dot, (x + (to_x - x) * share, y + (to_y - y) * share))


def draw_dart(surface: Surface, camera: Camera, start: Cell, end: Cell, color: Color) -> None:
    """Draw a thin straight arrow, which stops short of the middles of both cells."""
    (x, y), (to_x, to_y), size = camera.middle(start), camera.middle(end), max(camera.size, 20)
    length = math.dist((x, y), (to_x, to_y))
    if length < size * 0.8 or length > 8_000:
        return
    dx, dy = (to_x - x) / length, (to_y - y) / length
    tail, tip = size * 0.25, length - size * 0.32
    neck, shaft, barb = tip - size * 0.22, max(1.3, size * 0.028), size * 0.11
    half = [(tail, shaft / 2), (neck, shaft), (neck, barb)]
    outline = [*half, (tip, 0), *((along, -off) for along, off in reversed(half))]
    points = [(x + dx * along - dy * off, y + dy * along + dx * off) for along, off in outline]
    shadow = [(x + 1, y + 1.5) for x, y in points]
    for shade, rim, corners in ((INK, INK, shadow), (color, lighter(color, 0.35), points)):
        pygame.draw.polygon(surface, shade, corners)
        pygame.draw.aalines(surface, rim, True, corners)
