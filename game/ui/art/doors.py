"""The doors and gates in walls. One that cannot be walked through is drawn shut."""

import math
from itertools import combinations
from typing import NamedTuple

from game.pathfinding import Shape
from game.ui.toolkit.pen import Pen, arc, between, scaled
from game.ui.toolkit.theme import GOLD, INK, Color, Point, darker, lighter

from .buildings import OUTLINE
from .climates import Climate
from .palette import IRON, PAVING
from .walls import stubs, wall_top


class Opening(NamedTuple):
    is_gate: bool
    is_shut: bool
    wood: Color
    stone: Color
    climate: Climate


def doorway(pen: Pen, shape: Shape, links: list[Point], opening: Opening) -> None:
    """Draw an arch if the wall runs across the view, or a gap between posts if it runs away."""
    ends = links if len(links) > 1 else [*links, *scaled(links, -1)] or [(-1.0, 0.0), (1.0, 0.0)]
    first, second = max(combinations(ends, 2), key=_span)
    pen.ink = OUTLINE
    if abs(first[0] - second[0]) > abs(first[1] - second[1]) - 0.01:
        stubs(pen, shape, links, 0.3, opening.stone, opening.climate)
        (_gatehouse if opening.is_gate else _arch)(pen, 1 if shape == "square" else 0.88, opening)
    else:
        _gap(pen, shape, links, sorted((first, second), key=lambda end: end[1]), opening)


def _span(ends: tuple[Point, Point]) -> tuple[float, float]:
    """Rank a run of wall: the straightest wins, then the one across, which shows more door."""
    return round(math.dist(*ends), 2), abs(ends[0][0] - ends[1][0])


def _arched(half: float, spring: float, foot: float) -> list[Point]:
    return [(-half, foot), *arc(0, spring, half, half, 180, 360), (half, foot)]


def _portal(pen: Pen, size: float, half: float, spring: float, stone: Color) -> None:
    """Draw a ring of stones, and the floor seen running on through it."""
    pen.polygon(lighter(stone, 0.62), scaled(_arched(half + 0.075, spring, 0.43), size))
    outer, inner = (arc(0, spring, radius, radius, 180, 360) for radius in (half + 0.075, half))
    for joint in list(zip(outer, inner, strict=True))[::3]:
        pen.stroke(darker(stone, 0.15), scaled(joint, size), 0.013)
    pen.polygon(darker(stone, 0.55), scaled(_arched(half, spring, 0.43), size))
    far = half * 0.62
    pen.patch(lighter(PAVING, 0.55), scaled(_arched(far, spring + 0.04, 0.26), size))
    floor = [(-far, 0.24), (far, 0.24), (half, 0.43), (half, 0.455), (-half, 0.455), (-half, 0.43)]
    pen.patch(PAVING, scaled(floor, size))


def _arch(pen: Pen, size: float, opening: Opening) -> None:
    stone, half, spring = opening.stone, 0.2, 0.0
    left, top, right = -0.37 * size, -0.44 * size, 0.37 * size
    pen.ink = OUTLINE * 1.4
    pen.box(stone, left, top, right, 0.43 * size, 0.02)
    pen.ink = OUTLINE
    pen.block(wall_top(stone, opening.climate), left, top, right, -0.31 * size, 0.02)
    for x, y in ((-0.34, -0.27), (0.22, -0.27)):
        pen.block(
            lighter(stone, 0.16), x * size, y * size, (x + 0.12) * size, (y + 0.07) * size, 0.02
        )
    _portal(pen, size, half, spring, stone)
    if opening.is_shut:
        _shut_doors(pen, size, half, spring, opening.wood)
    else:
        for way in (-1, 1):
            hinge, edge = scaled([(half * way, 0.42), (0.35 * way, 0.46)], size)
            _leaf(pen, opening.wood, hinge, edge, 0.44 * size, 0.15 * size)


def _gatehouse(pen: Pen, size: float, opening: Opening) -> None:
    stone, half, spring = opening.stone, 0.2, 0.06
    pen.polygon(lighter(stone, 0.12), scaled(_battlements(0.27, -0.36, 0.43, 4), size))
    _portal(pen, size, half, spring, stone)
    if opening.is_shut:
        _shut_doors(pen, size, half, spring, opening.wood)
    foot = 0.4 if opening.is_shut else spring + 0.02  # of the portcullis
    for x in (-0.135, -0.045, 0.045, 0.135):
        top = spring - math.sqrt(half**2 - x**2)
        pen.stroke(INK, scaled([(x, top), (x, foot + 0.02)], size), 0.026)
    for y in (-0.05, 0.035, 0.12, 0.205, 0.29):
        if y < foot:
            pen.stroke(INK, scaled([(-0.17, y), (0.17, y)], size), 0.022)
    for x in (-0.345, 0.345):
        top = -0.46 if size == 1 else -0.33  # a hex has less room at its shoulders
        _tower(pen, opening, (x * size, 0.44 * size**3), 0.118 * size, 0.44 * size**3 - top)


