"""Marks that run from cell to cell, beside the arrow: trails, and lines of attack."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Surface

from game.pathfinding import Cell
from game.ui.art import marks
from game.ui.toolkit.canvas import put
from game.ui.toolkit.pen import between
from game.ui.toolkit.theme import INK, Color, lighter

from .camera import Camera

_LONGEST = 2_000  # cells of a trail; of a longer one, only the two ends are drawn


def draw_trail(surface: Surface, camera: Camera, route: Sequence[Cell], color: Color) -> None:
    """Draw a small arrowhead on each step of a route; or a dot, where cells are small."""
    if len(route) > _LONGEST:
        draw_trail(surface, camera, route[: _LONGEST // 2], color)
        route = route[-_LONGEST // 2 :]
    dot, is_roomy = marks.dot(max(3, round(camera.size / 11)), color), camera.size >= 20
    for start, end in pairwise(route[:: max(1, int(5 / camera.size))]):
        if camera.shows(start):
            here, there = camera.middle(start), camera.middle(end)
            degrees = round(math.degrees(math.atan2(there[1] - here[1], there[0] - here[0])))
            head = marks.arrowhead(round(camera.size / 4), color, degrees) if is_roomy else dot
            put(surface, head, between(here, there, 1 / 2))


def draw_dart(surface: Surface, camera: Camera, start: Cell, end: Cell, color: Color) -> None:
    """Draw a thin straight arrow, which stops short of the middles of both cells."""
    (x, y), (to_x, to_y), size = camera.middle(start), camera.middle(end), max(camera.size, 20)
    length = math.dist((x, y), (to_x, to_y))
    if length < size * 0.8 or length > 8_000:
        return
    dx, dy = (to_x - x) / length, (to_y - y) / length
    tail, tip = size * 0.25, length - size * 0.42
    neck, shaft, barb = tip - size * 0.22, max(1.3, size * 0.028), size * 0.11
    half = [(tail, shaft / 2), (neck, shaft), (neck, barb)]
    outline = [*half, (tip, 0), *((along, -off) for along, off in reversed(half))]
    points = [(x + dx * along - dy * off, y + dy * along + dx * off) for along, off in outline]
    shadow = [(x + 1, y + 1.5) for x, y in points]
    for shade, rim, corners in ((INK, INK, shadow), (color, lighter(color, 0.35), points)):
        pygame.draw.polygon(surface, shade, corners)
        pygame.draw.aalines(surface, rim, True, corners)
