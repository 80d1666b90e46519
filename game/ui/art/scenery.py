"""What stands or lies on a cell: hills, rocks, ripples. Each takes the terrain's colour."""

from collections.abc import Callable
from random import Random

from game.ui.toolkit.pen import Pen, arc, scaled, smooth
from game.ui.toolkit.theme import WHITE, Color, Point, darker, faded, lighter, mix

from .climates import SNOW, Climate
from .palette import EMBER

Painter = Callable[[Pen, Color, Random, Climate], None]


def scatter(dice: Random, count: int, spread: float = 0.3) -> list[Point]:
    """Random spots in a cell that keep apart from each other."""
    ring = arc(0, 0, spread, spread, start := dice.uniform(0, 360), start + 360)
    spots = [ring[i * (len(ring) - 1) // count] for i in range(count)]
    return [(x * dice.uniform(0.55, 1.1), y * dice.uniform(0.55, 1.1)) for x, y in spots]


def shadow(pen: Pen, climate: Climate, foot: Point, half: float, height: float) -> None:
    """Draw a shadow. It replaces what is under it, so draw a cell's shadows first."""
    x, y = foot
    pen.oval(climate.shadow, x + 0.03, y, half, 0.035 + half / 7)
    if climate.has_low_sun:
        tip, deep = (min(0.98, x + half + height * 1.15), y + 0.08), 0.06 + half / 5
        middle = (x + tip[0]) / 2
        outline = [(x, y - deep / 2), (middle, y - deep * 1.2), tip, tip, (middle, y + deep + 0.03)]
        pen.blob(climate.shadow, [*outline, (x - half / 2, y + 0.05)])


def hill(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    flip = dice.choice((-1, 1))
    mounds = [(0.12 * flip, 0.08, 0.31, dice.uniform(0.36, 0.44)), (-0.08 * flip, 0.3, 0.36, 0.4)]
    for x, y, half, _ in mounds:
        shadow(pen, climate, (x, y), half, 0.3)
    for x, y, half, high in mounds:
        top = smooth(
            [(x - half, y), (x - half / 2, y - high), (x + half / 2.5, y - high), (x + half, y)]
        )
        pen.stroke(darker(color, 0.45), top, 0.035)
        pen.patch(climate.snowed(color, 0.2), top + arc(x, y, half, 0.04, 0, 180))
        crest = len(top) // 2
        shade = smooth([top[crest], (x + half / 3, y - high / 2), (x + half / 8, y + 0.035)])
        pen.patch(darker(color, 0.2), top[crest:] + shade[::-1])
        pen.stroke(mix(color, climate.highlight, 0.6), scaled(top[7:13], 1, 0.03, 0.05), 0.03)
        if climate.plants == "snowy":
            hem = [(half / 3, 0.5), (half / 8, 0.6), (-half / 8, 0.42), (-half / 3, 0.55)]
            pen.patch(SNOW, top[6:-6] + [(x + dx, y - high * up) for dx, up in hem])


def mountain(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    flip = dice.choice((-1, 1))
    shadow(pen, climate, (0, 0.31), 0.44, 0.5)
    for x, y, size in ((0.21 * flip, 0.2, 0.68), (-0.07 * flip, 0.34, dice.uniform(0.92, 1.08))):
        (_mesa if climate.plants == "dry" else _peak)(pen, color, (x, y), size, climate)


def _peak(pen: Pen, color: Color, foot: Point, size: float, climate: Climate) -> None:
    left, tip, right = scaled([(-0.37, 0), (0, -0.74), (0.37, 0)], size, *foot)
    ridge = scaled([(0.08, 0.03), (-0.02, -0.22), (0.05, -0.42)], size, *foot)
    pen.stroke(darker(color, 0.6), [left, tip, right], 0.035)
    pen.patch(mix(color, climate.highlight, 0.2), [left, tip, right, ridge[0]])
    pen.patch(darker(color, 0.28), [tip, right, *ridge])
    hem = [(-0.13, 0.26), (-0.06, 0.22), (0.02, 0.31), (0.07, 0.22), (0.13, 0.26)]
    cap = scaled(hem, size * (1.55 if climate.plants == "snowy" else 1), *tip)
    pen.patch(mix(WHITE, climate.highlight, 0.3), [tip, *cap])
    pen.patch(mix(SNOW, color, 0.4), [tip, *cap[2:]])


def _mesa(pen: Pen, color: Color, foot: Point, size: float, climate: Climate) -> None:
    def at(*points: Point) -> list[Point]:
        return scaled(points, size / 100, *foot)

    outline = at((-37, 0), (-23, -24), (-18, -62), (-4, -67), (16, -63), (22, -26), (37, 0))
    pen.stroke(darker(color, 0.6), outline, 0.035)
    pen.patch(color, [*outline, *at((8, 4))])
    for y, half in ((-44, 19), (-28, 21)):
        pen.stroke(lighter(color, 0.25), at((-half, y), (4, y + 3)), 0.035)
    pen.patch(darker(color, 0.28), [*outline[4:], *at((8, 4), (4, -24), (5, -56))])
    pen.patch(mix(color, climate.highlight, 0.5), [*outline[2:5], *at((5, -55), (-10, -56))])


def dunes(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    """Draw the ripples that the wind has left in sand."""
    for x, y in scatter(dice, 2, 0.24):
        crest = smooth([(-0.16, 0.02), (-0.05, -0.05), (0.05, 0.03), (0.16, -0.02)])
        pen.stroke(darker(color, 0.2), scaled(crest, 1.15, x, y), 0.03)
        pen.stroke(darker(color, 0.14), scaled(crest, 0.8, x + 0.03, y + 0.09), 0.026)


def drifts(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    for x, y in scatter(dice, 2, 0.24):
        crest = smooth([(x - 0.17, y + 0.04), (x - 0.02, y - 0.11), (x + 0.17, y + 0.04)])
        pen.patch(mix(color, (120, 150, 200), 0.3), crest + arc(x, y + 0.04, 0.17, 0.03, 0, 180))
        pen.patch(lighter(color, 0.7), [*crest[: len(crest) * 2 // 3], (x - 0.02, y + 0.04)])


def ice(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    (x, y), (x2, y2) = scatter(dice, 2, 0.16)
    sheen = [(-0.27, 0.14), (0.06, -0.19), (0.27, -0.14), (-0.06, 0.19)]
    pen.patch(lighter(color, 0.4), scaled(sheen, 1, x, y))
    pen.stroke(lighter(color, 0.75), [(x - 0.14, y + 0.14), (x + 0.14, y - 0.14)], 0.05)
    pen.stroke(lighter(color, 0.75), [(x + 0.01, y + 0.13), (x + 0.13, y + 0.01)], 0.026)
    for crack in (
        [(-0.13, -0.04), (-0.03, 0), (0.04, -0.03), (0.13, 0.03)],
        [(-0.03, 0), (0, 0.1)],
    ):
        pen.stroke(darker(color, 0.17), scaled(crack, 1, x2, y2), 0.018)


def ripples(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    for x, y in scatter(dice, dice.randint(1, 2), 0.2):
        wave = arc(x - 0.05, y, 0.05, 0.035, 160, 20) + arc(x + 0.05, y, 0.05, 0.035, 160, 20)
        pen.stroke(mix(lighter(color, 0.3), climate.highlight, 0.35), wave, 0.022)


def lava(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    """Draw plates of crust adrift, and bubbles."""
    for x, y in scatter(dice, 2, 0.2):
        current = smooth([(-0.2, 0.03), (-0.07, -0.07), (0.07, 0.07), (0.2, -0.03)])
        pen.stroke(mix(color, EMBER, 0.35), scaled(current, 1, x, y), 0.06)
    for index, (x, y) in enumerate(scatter(dice, 4, 0.22)):
        if index % 2:
            pen.dot(faded(EMBER, 0.4), x, y, 0.06)
            pen.dot(EMBER, x, y, dice.uniform(0.03, 0.045))
        else:
            corners = arc(0, 0, 1, 0.7, start := dice.uniform(0, 60), start + 300)[::6]
            plate = scaled(corners, dice.uniform(0.1, 0.15), x, y)
            pen.stroke(mix(color, EMBER, 0.5), [*plate, plate[0]], 0.035)
            pen.patch(darker(color, 0.45), plate)


def stones(pen: Pen, color: Color, dice: Random, count: int) -> None:
    """Draw ``count`` stones. Dearer ground has more, so that cost reads without colour."""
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
