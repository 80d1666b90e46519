"""The pieces of an arrow that runs from cell to cell."""

from pygame import Surface

from game.pathfinding import Shape
from game.ui.toolkit.pen import scaled, smooth
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import Color

from .cells import across, cell_pen


@cached
def arrow_piece(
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