def _shut_doors(pen: Pen, size: float, half: float, spring: float, wood: Color) -> None:
    pen.polygon(wood, scaled(_arched(half, spring, 0.43), size))
    for x in (-half / 2, 0, half / 2):
        plank = [(x, spring - math.sqrt(half**2 - x**2)), (x, 0.43)]
        pen.stroke(darker(wood, 0.3) if x else INK, scaled(plank, size), 0.016)
    for y in (spring + 0.02, 0.32):
        pen.stroke(IRON, scaled([(-half + 0.015, y), (half - 0.015, y)], size), 0.035)
    for x in (-0.045, 0.045):
        pen.dot(GOLD, x * size, 0.19 * size, 0.024)


def _leaf(pen: Pen, wood: Color, hinge: Point, edge: Point, height: float, rise: float) -> None:
    """Draw half of a door, with a curved top, standing on the line from ``hinge`` to ``edge``."""

    def at(along: float, up: float) -> Point:
        x, y = between(hinge, edge, along)
        return x, y - up

    def top(along: float) -> Point:
        return at(along, height + rise * math.sqrt(1 - (1 - along) ** 2))

    pen.polygon(wood, [hinge, *(top(step / 10) for step in range(11)), edge])
    for along in (1 / 3, 2 / 3):
        pen.stroke(darker(wood, 0.3), [at(along, 0), top(along)], 0.012)
    for up in (0.2 * height, 0.9 * height):
        pen.stroke(IRON, [at(0.06, up), at(0.94, up)], 0.03)
    pen.dot(GOLD, *at(0.78, 0.55 * height), 0.021)


def _battlements(half: float, top: float, foot: float, teeth: int) -> list[Point]:
    step = 2 * half / (2 * teeth - 1)
    crest = [
        (-half + step * (index + end), top + 0.06 * (index % 2))
        for index in range(2 * teeth - 1)
        for end in (0, 1)
    ]
    return [*crest, (half, foot), (-half, foot)]


def _tower(pen: Pen, opening: Opening, foot: Point, half: float, height: float) -> None:
    (x, y), face = foot, lighter(opening.stone, 0.45)
    pen.box(face, x - half * 0.86, y - height + 0.1, x + half * 0.86, y)
    pen.block(darker(face, 0.14), x + half * 0.35, y - height + 0.1, x + half * 0.86, y)
    pen.polygon(
        opening.climate.snowed(lighter(face, 0.3)),
        scaled(_battlements(half, 0, 0.125, 3), 1, x, y - height),
    )
    if height > 0.5:  # room for a banner
        banner = [(-0.045, 0), (0.045, 0), (0.045, 0.2), (0, 0.15), (-0.045, 0.2)]
        pen.ink = OUTLINE * 0.7
        pen.polygon(GOLD, scaled(banner, 1, x, y - height + 0.19))
        pen.ink = OUTLINE
    slit = y - min(0.2, height - 0.18)
    pen.stroke(darker(face, 0.7), [(x, slit), (x, slit + 0.06)], 0.035)


def _post(pen: Pen, stone: Color, foot: Point, half: float, height: float) -> None:
    x, y = foot
    pen.box(lighter(stone, 0.25), x - half * 0.85, y - height, x + half * 0.85, y)
    pen.box(lighter(stone, 0.62), x - half, y - height, x + half, y - height + 0.11, 0.015)
    pen.stroke(stone, [(x - half * 0.8, y - 0.07), (x + half * 0.8, y - 0.07)], 0.013)


def _gap(pen: Pen, shape: Shape, links: list[Point], ends: list[Point], opening: Opening) -> None:
    """Draw a post or a tower at each of ``ends``: the far one, and then the near one over it."""
    is_square = shape == "square"
    stubs(pen, shape, links, 0.44, opening.stone, opening.climate)
    far, near = scaled(ends, 0.34 if is_square else 0.355, 0, 0.13)
    height = 0.28 if is_square else 0.24
    if opening.is_shut:
        _barrier(pen, opening.wood, far, near)
    for (x, y), flare in ((far, 0.05), (near, -0.03)):
        half = (0.19 if is_square else 0.13) if opening.is_gate else 0.105
        if not opening.is_shut:
            # On a hex a leaf swings to the middle, where there is room for it.
            way = -1 if x > 0.01 else 1
            hinge = (x + half * 0.8 * way, y - 0.015)
            edge = (hinge[0] + 0.28 * way, hinge[1] + flare)
            _leaf(pen, opening.wood, hinge, edge, height - 0.1, 0.08)
        if opening.is_gate:
            _tower(pen, opening, (x, y), half, height)
        else:
            _post(pen, opening.stone, (x, y), half, height)


def _barrier(pen: Pen, wood: Color, far: Point, near: Point) -> None:
    """Draw shut doors, seen from above and along their edge."""

    def at(along: float, aside: float) -> Point:
        x, y = between(far, near, along)
        return x + aside, y - 0.13

    pen.polygon(wood, [at(0, -0.09), at(0, 0.09), at(1, 0.09), at(1, -0.09)])
    for aside in (-0.03, 0.03):
        pen.stroke(darker(wood, 0.3), [at(0, aside), at(1, aside)], 0.012)
    for along in (0.32, 0.66):
        pen.stroke(IRON, [at(along, -0.08), at(along, 0.08)], 0.035)
    pen.dot(GOLD, *at(0.49, 0), 0.035)
