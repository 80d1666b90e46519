"""Health bars, and the small pictures of a fight."""

import math

import pygame
from pygame import Rect, Surface

from game.ui.toolkit.fonts import outlined
from game.ui.toolkit.pen import Pen, star
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.plates import plate
from game.ui.toolkit.theme import GOOD, INK, WHITE, Color, lighter

from .palette import STEEL, STRIKE, WOOD

_NUMBER_FROM = 22  # pixels to a cell


@cached
def health_bar(size: int, health: int, most: int, change: int, font: str) -> Surface:
    """The part that a forecast would take or give is picked out."""
    picture = Surface((size, max(12, size // 3)), pygame.SRCALPHA)
    frame = Rect(0, 0, round(size * 0.84), max(5, round(size * 0.125)))
    frame.center = picture.get_rect().center
    number = outlined(str(health), max(11, round(size * 0.22)), WHITE, INK, font)
    frame.left, frame.width = frame.left + size // 8, frame.width - size // 8  # for the emblem
    if size >= _NUMBER_FROM:
        picture.blit(number, number.get_rect(midright=(size - size // 24, frame.centery)))
        frame.width = max(4, size - size // 24 - number.get_width() - frame.left)
    picture.blit(plate(frame.size, INK, frame.height // 2), frame)
    inside = frame.inflate(-2 * max(1, size // 40), -2 * max(1, size // 40))
    larger, smaller = max(health, health + change), min(health, health + change)
    for amount, color in (
        (larger, STRIKE if change < 0 else WHITE),
        (smaller, GOOD),
    ):
        if amount:
            length = math.ceil(inside.width * amount / most)
            picture.blit(plate((length, inside.height), color, inside.height // 2), inside)
    return picture


@cached
def burst(size: int, color: Color) -> Surface:
    pen = Pen(size, (size, size), edge=color)
    pen.patch(color, star(0, 0, 0.46, 0.17, 7))
    pen.patch(WHITE, star(0, 0, 0.28, 0.11, 7))
    return pen.picture()


@cached
def missile(size: int, heading: int | None) -> Surface:
    """An arrow flying at ``heading`` degrees; with none, a healing spark."""
    pen = Pen(size, (size, size), ink=0.018)
    if heading is None:
        pen.polygon(GOOD, star(0, 0, 0.18, 0.07, 4))
    else:
        x, y = math.cos(math.radians(heading)), math.sin(math.radians(heading))
        pen.line(lighter(WOOD), [(-0.28 * x, -0.28 * y), (0.2 * x, 0.2 * y)], 0.04)
        wings = [(0.18 * x - way * y, 0.18 * y + way * x) for way in (-0.07, 0.07)]
        pen.polygon(STEEL, [(0.35 * x, 0.35 * y), *wings])
    return pen.picture()
