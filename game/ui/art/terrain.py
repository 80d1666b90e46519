"""The picture of one cell of terrain. Water, roads and walls join up with their neighbours."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from game.pathfinding import Shape
from game.tactics.terrain import Terrain
from game.ui.toolkit.fonts import lettering
from game.ui.toolkit.pen import Pen, scaled, smooth
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import INK, Color, Point, darker, faded, lighter, mix, rgb

from . import buildings, palette, scenery, walls
from .cells import CORNERS, across, cell_pen, cut_to_cell, side, solid_cell
from .looks import drawn_look
from .own_picture import OwnPicture
from .palette import GRASS, SHORE, WOOD

_COLORS = {
    "plain": GRASS,
    "road": rgb("#e3c993"),
    "fort": rgb("#ded7c8"),
    "forest": palette.LEAF,
    "hill": rgb("#bdb765"),
    "mountain": rgb("#9b98a5"),
    "water": rgb("#55b0d4"),
    "wall": rgb("#7f8796"),
    "marsh": rgb("#80a070"),
    "sand": SHORE,
    "snow": rgb("#eef4f8"),
    "ice": rgb("#bfe6f5"),
    "lava": rgb("#e8602c"),
    "village": rgb("#cf6a45"),
    "throne": rgb("#9c3a72"),
    "door": rgb("#b47a45"),
    "gate": rgb("#a06c3e"),
    "chest": rgb("#a8663a"),
}
_ON_GRASS: dict[str, scenery.Painter] = {
    "forest": scenery.forest,
    "hill": scenery.hill,
    "mountain": scenery.mountain,
    "fort": scenery.fort,
}
_PATCHES: dict[str, scenery.Painter] = {
    "marsh": scenery.marsh,
    "sand": scenery.drifts,
    "snow": scenery.drifts,
    "ice": scenery.ice,
}
_FURNITURE: dict[str, scenery.Painter] = {"throne": buildings.throne, "chest": buildings.chest}
OPENINGS = ("door", "gate")
_CHEAP_GROUND, _DEAR_GROUND = rgb("#d9d6a0"), rgb("#7d5f4c")

# Which neighbours each look reaches out to.
JOINS: dict[str, tuple[str, ...]] = {
    "water": ("water", "bridge", "ice"),
    "bridge": ("water", "bridge", "ice"),
    "road": ("road", "bridge", "fort", "village", *OPENINGS),
    "village": ("road", "bridge"),
    "ice": ("ice", "water", "bridge"),
    **dict.fromkeys(("wall", *OPENINGS), ("wall", *OPENINGS)),
    **{look: (look,) for look in ("lava", "marsh", "sand", "snow")},
}


class Style(NamedTuple):
    """What a terrain's picture depends on."""

    look: str
    color: Color
    cost: int | None
    symbol: str
    font: str
    beside: Color | None = None  # of the wall that a door is in, or the road into a village
    health: int = 0  # what it gives or takes each turn


class Joins(NamedTuple):
    """Bit i of each: the neighbour across side i, or the cells round corner i + 1."""

    sides: int = 0
    corners: int = 0
    deck: int = 0  # where a bridge leads


def style_of(terrain: Terrain, font: str) -> Style:
    look, cost = drawn_look(terrain), terrain.cost("foot")
    if terrain.color:
        color = rgb(terrain.color)
    else:
        dearness = min(1, math.log(cost or 99, 9))
        color = _COLORS.get(look) or mix(_CHEAP_GROUND, _DEAR_GROUND, dearness)
    return Style(look, color, cost, terrain.symbol, font, health=terrain.heal - terrain.damage)


