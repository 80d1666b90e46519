"""The signs of a map's script: flags, stars, and what is about to happen."""

from typing import Literal, assert_never

from pygame import Surface

from game.ui.toolkit.pen import Pen, arc, smooth, star
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import GOLD, INK, WHITE, lighter

from .marks import THREAT
from .palette import LEAF, TEAM

Sign = Literal[
    "home", "medal", "event", "arrival", "change", "to_defeat", "to_protect", "post", "flag"
]


@cached
def sign(kind: Sign, size: int) -> Surface:
    """A sign to lay over a whole cell. It keeps to a corner, clear of the figure and the number."""
    pen, x, y = Pen(size, (2 * size, size + 8), ink=max(0.02, 0.8 / size)), -0.3, -0.31
    match kind:
        case "home":  # a pennant, so that it differs from the goal's flag without colour
            pen.line(WHITE, [(-0.4, 0.1), (-0.4, -0.5)], 0.04)
            pen.polygon(TEAM["blue"], [(-0.37, -0.5), (0.08, -0.35), (-0.37, -0.2)])
            pen.dot(WHITE, -0.25, -0.35, 0.055)
        case "flag":  # the goal's, held clear of a figure that stands on it
            pen.line(WHITE, [(-0.44, 0.3), (-0.44, -0.5)], 0.035)
            pen.polygon(
                GOLD, [(-0.46, -0.5), (-0.86, -0.5), (-0.76, -0.36), (-0.86, -0.22), (-0.46, -0.22)]
            )
            pen.patch(INK, star(-0.61, -0.355, 0.09, 0.038, 5))
        case "medal":
            pen.polygon(GOLD, star(x, y, 0.21, 0.095, 5))
        case "event":
            pen.polygon(WHITE, [(x - 0.16, y + 0.23), (x - 0.11, y + 0.05), (x + 0.03, y + 0.1)])
            pen.oval(WHITE, x, y, 0.19, 0.145)
            for step in (-0.09, 0, 0.09):
                pen.dot(INK, x + step, y, 0.028)
        case "arrival":
            tip = [
                (-0.06, -0.16),
                (0.06, -0.16),
                (0.06, 0),
                (0.16, 0),
                (0, 0.19),
                (-0.16, 0),
                (-0.06, 0),
            ]
            pen.polygon(WHITE, [(x + dx, y + dy) for dx, dy in tip])
        case "change":
            glass = [(-0.1, -0.15), (0.1, -0.15), (0.02, 0), (0.1, 0.15), (-0.1, 0.15), (-0.02, 0)]
            pen.polygon(GOLD, [(x + dx, y + dy) for dx, dy in glass])
        case "to_defeat":
            pen.circle(GOLD, x, y, 0.125)
            for way in (-0.06, 0.06):
                pen.stroke(INK, [(x - way, y - 0.06), (x + way, y + 0.06)], 0.04)
        case "to_protect":
            half = [
                (0, -0.06),
                (0, -0.06),
                (0.08, -0.19),
                (0.21, -0.08),
                (0.12, 0.06),
                (0, 0.17),
                (0, 0.17),
            ]
            heart = [*half, *((-dx, dy) for dx, dy in half[-3:1:-1])]
            pen.polygon(lighter(THREAT, 0.3), smooth([(x + dx, y + dy) for dx, dy in heart], True))
        case "post":
            for start in range(0, 360, 60):
                pen.line(GOLD, arc(0, 0, 0.36, 0.36, start, start + 32), 0.05)
        case _:
            assert_never(kind)
    return pen.picture()


@cached
def with_effect(tile: Surface, size: int, heals: bool) -> Surface:
    """The tile with a mark for ground that heals or hurts: a shape, which shows through a tint."""
    pen, x, y = Pen(size, tile.get_size(), ink=max(0.02, 0.8 / size)), -0.29, 0.14
    if heals:
        pen.circle(WHITE, x, y, 0.11)
        for dx, dy in ((0.055, 0), (0, 0.055)):
            pen.stroke(LEAF, [(x - dx, y - dy), (x + dx, y + dy)], 0.05)
    else:
        for dx, tall in ((-0.09, 0.14), (0.09, 0.14), (0, 0.23)):
            pen.polygon(
                WHITE,
                [(x + dx - 0.05, y + 0.1), (x + dx, y + 0.1 - tall), (x + dx + 0.05, y + 0.1)],
            )
    marked = tile.copy()
    marked.blit(pen.picture(), (0, 0))
    return marked
