"""The arrow along a path."""

from collections.abc import Sequence

from pygame import Surface

from game.pathfinding import Cell, Shape
from game.pathfinding.geometry import adjacent
from game.ui.art.cells import SIDE_DIRECTIONS, across, cell_pen
from game.ui.toolkit.canvas import put
from game.ui.toolkit.pen import scaled, smooth
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import GOLD, INK, Color

from .camera import DETAIL, Camera


def draw_arrow(
    surface: Surface,
    camera: Camera,
    route: Sequence[Cell],
    color: Color = GOLD,
    stops_short: bool = False,
) -> None:
    """Draw an arrow. One that ``stops_short`` leaves the middle of its last cell to a number."""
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
    """The two pictures of the arrow within one cell: its rim, and the rest."""
    if came is not None and goes is not None:  # a bend looks the same both ways
        came, goes = sorted((came, goes))
    return (
        _piece(shape, size, came, goes, INK, True, stops_short),
        _piece(shape, size, came, goes, color, False, stops_short),
    )


@cached
def _piece(
    shape: Shape,
    size: int,
    came: int | None,
    goes: int | None,
    color: Color,
    is_rim: bool,
    stops_short: bool,
) -> Surface:
    """The arrow within one cell, between two sides. Draw all the rims, then all the rest."""
    pen = cell_pen(shape, size, 2 + size // 8, color)
    grow = max(0.06, 2 / size) * is_rim
    ends = scaled([across(shape, index) for index in (came, goes) if index is not None], 0.5)
    if len(ends) == 2:
        pen.stroke(color, smooth([ends[0], (0, 0), ends[1]]), 0.13 + grow)
    elif goes is not None:
        pen.stroke(color, [*scaled(ends, 0.6), *ends], 0.13 + grow)
    else:
        [(x, y)] = ends
        head = [(-x * 0.3, -y * 0.3), (x * 0.36 - y * 0.46, y * 0.36 + x * 0.46)]
        head.append((x * 0.36 + y * 0.46, y * 0.36 - x * 0.46))
        if stops_short:
            head = scaled(head, 0.8, x * 0.62, y * 0.62)
        pen.stroke(
            color, [(x, y), (x * 0.9, y * 0.9) if stops_short else (x * 0.4, y * 0.4)], 0.13 + grow
        )
        pen.stroke(color, [*head, head[0]], 0.03 + grow)
        pen.patch(color, head)
    return pen.picture()
