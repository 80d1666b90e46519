"""Between cells and pixels: zoom, pan and picking."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from pygame import Rect

from game.pathfinding import Cell, Shape
from game.ui.art.cells import HEX_PITCH
from game.ui.toolkit.theme import Point

DETAIL = 8  # cells narrower than this many pixels are shown as flat colour
_ZOOM_STEP = 1.2
_MARGIN = 0.03  # of the viewport, round a fitted map
_SLIVER = 4  # pixels round one whose cells are small
_AMPLE = 44  # pixels to a cell that is not
_KEPT_IN_VIEW = 0.5  # of the viewport, or the whole map if that is smaller


@dataclass(frozen=True)
class Camera:
    """A view of a map. ``size`` is a cell's width; ``corner``, the map's place in the viewport."""

    shape: Shape
    columns: int
    rows: int
    viewport: tuple[int, int, int, int]
    size: float = DETAIL
    corner: tuple[int, int] = (0, 0)

    @cached_property
    def pitch(self) -> float:
        """The distance between rows: whole pixels where tiles are drawn, so that they meet."""
        if self.shape == "square":
            return self.size
        return round(self.size * HEX_PITCH) if self.size >= DETAIL else self.size * HEX_PITCH

    @property
    def extent(self) -> tuple[float, float]:
        if self.shape == "square":
            return self.columns * self.size, self.rows * self.size
        return (self.columns + 0.5 * (self.rows > 1)) * self.size, (self.rows + 1 / 3) * self.pitch

    @cached_property
    def origin(self) -> tuple[int, int]:
        """The map's top left on the screen."""
        return self.viewport[0] + self.corner[0], self.viewport[1] + self.corner[1]

    def on_map(self, cell: Cell) -> Point:
        """The middle of a cell, from the map's top left."""
        x, y = cell
        if self.shape == "square":
            return (x + 0.5) * self.size, (y + 0.5) * self.size
        return (x + 0.5 + y % 2 / 2) * self.size, (y + 2 / 3) * self.pitch

    def middle(self, cell: Cell) -> Point:
        x, y = self.on_map(cell)
        return self.origin[0] + x, self.origin[1] + y

    def cell_at(self, pixel: tuple[int, int]) -> Cell | None:
        cell = self.nearest(pixel)
        on_map = 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows
        return cell if on_map and Rect(self.viewport).collidepoint(pixel) else None

    def nearest(self, pixel: tuple[int, int]) -> Cell:
        """The cell under a pixel, were the map endless."""
        x = (pixel[0] + 0.5 - self.origin[0]) / self.size
        y = (pixel[1] + 0.5 - self.origin[1]) / self.pitch
        if self.shape == "square":
            return math.floor(x), math.floor(y)
        # A point lies in the hex whose middle is nearest, and only two rows can be that.
        rivals = [(math.floor(x - row % 2 / 2), row) for row in (math.floor(y) - 1, math.floor(y))]
        return min(
            rivals,
            key=lambda c: math.hypot(c[0] + 0.5 + c[1] % 2 / 2 - x, (c[1] + 2 / 3 - y) * HEX_PITCH),
        )

    def shows(self, cell: Cell, margin: float = 1) -> bool:
        """Whether the cell's middle is in the viewport, or within ``margin`` cells of it."""
        left, top, width, height = self.viewport
        x, y = self.middle(cell)
        room = margin * self.size
        return left - room <= x < left + width + room and top - room <= y < top + height + room

    @property
    def shows_all(self) -> bool:
        """Whether the viewport has room for the map, which is then always wholly in it."""
        width, height = self.extent
        return width <= self.viewport[2] and height <= self.viewport[3]

    def fitted(self, margin: float = _MARGIN) -> Self:
        size = self._fitting_size(margin)
        width, height = replace(self, size=size).extent
        corner = round((self.viewport[2] - width) / 2), round((self.viewport[3] - height) / 2)
        return replace(self, size=size, corner=corner)

    def covering(self) -> Self:
        """A camera on as much of the map's middle as fills the viewport."""
        whole, (across, down) = self.fitted(), self.viewport[2:]
        grown = whole.size * max(across / whole.extent[0], down / whole.extent[1])
        camera = replace(self, size=int(grown) // 2 * 2 + 2)
        width, height = camera.extent
        return replace(camera, corner=(round(across - width) // 2, round(down - height) // 2))

    def framing(self, cell: Cell, radius: int) -> Self:
        """A camera close enough to read the cells round ``cell``; on the whole map, if as close."""
        whole = self.fitted()
        size = replace(self, columns=2 * radius + 1, rows=2 * radius + 1)._fitting_size()
        return whole if size <= whole.size * 1.5 else replace(self, size=size).centred_on(cell)

    def opening(self, groups: Sequence[Sequence[Cell]], readable: float) -> Self:
        """A camera on the whole map, if its cells are ``readable`` pixels wide; or else on a group.

        That is the first group that fits at that size, or the first cell of the last group.
        """
        whole, groups = self.fitted(), [group for group in groups if group]
        if whole.size < readable and groups:
            for group in [*groups, groups[-1][:1]]:
                first, *rest = (Rect(cell, (1, 1)) for cell in group)
                box = first.unionall(rest).inflate(2, 2)
                size = replace(self, columns=box.width, rows=box.height)._fitting_size()
                if size >= readable:
                    return replace(self, size=_snapped(min(size, readable * 1.7)))._filled(
                        box.center
                    )
        return whole

    def _filled(self, cell: Cell) -> Self:
        """A camera as nearly centred on ``cell`` as leaves none of the viewport unused."""
        centred = self.centred_on(cell)
        x, y = (
            (room - extent) / 2 if extent < room else min(0, max(at, room - extent))
            for at, extent, room in zip(centred.corner, self.extent, self.viewport[2:], strict=True)
        )
        return self._moved_to(x, y)

    def zoomed(self, pixel: Point, notches: float) -> Self:
        """A zoomed camera, in which the point of the map under ``pixel`` stays there."""
        size = _snapped(self.size * _ZOOM_STEP ** max(-20, min(20, notches)))
        if size == self.size and notches:
            size = _snapped(size + math.copysign(2, notches))
        least = min(self.size, _snapped(self._fitting_size() * 0.7))
        zoomed = replace(self, size=min(max(size, least), self._largest_size()))
        x, y = pixel[0] - self.viewport[0], pixel[1] - self.viewport[1]
        return zoomed._moved_to(
            x - (x - self.corner[0]) * zoomed.size / self.size,
            y - (y - self.corner[1]) * zoomed.pitch / self.pitch,
        )

    def panned(self, dx: float, dy: float) -> Self:
        return self._moved_to(self.corner[0] + dx, self.corner[1] + dy)

    def centred_on(self, cell: Cell) -> Self:
        x, y = self.on_map(cell)
        return self._moved_to(self.viewport[2] / 2 - x, self.viewport[3] / 2 - y)

    def _moved_to(self, x: float, y: float) -> Self:
        def kept(at: float, extent: float, room: int) -> int:
            keep = min(max(extent, DETAIL), room if self.shows_all else room * _KEPT_IN_VIEW)
            return round(min(max(at, keep - extent), room - keep))

        width, height = self.extent
        corner = kept(x, width, self.viewport[2]), kept(y, height, self.viewport[3])
        return replace(self, corner=corner)

    def _largest_size(self) -> float:
        return _snapped(max(48, min(self.viewport[2:]) / 5))

    def _fitting_size(self, margin: float = _MARGIN) -> float:
        width, height = replace(self, size=1).extent
        across, down = (max(1, side) for side in self.viewport[2:])
        roomy = min(across / width, down / height) * (1 - 2 * margin)
        tight = min((across - 2 * _SLIVER) / width, (down - 2 * _SLIVER) / height, _AMPLE)
        size = _snapped(min(max(roomy, tight), self._largest_size()))
        while replace(self, size=size).extent[1] > max(1, self.viewport[3]):
            size = _snapped(size * 0.97)  # rounding the pitch up made the map too tall
        return size


def _snapped(size: float) -> float:
    """A cell's size made even, so that its middle and a hex row's shift are whole pixels."""
    return size if size < DETAIL else int(size) // 2 * 2
