"""What stands or lies on a cell: trees, hills, reeds. Each takes the terrain's colour."""

from collections.abc import Callable
from random import Random

from game.ui.toolkit.pen import Pen, arc, scaled, smooth
from game.ui.toolkit.theme import GOLD, INK, WHITE, Color, Point, darker, lighter, mix

from .palette import GRASS, WOOD

Painter = Callable[[Pen, Color, Random], None]
_SHADOW = darker(GRASS, 0.2)


def scatter(dice: Random, count: int, spread: float = 0.3) -> list[Point]:
    """Spots that keep apart from each other."""
    ring = arc(0, 0, spread, spread, start := dice.uniform(0, 360), start + 360)
    spots = [ring[i * (len(ring) - 1) // count] for i in range(count)]
    return [(x * dice.uniform(0.55, 1.1), y * dice.uniform(0.55, 1.1)) for x, y in spots]


def _tuft(pen: Pen, color: Color, x: float, y: float) -> None:
    for lean in (-0.045, 0, 0.045):
        pen.stroke(color, [(x + lean / 2, y), (x + lean * 1.2, y - 0.07 + abs(lean) / 3)], 0.02)


def plain(pen: Pen, color: Color, dice: Random) -> None:
    for x, y in scatter(dice, dice.randint(1, 3)):
        if dice.random() < 0.14:
            for dx, dy in ((-0.022, 0), (0.022, 0), (0, -0.022), (0, 0.022)):
                pen.dot(WHITE, x + dx, y + dy, 0.018)
            pen.dot(GOLD, x, y, 0.015)
        else:
            _tuft(pen, darker(color, 0.14), x, y)


def forest(pen: Pen, color: Color, dice: Random) -> None:
    flip = dice.choice((-1, 1))
    for x, y, size in ((-0.19, 0.04, 0.92), (0.2, 0.1, 0.84), (-0.02, 0.35, 1.0)):
        x, y = x * flip + dice.uniform(-0.03, 0.03), y + dice.uniform(-0.02, 0.02)
        leaves = mix(color, GOLD, dice.uniform(0, 0.14))
        pen.oval(_SHADOW, x + 0.02, y, 0.17 * size, 0.055)
        pen.box(darker(WOOD), x - 0.03, y - 0.14, x + 0.03, y + 0.01)
        if dice.random() < 0.6:
            for half, foot, tip in ((0.19, -0.07, -0.33), (0.145, -0.2, -0.47)):
                tier = scaled([(0, tip), (half, foot), (0, foot + 0.02), (-half, foot)], size, x, y)
                pen.stroke(darker(leaves, 0.5), [*tier, tier[0]], 0.03)
                pen.patch(lighter(leaves, 0.08), tier)
                pen.patch(darker(leaves, 0.18), tier[:3])
        else:
            pen.dot(darker(leaves, 0.5), x, y - 0.25 * size, 0.185 * size)
            pen.dot(leaves, x, y - 0.25 * size, 0.168 * size)
            pen.dot(mix(leaves, GRASS, 0.45), x - 0.04, y - 0.29 * size, 0.1 * size)


def hill(pen: Pen, color: Color, dice: Random) -> None:
    flip = dice.choice((-1, 1))
    for x, y, half, high in ((0.12 * flip, 0.08, 0.3, 0.38), (-0.08 * flip, 0.3, 0.35, 0.38)):
        top = smooth(
            [(x - half, y), (x - half / 2, y - high), (x + half / 2.5, y - high), (x + half, y)]
        )
        pen.stroke(darker(color, 0.42), top, 0.035)
        pen.patch(color, top + arc(x, y, half, 0.04, 0, 180))
        crest = len(top) // 2
        shade = smooth([top[crest], (x + half / 2.2, y - high / 2), (x + half / 4, y + 0.035)])
        pen.patch(darker(color, 0.17), top[crest:] + shade[::-1])
        pen.stroke(lighter(color, 0.4), scaled(top[7:13], 1, 0.03, 0.05), 0.03)


def mountain(pen: Pen, color: Color, dice: Random) -> None:
    flip = dice.choice((-1, 1))
    pen.oval(_SHADOW, 0, 0.31, 0.44, 0.08)
    for x, y, size in ((0.19 * flip, 0.22, 0.62), (-0.07 * flip, 0.33, dice.uniform(0.92, 1.02))):
        left, tip, right = scaled([(-0.37, 0), (0, -0.74), (0.37, 0)], size, x, y)
        ridge = scaled([(0.08, 0.03), (-0.02, -0.22), (0.05, -0.42)], size, x, y)
        snow = [(-0.13, -0.48), (-0.06, -0.52), (0, -0.43), (0.06, -0.52), (0.13, -0.48)]
        pen.stroke(darker(color, 0.6), [left, tip, right], 0.035)
        pen.patch(lighter(color, 0.12), [left, tip, right, ridge[0]])
        pen.patch(darker(color, 0.25), [tip, right, *ridge])
        pen.patch(WHITE, [tip, *scaled(snow, size, x, y)])


def fort(pen: Pen, color: Color, dice: Random) -> None:
    pen.oval(_SHADOW, 0, 0.31, 0.42, 0.08)
    pen.stroke(INK, [(0, -0.05), (0, -0.4)], 0.025)
    pen.ink = 0.016
    pen.polygon(GOLD, [(0.01, -0.4), (0.17, -0.34), (0.01, -0.28)])
    pen.box(darker(color, 0.14), -0.2, -0.07, 0.2, 0.3)
    for x in (-0.25, 0.25):
        teeth = [(-11, -22), (-5, -22), (-5, -16), (-2.5, -16), (-2.5, -22), (2.5, -22)]
        teeth += [(2.5, -16), (5, -16), (5, -22), (11, -22), (11, -9), (9, -7), (10, 32)]
        pen.polygon(color, scaled([*teeth, (-10, 32), (-9, -7), (-11, -9)], 0.01, x, 0))
        pen.stroke(darker(color, 0.7), [(x, 0.02), (x, 0.09)], 0.04)
    pen.polygon(darker(WOOD), [(-0.075, 0.3), *arc(0, 0.15, 0.075, 0.08, 180, 360), (0.075, 0.3)])
    pen.ink = 0


def marsh(pen: Pen, color: Color, dice: Random) -> None:
    for x, y in scatter(dice, 3, 0.24):
        pen.oval(mix(color, (70, 140, 165), 0.65), x, y + 0.08, 0.15, 0.06)
        for lean in (-0.05, 0.01, 0.06):
            top = (x + lean * 1.5, y - 0.12 + abs(lean))
            pen.stroke(darker(color, 0.45), [(x + lean, y + 0.07), top], 0.02)
        pen.stroke(darker(WOOD, 0.15), [(x + 0.015, y - 0.08), (x + 0.018, y - 0.15)], 0.045)


def drifts(pen: Pen, color: Color, dice: Random) -> None:
    for x, y in scatter(dice, 3, 0.26):
        crest = smooth([(x - 0.13, y + 0.03), (x, y - 0.06), (x + 0.05, y + 0.02), (x + 0.13, y)])
        pen.stroke(darker(color, 0.16), crest, 0.028)


def ice(pen: Pen, color: Color, dice: Random) -> None:
    for x, y in scatter(dice, 2, 0.2):
        pen.stroke(lighter(color, 0.8), [(x - 0.1, y + 0.1), (x + 0.1, y - 0.1)], 0.035)
        pen.stroke(lighter(color, 0.8), [(x + 0.02, y + 0.09), (x + 0.1, y + 0.01)], 0.02)


def ripples(pen: Pen, color: Color, dice: Random) -> None:
    for x, y in scatter(dice, dice.randint(1, 2), 0.18):
        wave = arc(x - 0.05, y, 0.05, 0.035, 160, 20) + arc(x + 0.05, y, 0.05, 0.035, 160, 20)
        pen.stroke(lighter(color, 0.5), wave, 0.022)


def bubbles(pen: Pen, color: Color, dice: Random) -> None:
    for x, y in scatter(dice, 3, 0.2):
        pen.dot(GOLD, x, y, dice.uniform(0.025, 0.055))


def stones(pen: Pen, color: Color, dice: Random, count: int) -> None:
    """More stones for dearer ground, so that cost reads without colour."""
    for x, y in sorted(scatter(dice, count, 0.27), key=lambda spot: spot[1]) if count else []:
        size = dice.uniform(0.05, 0.07) + count * 0.008
        rock = scaled(
            [(-1.2, 0.6), (-0.8, -0.6), (0.2, -0.9), (1, -0.3), (1.2, 0.6)],
            size,
            x + 0.04,
            y + 0.06,
        )
        pen.stroke(darker(color, 0.38), [*rock, rock[0]], 0.028)
        pen.patch(darker(color, 0.1), rock)
        pen.patch(lighter(color, 0.3), [*rock[:3], (x + 0.04, y + 0.07)])