@cached
def tile(
    shape: Shape, size: int, style: Style, joins: Joins, variant: int = 0, shaded: bool = False
) -> Surface:
    pen = cell_pen(shape, size)
    dice = Random(variant)
    look, color = style.look, style.color
    ground = color if look in ("plain", "ground") else GRASS
    ground = darker(ground, 0.035 * shaded + 0.07 * (look == "forest"))
    pen.fill(ground)
    if look == "plain":
        scenery.plain(pen, ground, dice)
    elif look == "ground":
        scenery.stones(pen, color, dice, min((style.cost or 9) - 1, 6))
    elif look in _ON_GRASS:
        _ON_GRASS[look](pen, color, dice)
    elif look in _PATCHES:
        _pool(pen, shape, joins, [(darker(color, 0.12), 0.47), (color, 0.44)])
        _PATCHES[look](pen, color, dice)
    elif look == "lava":
        _pool(pen, shape, joins, [(darker(palette.EARTH, 0.4), 0.47), (color, 0.39)])
        scenery.bubbles(pen, color, dice)
    elif look == "wall":
        walls.wall(pen, shape, _neighbours(shape, joins.sides), color)
        _fill_corners(pen, shape, joins.corners, walls.wall_top(color))
        walls.bricks(pen, shape, color)
    elif look in OPENINGS:
        buildings.flagstones(pen, dice)
        stone = style.beside or _COLORS["wall"]
        opening = walls.Opening(look == "gate", style.cost is None, color, stone)
        walls.doorway(pen, shape, _neighbours(shape, joins.sides), opening)
    elif look in _FURNITURE:
        _FURNITURE[look](pen, color, dice)
    elif look == "village":
        _yard(pen, shape, joins, style.beside or _COLORS["road"])
        buildings.village(pen, color, dice)
    elif look == "road":
        _road(pen, shape, joins, color, dice)
    else:
        water = color if look == "water" else _COLORS["water"]
        _pool(pen, shape, joins, [(SHORE, 0.47), (lighter(water, 0.5), 0.405), (water, 0.365)])
        if look == "water":
            scenery.ripples(pen, water, dice)
        else:
            _bridge(pen, shape, joins.deck)
    picture = pen.picture()
    picture.blit(_grid_lines(shape, size), (0, 0))
    if look == "ground" and size >= 20:
        _write_symbol(picture, style, size)
    return cut_to_cell(picture, shape, size)


