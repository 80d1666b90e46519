"""Draws the ground and its overlays in a time that does not depend on the map.

The map's picture is cut into square chunks, which are kept. Panning reuses nearly all of them.
After a zoom all are new, so each frame draws only as many as it has time for, over a stretched
copy of the frame before.
"""

import math
import time
from collections.abc import Hashable, Sequence
from itertools import islice

import pygame
from pygame import Rect, Surface

from game.pathfinding import Cell
from game.ui.art.backdrop import backdrop
from game.ui.art.climates import Climate
from game.ui.toolkit.pictures import PictureCache

from . import chunks
from .camera import DETAIL, Camera
from .ground import Ground
from .overlay import Overlay
from .overview import draw_overview, draw_stand_in

CHUNKS = PictureCache(72)
_WHILE_MOVING, _AT_REST, _FOR_MARKS = 0.002, 0.005, 0.006  # seconds of drawing in a frame


class Painter:
    def __init__(self, has_sky: bool = True) -> None:
        self._has_sky = has_sky
        self.is_finished = True
        self._begun: tuple[Hashable, list[tuple[Surface, Cell]]] = None, []  # a chunk's first tiles
        self._picture, self._spare = Surface((0, 0)), Surface((0, 0))
        self._backdrop = Surface((0, 0))
        self._climate: Climate | None = None  # of the backdrop
        self._laid: dict[tuple[int, int], Surface] = {}  # the chunks on the picture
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
        old = self._shown[0] if self._shown else None
        has_moved = self._renew_backdrop(camera, ground) or old != camera
        if camera.size < DETAIL:
            self._turn_over(camera)
            draw_overview(self._picture, camera, ground, overlays)
            self.is_finished = True
        else:
            # With no earlier frame to stand in, take the time that it takes. If only the marks
            # have changed, a little more time lets most ranges appear in one piece.
            allowed = (
                _WHILE_MOVING if old != camera else _FOR_MARKS if self.is_finished else _AT_REST
            )
            deadline = time.perf_counter() + (allowed if old else math.inf)
            ready, missing = self._chunks(camera, ground, overlays, deadline)
            if has_moved:
                self._turn_over(camera)
                if missing and old:
                    self._picture.set_clip(missing[0].unionall(missing))
                    draw_stand_in(self._picture, camera, ground, self._spare, old)
                    self._picture.set_clip(None)
            self._lay(ready, chunks.inked(camera).move(camera.corner))
            self.is_finished = not missing
        self._shown = wanted
        return self._picture

    def _renew_backdrop(self, camera: Camera, ground: Ground) -> bool:
        size = camera.viewport[2:]
        is_stale = self._climate is not ground.climate or self._backdrop.get_size() != size
        if is_stale:
            self._climate = ground.climate
            self._backdrop = backdrop(ground.climate if self._has_sky else None, size)
        return is_stale

    def _turn_over(self, camera: Camera) -> None:
        """Two surfaces take turns: a new one for each frame costs as much as drawing it."""
        size, self._laid = camera.viewport[2:], {}
        fresh = self._spare if self._spare.get_size() == size else Surface(size)
        self._picture, self._spare = fresh, self._picture
        if not chunks.inland(camera).move(camera.corner).contains(fresh.get_rect()):
            fresh.blit(self._backdrop, (0, 0))

    def _lay(self, ready: list[tuple[Surface, Rect]], within: Rect) -> None:
        """Only those that are not there already."""
        self._picture.set_clip(within)
        for chunk, rect in ready:
            if self._laid.get(rect.topleft) is not chunk:
                self._laid[rect.topleft] = chunk
                if chunk.get_flags() & pygame.SRCALPHA:
                    self._picture.blit(self._backdrop, rect, rect)
                self._picture.blit(chunk, rect)
        self._picture.set_clip(None)

    def _chunks(
        self, camera: Camera, ground: Ground, overlays: Sequence[Overlay], deadline: float
    ) -> tuple[list[tuple[Surface, Rect]], list[Rect]]:
        """Those in view and where they go; and the places of those that there was no time for."""
        before, self._marked = self._marked, {}
        known, self._known = self._known, {}
        looks, self._looks = self._looks, {}
        ready, missing, has_begun, signature = [], [], False, ground.signature
        for area in chunks.in_view(camera):
            place = (ground, signature, camera.size, area.topleft)
            cells, key = self._known[place] = known.get(place) or chunks.identify(
                camera, ground, area
            )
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
                chunk = (
                    chunks.with_overlays(bare, camera, area, layers, ground.font)
                    if layers
                    else bare
                )
            if layers:
                self._marked[look] = chunk
            ready.append((chunk, area.move(camera.corner)))
        return ready, missing

    def _ground_chunk(
        self, camera: Camera, ground: Ground, area: Rect, key: Hashable, deadline: float
    ) -> Surface | None:
        """None if time runs out. The next try goes on from there, by a tile at least."""
        if self._begun[0] != key:
            self._begun = key, []
        size, tiles = int(camera.size), self._begun[1]
        for cell in islice(chunks.each_cell(chunks.cells_under(camera, area)), len(tiles), None):
            tiles.append((ground.tile(cell, size), cell))
            if time.perf_counter() > deadline:
                return None
        return CHUNKS.put(key, chunks.of_tiles(camera, ground, area, tiles))
