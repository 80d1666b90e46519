"""The arrow along a path."""

from collections.abc import Sequence

from pygame import Surface

from game.pathfinding import Cell, Shape
from game.pathfinding.geometry import adjacent
from game.ui.art.arrows import arrow_piece
from game.ui.art.cells import SIDE_DIRECTIONS
from game.ui.toolkit.canvas import put
from game.ui.toolkit.theme import GOLD, INK, Color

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

    shown = [
        (camera.middle(cell), side_towards(index, index - 1), side_towards(index, index + 1))
        for index, cell in enumerate(route)
        if len(route) > 1 and camera.shows(cell)
    ]
    pieces = [(at, pieces_of(shape, size, a, b, color, stops_short)) for at, a, b in shown]
    for layer in (0, 1):
        for middle, both in pieces:
            put(surface, both[layer], middle)


def pieces_of(
    shape: Shape, size: int, came: int | None, goes: int | None, color: Color, stops_short: bool
) -> tuple[Surface, Surface]:
    """Within one cell: the rim, and the rest."""
    if came is not None and goes is not None:  # a bend looks the same both ways
        came, goes = sorted((came, goes))
    return (
        arrow_piece(shape, size, came, goes, INK, True, stops_short),
        arrow_piece(shape, size, came, goes, color, False, stops_short),
    )