def with_picture(built_in: Surface, picture: OwnPicture, shape: Shape, size: int) -> Surface:
    """A tile with an author's picture laid over it."""
    layer = picture.recall(("ground", shape, size), lambda: _picture_layer(picture, shape, size))
    covered = built_in.copy()
    covered.blit(layer, (0, 0))
    if shape == "hex":
        outline = solid_cell(shape, size, (255, 255, 255)).copy()
        outline.fill((255, 255, 255), special_flags=pygame.BLEND_RGB_MAX)
        covered.blit(outline, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return covered


def _picture_layer(picture: OwnPicture, shape: Shape, size: int) -> Surface:
    """With grid lines only where it hides those of the tile below."""
    lines = _grid_lines(shape, size)
    layer = picture.covering(lines.get_size())
    opacity = layer.copy()
    opacity.fill((255, 255, 255), special_flags=pygame.BLEND_RGB_MAX)
    layer.blit(lines, (0, 0))
    layer.blit(opacity, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return layer


def _linked(shape: Shape, bits: int) -> list[int]:
    return [index for index in range(len(CORNERS[shape])) if bits >> index & 1]


def _neighbours(shape: Shape, bits: int) -> list[Point]:
    return [across(shape, index) for index in _linked(shape, bits)]


def _fill_corners(pen: Pen, shape: Shape, corners: int, color: Color) -> None:
    for index in _linked(shape, corners):
        far = scaled([side(shape, index)[1]], 2)
        pen.patch(color, [(0, 0), across(shape, index), *far, across(shape, index + 1)])


def _pool(pen: Pen, shape: Shape, joins: Joins, layers: list[tuple[Color, float]]) -> None:
    """A round patch with an arm to each neighbour; every cell draws its own part of the whole."""
    for color, radius in layers:
        pen.dot(color, 0, 0, radius)
        for index in _linked(shape, joins.sides):
            pen.patch(color, _arm(shape, index, radius))
        for index in _linked(shape, joins.corners):
            # The arm between the two neighbours reaches into a hex's corner as well.
            pen.dot(color, *side(shape, index)[1], radius * 0.5)
        _fill_corners(pen, shape, joins.corners, color)


@lru_cache(maxsize=128)
def _arm(shape: Shape, index: int, radius: float) -> list[Point]:
    """Narrowest where the cells meet: a gently waving shore that stays inside both of them."""
    x, y = across(shape, index)
    waist = 0.025 if shape == "square" else 0.185
    along = [i / 10 for i in range(11)]
    bank = [(t, radius - waist * math.sin(math.pi * t) ** 2) for t in along]
    return [(x * t - y * w, y * t + x * w) for t, w in bank + [(t, -w) for t, w in bank[::-1]]]


def _ways(shape: Shape, sides: int) -> list[list[Point]]:
    """The middle lines of a road: one curve through a bend, or spokes at a junction."""
    ends = _neighbours(shape, sides)
    if len(ends) == 2:
        first, second = scaled(ends, 0.5)
        return [[ends[0], *smooth([first, (0, 0), second]), ends[1]]]
    return [[(0, 0), end] for end in ends] or [[(-0.12, 0), (0.12, 0)]]


def _road(pen: Pen, shape: Shape, joins: Joins, color: Color, dice: Random) -> None:
    ways = _ways(shape, joins.sides)
    if joins.corners:
        ways = [[(0, 0), across(shape, index)] for index in _linked(shape, joins.sides)]
    for shade, width in ((mix(darker(color, 0.2), GRASS, 0.2), 0.47), (color, 0.4)):
        for way in ways:
            pen.stroke(shade, way, width)
    _fill_corners(pen, shape, joins.corners, color)
    for x, y in scenery.scatter(dice, 3, 0.11):
        pen.oval(darker(color, 0.13), x, y, 0.026, 0.017)


def _yard(pen: Pen, shape: Shape, joins: Joins, color: Color) -> None:
    """The trodden ground of a village, which its roads run into."""
    for shade, width in ((mix(darker(color, 0.2), GRASS, 0.2), 0.47), (color, 0.4)):
        pen.oval(shade, 0, 0.12, 0.2 + width / 2, 0.1 + width / 2)
        for end in _neighbours(shape, joins.sides):
            pen.stroke(shade, [(0, 0), end], width)


def _bridge(pen: Pen, shape: Shape, deck: int) -> None:
    ends = _neighbours(shape, deck) or [(1, 0)]
    if len(ends) == 1:
        ends += scaled(ends, -1)
    for shade, width in ((darker(WOOD, 0.55), 0.6), (WOOD, 0.55), (lighter(WOOD, 0.3), 0.43)):
        for end in ends:
            pen.stroke(shade, [(0, 0), end], width)
    for x, y in ends:
        for t in (1 / 14, 3 / 14, 5 / 14, 0.5):
            plank = [(x * t - y * w, y * t + x * w) for w in (-0.21, 0.21)]
            pen.stroke(darker(WOOD, 0.1), plank, 0.02)


@cached
def _grid_lines(shape: Shape, size: int) -> Surface:
    pen = cell_pen(shape, size, edge=INK)
    pen.stroke(faded(INK, 0.13), [*CORNERS[shape], CORNERS[shape][0]], max(1.3 / size, 0.022))
    return pen.picture()


def _write_symbol(picture: Surface, style: Style, size: int) -> None:
    """In a corner: the middle is for the points left."""
    shade = darker(style.color, 0.6) if sum(style.color) > 400 else lighter(style.color, 0.7)
    letter = lettering(style.symbol, max(9, round(size * 0.26)), shade, True, style.font)
    x, y = picture.get_rect().center
    picture.blit(letter, letter.get_rect(center=(x - size * 0.32, y - size * 0.27)))
