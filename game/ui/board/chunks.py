"""One square of the map's picture: which cells are on it, and how it is drawn."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

import pygame
from pygame import Rect, Surface

from game.pathfinding import Cell
from game.ui.art.cells import solid_cell
from game.ui.toolkit.theme import darker

from .camera import Camera
from .ground import Ground
from .overlay import Overlay

_THICKNESS = 0.16  # of the slab of earth under the map, in cells


def in_view(camera: Camera) -> list[Rect]:
    """The areas of the chunks in view, on the map's picture, from the view's middle outwards."""
    side = 128 if camera.size < 64 else 192
    view = Rect(-camera.corner[0], -camera.corner[1], *camera.viewport[2:])
    shown = view.clip(inked(camera))
    across = range(shown.left // side * side, shown.right, side)
    down = range(shown.top // side * side, shown.bottom, side)
    areas = [Rect(x, y, side, side) for y in down for x in across]
    return sorted(areas, key=lambda area: math.dist(area.center, view.center))


def cells_under(camera: Camera, area: Rect) -> Rect:
    """Every cell whose sprites can reach into ``area``."""
    size, pitch, is_hex = camera.size, camera.pitch, camera.shape == "hex"
    spill = 0.2
    left = math.floor(area.left / size - spill - 0.5 * is_hex)
    top = math.floor(area.top / pitch - spill - 0.4 * is_hex)
    right, bottom = math.ceil(area.right / size + spill), math.ceil(area.bottom / pitch + spill)
    return Rect(left, top, right - left, bottom - top).clip(0, 0, camera.columns, camera.rows)


def each_cell(cells: Rect) -> Iterator[Cell]:
    return (
        (x, y) for y, x in product(range(cells.top, cells.bottom), range(cells.left, cells.right))
    )


def with_overlays(
    chunk: Surface, camera: Camera, area: Rect, layers: Sequence[Overlay], font: str
) -> Surface:
    chunk, size = chunk.copy(), int(camera.size)
    under = cells_under(camera, area)
    for overlay in layers:
        cells = under.clip(overlay.bounds)
        _stamp(chunk, camera, area, overlay.lights(cells, size), pygame.BLEND_RGB_ADD)
        _stamp(chunk, camera, area, overlay.sprites(cells, size))
    for overlay in layers:
        _stamp(chunk, camera, area, overlay.numerals(under.clip(overlay.bounds), size, font))
    return chunk


def _stamp(
    chunk: Surface,
    camera: Camera,
    area: Rect,
    sprites: Iterable[tuple[Surface, Cell]],
    blend: int = 0,
) -> None:
    """Draw sprites on their cells. It is the busiest loop, so it inlines ``Camera.on_map``."""
    size, pitch, (left, top) = int(camera.size), int(camera.pitch), camera.on_map((0, 0))
    left, top = round(left) - area.left, round(top) - area.top
    shift = size // 2 * (camera.shape == "hex")
    for sprite, (x, y) in sprites:
        width, height = sprite.get_size()
        at = left + x * size + y % 2 * shift - width // 2, top + y * pitch - height // 2
        chunk.blit(sprite, at, None, blend)


def inked(camera: Camera) -> Rect:
    """All of the map's picture, with its slab of earth and the marks that overhang it."""
    width, height = camera.extent
    return Rect(0, 0, width, height + camera.size * _THICKNESS).inflate(16, 16)


def inland(camera: Camera) -> Rect:
    """The part of the map's picture where no backdrop shows."""
    ragged = math.ceil(camera.size) * (camera.shape == "hex")
    return Rect((0, 0), camera.extent).inflate(-2 * ragged, -2 * ragged)


def of_tiles(
    camera: Camera, ground: Ground, area: Rect, tiles: list[tuple[Surface, Cell]]
) -> Surface:
    # The backdrop shows past the edge of the map. Further in, a solid chunk is quicker to show.
    chunk = Surface(area.size, 0 if inland(camera).contains(area) else pygame.SRCALPHA)
    size, climate = int(camera.size), ground.climate
    earth = solid_cell(camera.shape, size, climate.lit(darker(climate.bank, 0.15)))
    sides = (0, camera.columns - 1) if camera.shape == "hex" else ()
    rim = [(earth, (x, y)) for _, (x, y) in tiles if y == camera.rows - 1 or x in sides]
    _stamp(chunk, camera, area.move(0, -round(size * _THICKNESS)), rim)
    _stamp(chunk, camera, area, tiles)
    return chunk
