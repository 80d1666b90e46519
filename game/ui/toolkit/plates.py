"""Rounded rectangles with smooth corners, of any size."""

import pygame
from pygame import Surface

from .pen import Pen
from .pictures import cached
from .theme import Color


@cached
def plate(size: tuple[int, int], color: Color, radius: int) -> Surface:
    """A rounded rectangle for the screen alone: its solid middle is copied, which is quicker."""
    picture = rounded(size, color, radius)
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


def rounded(size: tuple[int, int], color: Color, radius: int) -> Surface:
    width, height = max(size[0], 1), max(size[1], 1)
    radius = min(radius, width // 2, height // 2)
    picture = Surface((width, height), pygame.SRCALPHA)
    picture.fill(color)
    if radius:
        pen = Pen(1, (2 * radius, 2 * radius), edge=(255, 255, 255))
        pen.dot((255, 255, 255), 0, 0, radius)
        disc = pen.picture()
        for right in (0, 1):
            for low in (0, 1):
                corner = (right * (width - radius), low * (height - radius))
                quarter = (right * radius, low * radius, radius, radius)
                picture.blit(disc, corner, quarter, pygame.BLEND_RGBA_MULT)
    return picture
