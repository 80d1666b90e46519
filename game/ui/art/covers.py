"""What covers the ground: grass, snow, water, lava. Each blends into its neighbours.

They are laid from the lowest up, so land has a bank where it stands over water.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface

from game.pathfinding import Shape
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import INK, Color, darker, faded, mix, rgb

from .cells import cell_size
from .climates import Climate
from .outlines import Band, Patch, bands, patch_of
from .palette import EMBER, FOAM

# The looks that are a cover, lowest first. Every other look stands on one of them.
COVERS = ("lava", "water", "ice", "plain", "ground", "marsh", "sand", "snow", "floor")
_LAVA, _LAND = COVERS.index("lava"), COVERS.index("plain")
_CRUST = rgb("#3d2a2c")

Layers = list[tuple[Patch, Band]]


class Cover(NamedTuple):
    height: int  # its place in COVERS
    color: Color
    has_image: bool = False  # which ends at the edge of its cell


@cached
def covered(
    shape: Shape, size: int, climate: Climate, covers: tuple[Cover, ...], is_odd: bool
) -> Surface:
    """The ground of a cell. ``covers`` are its own and its neighbours'; just one, if all alike."""
    picture = Surface(cell_size(shape, size), pygame.SRCALPHA)
    picture.fill(_shown(min(covers), climate))
    for layers in _layers(shape, climate, covers):
        picture.blit(bands(shape, size, is_odd, *layers), (0, 0))
    return picture


def _shown(cover: Cover, climate: Climate) -> Color:
    return cover.color if cover.height == _LAVA else climate.lit(cover.color)


def _layers(shape: Shape, climate: Climate, covers: tuple[Cover, ...]) -> Iterator[Layers]:
    kinds = sorted(set(covers))
    for below, cover in pairwise(kinds):
        lower = [each.height == below.height for each in covers]
        if below.height == _LAVA < cover.height:
            solid = patch_of(shape, [each.height > _LAVA for each in covers], lower)
            yield [(solid, band) for band in _crust(below.color)]
        if _LAVA < below.height < _LAND <= cover.height:
            wet = [_LAVA < each.height < _LAND for each in covers]
            land = patch_of(shape, [each.height >= _LAND for each in covers], wet)
            yield [(land, band) for band in _shore(climate)]
        own = [each == cover for each in covers]
        # It runs on under the higher covers, so that nothing lower shows between them.
        under = patch_of(shape, [each >= cover for each in covers], own)
        fringe, body = _edge(cover, climate)
        yield [*((patch_of(shape, own), band) for band in fringe), (under, body)]
    if kinds[0].height == _LAVA < kinds[-1].height:
        lava = patch_of(shape, [each.height == _LAVA for each in covers])
        yield [(lava, band) for band in _heat(climate)]


def _edge(cover: Cover, climate: Climate) -> tuple[list[Band], Band]:
    """The bands in which a cover thins out, and then the cover itself."""
    color = _shown(cover, climate)
    if cover.has_image:
        return [], Band(color, is_straight=True)
    match COVERS[cover.height]:
        case "floor":
            kerb = Band(darker(color, 0.35), 0.03, (0, 0.015), is_straight=True)
            return [kerb], Band(color, is_straight=True)
        case "snow":
            side = Band(mix(color, climate.lit(rgb("#7f9cc8")), 0.4), 0.05, (0.01, 0.035))
            return [Band(faded(color, 0.25), 0.14), side, Band(color, 0.055)], Band(color)
        case "ice":
            return [Band(climate.lit(FOAM), 0.04, (0, 0.02))], Band(color)
        case "plain" if cover.color == climate.colors["plain"]:
            return [Band(faded(color, 0.5), 0.025)], Band(color)
        case _:
            # The last hides the lip of a shore.
            steps = ((0.16, 0.16), (0.42, 0.105), (1, 0.05))
            return [Band(faded(color, opacity), grow) for opacity, grow in steps], Band(color)


def _shore(climate: Climate) -> list[Band]:
    """The bands of a shore, from the deep inwards: shallows, foam, the bank's face, its lip."""
    shallows, down = mix(FOAM, rgb("#8ff0d8"), 0.6), (0, 0.075)
    layers = [
        Band(faded(shallows, 0.1), 0.4),
        Band(faded(shallows, 0.24), 0.25, (0, 0.03)),
        Band(faded(FOAM, 0.75), 0.095, (0, 0.05)),
        Band(faded(INK, 0.35), 0.06, (0.01, 0.1)),
        Band(climate.bank, 0.06, down),
        Band(climate.beach, 0.055),
    ]
    return [band._replace(color=climate.lit(band.color)) for band in layers]


def _crust(lava: Color) -> list[Band]:
    """The bands at the edge of lava, which is brightest where it eats at the rock."""
    return [
        Band(faded(EMBER, 0.25), 0.24, (0, 0.04)),
        Band(mix(lava, EMBER, 0.85), 0.115, (0, 0.06)),
        Band(mix(_CRUST, lava, 0.4), 0.06, (0, 0.09)),
        Band(_CRUST, 0.065),
    ]


def _heat(climate: Climate) -> list[Band]:
    """The bands on the land beside lava: scorched ground by day, a glow in the dark."""
    color = mix(rgb("#4a2c20"), rgb("#ff7a30"), min(1, climate.lamps * 1.8))
    glow = [Band(faded(color, 0.06 * step), 0.5 - 0.06 * step) for step in range(1, 8)]
    return [*glow, Band(faded(_CRUST, 0.75), 0.04), Band(faded(_CRUST, 0), -0.02)]


def wall_shadow(shape: Shape, size: int, climate: Climate, walls: tuple[bool, ...]) -> Surface:
    patch, color = patch_of(shape, walls), climate.lit(climate.shadow)
    shifts = ((0.1, 0.1), (0.24, 0.14), (0.4, 0.18)) if climate.has_low_sun else ((0.11, 0.16),)
    grow = -0.11 if shape == "square" else -0.19
    return bands(shape, size, False, *((patch, Band(color, grow, by, True)) for by in shifts))
