"""Draws the two pictures of the example campaign, in maps/examples/salt-road/art."""

import math
from itertools import product
from random import Random

import pygame
from pygame import Surface

from game.ui.toolkit.pen import Pen, scaled, smooth, star
from game.ui.toolkit.theme import INK, WHITE, darker, lighter, mix, rgb
from tests.drawn import ROOT

FOLDER = ROOT / "maps" / "examples" / "salt-road" / "art"
SIDE = 96
SALT, BRINE = rgb("#f1ebe2"), rgb("#dcc9c4")
COAT, MANE, SACK, BLANKET = rgb("#9a8878"), rgb("#4a3d38"), rgb("#efe3c6"), rgb("#2f9c8f")


def salt() -> Surface:
    """Plates of crust, each the ground nearest to one seed. Distances wrap round, so it tiles."""
    dice, large = Random(4), 3 * SIDE
    seeds = [
        ((x + y % 2 / 2 + dice.uniform(-0.25, 0.25)) / 3, (y + dice.uniform(0.25, 0.75)) / 3, shade)
        for x, y in product(range(3), repeat=2)
        for shade in [mix(SALT, BRINE, dice.uniform(0, 0.5))]
    ]
    crust = Surface((large, large))
    for x, y in product(range(large), repeat=2):
        offsets = [(wrapped(x / large - sx), wrapped(y / large - sy), c) for sx, sy, c in seeds]
        own, *others = sorted(offsets, key=lambda each: math.hypot(*each[:2]))
        gap, next_plate = min((to_border(own, other), other) for other in others)
        if gap < 0.011:
            color = WHITE
        elif gap < 0.026 and next_plate[1] > own[1]:  # the ridge's shadow falls below it
            color = darker(BRINE, 0.1)
        else:
            color = mix(own[2], BRINE, max(0, 0.5 - gap * 8))
        crust.set_at((x, y), color)
    for _ in range(40):
        spot = (dice.randrange(4, large - 4), dice.randrange(4, large - 4))
        pygame.draw.circle(crust, dice.choice((WHITE, WHITE, BRINE)), spot, 2)
    return pygame.transform.smoothscale(crust, (SIDE, SIDE))


def wrapped(offset):
    return (offset + 0.5) % 1 - 0.5


def to_border(own, other):
    """From a point to the line midway between two seeds, given its offset from each."""
    squares = math.hypot(*other[:2]) ** 2 - math.hypot(*own[:2]) ** 2
    return squares / (2 * math.dist(own[:2], other[:2]))


def mule() -> Surface:
    pen = Pen(SIDE, (SIDE, SIDE), ink=0.022)
    pen.line(COAT, smooth([(-0.33, 0.05), (-0.42, 0.06), (-0.42, 0.2)]), 0.025)
    pen.oval(MANE, -0.42, 0.24, 0.03, 0.055)
    for hip, hoof, shade in (
        (-0.17, -0.15, 0.25),
        (0.05, 0.04, 0.25),
        (-0.27, -0.29, 0),
        (0.13, 0.17, 0),
    ):
        pen.line(darker(COAT, shade), [(hip, 0.2), (hoof, 0.41)], 0.062)
        pen.stroke(MANE, [(hoof, 0.405), (hoof, 0.415)], 0.064)
    ear = [
        (-0.03, 0.02),
        (-0.07, -0.12),
        (-0.02, -0.25),
        (-0.02, -0.25),
        (0.05, -0.12),
        (0.03, 0.02),
    ]
    pen.blob(darker(COAT, 0.2), [(x + 0.29 - y * 0.25, y - 0.2) for x, y in ear])
    pen.line(MANE, [(0.07, -0.03), (0.18, -0.2)], 0.06)
    outline = [(0.06, 0.01), (0.17, -0.22), (0.3, -0.26), (0.4, -0.13), (0.48, -0.04), (0.42, 0.06)]
    pen.blob(COAT, [*outline, (0.27, -0.02), (0.21, 0.29), (-0.35, 0.3), (-0.38, -0.01)])
    near_ear = [(x + y * 0.2, y) for x, y in ear]
    pen.blob(COAT, scaled(near_ear, 1, 0.21, -0.2))
    pen.patch(rgb("#e3b5a8"), smooth(scaled(near_ear, 0.52, 0.197, -0.25), closed=True))
    pen.dot(lighter(COAT, 0.7), 0.398, -0.028, 0.055)
    pen.dot(INK, 0.42, -0.04, 0.012)
    pen.dot(INK, 0.295, -0.135, 0.02)
    pen.stroke(BLANKET, [(0.375, -0.125), (0.32, -0.01)], 0.022)
    pen.box(BLANKET, -0.28, -0.02, 0.06, 0.22, 0.03)
    pen.stroke(rgb("#f5c04f"), [(-0.26, 0.19), (0.04, 0.19)], 0.022)
    pen.box(darker(SACK, 0.1), -0.28, -0.2, 0.04, -0.04, 0.07)
    for x in (-0.2, -0.04):
        pen.stroke(MANE, [(x, -0.195), (x, -0.05)], 0.022)
    sack = [(-0.04, -0.09), (-0.13, 0), (-0.13, 0.13), (0.13, 0.13), (0.13, 0), (0.04, -0.09)]
    pen.polygon(SACK, scaled([(0, -0.06), (-0.05, -0.13), (0.05, -0.13)], 1, -0.115, 0.02))
    pen.blob(SACK, scaled(sack, 1, -0.115, 0.02))
    pen.patch(darker(BLANKET, 0.1), star(-0.115, 0.06, 0.05, 0.035, 2))
    return pen.picture()


def main():
    FOLDER.mkdir(parents=True, exist_ok=True)
    for draw in (salt, mule):
        pygame.image.save(draw(), FOLDER / f"{draw.__name__}.png")


if __name__ == "__main__":
    main()
