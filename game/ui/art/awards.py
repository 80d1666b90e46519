"""The pictures on the card at the end of a game."""

import pygame
from pygame import Surface

from game.ui.toolkit.pen import Pen, mirrored, star
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import BUTTON, GOLD, PANEL, WHITE, Color, darker, lighter

from .palette import TEAM


@cached
def medal(size: int, is_won: bool) -> Surface:
    """A medal; or, if it was missed, only its empty shape."""
    pen = Pen(size, (size, size), ink=0.03 * is_won)
    ribbon = [(-0.32, -0.46), (-0.06, -0.46), (0.12, -0.05), (-0.12, -0.05)]
    pen.polygon(WHITE if is_won else BUTTON, mirrored(ribbon))
    pen.polygon(TEAM["blue"] if is_won else BUTTON, ribbon)
    pen.circle(GOLD if is_won else lighter(BUTTON, 0.1), 0, 0.15, 0.3)
    pen.patch(darker(GOLD, 0.35) if is_won else PANEL, star(0, 0.16, 0.21, 0.09, 5))
    return pen.picture()


@cached
def row_of_stars(size: int, earned: int) -> Surface:
    """A row of three stars, of which those not earned are only empty shapes."""
    pen = Pen(size, (3 * size + 4, size + 4))
    for index in range(3):
        pen.ink = 0.045 * (index < earned)
        color = GOLD if index < earned else lighter(BUTTON, 0.1)
        pen.polygon(color, star(index - 1, 0.03, 0.46, 0.22, 5))
    return pen.picture()


@cached
def rays(size: int, color: Color) -> Surface:
    """The sunburst that goes behind the winner."""
    pen = Pen(size, (size, size), edge=color)
    pen.patch(color, star(0, 0, 0.48, 0.36, 14))
    pen.dot(lighter(color, 0.55), 0, 0, 0.33)
    return pen.picture()


def as_fallen(figure: Surface) -> Surface:
    """A copy of the figure, faded and crossed out."""
    picture, side = pygame.transform.grayscale(figure), figure.get_width()
    picture.fill((255, 255, 255, 150), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(_cross(side), (0, 0))
    return picture


@cached
def _cross(size: int) -> Surface:
    pen = Pen(size, (size, size), ink=0.025)
    for draw in (pen.line, pen.stroke):
        for way in (-0.1, 0.1):
            draw(lighter(TEAM["red"], 0.45), [(0.2 - way, 0.12), (0.2 + way, 0.32)], 0.055)
    return pen.picture()
