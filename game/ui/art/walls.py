"""Walls: a face of coursed stone, and on top a walk between battlements."""

import math
from itertools import combinations, pairwise

from game.pathfinding import Shape
from game.ui.toolkit.pen import Pen, between, scaled
from game.ui.toolkit.theme import Color, Point, darker, lighter

from .cells import CORNERS, corner_fills, linked, side
from .climates import Climate

_HALF: dict[Shape, float] = {"square": 0.34, "hex": 0.21}  # of its thickness
_RISE: dict[Shape, float] = {"square": 0.13, "hex": 0.09}  # half of its height
_PARAPET = 0.1
_STONE = 0.25  # its length; a whole number of them make a cell


def wall(
    pen: Pen, shape: Shape, links: list[Point], corners: int, color: Color, climate: Climate
) -> None:
    """Draw a cell of wall. ``links`` are the middles of the neighbours that it runs on to."""

    def parts(inset: float) -> list[list[Point]]:
        half = (_HALF[shape] if shape == "square" else 0.33) - inset
        arms = (_arm(link, 0, _HALF[shape] - inset) for link in links)
        return [scaled(CORNERS[shape], 2 * half), *arms, *corner_fills(shape, corners)]

    _masonry(pen, shape, parts(0), parts(_PARAPET), color, climate)
    rise, slab = _RISE[shape], climate.snowed(lighter(color, 0.08), 0.25)
    spots = [(0.0, 0.0), *scaled(links, 0.5), *(side(shape, i)[1] for i in linked(shape, corners))]
    for x, y in spots:
        if shape == "square":
            _slabs(pen, x, y - rise, slab)
        else:
            pen.patch(slab, scaled(CORNERS[shape], 0.2 if x or y else 0.4, x, y - rise))


def _slabs(pen: Pen, x: float, y: float, color: Color) -> None:
    for left, right, top in ((-1, 0.3, -1), (0.3, 1, -1), (-1, -0.3, 0), (-0.3, 1, 0)):
        (x1, y1), (x2, y2) = scaled([(left, top), (right, top + 1)], 0.24, x, y)
        pen.box(color, x1 + 0.012, y1 + 0.012, x2 - 0.012, y2 - 0.012, 0.02)


def stubs(
    pen: Pen, shape: Shape, links: list[Point], start: float, stone: Color, climate: Climate
) -> None:
    """Draw the ends of the walls beside a door. On hexes, two of them may meet at a corner."""
    meeting = [
        [*scaled([a, b], 0.5), b, a] for a, b in combinations(links, 2) if math.dist(a, b) < 1.01
    ]
    parts, walks = (
        [_arm(link, start, _HALF[shape] - inset) for link in links] + meeting
        for inset in (0, _PARAPET)
    )
    _masonry(pen, shape, parts, walks, stone, climate)


def wall_top(color: Color, climate: Climate) -> Color:
    return climate.snowed(lighter(color, 0.62 if climate.is_night else 0.3))


def _arm(link: Point, start: float, half: float) -> list[Point]:
    x, y = link
    outline = ((start, -half), (1, -half), (1, half), (start, half))
    return [(x * t - y * w, y * t + x * w) for t, w in outline]


def _masonry(
    pen: Pen,
    shape: Shape,
    parts: list[list[Point]],
    walks: list[list[Point]],
    color: Color,
    climate: Climate,
) -> None:
    """Draw a wall from the ground up, a course at a time, so each hides the back of the last."""
    rise, mortar = _RISE[shape], darker(color, 0.48)
    joint = [(-0.009, 0), (0.009, 0), (0.009, -rise), (-0.009, -rise)]

    def lay(shade: Color, outlines: list[list[Point]], x: float, y: float) -> None:
        for outline in outlines:
            pen.patch(shade, scaled(outline, 1, x, y))

    for x, y in ((-0.025, rise), (0.025, rise + 0.025), (-0.025, -rise - 0.025), (0.025, -rise)):
        lay(darker(color, 0.68), parts, x, y)
    for foot, shade, stagger in ((rise, darker(color, 0.3), 0.0), (0, darker(color, 0.16), 0.5)):
        lay(shade, parts, 0, foot)
        for x, y in _joints(parts, stagger):
            lay(mortar, [joint], x, y + foot)
        lay(mortar, parts, 0, foot - rise + 0.018)
    lay(wall_top(color, climate), parts, 0, -rise)
    for outer, inner in zip(parts, walks, strict=True):
        lay(darker(color, 0.1), _embrasures(outer, inner), 0, -rise)
    lay(darker(color, 0.4), walks, 0, -rise - 0.03)
    lay(darker(color, 0.14), walks, 0, -rise)


def _embrasures(outer: list[Point], inner: list[Point]) -> list[list[Point]]:
    """The gaps in the battlements along both sides of an arm."""
    if len(outer) != 4 or outer == inner or math.dist(*outer[:2]) < 0.99:
        return []
    return [
        [between(a, b, start), between(a, b, end), between(c, d, end), between(c, d, start)]
        for (a, b), (c, d) in ((outer[:2], inner[:2]), (outer[2:], inner[2:]))
        for start, end in ((t - 0.055, t + 0.055) for t in (1 / 6, 1 / 2, 5 / 6))
    ]


def _joints(parts: list[list[Point]], stagger: float) -> list[Point]:
    """The points where the parts' edges cross upright lines that are a stone apart."""
    return [
        (x, y1 + (y2 - y1) * (x - x1) / (x2 - x1))
        for part in parts
        for (x1, y1), (x2, y2) in pairwise([*part, part[0]])
        for x in ((step + stagger) * _STONE for step in range(-2, 3))
        if min(x1, x2) < x < max(x1, x2)
    ]
