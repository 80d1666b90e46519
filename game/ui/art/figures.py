"""A figure for each class. Blue faces right on a round base; red faces left on a spiked one."""

import pygame
from pygame import Surface

from game.tactics.units import Team
from game.ui.toolkit.pen import Pen, arc, scaled, smooth, star
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import GOLD, GOOD, INK, WHITE, Color, darker, lighter, mix

from .palette import SKIN, STEEL, TEAM, WOOD

_SPENT = (125, 130, 140)


@cached
def figure(look: str, team: Team, size: int, spent: bool = False) -> Surface:
    """A little larger than its cell, so that plumes and spears are not cut off."""
    # Drawing takes a millisecond, and a zoom asks for every figure anew: so few sizes are drawn.
    master = _master(look, team, 1 << (size * 5 // 4).bit_length(), spent)
    return pygame.transform.smoothscale(master, (2 * round(size * 0.6) + 2,) * 2)


@cached
def _master(look: str, team: Team, size: int, spent: bool) -> Surface:
    color = mix(TEAM[team], _SPENT, 0.55) if spent else TEAM[team]
    side = 2 * round(size * 0.62)
    pen = Pen(size, (side, side), ink=max(0.022, 1.1 / size))
    if team == "blue":
        pen.oval(lighter(color, 0.35), 0, 0.31, 0.36, 0.125)
    else:
        pen.polygon(darker(color, 0.1), star(0, 0.31, 0.46, 0.29, 8, squash=0.38))
    _FIGURES[look](pen, color)
    picture = pygame.transform.flip(pen.picture(), team == "red", False)
    if spent:
        picture.fill((170, 172, 184, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cached
def emblem(team: Team, size: int) -> Surface:
    """For the health bar, which hides the base: a light disc, or a dark diamond."""
    pen = Pen(size, (size + 4, size + 4), ink=0.09)
    if team == "blue":
        pen.circle(lighter(TEAM[team], 0.65), 0, 0, 0.36)
    else:
        pen.patch(WHITE, star(0, 0, 0.68, 0.48, 2))
        pen.patch(darker(TEAM[team], 0.25), star(0, 0, 0.52, 0.37, 2))
    return pen.picture()


@cached
def token(team: Team, size: int) -> Surface:
    """A unit seen from too far away for a figure."""
    pen = Pen(size, (size + 4, size + 4), ink=1 / size)
    if team == "blue":
        pen.circle(lighter(TEAM[team], 0.15), 0, 0, 0.42)
    else:
        pen.polygon(TEAM[team], star(0, 0, 0.56, 0.4, 4))
    return pen.picture()


def _body(pen: Pen, color: Color, x: float = 0, half: float = 0.15) -> None:
    for foot in (-0.07, 0.07):
        pen.line(darker(WOOD, 0.35), [(x + foot, 0.2), (x + foot, 0.29)], 0.08)
    shoulders = [(x - half * 0.8, -0.06), (x + half * 0.8, -0.06)]
    hem = [(x + half, 0.21)] * 2 + [(x - half, 0.21)] * 2
    pen.blob(color, shoulders + hem)
    pen.stroke(darker(color, 0.45), [(x - half * 0.8, 0.12), (x + half * 0.8, 0.12)], 0.035)


def _face(pen: Pen, x: float, y: float, radius: float = 0.14) -> None:
    pen.circle(SKIN, x, y, radius)
    for eye in (-0.03, 0.55):
        top = y + radius * 0.15
        pen.stroke(
            INK, [(x + radius * eye, top), (x + radius * eye, top + radius * 0.2)], radius / 5
        )


def _helmet(pen: Pen, color: Color, x: float, y: float, radius: float) -> None:
    pen.polygon(color, arc(x, y - radius * 0.2, radius * 1.08, radius, 180, 360))


def _soldier(pen: Pen, color: Color) -> None:
    pen.line(WOOD, [(0.24, 0.3), (0.27, -0.28)], 0.035)
    pen.polygon(STEEL, [(0.28, -0.5), (0.33, -0.31), (0.27, -0.25), (0.215, -0.32)])
    _body(pen, color)
    pen.blob(color, [(0.05, -0.3), (0.02, -0.48), (-0.22, -0.44), (-0.24, -0.22), (-0.1, -0.3)])
    _face(pen, 0, -0.16)
    _helmet(pen, STEEL, 0, -0.16, 0.14)
    pen.circle(SKIN, 0.24, 0.06, 0.04)
    pen.circle(lighter(color, 0.3), -0.14, 0.09, 0.105)
    pen.dot(GOLD, -0.14, 0.09, 0.038)


def _archer(pen: Pen, color: Color) -> None:
    pen.line(WOOD, [(-0.18, 0.12), (-0.27, -0.1)], 0.08)
    pen.line(WHITE, [(-0.28, -0.14), (-0.3, -0.2)], 0.05)
    _body(pen, color, -0.06, 0.14)
    hood = [(0.14, -0.16), (0.06, -0.36), (-0.25, -0.44), (-0.25, -0.44), (-0.26, -0.02), (0.08, 0)]
    pen.blob(color, hood)
    _face(pen, -0.03, -0.15, 0.1)
    bow = arc(0.13, 0, 0.21, 0.33, -80, 80)
    pen.stroke(WHITE, [bow[0], (0.05, 0.04), bow[-1]], 0.016)
    pen.line(lighter(WOOD, 0.25), bow, 0.04)
    pen.line(WHITE, [(0.05, 0.04), (0.38, 0.02)], 0.018)
    pen.polygon(STEEL, [(0.47, 0.015), (0.38, -0.025), (0.385, 0.06)])
    pen.circle(SKIN, 0.05, 0.04, 0.035)


def _guard(pen: Pen, color: Color) -> None:
    pen.line(WOOD, [(-0.27, 0.2), (-0.32, -0.14)], 0.035)
    pen.polygon(STEEL, star(-0.325, -0.19, 0.1, 0.06, 6))
    _body(pen, darker(color, 0.1), -0.03, 0.23)
    pen.circle(STEEL, -0.2, -0.01, 0.075)
    pen.box(color, -0.08, -0.43, 0.02, -0.3, 0.04)
    pen.box(STEEL, -0.18, -0.35, 0.12, -0.06, 0.09)
    pen.stroke(INK, [(-0.08, -0.22), (0.09, -0.22)], 0.04)
    pen.stroke(INK, [(0.02, -0.22), (0.02, -0.13)], 0.035)
    shield = [(-0.2, -0.2), (-0.2, -0.2), (0, -0.24), (0.2, -0.2), (0.2, -0.2), (0.21, 0.12)]
    shield += [(0, 0.25), (0, 0.25), (-0.21, 0.12)]
    pen.blob(STEEL, scaled(shield, 1, 0.16, 0.11))
    pen.patch(color, smooth(scaled(shield, 0.76, 0.16, 0.11), closed=True))
    pen.patch(GOLD, star(0.16, 0.09, 0.1, 0.04, 4))


def _healer(pen: Pen, color: Color) -> None:
    pen.line(WOOD, [(0.26, 0.3), (0.26, -0.24)], 0.035)
    pen.circle(GOOD, 0.26, -0.31, 0.095)
    pen.stroke(WHITE, [(0.21, -0.31), (0.31, -0.31)], 0.035)
    pen.stroke(WHITE, [(0.26, -0.36), (0.26, -0.26)], 0.035)
    pen.blob(WHITE, [(-0.13, -0.08), (0.07, -0.08), *[(0.18, 0.32)] * 2, *[(-0.24, 0.32)] * 2])
    pen.patch(color, [(-0.08, -0.04), (0.03, -0.04), (0.06, 0.32), (-0.11, 0.32)])
    _face(pen, -0.03, -0.13, 0.125)
    hat = [(-0.25, -0.18), (-0.13, -0.24), (-0.1, -0.5), (0.07, -0.25), (0.16, -0.2)]
    pen.polygon(color, hat)
    pen.circle(SKIN, 0.24, 0.06, 0.04)


def _rider(pen: Pen, color: Color) -> None:
    coat = lighter(WOOD, 0.15)
    pen.line(darker(WOOD, 0.5), smooth([(-0.28, 0.03), (-0.42, 0.02), (-0.39, 0.2)]), 0.06)
    for hip, hoof in ((-0.22, -0.26), (-0.12, -0.11), (0.08, 0.07), (0.16, 0.22)):
        pen.line(darker(coat, 0.15), [(hip, 0.12), (hoof, 0.31)], 0.06)
    head = [(0.08, -0.02), (0.17, -0.24), (0.22, -0.33), (0.22, -0.33), (0.27, -0.24)]
    head += [(0.47, -0.1), (0.43, 0), (0.28, -0.06), (0.25, 0.2), (-0.33, 0.22), (-0.34, -0.02)]
    pen.blob(coat, head)
    pen.stroke(darker(WOOD, 0.5), [(0.1, -0.06), (0.18, -0.24)], 0.05)
    pen.dot(INK, 0.3, -0.15, 0.02)
    pen.box(color, -0.21, -0.01, 0.06, 0.19, 0.04)
    pen.stroke(GOLD, [(-0.19, 0.16), (0.04, 0.16)], 0.025)
    pen.line(color, [(-0.08, -0.02), (-0.08, -0.14)], 0.17)
    pen.line(color, smooth([(-0.08, -0.42), (-0.18, -0.49), (-0.26, -0.37)]), 0.055)
    _face(pen, -0.07, -0.29, 0.11)
    _helmet(pen, STEEL, -0.07, -0.29, 0.11)


def _flyer(pen: Pen, color: Color) -> None:
    wing = [(0.06, -0.06), (0.24, -0.34), (0.5, -0.42), (0.5, -0.42), (0.45, -0.22), (0.37, -0.2)]
    wing += [(0.44, -0.12), (0.3, -0.06), (0.34, 0.03), (0.08, 0.1)]
    for way in (-1, 1):
        pen.blob(WHITE, [(x * way, y) for x, y in wing])
        pen.stroke(
            lighter(color, 0.35),
            smooth([(0.12 * way, -0.04), (0.25 * way, -0.24), (0.38 * way, -0.3)]),
            0.04,
        )
    for foot in (-0.05, 0.04):
        pen.line(darker(WOOD, 0.35), [(foot, 0.1), (foot - 0.03, 0.2)], 0.065)
    pen.blob(color, [(-0.1, -0.12), (0.1, -0.12), *[(0.13, 0.13)] * 2, *[(-0.13, 0.13)] * 2])
    _face(pen, 0, -0.2, 0.125)
    _helmet(pen, color, 0, -0.2, 0.125)
    pen.polygon(GOLD, [(-0.035, -0.33), (0.02, -0.46), (0.055, -0.32)])
    pen.line(STEEL, [(0.1, 0.04), (0.33, 0.2)], 0.035)
    pen.circle(SKIN, 0.11, 0.04, 0.035)


_FIGURES = {
    "soldier": _soldier,
    "archer": _archer,
    "guard": _guard,
    "healer": _healer,
    "rider": _rider,
    "flyer": _flyer,
}
