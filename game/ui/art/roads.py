"""Roads, bridges, and the yard of a village."""

from random import Random

from game.pathfinding import Shape
from game.ui.toolkit.pen import Pen, scaled, smooth
from game.ui.toolkit.theme import INK, Color, Point, darker, faded, lighter

from .cells import corner_fills, neighbours
from .climates import Climate
from .palette import WOOD
from .scenery import scatter


def _ways(ends: list[Point]) -> list[list[Point]]:
    """The middle lines of a road: one curve through a bend, or spokes at a junction."""
    if len(ends) == 2:
        first, second = scaled(ends, 0.5)
        return [[ends[0], *smooth([first, (0, 0), second]), ends[1]]]
    return [[(0, 0), end] for end in ends] or [[(-0.12, 0), (0.12, 0)]]


def _surfaces(color: Color) -> list[tuple[Color, float]]:
    """The colours and widths of a road, from its verge inwards."""
    return [(faded(color, 0.3), 0.55), (darker(color, 0.14), 0.45), (color, 0.39)]


def road(pen: Pen, shape: Shape, sides: int, corners: int, color: Color, dice: Random) -> None:
    ends = neighbours(shape, sides)
    ways = [[(0, 0), end] for end in ends] if corners else _ways(ends)
    for shade, width in _surfaces(color):
        for way in ways:
            pen.stroke(shade, way, width)
    for fill in corner_fills(shape, corners):
        pen.patch(color, fill)
    for index, (x, y) in enumerate(scatter(dice, 4, 0.13)):
        pen.oval((darker if index % 2 else lighter)(color, 0.16), x, y, 0.028, 0.018)


def yard(pen: Pen, shape: Shape, sides: int, color: Color) -> None:
    """Draw the trodden ground of a village, which its roads run into."""
    for shade, width in _surfaces(color):
        pen.oval(shade, 0, 0.12, 0.19 + width / 2, 0.09 + width / 2)
        for end in neighbours(shape, sides):
            pen.stroke(shade, [(0, 0), end], width)


def bridge(pen: Pen, shape: Shape, deck: int, climate: Climate) -> None:
    ends = neighbours(shape, deck) or [(1, 0)]
    if len(ends) == 1:
        ends += scaled(ends, -1)
    for shade, width, drop in (
        (faded(INK, 0.3), 0.6, 0.14),
        (darker(WOOD, 0.55), 0.6, 0.045),
        (darker(WOOD, 0.55), 0.6, 0),
        (climate.snowed(WOOD), 0.55, 0),
        (lighter(WOOD, 0.3), 0.43, 0),
    ):
        for end in ends:
            pen.stroke(shade, scaled([(0, 0), end], 1, 0, drop), width)
    for x, y in ends:
        for t in (1 / 14, 3 / 14, 5 / 14, 0.5):
            plank = [(x * t - y * w, y * t + x * w) for w in (-0.21, 0.21)]
            pen.stroke(darker(WOOD, 0.1), plank, 0.02)
