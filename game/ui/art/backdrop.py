"""What is seen behind the board: the sky and far hills of its climate, kept dim."""

import math
from random import Random

import pygame
from pygame import Surface

from game.ui.toolkit.theme import BACKDROP, mix

from .climates import Climate

_STRIDE = 12  # pixels from one point of a ridge to the next
_HORIZON = 0.8  # of the height


def backdrop(climate: Climate, size: tuple[int, int]) -> Surface:
    (width, height), (zenith, haze) = size, climate.sky
    picture = Surface(size)
    for y in range(height):
        share = min(1, y / height / _HORIZON) ** 1.4
        color = [round(a + (b - a) * share) for a, b in zip(zenith, haze, strict=True)]
        picture.fill(color, (0, y, width, 1))
    unit = max(height, width / 3)  # so that a low, wide view has no rash of little hills
    for rank in range(3):
        shade = mix(haze, mix(zenith, BACKDROP, 0.6), 0.3 + 0.27 * rank)
        ridge = [
            (x, round(height * (_HORIZON + 0.075 * rank - _rise(climate, x / unit, rank))))
            for x in range(0, width + _STRIDE, _STRIDE)
        ]
        pygame.draw.aalines(picture, shade, False, [(x, y - 0.5) for x, y in ridge])
        pygame.draw.polygon(picture, shade, [(0, height), *ridge, (width, height)])
    if climate.has_stars or climate.plants == "snowy":
        _sprinkle(picture, climate)
    return picture


def _rise(climate: Climate, x: float, rank: int) -> float:
    """Rolling hills; or, where snow lies, peaks."""
    waves = [math.sin(x * pace + rank * 2.4 + pace) for pace in (5 + rank, 11.3, 23)]
    if climate.plants == "snowy":
        waves = [math.asin(wave) for wave in waves]
    return 0.026 * waves[0] + 0.012 * waves[1] + 0.005 * waves[2] * (climate.plants != "dry")


def _sprinkle(picture: Surface, climate: Climate) -> None:
    """Stars in the sky, or snowflakes everywhere."""
    (width, height), dice = picture.get_size(), Random(1)
    depth, unit = _HORIZON - 0.08 if climate.has_stars else 1, max(1, height / 600)
    for _ in range(min(160, width * height // 2500)):
        spot = int(dice.random() * width), int(dice.random() * height * depth)
        color = mix(tuple(picture.get_at(spot)), climate.highlight, dice.uniform(0.15, 0.55))
        pygame.draw.circle(picture, color, spot, unit * dice.choice((1, 1, 1, 2)))
