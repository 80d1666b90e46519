"""Draws the ground and its overlays in a time that does not depend on the map.

The map's picture is cut into square chunks, which are kept. Panning reuses nearly all of them.
After a zoom all are new, so each frame draws only as many as it has time for, over a stretched
copy of the frame before.
"""

import math
import time
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice, product

import pygame
from pygame import Rect, Surface

from game.pathfinding import Cell
from game.ui.art.backdrop import backdrop
from game.ui.art.cells import solid_cell
from game.ui.art.climates import Climate
from game.ui.toolkit.canvas import put
from game.ui.toolkit.pictures import PictureCache
from game.ui.toolkit.theme import darker

from .camera import DETAIL, Camera
from .ground import Ground
from .overlay import Overlay
from .overview import draw_overview, draw_stand_in

CHUNKS = PictureCache(72)
_WHILE_MOVING, _AT_REST, _FOR_MARKS = 0.003, 0.007, 0.012  # seconds of drawing in a frame
_THICKNESS = 0.16  # of the slab of earth under the map, in cells


class Painter:
    def __init__(self) -> None:
        self.is_finished = True
        self._begun: tuple[Hashable, list[tuple[Surface, Cell]]] = None, []  # a chunk's first tiles
        self._picture, self._spare = Surface((0, 0)), Surface((0, 0))
        self._backdrop: tuple[Climate | None, Surface] = None, self._picture
        self._shown: tuple[Camera, Ground, int, Sequence[Overlay]] | None = None
        # About the chunks in view: their cells and keys, and their pictures with overlays on.
        self._known: dict[Hashable, tuple[Rect, Hashable]] = {}
        self._looks: dict[Hashable, Hashable] = {}
        self._marked: dict[Hashable, Surface] = {}

    def picture(self, camera: Camera, ground: Ground, overlays: Sequence[Overlay]) -> Surface:
        """What the viewport shows, until the next call. Ask again until ``is_finished``."""
        wanted = (camera, ground, ground.signature, overlays)
        if self._shown == wanted and self.is_finished:
            return self._picture
        picture = self._background(camera, ground)
        if camera.size < DETAIL:
            draw_overview(picture, camera, ground, overlays)
            self.is_finished = True
        else:
            self._draw_chunks(picture, camera, ground, overlays)
        self._picture, self._shown = picture, wanted
        return picture

    def _background(self, camera: Camera, ground: Ground) -> Surface:
        """Two surfaces take turns: a new one for each frame costs as much as drawing it."""
        size = camera.viewport[2:]
        picture = self._spare if self._spare.get_size() == size else Surface(size)
        self._spare = self._picture
        if not _inland(camera).move(camera.corner).contains(picture.get_rect()):
            if self._backdrop[0] is not ground.climate or self._backdrop[1].get_size() != size:
                self._backdrop = ground.climate, backdrop(ground.climate, size)
            picture.blit(self._backdrop[1], (0, 0))
        return picture

    def _draw_chunks(
        self, picture: Surface, camera: Camera, ground: Ground, overlays: Sequence[Overlay]
    ) -> None:
        # With no earlier frame to stand in, take the time that it takes. If only the marks have
        # changed, a longer frame is better than a range that appears in pieces.
        is_still = self._shown and self._shown[0] == camera
        allowed = _WHILE_MOVING if not is_still else _FOR_MARKS if self.is_finished else _AT_REST
        deadline = time.perf_counter() + (allowed if self._shown else math.inf)
        before, self._marked = self._marked, {}
        known, self._known = self._known, {}
        looks, self._looks = self._looks, {}
        ready, missing, has_begun, signature = [], [], False, ground.signature
        for area in _chunks_in_view(camera):
            place = (ground, signature, camera.size, area.topleft)
            cells, key = self._known[place] = known.get(place) or _identify(camera, ground, area)
            layers = tuple(overlay for overlay in overlays if overlay.bounds.colliderect(cells))
            # New overlays mostly look like the old ones, and only the rest need drawing again.
            look = looks.get((place, layers)) or (key, *(o.content_in(cells) for o in layers))
            self._looks[place, layers] = look
            chunk = before.get(look) if layers else CHUNKS.get(key)
            if chunk is None:
                is_late, has_begun = has_begun and time.perf_counter() > deadline, True
                bare = (
                    None
                    if is_late
                    else CHUNKS.get(key) or self._ground_chunk(camera, ground, area, key, deadline)
                )
                if bare is None:
                    missing.append(area.move(camera.corner))
                    continue
                chunk = _with_overlays(bare, camera, area, layers, ground.font) if layers else bare
            if layers:
                self._marked[look] = chunk
            ready.append((chunk, area.move(camera.corner)))
        self.is_finished = not missing
        if missing and self._shown:
            picture.set_clip(missing[0].unionall(missing))
            draw_stand_in(picture, camera, ground, self._picture, self._shown[0])
            picture.set_clip(None)
        picture.blits(ready, False)

    def _ground_chunk(
        self, camera: Camera, ground: Ground, area: Rect, key: Hashable, deadline: float
    ) -> Surface | None:
        """None if time runs out. The next try goes on from there, by a tile at least."""
        if self._begun[0] != key:
            self._begun = key, []
        size, tiles = int(camera.size), self._begun[1]
        for cell in islice(_each(_cells_under(camera, area)), len(tiles), None):
            tiles.append((ground.tile(cell, size), cell))
            if time.perf_counter() > deadline:
                return None
        # The backdrop shows past the edge of the map. Further in, a solid chunk is quicker to show.
        chunk = Surface(area.size, 0 if _inland(camera).contains(area) else pygame.SRCALPHA)
        earth = solid_cell(
            camera.shape, size, ground.climate.lit(darker(ground.climate.bank, 0.15))
        )
        sides = (0, camera.columns - 1) if camera.shape == "hex" else ()
        rim = [(earth, (x, y)) for _, (x, y) in tiles if y == camera.rows - 1 or x in sides]
        _stamp(chunk, camera, area.move(0, -round(size * _THICKNESS)), rim)
        _stamp(chunk, camera, area, tiles)
        return CHUNKS.put(key, chunk)


