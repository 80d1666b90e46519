"""What people put on a cell: a fort, cottages, a throne. Each takes the terrain's colour."""

from itertools import pairwise
from random import Random

from game.ui.toolkit.pen import Pen, arc, mirrored, scaled, smooth, star
from game.ui.toolkit.theme import GOLD, INK, WHITE, Color, darker, lighter, mix, rgb

from .climates import Climate
from .lights import LAMPLIGHT
from .palette import PAVING, WOOD
from .scenery import shadow

OUTLINE = 0.016
_PLASTER = rgb("#f6ebd2")
_OLD_GOLD = rgb("#cf9434")
_JEWEL = rgb("#58c7e0")
_WINDOW = [(9.3, -12.2), (15.7, -12.2), (15.7, -5.8), (9.3, -5.8)]
_TOWER = 0.33
_FORT_DOOR = [(-0.075, 0.3), *arc(0, 0.15, 0.075, 0.08, 180, 360), (0.075, 0.3)]


def flagstones(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    """Draw paving stones that keep clear of a hex's slanting sides, with floor between them."""
    for y, joints in (
        (-0.36, (-0.24, 0, 0.24)),
        (-0.12, (-0.44, -0.15, 0.15, 0.44)),
        (0.12, (-0.3, 0, 0.3)),
    ):
        for left, right in pairwise(joints):
            shade = mix(color, WHITE if dice.random() < 0.5 else INK, dice.uniform(0.03, 0.09))
            pen.box(darker(color, 0.24), left + 0.012, y + 0.02, right - 0.012, y + 0.235, 0.03)
            pen.box(shade, left + 0.012, y + 0.01, right - 0.012, y + 0.215, 0.03)


def fort(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    """Draw a fort whose towers stand wide and tall, to show on both sides of a unit."""
    shadow(pen, climate, (0, 0.31), 0.46, 0.45)
    pen.stroke(INK, [(0, -0.05), (0, -0.4)], 0.025)
    pen.ink = OUTLINE
    pen.polygon(GOLD, [(0.01, -0.4), (0.17, -0.34), (0.01, -0.28)])
    pen.box(darker(color, 0.14), -0.3, -0.1, 0.3, 0.3)
    for x in (-_TOWER, _TOWER):
        teeth = [(-11, -22), (-5, -22), (-5, -16), (-2.5, -16), (-2.5, -22), (2.5, -22)]
        teeth += [(2.5, -16), (5, -16), (5, -22), (11, -22), (11, -9), (9, -7), (10, 42)]
        pen.polygon(color, scaled([*teeth, (-10, 42), (-9, -7), (-11, -9)], 0.01, x, -0.1))
        pen.patch(darker(color, 0.16), scaled([(4, -7), (9, -7), (10, 42), (4, 42)], 0.01, x, -0.1))
        pen.patch(climate.snowed(color, 1), scaled([*teeth[:11], (-11, -9)], 0.01, x, -0.1))
        pen.stroke(darker(color, 0.7), [(x, -0.08), (x, -0.01)], 0.04)
    pen.polygon(darker(WOOD), _FORT_DOOR)


def fort_lights(pen: Pen, dice: Random) -> None:
    pen.patch(LAMPLIGHT, _FORT_DOOR)
    for x in (-_TOWER, _TOWER):
        pen.stroke(LAMPLIGHT, [(x, -0.08), (x, -0.01)], 0.045)


def _cottages(dice: Random) -> list[tuple[float, float, float]]:
    """The x, y and size of each cottage of a village, from the back to the front."""
    flip = dice.choice((-1, 1))
    return [(0.07 * flip, -0.05, 0.74), (0.25 * flip, 0.23, 0.62), (-0.14 * flip, 0.32, 0.92)]


def village(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    cottages, leaves = _cottages(dice), climate.colors["forest"]
    for x, y, size in cottages:
        shadow(pen, climate, (x, y), 0.26 * size, 0.4 * size)
    x = -cottages[1][0]
    pen.dot(darker(leaves, 0.5), x, -0.19, 0.125)
    pen.dot(leaves, x, -0.19, 0.11)
    pen.dot(climate.snowed(mix(leaves, climate.highlight, 0.25)), x - 0.02, -0.22, 0.075)
    roofs = mix(color, GOLD, 0.35), darker(color, 0.12), color
    for roof, (x, y, size) in zip(roofs, cottages, strict=True):
        _cottage(pen, roof, x, y, size, climate)


def village_lights(pen: Pen, dice: Random) -> None:
    for x, y, size in _cottages(dice):
        pen.patch(LAMPLIGHT, scaled(_WINDOW, size / 100, x, y))
        pen.dot(LAMPLIGHT, x - 0.095 * size, y - 0.23 * size, 0.028 * size)


def _cottage(pen: Pen, roof: Color, x: float, y: float, size: float, climate: Climate) -> None:
    """Draw a cottage, its gable facing us and its side to the right; (x, y) is on the ground."""

    def at(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return scaled(points, size / 100, x, y)

    pen.ink = OUTLINE
    pen.polygon(darker(_PLASTER, 0.3), at((9, -47), (15, -47), (15, -30), (9, -30)))
    pen.polygon(darker(_PLASTER, 0.16), at((0, 0), (21, 0), (21, -20), (0, -20)))
    pen.polygon(_PLASTER, at((-22, 0), (3, 0), (3, -19), (-9.5, -37), (-22, -19)))
    pen.polygon(climate.snowed(roof, 0.95), at((-10, -40), (16, -40), (26, -18), (5, -18)))
    pen.line(lighter(roof, 0.12), at((-24, -18), (-10, -38), (4, -19)), 0.035 * size)
    for line in (at((0, -32.5), (17, -32.5)), at((4.5, -25.5), (20.5, -25.5))):
        pen.stroke(climate.snowed(darker(roof, 0.22)), line, 0.014)
    doorway = [(-14, 0), *arc(-9.5, -11, 4.5, 4.5, 180, 360), (-5, 0)]
    pen.patch(darker(WOOD, 0.3), at(*doorway))
    pen.dot(darker(WOOD, 0.45), *at((-9.5, -23))[0], 0.022 * size)
    pen.patch(darker(WOOD, 0.5), at((8, -13.5), (17, -13.5), (17, -4.5), (8, -4.5)))
    pen.patch(GOLD, at(*_WINDOW))


def throne(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    flagstones(pen, climate.colors["floor"], dice, climate)
    pen.ink = OUTLINE
    for half, top, foot in ((0.39, 0.08, 0.35), (0.31, -0.02, 0.25)):  # the steps of its dais
        pen.box(darker(PAVING, 0.28), -half, top, half, foot, 0.025)
        pen.block(lighter(PAVING, 0.5), -half, top, half, foot - 0.05, 0.025)
    pen.box(GOLD, -0.135, 0.1, 0.135, 0.44)
    pen.block(color, -0.11, 0.1, 0.11, 0.42)
    for top in (0.2, 0.3):
        pen.block(darker(color, 0.3), -0.11, top, 0.11, top + 0.05)
    half_back = [(0.06, -0.38), (0.12, -0.345), (0.165, -0.36), (0.155, 0.05)]
    pen.polygon(GOLD, [*mirrored(half_back)[::-1], (0, -0.45), *half_back])
    for x in (-0.165, 0.165):
        pen.circle(GOLD, x, -0.375, 0.028)
    pen.patch(color, [(-0.105, 0.02), *arc(0, -0.22, 0.105, 0.1, 180, 360), (0.105, 0.02)])
    pen.patch(darker(color, 0.2), [(0, 0.02), *arc(0, -0.22, 0.105, 0.1, 270, 360), (0.105, 0.02)])
    pen.patch(GOLD, star(0, -0.18, 0.06, 0.024, 4))
    pen.dot(_JEWEL, 0, -0.365, 0.022)
    pen.box(_OLD_GOLD, -0.16, 0.04, 0.16, 0.125)
    pen.box(lighter(color, 0.18), -0.14, -0.025, 0.14, 0.06, 0.03)
    for x in (-0.18, 0.18):
        pen.box(GOLD, x - 0.028, -0.06, x + 0.028, 0.155)
        pen.circle(GOLD, x, -0.07, 0.042)


def well(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    """Draw a well whose posts and roof stand wide, to show on both sides of a unit."""
    shadow(pen, climate, (0, 0.3), 0.34, 0.45)
    pen.ink = OUTLINE
    pen.polygon(darker(color, 0.14), [*arc(0, 0.26, 0.3, 0.11, 0, 180), (-0.3, 0.09), (0.3, 0.09)])
    pen.stroke(darker(color, 0.45), arc(0, 0.18, 0.295, 0.11, 0, 180), 0.014)
    for course, (x, y) in enumerate(arc(0, 0.09, 0.3, 0.11, 20, 160)[::2]):
        top = y + 0.09 * (course % 2)
        pen.stroke(darker(color, 0.45), [(x, top), (x, top + 0.08)], 0.014)
    pen.oval(climate.snowed(lighter(color, 0.25)), 0, 0.09, 0.3, 0.11)
    pen.oval(darker(climate.colors["water"], 0.35), 0, 0.09, 0.2, 0.06)
    for x in (-0.26, 0.26):
        pen.line(WOOD, [(x, 0.09), (x, -0.24)], 0.04)
    pen.line(WOOD, [(-0.26, -0.15), (0.34, -0.15), (0.34, -0.07), (0.4, -0.07)], 0.025)
    pen.stroke(INK, [(0, -0.15), (0, -0.06)], 0.02)
    pen.polygon(lighter(WOOD, 0.3), [(-0.06, -0.07), (0.06, -0.07), (0.045, 0.04), (-0.045, 0.04)])
    roof = [(-0.35, -0.23), (-0.17, -0.39), (0.17, -0.39), (0.35, -0.23)]
    pen.polygon(climate.snowed(climate.colors["village"], 0.95), roof)


def chest(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    shadow(pen, climate, (0, 0.235), 0.35, 0.25)
    pen.ink = OUTLINE
    end = [
        (0.15, 0.26),
        (0.29, 0.17),
        (0.29, -0.08),
        *smooth([(0.29, -0.08), (0.28, -0.27), (0.1, -0.25)]),
    ]
    pen.polygon(darker(color, 0.28), end)
    pen.box(color, -0.28, 0, 0.16, 0.26)
    curve = smooth([(0, 0), (0, -0.2), (0.1, -0.25)])
    pen.polygon(lighter(color, 0.16), scaled(curve, 1, -0.28, 0) + scaled(curve, 1, 0.16, 0)[::-1])
    for left, y in ((-0.235, -0.18), (-0.265, -0.1), (-0.27, 0.1), (-0.27, 0.18)):
        pen.stroke(darker(color, 0.25), [(left, y), (left + 0.42, y)], 0.013)
    pen.ink = OUTLINE * 0.7
    pen.line(_OLD_GOLD, [(0.16, 0.005), (0.28, -0.07)], 0.03)
    for x in (-0.255, 0.135):
        pen.line(GOLD, [(x, 0.245), *scaled(curve, 0.96, x, 0)], 0.045)
    pen.box(GOLD, -0.28, -0.012, 0.16, 0.025)
    pen.box(GOLD, -0.115, -0.04, -0.005, 0.105, 0.03)
    for x, y in ((-0.3, 0.3), (0.2, 0.31), (0.28, 0.27)):
        pen.oval(GOLD, x, y, 0.038, 0.02)
    pen.dot(INK, -0.06, 0.015, 0.02)
    pen.stroke(INK, [(-0.06, 0.02), (-0.06, 0.065)], 0.018)
    pen.patch(WHITE, star(-0.29, -0.26, 0.085, 0.022, 4))
