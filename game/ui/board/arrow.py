"""The arrow along a path."""

from collections.abc import Sequence

from pygame import Surface

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent
from game.ui.art.arrows import arrow_piece
from game.ui.art.cells import SIDE_DIRECTIONS
from game.ui.toolkit.canvas import put
from game.ui.toolkit.theme import GOLD, Color

from .camera import DETAIL, Camera


def draw_arrow(
    surface: Surface,
    camera: Camera,
    route: Sequence[Cell],
    color: Color = GOLD,
    stops_short: bool = False,
) -> None:
    """One that ``stops_short`` leaves the middle of its last cell to a number."""
    shape, size = camera.shape, max(DETAIL, int(camera.size))

    def side_towards(index: int, other: int) -> int | None:
        if not 0 <= other < len(route):
            return None
        return SIDE_DIRECTIONS[shape].index(adjacent(shape, route[index]).index(route[other]))

    pieces = [
        (camera.middle(cell), side_towards(index, index - 1), side_towards(index, index + 1))
        for index, cell in enumerate(route)
        if len(route) > 1 and camera.shows(cell)
    ]
    for is_rim in (True, False):
        for middle, came, goes in pieces:
            put(surface, arrow_piece(shape, size, came, goes, color, is_rim, stops_short), middle)
