"""Torches and lit windows, which keep their colour in the dark, and the light that they shed."""

import pygame
from pygame import Surface

from game.ui.toolkit.pen import Pen, scaled
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import INK, Point, faded, rgb

from .palette import EMBER

LAMPLIGHT = rgb("#ffd977")
_FLAME = [(0, -0.14), (0, -0.14), (0.06, -0.03), (0.03, 0.02), (-0.03, 0.02), (-0.06, -0.03)]
_GLOW = (104, 58, 0)
_RINGS = 24


def torch(pen: Pen, x: float, y: float) -> None:
    pen.dot(faded(EMBER, 0.25), x, y - 0.04, 0.11)
    pen.stroke(INK, [(x, y), (x, y + 0.08)], 0.03)
    pen.blob(rgb("#ff8a2b"), scaled(_FLAME, 1, x, y))
    pen.blob(rgb("#fff0b0"), scaled(_FLAME, 0.58, x, y))


def shed_light(tile: Surface, size: int, strength: float, lamp: Point) -> None:
    """Add a lamp's glow to a tile. ``lamp`` is in cells from the middle of the tile."""
    glow = _glow(size, strength)
    x, y = tile.get_rect().center
    where = glow.get_rect(center=(x + round(lamp[0] * size), y + round(lamp[1] * size)))
    tile.blit(glow, where, special_flags=pygame.BLEND_RGB_ADD)


@cached
def _glow(size: int, strength: float) -> Surface:
    """A lamp's glow. It fades out within the next cell, as only neighbours know of a lamp."""
    small = Surface((4 * _RINGS, 4 * _RINGS))
    for ring in range(1, _RINGS):
        color = [round(part * strength * (ring / _RINGS) ** 1.7) for part in _GLOW]
        pygame.draw.circle(small, color, small.get_rect().center, 2 * (_RINGS - ring))
    return pygame.transform.smoothscale(small, (round(size * 1.2) * 2,) * 2)
