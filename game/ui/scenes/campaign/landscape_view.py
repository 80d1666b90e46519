"""The picture of a journey's landscape: how much of it shows, and where the mist has lifted."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from pygame import Rect, Surface

from game.files.campaigns.landscape import Landscape
from game.pathfinding import Cell
from game.ui.art.journey import with_mist
from game.ui.board.camera import DETAIL, Camera
from game.ui.board.ground import Ground
from game.ui.board.painter import Painter
from game.ui.board.pictures import Pictures
from game.ui.toolkit.canvas import Canvas

_BESIDE, _ABOVE, _BELOW = 58, 80, 52  # room round the places, for the party and the names
_AMPLE = 46  # a cell's width, where there is room for it
_APART = 44  # the least between two places
_CLEARING = 0.24  # of the view's shorter side


def camera_for(canvas: Canvas, room: Rect, landscape: Landscape) -> Camera | None:
    """A camera that shows every place, and fills the room if it can. None if they would crowd."""
    field, area = landscape.file.content.field, canvas.pixels(room)
    unit = Camera(field.shape, field.width, field.height, (area.x, area.y, *area.size), 1)
    ragged = field.shape == "hex"
    xs, ys = zip(*map(unit.on_map, landscape.places), strict=True)
    cover = max(
        side / max(1, length - ragged) for side, length in zip(area.size, unit.extent, strict=True)
    )
    fit = min(
        (area.width - canvas.px(2 * _BESIDE)) / max(1, max(xs) - min(xs)),
        (area.height - canvas.px(_ABOVE + _BELOW)) / max(1, max(ys) - min(ys)),
        canvas.px(120),
    )
    size = min(math.ceil(max(cover, canvas.px(_AMPLE)) / 2), int(fit / 2)) * 2
    camera = replace(unit, size=max(size, DETAIL))
    places = list(map(camera.on_map, landscape.places))
    if size < DETAIL or any(math.dist(*two) < canvas.px(_APART) for two in combinations(places, 2)):
        return None
    (xs, ys), (width, height) = zip(*places, strict=True), camera.extent
    rim = ragged * size / 2
    left = _start(
        area.width, width, rim, min(xs) - canvas.px(_BESIDE), max(xs) + canvas.px(_BESIDE)
    )
    top = _start(area.height, height, rim, min(ys) - canvas.px(_ABOVE), max(ys) + canvas.px(_BELOW))
    return replace(camera, corner=(left, top))


def _start(room: int, length: float, rim: float, first: float, last: float) -> int:
    """The map's offset on one axis, to show ``first`` to ``last`` and little past its edge."""
    middle, spare = (room - first - last) / 2, room - length
    best = spare / 2 if spare > -2 * rim else min(-rim, max(spare + rim, middle))
    return round(min(room - last, max(-first, best)))


class LandscapeView:
    def __init__(self, landscape: Landscape, font: str) -> None:
        scenario, pictures = landscape.file.content, Pictures(landscape.file.path)
        pictures.refresh(scenario)
        self._painter = Painter(is_first_whole=False)
        self._ground = Ground(scenario.field, font, pictures, scenario.theme)
        self._bare: tuple[Camera, Surface] | None = None
        self._misty: tuple[Sequence[Cell], Surface] | None = None
        self._wanted: Camera | None = None

    def prepare(self) -> bool:
        """Paint the land between frames, so the screen opens at once. Return False if no need."""
        if not (camera := self._wanted):
            return False
        picture = self._painter.picture(camera, self._ground, ())
        if self._bare or self._painter.is_finished:  # at first, it shows only when it is whole
            self._bare, self._misty = (camera, picture), None
        self._wanted = None if self._painter.is_finished else camera
        return True

    def draw(self, canvas: Canvas, camera: Camera, known: Sequence[Cell] | None) -> None:
        """Draw the land in mist, except round the ``known`` cells. With None, it is all clear."""
        if self._bare is None or self._bare[0] != camera:
            self._wanted = camera
        if self._bare is None:
            return
        drawn, picture = self._bare
        if known is not None:
            if self._misty is None or self._misty[0] != known:
                (left, top), radius = drawn.corner, _CLEARING * min(picture.get_size())
                clearings = ((left + x, top + y) for x, y in map(drawn.on_map, known))
                self._misty = known, with_mist(picture, clearings, radius)
            picture = self._misty[1]
        canvas.surface.blit(picture, camera.viewport[:2])
