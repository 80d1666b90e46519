"""The small pictures of a fight. Those with a direction point right, to be turned when drawn."""

from typing import assert_never

import pygame
from pygame import Surface

from game.ui.toolkit.pen import Pen, arc, star
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import GOLD, GOOD, INK, WHITE, Color, darker, faded, lighter

from .motions import Missile, Trail
from .palette import EMBER, IRON, STEEL, WOOD
from .poses import Grip, turned
from .units.weapons import barb, flame, mesh


@cached
def burst(size: int, color: Color) -> Surface:
    pen = Pen(size, (size, size), edge=color)
    pen.patch(color, star(0, 0, 0.46, 0.17, 7))
    pen.patch(WHITE, star(0, 0, 0.28, 0.11, 7))
    return pen.picture()


@cached
def missile(size: int, kind: Missile) -> Surface:
    pen = Pen(size, (size, size), ink=0.018)
    match kind:
        case "arrow" | "javelin":
            tail = -0.26 if kind == "arrow" else -0.42
            pen.line(lighter(WOOD), [(tail, 0), (0.2, 0)], 0.035)
            pen.polygon(STEEL, [(0.36, 0), (0.18, -0.065), (0.18, 0.065)])
            if kind == "arrow":
                pen.polygon(WHITE, [(-0.15, 0), (-0.32, -0.07), (-0.27, 0), (-0.32, 0.07)])
        case "stone":
            pen.patch(faded(WHITE, 0.5), [(0, -0.1), (-0.48, 0), (0, 0.1)])
            pen.circle(IRON, 0, 0, 0.1)
            pen.dot(STEEL, 0.03, -0.035, 0.028)
        case "bolt":
            pen.line(IRON, [(-0.16, 0), (0.1, 0)], 0.055)
            pen.polygon(STEEL, [(0.26, 0), (0.08, -0.075), (0.08, 0.075)])
        case "boulder":
            pen.circle(darker(STEEL, 0.25), 0, 0, 0.14)
            pen.dot(STEEL, 0.04, -0.04, 0.05)
        case "net":
            mesh(pen, Grip(-0.26, 0, 0))
        case "hook":
            barb(pen, Grip(-0.1, 0, 0))
        case "beat":
            for radius in (0.2, 0.35, 0.5):
                pen.line(GOLD, arc(-0.3, 0, radius, radius, -35, 35), 0.04)
        case "fire":
            flame(pen, 1.4, 0, 0)
            return pygame.transform.rotate(pen.picture(), 90)  # so that its tips stream behind
        case "spark":
            for x, outer in ((-0.36, 0.06), (-0.2, 0.1), (0.06, 0.2)):
                pen.polygon(lighter(GOOD, 0.3), star(x, 0, outer, outer * 0.4, 4))
        case _:
            assert_never(kind)
    return pen.picture()


@cached
def trail(size: int, kind: Trail) -> Surface:
    """The streak that a weapon leaves in the air."""
    pen = Pen(size, (size, size), edge=WHITE)
    match kind:
        case "thrust":
            for y, tip in ((-0.2, 0.2), (-0.09, 0.48), (0.2, 0.3)):
                pen.patch(
                    WHITE, [(-0.48, y), (tip - 0.14, y - 0.03), (tip, y), (tip - 0.14, y + 0.03)]
                )
        case "slash":
            pen.patch(WHITE, arc(-0.2, 0, 0.55, 0.48, -90, 70) + arc(-0.2, 0, 0.36, 0.48, 70, -90))
        case "smash":
            for degrees in range(0, 360, 45):
                shard = [(0.26, 0), (0.46, -0.05), (0.46, 0.05)]
                pen.patch(WHITE, [turned(point, degrees) for point in shard])
        case _:
            assert_never(kind)
    return pen.picture()


@cached
def streak(size: int) -> Surface:
    """The flash of a blow that goes right through."""
    pen = Pen(size, (2 * size, size // 2), edge=EMBER)
    for color, half in ((EMBER, 0.11), (WHITE, 0.055)):
        pen.patch(color, [(-0.9, 0), (0.35, -half), (0.75, 0), (0.35, half)])
    return pen.picture()


@cached
def net(size: int) -> Surface:
    """A net over a figure's legs."""
    pen = Pen(size, (size, size))
    cords = [arc(0, 0.26, 0.36, 0.36, 180, 360)]
    for way in (-1, 1):
        for foot, degrees in ((-0.36, 276), (-0.12, 301), (0.12, 329)):
            x, y = turned((0.36, 0), degrees)
            cords.append([(way * foot, 0.26), (way * x, 0.26 + y)])
    for color, width in ((INK, 0.025 + 1.6 / size), (WHITE, 0.025)):
        for cord in cords:
            pen.stroke(color, cord, width)
    return pen.picture()


@cached
def ring(size: int, color: Color) -> Surface:
    """A wave that spreads from a point."""
    pen = Pen(size, (size, size), edge=color)
    for shade, radius in ((color, 0.49), (WHITE, 0.46), (color, 0.44), (faded(color, 0.2), 0.41)):
        pen.dot(shade, 0, 0, radius)
    return pen.picture()


@cached
def mote(size: int, is_healing: bool) -> Surface:
    """A small cross that rises from one who is healed, or a puff of dust."""
    pen = Pen(size, (size, size), edge=WHITE)
    if is_healing:
        for color, width in ((WHITE, 0.4), (GOOD, 0.22)):
            pen.stroke(color, [(-0.28, 0), (0.28, 0)], width)
            pen.stroke(color, [(0, -0.28), (0, 0.28)], width)
    else:
        for x, y, radius in ((-0.22, 0.1, 0.24), (0.22, 0.1, 0.24), (0, -0.06, 0.3)):
            pen.dot((236, 230, 214), x, y, radius)
    return pen.picture()