def _inland(camera: Camera) -> Rect:
    """The part of the map's picture where no backdrop shows."""
    ragged = math.ceil(camera.size) * (camera.shape == "hex")
    return Rect((0, 0), camera.extent).inflate(-2 * ragged, -2 * ragged)


def _chunks_in_view(camera: Camera) -> list[Rect]:
    """Their areas on the map's picture, from the middle of the view outwards."""
    side = 128 if camera.size < 64 else 192
    view = Rect(-camera.corner[0], -camera.corner[1], *camera.viewport[2:])
    width, height = camera.extent
    shown = view.clip(Rect(0, 0, width, height + camera.size * _THICKNESS).inflate(16, 16))
    across = range(shown.left // side * side, shown.right, side)
    down = range(shown.top // side * side, shown.bottom, side)
    areas = [Rect(x, y, side, side) for y in down for x in across]
    return sorted(areas, key=lambda area: math.dist(area.center, view.center))


def _identify(camera: Camera, ground: Ground, area: Rect) -> tuple[Rect, Hashable]:
    """A chunk is known by content, so an edit or a reload redraws only those that it changes."""
    cells = _cells_under(camera, area)
    return cells, (ground.signature, ground.content_of(cells), camera.size, area.topleft)


def _cells_under(camera: Camera, area: Rect) -> Rect:
    """Every cell whose sprites can reach into ``area``."""
    size, pitch, is_hex = camera.size, camera.pitch, camera.shape == "hex"
    spill = 0.2
    left = math.floor(area.left / size - spill - 0.5 * is_hex)
    top = math.floor(area.top / pitch - spill - 0.4 * is_hex)
    right, bottom = math.ceil(area.right / size + spill), math.ceil(area.bottom / pitch + spill)
    return Rect(left, top, right - left, bottom - top).clip(0, 0, camera.columns, camera.rows)


def _each(cells: Rect) -> Iterator[Cell]:
    return (
        (x, y) for y, x in product(range(cells.top, cells.bottom), range(cells.left, cells.right))
    )


def _with_overlays(
    chunk: Surface, camera: Camera, area: Rect, layers: Sequence[Overlay], font: str
) -> Surface:
    chunk, size = chunk.copy(), int(camera.size)
    under = _cells_under(camera, area)
    for overlay in layers:
        _stamp(chunk, camera, area, overlay.sprites(_each(under.clip(overlay.bounds)), size))
    for overlay in layers:
        _stamp(chunk, camera, area, overlay.numerals(_each(under.clip(overlay.bounds)), size, font))
    return chunk


def _stamp(
    chunk: Surface, camera: Camera, area: Rect, sprites: Iterable[tuple[Surface, Cell]]
) -> None:
    left, top = area.topleft
    for sprite, cell in sprites:
        x, y = camera.on_map(cell)
        put(chunk, sprite, (x - left, y - top))
