"""Draws the campaign's own pictures, in maps/campaign/art."""

import pygame
from pygame import Surface

from game.ui.toolkit.pen import Pen, arc
from game.ui.toolkit.theme import INK, WHITE, darker, faded, lighter, rgb
from tests.drawn import ROOT

FOLDER = ROOT / "maps" / "campaign" / "art"
SIDE = 160
STONE, PAINT, MOSS = rgb("#f1eee4"), rgb("#d98a3d"), rgb("#5f9a4a")
TIMBER, IRON = rgb("#8a5d38"), rgb("#b9bec7")
BRAMBLE, BERRY = rgb("#2f6140"), rgb("#c8455a")
ROOF = rgb("#3f7fdc")


def milestone() -> Surface:
    pen = Pen(SIDE, (SIDE, SIDE))
    pen.oval(faded(INK, 0.22), 0.04, 0.26, 0.22, 0.07)
    pen.ink = 0.018
    pen.polygon(STONE, [(-0.12, -0.16), (0.12, -0.16), (0.15, 0.26), (-0.15, 0.26)])
    pen.patch(darker(STONE, 0.18), [(0.05, -0.16), (0.12, -0.16), (0.15, 0.26), (0.06, 0.26)])
    pen.polygon(PAINT, [(0, -0.32), (0.12, -0.2), (0.125, -0.1), (-0.125, -0.1), (-0.12, -0.2)])
    pen.stroke(darker(STONE, 0.6), [(-0.09, 0.05), (0.02, 0.05)], 0.026)
    pen.stroke(darker(STONE, 0.6), [(-0.02, 0), (0.03, 0.05), (-0.02, 0.1)], 0.026)
    for x, lean in ((-0.19, -0.04), (-0.15, 0.01), (0.15, 0.0), (0.19, 0.04)):
        pen.stroke(MOSS, [(x, 0.28), (x + lean, 0.18)], 0.028)
    return pen.picture()


def boom() -> Surface:
    """Stakes with a chain between them, which look right whichever way the next cell lies."""
    pen = Pen(SIDE, (SIDE, SIDE))
    stakes = [(0.04, -0.2), (-0.14, 0.0), (0.14, 0.16), (-0.04, 0.38)]
    for x, y in stakes:
        pen.stroke(faded(WHITE, 0.6), arc(x, y, 0.13, 0.05, 0, 360), 0.018)
    pen.ink = 0.018
    for (x, y), (next_x, next_y) in zip(stakes, [*stakes[1:], stakes[-1]], strict=True):
        pen.box(TIMBER, x - 0.06, y - 0.22, x + 0.06, y + 0.01, 0.03)
        pen.oval(lighter(TIMBER, 0.4), x, y - 0.21, 0.06, 0.028)
        for link in range(5):
            along = link / 5
            sag = 0.2 * along * (1 - along) - 0.1
            pen.circle(IRON, x + (next_x - x) * along, y + (next_y - y) * along + sag, 0.02)
    return pen.picture()


def thicket() -> Surface:
    """Brambles that fill the cell, so that nobody takes them for a wood that can be walked in."""
    pen = Pen(SIDE, (SIDE, SIDE))
    pen.oval(faded(INK, 0.25), 0.02, 0.32, 0.47, 0.15)
    back = [(-0.24, -0.17, 0.22), (0.02, -0.24, 0.23), (0.26, -0.14, 0.21)]
    front = [(-0.27, 0.17, 0.21), (0.27, 0.18, 0.21), (0.0, 0.16, 0.26)]
    for color, bushes in ((darker(BRAMBLE, 0.2), back), (BRAMBLE, front)):
        for x, y, radius in bushes:
            pen.ink = 0.018
            pen.circle(color, x, y, radius)
            pen.ink = 0
            pen.stroke(
                lighter(color, 0.25), arc(x, y, radius * 0.65, radius * 0.6, 200, 300), 0.025
            )
            pen.circle(BERRY, x + radius * 0.35, y - radius * 0.1, 0.022)
    return pen.picture()


def ferry() -> Surface:
    """A flat barge with a rail, a hut and a sweep, where the toll cutters have sails."""
    pen = Pen(SIDE, (SIDE, SIDE))
    pen.ink = 0.022
    pen.stroke(lighter(TIMBER, 0.3), [(-0.27, -0.12), (-0.46, 0.3)], 0.04)
    pen.box(STONE, -0.24, -0.2, 0.04, 0.12, 0.02)
    pen.box(INK, -0.14, -0.1, -0.06, 0.0, 0.01)
    pen.polygon(ROOF, [(-0.31, -0.17), (-0.23, -0.33), (0.03, -0.33), (0.11, -0.17)])
    for x in (0.14, 0.26, 0.38):
        pen.stroke(TIMBER, [(x, -0.04), (x, 0.1)], 0.03)
    pen.stroke(lighter(TIMBER, 0.3), [(0.06, -0.04), (0.41, -0.04)], 0.034)
    pen.polygon(TIMBER, [(-0.42, 0.08), (0.46, 0.08), (0.38, 0.3), (-0.36, 0.3)])
    pen.stroke(ROOF, [(-0.36, 0.15), (0.4, 0.15)], 0.045)
    return pen.picture()


def bar() -> Surface:
    """A striped pole across two posts, with a stone for a counterweight."""
    pen = Pen(SIDE, (SIDE, SIDE))
    pen.ink = 0.022
    for x, top in ((-0.24, -0.2), (0.33, -0.06)):
        pen.box(TIMBER, x - 0.06, top, x + 0.06, 0.3, 0.02)
    pen.box(STONE, -0.42, -0.14, 0.46, 0.0, 0.04)
    for x in (-0.1, 0.1, 0.3):
        pen.patch(BERRY, [(x, -0.13), (x + 0.1, -0.13), (x + 0.06, -0.01), (x - 0.04, -0.01)])
    pen.box(IRON, -0.47, -0.2, -0.32, 0.06, 0.03)
    pen.circle(IRON, -0.24, -0.07, 0.025)
    return pen.picture()


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for draw in (milestone, boom, thicket, ferry, bar):
        pygame.image.save(draw(), FOLDER / f"{draw.__name__}.png")


if __name__ == "__main__":
    main()
