"""A unit's health, as it is shown at its feet."""

import math

import pygame
from pygame import Rect, Surface

from game.tactics.model.teams import Team
from game.ui.toolkit.canvas import put
from game.ui.toolkit.fonts import lettering
from game.ui.toolkit.pen import Pen, scaled
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.plates import rounded
from game.ui.toolkit.theme import INK, WHITE, Color, darker, lighter, rgb

from .palette import LIGHT_TEAMS, TEAM

HALE, HURT, DYING = rgb("#5fd875"), rgb("#ffc531"), rgb("#ff4a3a")
_NUMBER_FROM = 22  # pixels to a cell
_WIDTH = 0.84  # of a cell


def health_color(health: int, most: int) -> Color:
    return HALE if health * 2 > most else HURT if health * 4 > most else DYING


@cached
def health_bar(team: Team, size: int, health: int, most: int, change: int, font: str) -> Surface:
    """A unit's health, as a number and a bar. What ``change`` would take or give is white."""
    badge = _badge(team, size, str(health) if size >= _NUMBER_FROM else "", font)
    width = max(round(size * _WIDTH), badge.get_width() + 4)
    picture = Surface((width, badge.get_height()), pygame.SRCALPHA)
    left, edge = badge.get_width() - max(2, size // 14), max(1, size // 50)
    frame = Rect(left, 0, width - left, max(5, round(1.5 + size * 0.095)))
    frame.centery = badge.get_height() // 2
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
    """A number on a plate: light and round or square, or else dark and pointed or slanted."""
    letters = round(4.5 + size * 0.135)
    number = lettering(text, letters, INK if team in LIGHT_TEAMS else WHITE, True, font)
    height = round(letters * 1.1) + 1 if text else 8
    width = max(height + 1, number.get_width() + round(height * 0.55))
    pen = Pen(height, (width, height))
    half, line = width / height / 2, max(1, size / 44) / height
    if team in LIGHT_TEAMS:
        for color, inset in ((darker(TEAM[team], 0.25), 0.0), (lighter(TEAM[team], 0.88), line)):
            corner = 0.5 - inset if team == "blue" else 0
            pen.box(color, inset - half, inset - 0.5, half - inset, 0.5 - inset, corner)
    else:
        dark = darker(TEAM[team], 0.72 if team == "red" else 0.92)
        for color, inset in ((TEAM[team], 0.0), (dark, line)):
            x, y = half - inset, 0.5 - inset
            point = [(x - 0.24, -y), (x, 0)] if team == "red" else [(x, -y)]
            end = [*point, (x - 0.24, y)]
            pen.patch(color, [*end, *scaled(end, -1)])
    picture = pen.picture()
    put(picture, number, (width // 2, height // 2))
    return picture
