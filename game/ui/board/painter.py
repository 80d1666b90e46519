"""Draws the ground and its overlays in a time that does not depend on the map.

The map's picture is cut into square chunks, which are kept. Panning reuses nearly all of them.
After a zoom all are new, so each frame draws only as many as it has time for, over a stretched
copy of the frame before.
"""

import math
import time
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import product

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

CHUNKS = PictureCache(96)
_SECONDS_A_FRAME = 0.004
_THICKNESS = 0.16  # of the slab of earth under the map, in cells


class Painter:
    def __init__(self) -> None:
        self.is_finished = True
        self._allowance = _SECONDS_A_FRAME
        self._picture = Surface((0, 0))
        self._backdrop: tuple[Climate | None, Surface] = None, self._picture
        self._shown: tuple[Camera, Ground, int, Sequence[Overlay]] | None = None
        # About the chunks in view: their cells and keys, and their pictures with overlays on.
        self._known: dict[Hashable, tuple[Rect, Hashable]] = {}
        self._looks: dict[Hashable, Hashable] = {}
        self._marked: dict[Hashable, Surface] = {}

    def picture(self, camera: Camera, ground: Ground, overlays: Sequence[Overlay]) -> Surface:
        """What the viewport shows. Ask again while ``is_finished`` is false."""
        wanted = (camera, ground, ground.signature, overlays)
        if self._shown == wanted and self.is_finished:
            return self._picture
        picture = self._background(camera, ground)
        if camera.size < DETAIL:
            _draw_overview(picture, camera, ground, overlays)
            self.is_finished = True
        else:
            self._draw_chunks(picture, camera, ground, overlays)
        self._picture, self._shown = picture, wanted
        return picture

    def _background(self, camera: Camera, ground: Ground) -> Surface:
        size = camera.viewport[2:]
        if self._backdrop[0] is not ground.climate or self._backdrop[1].get_size() != size:
            self._backdrop = ground.climate, backdrop(ground.climate, size)
        return self._backdrop[1].copy()

    def _draw_chunks(
        self, picture: Surface, camera: Camera, ground: Ground, overlays: Sequence[Overlay]
    ) -> None:
        # With no earlier frame to stand in, take the time that it takes. If only the marks have
        # changed, a longer frame is better than a range that appears in pieces.
        is_still = self._shown and self._shown[0] == camera and self.is_finished
        allowed = self._allowance * (3 if is_still else 1) if self._shown else math.inf
        deadline = time.perf_counter() + allowed
        before, self._marked = self._marked, {}
        known, self._known = self._known, {}
        looks, self._looks = self._looks, {}
        ready, signature = [], ground.signature
        has_drawn, self.is_finished = False, True
        for area in _chunks_in_view(camera):
            place = (ground, signature, camera.size, area.topleft)
            cells, key = self._known[place] = known.get(place) or _identify(camera, ground, area)
            layers = tuple(overlay for overlay in overlays if overlay.bounds.colliderect(cells))
            # New overlays mostly look like the old ones, and only the rest need drawing again.
            look = looks.get((place, layers)) or (key, *(o.content_in(cells) for o in layers))
            self._looks[place, layers] = look
            chunk = before.get(look) if layers else CHUNKS.get(key)
            if chunk is None:
                bare = CHUNKS.get(key) or _ground_chunk(camera, ground, area, deadline)
                if bare is None or (layers and has_drawn and time.perf_counter() > deadline):
                    self.is_finished = False
                    continue
                has_drawn = True
                CHUNKS.put(key, bare)
                chunk = _with_overlays(bare, camera, area, layers, ground.font) if layers else bare
            if layers:
                self._marked[look] = chunk
            ready.append((chunk, area.move(camera.corner)))
        # On a machine too slow to finish a single chunk in time, allow more.
        self._allowance = _SECONDS_A_FRAME if has_drawn or self.is_finished else allowed * 1.5
        if not self.is_finished and self._shown:
            self._draw_stand_in(picture, camera, ground, self._shown[0])
        picture.blits(ready, False)

    def _draw_stand_in(self, picture: Surface, camera: Camera, ground: Ground, old: Camera) -> None:
        across, down = camera.size / old.size, camera.pitch / old.pitch
        left = camera.corner[0] - old.corner[0] * across
        top = camera.corner[1] - old.corner[1] * down
        if across < 1 or (across == 1 and camera.corner != old.corner):
            _draw_overview(picture, camera, ground, ())
        picture.set_clip(Rect(camera.corner, camera.extent))  # the backdrop keeps still
        _stretch(picture, self._picture, left, top, across, down)
        picture.set_clip(None)


def _chunks_in_view(camera: Camera) -> list[Rect]:
    """Their areas on the map's picture, from the middle of the view outwards."""
    side = 64 if camera.size < 12 else 128 if camera.size < 64 else 192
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


def _ground_chunk(camera: Camera, ground: Ground, area: Rect, deadline: float) -> Surface | None:
    """None if time runs out. The tiles drawn by then are kept, so the next try gets further."""
    if time.perf_counter() > deadline:
        return None
    size, cells = int(camera.size), _cells_under(camera, area)
    tiles = []
    for cell in _each(cells):
        if time.perf_counter() > deadline:
            return None
        tiles.append((ground.tile(cell, size), cell))
    # The backdrop shows past the edge of the map. Further in, a solid chunk is quicker to show.
    inland = Rect((0, 0), camera.extent).inflate((-2 * size * (camera.shape == "hex"),) * 2)
    chunk = Surface(area.size, 0 if inland.contains(area) else pygame.SRCALPHA)
    earth = solid_cell(camera.shape, size, ground.climate.lit(darker(ground.climate.bank, 0.15)))
    sides = (0, camera.columns - 1) if camera.shape == "hex" else ()
    rim = [(earth, (x, y)) for _, (x, y) in tiles if y == camera.rows - 1 or x in sides]
    _stamp(chunk, camera, area.move(0, -round(size * _THICKNESS)), rim)
    _stamp(chunk, camera, area, tiles)
    return chunk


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


def _draw_overview(
    picture: Surface, camera: Camera, ground: Ground, overlays: Sequence[Overlay]
) -> None:
    is_hex = camera.shape == "hex"
    across, down = camera.size / (1 + is_hex), camera.pitch
    left, top = camera.corner[0], camera.corner[1] + is_hex * down / 6
    _stretch(picture, ground.overview, left, top, across, down)
    for overlay in overlays:
        if overlay.cells:
            x, y = left + overlay.bounds.left * camera.size, top + overlay.bounds.top * down
            _stretch(picture, overlay.overview, x, y, across, down)


def _stretch(
    target: Surface, source: Surface, left: float, top: float, across: float, down: float
) -> None:
    """Draw ``source`` enlarged, scaling only the part of it that lands on ``target``."""
    x, y = math.floor(-left / across), math.floor(-top / down)
    size = (math.ceil(target.get_width() / across) + 1, math.ceil(target.get_height() / down) + 1)
    part = Rect((x, y), size).clip(source.get_rect())
    if not part:
        return
    x, y = round(left + part.left * across), round(top + part.top * down)
    size = (round(left + part.right * across) - x, round(top + part.bottom * down) - y)
    size = (max(size[0], 1), max(size[1], 1))
    piece = source.subsurface(part)
    target.blit(piece if size == part.size else pygame.transform.scale(piece, size), (x, y))
