"""Grass, trees and reeds, as each climate grows them."""

from random import Random
from typing import assert_never

from game.ui.toolkit.pen import Pen, arc, scaled, star
from game.ui.toolkit.theme import GOLD, WHITE, Color, Point, darker, faded, lighter, mix, rgb

from .climates import SNOW, Climate
from .palette import WOOD
from .scenery import scatter, shadow

_STRAW = rgb("#8f7a4c")
_AUTUMN = rgb("#d9873a")


def _tuft(pen: Pen, color: Color, x: float, y: float) -> None:
    for lean in (-0.045, 0, 0.045):
        pen.stroke(color, [(x + lean / 2, y), (x + lean * 1.2, y - 0.07 + abs(lean) / 3)], 0.02)


def plain(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    x, y = scatter(dice, 1, 0.16)[0]
    pale = faded(climate.snowed(mix(color, climate.highlight, 0.3)), 0.3)
    for dx, dy, half in ((0, 0, 0.2), (0.1, 0.06, 0.16)) if dice.random() < 0.6 else ():
        pen.oval(pale, x + dx, y + dy, half, half * 0.42)
    for x, y in scatter(dice, dice.randint(1, 3)):
        is_rare = dice.random() < 0.16
        match climate.plants:
            case "green" if is_rare:
                for dx, dy in ((-0.022, 0), (0.022, 0), (0, -0.022), (0, 0.022)):
                    pen.dot(WHITE, x + dx, y + dy, 0.018)
                pen.dot(GOLD, x, y, 0.015)
            case "green":
                _tuft(pen, darker(color, 0.16), x, y)
            case "snowy":
                _tuft(pen, mix(color, _STRAW, 0.6), x, y)
                pen.oval(climate.snowed(color, 0.6), x, y + 0.012, 0.06, 0.018)
            case "dry" if is_rare:
                _cactus(pen, mix(climate.colors["forest"], color, 0.35), x, y + 0.05)
            case "dry" if dice.random() < 0.5:
                _tuft(pen, mix(color, darker(_STRAW), 0.55), x, y)
            case "dry":
                pen.oval(darker(color, 0.17), x, y, 0.032, 0.02)
                pen.oval(darker(color, 0.12), x + 0.06, y + 0.025, 0.02, 0.013)
            case _:
                assert_never(climate.plants)


def _cactus(pen: Pen, color: Color, x: float, y: float) -> None:
    pen.stroke(color, [(x, y), (x, y - 0.14)], 0.036)
    for arm in ([(0, -4), (-5, -5), (-5, -10)], [(0, -6), (5, -7), (5, -12)]):
        pen.stroke(color, scaled(arm, 0.01, x, y), 0.024)


def forest(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    flip = dice.choice((-1, 1))
    trees = [
        ((x * flip + dice.uniform(-0.03, 0.03), y + dice.uniform(-0.02, 0.02)), size)
        for x, y, size in ((-0.21, 0.07, 1.06), (0.22, 0.13, 1.04), (-0.02, 0.38, 1.15))
    ]
    pen.oval(faded(climate.shadow, 0.12), 0, 0.14, 0.45, 0.29)
    for foot, size in trees:
        shadow(pen, climate, foot, 0.17 * size, 0.45 * size)
    for foot, size in trees:
        leaves = mix(color, GOLD, dice.uniform(0, 0.14))
        if climate.plants == "dry":
            _palm(pen, leaves, foot, size, dice.choice((-1, 1)))
            continue
        pen.box(darker(WOOD), foot[0] - 0.03, foot[1] - 0.14, foot[0] + 0.03, foot[1] + 0.01)
        if climate.plants == "snowy" or dice.random() < 0.55:
            _pine(pen, leaves, foot, size, climate)
        else:
            _oak(pen, mix(leaves, _AUTUMN, 0.6 * climate.has_low_sun), foot, size, climate)


def brambles(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    """Draw the thorny hedge that closes the gaps between a thicket's trunks."""
    for x, y in ((-0.28, 0.13), (0.28, 0.15), (-0.14, 0.25), (0.12, 0.27)):
        pen.patch(darker(color, 0.6), star(x, y, 0.2, 0.125, 9))
        pen.patch(
            climate.snowed(lighter(color, dice.uniform(0.05, 0.2)), 0.3), star(x, y, 0.15, 0.1, 9)
        )


def _pine(pen: Pen, leaves: Color, foot: Point, size: float, climate: Climate) -> None:
    for half, hem, tip in ((0.19, -0.07, -0.33), (0.145, -0.2, -0.47)):
        tier = scaled([(0, tip), (half, hem), (0, hem + 0.02), (-half, hem)], size, *foot)
        pen.stroke(darker(leaves, 0.5), [*tier, tier[0]], 0.03)
        pen.patch(mix(leaves, climate.highlight, 0.34 if climate.is_night else 0.16), tier)
        pen.patch(darker(leaves, 0.18), tier[:3])
        if climate.plants == "snowy":
            edge = [(0, 0), (0.6, 0.6), (0.25, 0.55), (0, 0.72), (-0.3, 0.6), (-0.72, 0.72)]
            cap = [(x * half, tip + y * (hem - tip)) for x, y in edge]
            pen.patch(SNOW, scaled(cap, size, *foot))


def _oak(pen: Pen, leaves: Color, foot: Point, size: float, climate: Climate) -> None:
    crown = scaled([(-0.075, -0.2), (0.075, -0.2), (0, -0.31)], size, *foot)
    for color, radius, shift in (
        (darker(leaves, 0.5), 0.132, 0),
        (darker(leaves, 0.14), 0.116, 0),
        (mix(leaves, climate.highlight, 0.1), 0.088, -0.02),
    ):
        for x, y in crown:
            pen.dot(color, x + shift, y + shift, radius * size)
    pen.dot(
        mix(leaves, climate.highlight, 0.55 if climate.is_night else 0.36),
        crown[2][0] - 0.035,
        crown[2][1] - 0.025,
        0.05,
    )


def _palm(pen: Pen, leaves: Color, foot: Point, size: float, lean: int) -> None:
    trunk = scaled([(0, 0), (0, -0.12), (0.015 * lean, -0.23), (0.04 * lean, -0.33)], size, *foot)
    pen.stroke(darker(WOOD, 0.4), trunk, 0.06)
    pen.stroke(lighter(WOOD, 0.1), trunk, 0.032)
    for x, y in (
        (-0.18, 0.1),
        (0.18, 0.1),
        (-0.2, -0.03),
        (0.2, -0.03),
        (-0.08, -0.13),
        (0.1, -0.12),
    ):
        frond = [(0, 0), (x * 0.45, y / 2 - 0.075), (x * 0.8, y * 0.8 - 0.055), (x, y)]
        frond = scaled([*frond, (x / 2, y / 2 + 0.005)], size, *trunk[-1])
        pen.stroke(darker(leaves, 0.5), [*frond, frond[0]], 0.024)
        pen.patch(lighter(leaves, 0.14) if x < 0 else leaves, frond)


def marsh(pen: Pen, color: Color, dice: Random, climate: Climate) -> None:
    pool = mix(color, climate.colors["ice" if climate.plants == "snowy" else "water"], 0.65)
    pool = lighter(pool, 0.12)
    reed = darker(color if climate.plants == "green" else _STRAW, 0.42)
    spots = sorted(scatter(dice, 3, 0.26), key=lambda spot: spot[1])
    for x, y in spots:
        pen.oval(darker(color, 0.22), x, y + 0.06, 0.17, 0.068)
        pen.oval(pool, x, y + 0.08, 0.16, 0.058)
        pen.stroke(lighter(pool, 0.4), arc(x, y + 0.07, 0.11, 0.035, 20, 70), 0.014)
    for x, y in spots[::2]:
        for lean in (-0.05, 0.01, 0.06):
            top = (x + lean * 1.5, y - 0.13 + abs(lean))
            pen.stroke(reed, [(x + lean, y + 0.07), top], 0.02)
        pen.stroke(darker(WOOD, 0.15), [(x + 0.015, y - 0.08), (x + 0.018, y - 0.15)], 0.042)
