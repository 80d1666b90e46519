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
# Seconds. A view at rest is drawn until so long into its frame; any view, for at least the other.
_INTO_THE_FRAME, _AT_LEAST = 0.011, 0.0015
_AFTER_RESIZING = 0.04  # nobody is playing just then, and a stretched picture is ugly


class Painter:
    def __init__(self, has_sky: bool = True, *, is_first_whole: bool = True) -> None:
        """With ``is_first_whole``, the first picture takes the time that it takes."""
        self._has_sky, self._is_first_whole = has_sky, is_first_whole
        self.is_finished, self._is_resized = True, False
        self._begun: tuple[Hashable, list[tuple[Surface, Cell]]] = None, []  # a chunk's first tiles
        self._picture, self._spare = Surface((0, 0)), Surface((0, 0))
        self._backdrop = Surface((0, 0))
        self._climate: Climate | None = None  # of the backdrop
        self._laid: dict[tuple[int, int], Surface] = {}  # the chunks on the picture
        self._shown: tuple[Camera, Ground, int, Sequence[Overlay]] | None = None
        self._ready: dict[tuple[int, int], Surface] = {}  # those in view that are as wanted

    def picture(
        self, camera: Camera, ground: Ground, overlays: Sequence[Overlay], spent: float = 0
    ) -> Surface:
        """What the viewport shows, until the next call. Ask again until ``is_finished``.

        ``spent`` is the seconds that this frame has taken so far.
        """
        wanted = (camera, ground, ground.signature, overlays)
        if self._shown == wanted and self.is_finished:
            return self._picture
        old = self._shown[0] if self._shown else None
        if not (self._shown and old and old.size == camera.size and self._shown[1:] == wanted[1:]):
            self._ready = {}
        has_moved = self._renew_backdrop(camera, ground) or old != camera
        was_resized = bool(old and old.viewport[2] != camera.viewport[2])
        self._is_resized = was_resized or (self._is_resized and not (has_moved or self.is_finished))
        if camera.size < DETAIL:
            self._swap_surfaces(camera)
            draw_overview(self._picture, camera, ground, overlays)
            self.is_finished = True
        else:
            allowed = _AT_LEAST if has_moved else max(_AT_LEAST, _INTO_THE_FRAME - spent)
            if self._is_resized:
                allowed = _AFTER_RESIZING
            elif self._is_first_whole and not old:  # there is no earlier frame to stand in
                allowed = math.inf
            deadline = time.perf_counter() + allowed
            ready, missing = self._chunks(camera, ground, overlays, deadline)
            if has_moved:
                self._swap_surfaces(camera)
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

    def _swap_surfaces(self, camera: Camera) -> None:
        """Draw on the other of two surfaces: a new one each frame costs as much as drawing it."""
        size, self._laid = camera.viewport[2:], {}
        fresh = self._spare if self._spare.get_size() == size else Surface(size)
        self._picture, self._spare = fresh, self._picture
        if not chunks.inland(camera).move(camera.corner).contains(fresh.get_rect()):
            fresh.blit(self._backdrop, (0, 0))

    def _lay(self, ready: list[tuple[Surface, Rect]], within: Rect) -> None:
        """Put on the picture those chunks that are not there already."""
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
        """The chunks in view with their places, and the places of those there was no time for."""
        before, self._ready = self._ready, {}
        ready, missing, has_begun = [], [], False
        for area in chunks.in_view(camera):
            chunk = before.get(area.topleft)
            if chunk is None and not (has_begun and time.perf_counter() > deadline):
                chunk, has_begun = self._chunk(camera, ground, overlays, area, deadline), True
            if chunk is None:
                missing.append(area.move(camera.corner))
            else:
                self._ready[area.topleft] = chunk
                ready.append((chunk, area.move(camera.corner)))
        return ready, missing

    def _chunk(
        self,
        camera: Camera,
        ground: Ground,
        overlays: Sequence[Overlay],
        area: Rect,
        deadline: float,
    ) -> Surface | None:
        cells = chunks.cells_under(camera, area)
        # It goes by content, so an edit redraws only what changed.
        key = ground.signature, ground.autotiler.content_of(cells), camera.size, area.topleft
        bare = CHUNKS.get(key) or self._ground_chunk(camera, ground, area, key, deadline)
        # New overlays mostly look like the old ones, and only the rest need drawing again.
        contents = {overlay: overlay.content_in(cells) for overlay in overlays}
        layers = [overlay for overlay in overlays if contents[overlay]]
        if not (bare and layers):
            return bare
        look = key, *map(contents.get, layers)
        return CHUNKS.get(look) or CHUNKS.put(
            look, chunks.with_overlays(bare, camera, area, layers, ground.font)
        )

    def _ground_chunk(
        self, camera: Camera, ground: Ground, area: Rect, key: Hashable, deadline: float
    ) -> Surface | None:
        """A chunk of bare ground; None if time runs out. Each try gets on by a tile at least."""
        if self._begun[0] != key:
            self._begun = key, []
        size, tiles = int(camera.size), self._begun[1]
        for cell in islice(chunks.each_cell(chunks.cells_under(camera, area)), len(tiles), None):
            tiles.append((ground.tile(cell, size), cell))
            if time.perf_counter() > deadline:
                return None
        return CHUNKS.put(key, chunks.of_tiles(camera, ground, area, tiles))
