"""What people put on a cell: cottages, a throne, a chest. Each takes the terrain's colour."""

from random import Random

from game.ui.toolkit.pen import Pen, arc, mirrored, scaled, smooth, star
from game.ui.toolkit.theme import GOLD, INK, WHITE, Color, darker, lighter, mix, rgb

from .palette import GRASS, LEAF, PAVING, WOOD

OUTLINE = 0.016
_PLASTER = rgb("#f6ebd2")
_OLD_GOLD = rgb("#cf9434")
_JEWEL = rgb("#58c7e0")


def flagstones(pen: Pen, dice: Random) -> None:
    """They repeat every cell, so that paved cells side by side make one floor."""
    pen.fill(darker(PAVING, 0.13))
    for row in range(-3, 3):
        for column in range(-2, 3):
            x, y = (column - 0.5 * (row % 2)) / 3, row / 4
            shade = mix(PAVING, WHITE if dice.random() < 0.5 else WOOD, dice.uniform(0, 0.13))
            pen.box(shade, x + 0.01, y + 0.01, x + 1 / 3 - 0.01, y + 0.24, 0.03)


def village(pen: Pen, color: Color, dice: Random) -> None:
    flip = dice.choice((-1, 1))
    x = -0.27 * flip
    pen.dot(darker(LEAF, 0.5), x, -0.19, 0.125)
    pen.dot(LEAF, x, -0.19, 0.11)
    pen.dot(mix(LEAF, GRASS, 0.45), x - 0.025, -0.22, 0.065)
    _cottage(pen, mix(color, GOLD, 0.35), 0.07 * flip, -0.05, 0.74)
    _cottage(pen, darker(color, 0.12), 0.25 * flip, 0.23, 0.62)
    _cottage(pen, color, -0.14 * flip, 0.32, 0.92)


def _cottage(pen: Pen, roof: Color, x: float, y: float, size: float) -> None:
    """Its gable faces us and its side runs off to the right; (x, y) is on the ground."""

    def at(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return scaled(points, size / 100, x, y)

    pen.oval(mix(darker(GRASS, 0.25), WOOD, 0.3), x + 0.01, y, 0.27 * size, 0.05 * size)
    pen.ink = OUTLINE
    pen.polygon(darker(_PLASTER, 0.3), at((9, -47), (15, -47), (15, -30), (9, -30)))
    pen.polygon(darker(_PLASTER, 0.16), at((0, 0), (21, 0), (21, -20), (0, -20)))
    pen.polygon(_PLASTER, at((-22, 0), (3, 0), (3, -19), (-9.5, -37), (-22, -19)))
    pen.polygon(roof, at((-10, -40), (16, -40), (26, -18), (5, -18)))
    pen.line(lighter(roof, 0.12), at((-24, -18), (-10, -38), (4, -19)), 0.035 * size)
    pen.ink = 0
    for line in (at((0, -32.5), (17, -32.5)), at((4.5, -25.5), (20.5, -25.5))):
        pen.stroke(darker(roof, 0.22), line, 0.014)
    doorway = [(-14, 0), *arc(-9.5, -11, 4.5, 4.5, 180, 360), (-5, 0)]
    pen.patch(darker(WOOD, 0.3), at(*doorway))
    pen.dot(darker(WOOD, 0.45), *at((-9.5, -23))[0], 0.022 * size)
    pen.patch(darker(WOOD, 0.5), at((8, -13.5), (17, -13.5), (17, -4.5), (8, -4.5)))
    pen.patch(GOLD, at((9.7, -11.8), (15.3, -11.8), (15.3, -6.2), (9.7, -6.2)))


def throne(pen: Pen, color: Color, dice: Random) -> None:
    flagstones(pen, dice)
    pen.ink = OUTLINE
    for half, top, foot in ((0.39, 0.08, 0.35), (0.31, -0.02, 0.25)):  # the steps of its dais
        pen.box(darker(PAVING, 0.28), -half, top, half, foot, 0.025)
        pen.ink = 0
        pen.box(lighter(PAVING, 0.5), -half, top, half, foot - 0.05, 0.025)
        pen.ink = OUTLINE
    pen.box(GOLD, -0.135, 0.1, 0.135, 0.44)
    pen.ink = 0
    pen.box(color, -0.11, 0.1, 0.11, 0.42)
    for top in (0.2, 0.3):
        pen.box(darker(color, 0.3), -0.11, top, 0.11, top + 0.05)
    pen.ink = OUTLINE
    half_back = [(0.06, -0.38), (0.12, -0.345), (0.165, -0.36), (0.155, 0.05)]
    pen.polygon(GOLD, [*mirrored(half_back)[::-1], (0, -0.45), *half_back])
    for x in (-0.165, 0.165):
        pen.circle(GOLD, x, -0.375, 0.028)
    pen.ink = 0
    pen.patch(color, [(-0.105, 0.02), *arc(0, -0.22, 0.105, 0.1, 180, 360), (0.105, 0.02)])
    pen.patch(darker(color, 0.2), [(0, 0.02), *arc(0, -0.22, 0.105, 0.1, 270, 360), (0.105, 0.02)])
    pen.patch(GOLD, star(0, -0.18, 0.06, 0.024, 4))
    pen.dot(_JEWEL, 0, -0.365, 0.022)
    pen.ink = OUTLINE
    pen.box(_OLD_GOLD, -0.16, 0.04, 0.16, 0.125)
    pen.box(lighter(color, 0.18), -0.14, -0.025, 0.14, 0.06, 0.03)
    for x in (-0.18, 0.18):
        pen.box(GOLD, x - 0.028, -0.06, x + 0.028, 0.155)
        pen.circle(GOLD, x, -0.07, 0.042)
    pen.ink = 0


def chest(pen: Pen, color: Color, dice: Random) -> None:
    flagstones(pen, dice)
    pen.oval(darker(PAVING, 0.3), 0.01, 0.235, 0.36, 0.08)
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
    pen.ink = 0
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
    pen.ink = 0
    pen.dot(INK, -0.06, 0.015, 0.02)
    pen.stroke(INK, [(-0.06, 0.02), (-0.06, 0.065)], 0.018)
    pen.patch(WHITE, star(-0.29, -0.26, 0.085, 0.022, 4))
