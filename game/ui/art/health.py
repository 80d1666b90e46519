"""What is shown on a unit: its health, the cover of its ground, and that it is spent."""

import math

import pygame
from pygame import Rect, Surface

from game.tactics.model.teams import Team
from game.ui.toolkit.canvas import put
from game.ui.toolkit.fonts import lettering
from game.ui.toolkit.pen import Pen, scaled
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.plates import rounded
from game.ui.toolkit.theme import BAD, INK, WHITE, Color, darker, lighter, rgb

from .palette import STEEL, TEAM

HALE, HURT, DYING = rgb("#5fd875"), rgb("#ffc531"), rgb("#ff4a3a")
_NUMBER_FROM, _COVER_FROM = 22, 36  # pixels to a cell


def health_color(health: int, most: int) -> Color:
    return HALE if health * 2 > most else HURT if health * 4 > most else DYING


@cached
def health_bar(team: Team, size: int, health: int, most: int, change: int, font: str) -> Surface:
    """A unit's health, as a number and a bar. What ``change`` would take or give is white."""
    badge = _badge(team, size, str(health) if size >= _NUMBER_FROM else "", font)
    picture = Surface((size, badge.get_height()), pygame.SRCALPHA)
    left, edge = badge.get_width() - max(2, size // 14), max(1, size // 50)
    frame = Rect(left, 0, size - size // 16 - left, max(5, round(1.5 + size * 0.095)))
    frame.bottom = badge.get_height() - 1
    picture.blit(rounded(frame.size, INK, frame.height // 3), frame)
    inside = frame.inflate(-2 * edge, -2 * edge)
    inside.left, inside.width = badge.get_width() - 1, inside.right - badge.get_width() + 1
    smaller, larger = sorted((health, health + change))
    for amount, color in ((larger, WHITE), (smaller, health_color(smaller, most))):
        if amount > 0 and inside.width > 0:
            length = min(inside.width, max(2, math.ceil(inside.width * amount / most)))
            picture.fill(color, (*inside.topleft, length, inside.height))
    picture.blit(badge, (0, 0))
    return picture


@cached
def _badge(team: Team, size: int, text: str, font: str) -> Surface:
    """A number on a plate: light and round for blue, dark and pointed for red."""
    letters = round(4.5 + size * 0.135)
    number = lettering(text, letters, INK if team == "blue" else WHITE, True, font)
    height = round(letters * 1.2) + 2 if text else 8
    width = max(height + 1, number.get_width() + round(height * 0.42))
    pen = Pen(height, (width, height))
    half, line = width / height / 2, max(1, size / 44) / height
    if team == "blue":
        for color, inset in ((darker(TEAM[team], 0.25), 0.0), (lighter(TEAM[team], 0.88), line)):
            pen.box(color, inset - half, inset - 0.5, half - inset, 0.5 - inset, 0.5 - inset)
    else:
        for color, inset in ((TEAM[team], 0.0), (darker(TEAM[team], 0.62), line)):
            x, y = half - inset, 0.5 - inset
            end = [(x - 0.24, -y), (x, 0), (x - 0.24, y)]
            pen.patch(color, [*end, *scaled(end, -1)])
    picture = pen.picture()
    put(picture, number, (width // 2, height // 2))
    return picture


@cached
def cover_mark(size: int, defense: int, font: str) -> Surface:
    """A shield with what the ground adds to a unit's defence, as the figure hides the trees."""
    letters = round(5 + size * 0.09)
    text = str(defense) if size >= _COVER_FROM else ""
    number = lettering(text, letters, INK, True, font)
    height = round(letters * 1.35) if text else 7
    half = max(0.42, number.get_width() / height / 2 + 0.1)
    pen = Pen(height, (round(2 * half * height) + 6, height + 6), ink=max(1, size / 50) / height)
    outline = [(-half, -0.46), (half, -0.46), (half, 0.22), (0, 0.56), (-half, 0.22)]
    pen.polygon(STEEL if defense > 0 else BAD, outline)
    picture = pen.picture()
    put(picture, number, (picture.get_width() // 2, picture.get_height() / 2 - height * 0.05))
    return picture


@cached
def sleep_mark(size: int) -> Surface:
    """Two Zs over a spent unit: on dark ground, grey alone is not enough for every eye."""
    side = round(7 + size * 0.2)
    pen = Pen(side, (side + 4, side + 4), ink=max(0.05, 0.9 / side))
    letter = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
    pen.line(WHITE, scaled(letter, 0.13, -0.3, 0.26), 0.09)
    pen.line(WHITE, scaled(letter, 0.21, 0.2, -0.16), 0.12)
    return pen.picture()
