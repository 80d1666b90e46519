"""The picture of one cell of terrain: its ground, what stands on it, and the light."""

from itertools import compress, count
from typing import NamedTuple

import pygame
from pygame import Surface

from game.pathfinding import Shape
from game.ui.toolkit.fonts import lettering
from game.ui.toolkit.pictures import PictureCache, cached
from game.ui.toolkit.theme import INK, darker, faded, lighter

from .cells import CORNERS, cell_pen, cut_to_cell, solid_cell
from .climates import Climate
from .covers import Cover, covered, wall_shadow
from .lights import shed_light
from .outlines import AROUND
from .own_picture import OwnPicture
from .props import Prop, TerrainStyle, prop_picture

# Tiles are many and quick to put together. Kept apart, they do not push out their slower parts.
TILES = PictureCache(24)
_FLAT = ("road", "bridge", "floor", "plain", "sand", "snow", "ice", "water")  # shadows fall on them


class Surroundings(NamedTuple):
    """What a cell's picture takes from the cells round it, which are numbered as in ``AROUND``."""

    covers: tuple[Cover, ...]
    is_odd: bool = False  # squares are shaded like a chessboard
    walls: tuple[bool, ...] = ()
    lamps: tuple[bool, ...] = ()
    shading: tuple[tuple[int, Prop], ...] = ()  # those whose long shadows reach it


def tile(shape: Shape, size: int, prop: Prop, surroundings: Surroundings) -> Surface:
    key = shape, size, prop, surroundings
    return TILES.get(key) or TILES.put(key, _put_together(*key))


def _put_together(shape: Shape, size: int, prop: Prop, surroundings: Surroundings) -> Surface:
    style, climate = prop.style, prop.style.climate
    is_odd = surroundings.is_odd and len(surroundings.covers) > 1
    picture = covered(shape, size, climate, surroundings.covers, is_odd).copy()
    shadows = [
        (prop_picture(shape, size, other), AROUND[shape][cell])
        for cell, other in surroundings.shading
    ]
    if surroundings.walls:
        shadows.append((wall_shadow(shape, size, climate, surroundings.walls), (0, 0)))
    own = prop_picture(shape, size, prop), (0, 0)
    lines = _grid_lines(shape, size, surroundings.is_odd, climate.is_night), (0, 0)
    layers = [own, *shadows, lines] if style.look in _FLAT else [*shadows, lines, own]
    if style.look == "village" or (style.look == "fort" and prop.sides):
        yard = style._replace(look="yard", color=style.beside or climate.colors["road"])
        layers.insert(0, (prop_picture(shape, size, Prop(yard, sides=prop.sides)), (0, 0)))
    x, y = picture.get_rect().center
    for layer, (dx, dy) in layers:
        picture.blit(layer, layer.get_rect(center=(x + round(dx * size), y + round(dy * size))))
    for cell in compress(count(), surroundings.lamps):
        dx, dy = AROUND[shape][cell]
        # A wall's torches are on its face.
        is_on_wall = bool(surroundings.walls) and surroundings.walls[cell]
        shed_light(picture, size, climate.lamps, (dx, dy + 0.27 * is_on_wall))
    if style.look == "ground" and size >= 20:
        _write_symbol(picture, style, size)
    return cut_to_cell(picture, shape, size)


def with_picture(
    built_in: Surface, picture: OwnPicture, shape: Shape, size: int, climate: Climate
) -> Surface:
    """A tile with an author's picture laid over it."""
    key = ("ground", shape, size, climate)
    layer = picture.recall(key, lambda: climate.shine_on(_picture_layer(picture, shape, size)))
    both = built_in.copy()
    both.blit(layer, (0, 0))
    if shape == "hex":
        outline = solid_cell(shape, size, (255, 255, 255)).copy()
        outline.fill((255, 255, 255), special_flags=pygame.BLEND_RGB_MAX)
        both.blit(outline, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return both


def _picture_layer(picture: OwnPicture, shape: Shape, size: int) -> Surface:
    """An author's picture at a cell's size, with grid lines where it hides those of the tile."""
    lines = _grid_lines(shape, size)
    layer = picture.covering(lines.get_size())
    opacity = layer.copy()
    opacity.fill((255, 255, 255), special_flags=pygame.BLEND_RGB_MAX)
    layer.blit(lines, (0, 0))
    layer.blit(opacity, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return layer


@cached
def _grid_lines(shape: Shape, size: int, is_odd: bool = False, is_dark: bool = False) -> Surface:
    pen = cell_pen(shape, size, edge=INK)
    pen.fill(faded(INK, 0.03 * is_odd))
    pen.stroke(
        faded(INK, 0.25 if is_dark else 0.15),
        [*CORNERS[shape], CORNERS[shape][0]],
        max(1.3 / size, 0.022),
    )
    return pen.picture()


def _write_symbol(picture: Surface, style: TerrainStyle, size: int) -> None:
    """Write the terrain's symbol in a corner, as the middle is for the points left."""
    color = style.climate.lit(style.color)
    shade = darker(color, 0.6) if sum(color) > 400 else lighter(color, 0.7)
    letter = lettering(style.symbol, max(9, round(size * 0.26)), shade, True, style.font)
    x, y = picture.get_rect().center
    picture.blit(letter, letter.get_rect(center=(x - size * 0.32, y - size * 0.27)))
