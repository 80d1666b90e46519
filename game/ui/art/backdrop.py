"""What is seen behind the board: the sky and far hills of its climate, kept dim."""

import math
from random import Random

import pygame
from pygame import Rect, Surface

from game.ui.toolkit.canvas import put
from game.ui.toolkit.pen import Pen
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import BACKDROP, WHITE, Color, Point, faded, mix

from .climates import Climate

_STRIDE = 12  # pixels from one point of a ridge to the next
_HORIZON = 0.8  # of the height


def backdrop(climate: Climate | None, size: tuple[int, int]) -> Surface:
    """The climate's sky and far hills; or, with no climate, one plain colour."""
    picture = Surface(size)
    if climate is None:
        picture.fill(BACKDROP)
        return picture
    (width, height), (zenith, haze) = size, climate.sky
    for y in range(height):
        share = min(1, y / height / _HORIZON) ** 1.4
        color = [round(a + (b - a) * share) for a, b in zip(zenith, haze, strict=True)]
        picture.fill(color, (0, y, width, 1))
    _draw_sky(picture, climate)
    unit = max(height, width / 3)  # so that a low, wide view has no rash of little hills
    for rank in range(3):
        shade = mix(haze, mix(zenith, BACKDROP, 0.6), 0.3 + 0.27 * rank)
        ridge = [
            (x, round(height * (_HORIZON + 0.075 * rank - _rise(climate, x / unit, rank))))
            for x in range(0, width + _STRIDE, _STRIDE)
        ]
        pygame.draw.aalines(picture, shade, False, [(x, y - 0.5) for x, y in ridge])
        pygame.draw.polygon(picture, shade, [(0, height), *ridge, (width, height)])
    if climate.is_night or climate.plants == "snowy":
        _sprinkle(picture, climate)
    return picture


def _rise(climate: Climate, x: float, rank: int) -> float:
    """The height of a ridge at ``x``: rolling hills or, where snow lies, peaks."""
    waves = [math.sin(x * pace + rank * 2.4 + pace) for pace in (5 + rank, 11.3, 23)]
    if climate.plants == "snowy":
        waves = [math.asin(wave) for wave in waves]
    return 0.026 * waves[0] + 0.012 * waves[1] + 0.005 * waves[2] * (climate.plants != "dry")


def _sprinkle(picture: Surface, climate: Climate) -> None:
    """Draw stars in the sky, or snowflakes everywhere."""
    (width, height), dice = picture.get_size(), Random(1)
    depth, unit = _HORIZON - 0.08 if climate.is_night else 1, max(1, height / 600)
    for _ in range(min(160, width * height // 2500)):
        spot = dice.random() * width, dice.random() * height * depth
        color = faded(climate.highlight, dice.choice((0.25, 0.4, 0.6)))
        put(picture, _disc(round(unit * dice.choice((2, 2, 3, 4))), color), spot)


@cached
def _disc(size: int, color: Color, shade: Point | None = None) -> Surface:
    """A disc; or a crescent, if ``shade`` gives the middle of the part to cut out."""
    pen = Pen(size, (size + 2, size + 2), edge=color)
    pen.dot(color, 0, 0, 0.5)
    if shade:
        pen.dot(faded(color, 0), *shade, 0.42)
    return pen.picture()


def _cloud(size: int, color: Color) -> Surface:
    pen = Pen(size, (size + 2, size // 2 + 2), edge=color)
    pen.box(color, -0.5, 0.04, 0.5, 0.18, 0.07)
    for x, y, radius in ((-0.24, 0.04, 0.13), (-0.02, -0.02, 0.18), (0.22, 0.05, 0.12)):
        pen.dot(color, x, y, radius)
    return pen.picture()


def _draw_sky(picture: Surface, climate: Climate) -> None:
    """Draw the moon, the sun or clouds. The light comes from the left, as on the board."""
    width, height = picture.get_size()
    unit = max(2, min(width, height) // 14)
    if climate.is_night:
        moon = _disc(unit, faded(climate.highlight, 0.75), (0.17, -0.1))
        put(picture, moon, (width * 0.12, height * 0.07))
    elif climate.has_low_sun:  # just set: the board would cut a disc in two
        for step in range(1, 13):
            glow = Rect(0, 0, width * step // 12, height * step // 20)
            glow.center = round(width * 0.12), round(height * _HORIZON)
            layer = Surface(glow.size, pygame.SRCALPHA)
            pygame.draw.ellipse(layer, faded(climate.highlight, 0.025), layer.get_rect())
            picture.blit(layer, glow)
    elif climate.plants == "dry":
        spot = width * 0.16, height * 0.09
        for size, opacity in ((3, 0.06), (2.1, 0.1), (1.5, 0.16), (1.1, 0.85)):
            put(picture, _disc(round(unit * size), faded(climate.highlight, opacity)), spot)
    else:
        for x, y, size in ((0.16, 0.07, 3), (0.58, 0.15, 2), (0.85, 0.05, 4)):
            put(picture, _cloud(unit * size, faded(WHITE, 0.2)), (width * x, height * y))
