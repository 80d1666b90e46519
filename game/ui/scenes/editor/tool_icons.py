"""Icons that only the editor's tools use."""

from pygame import Surface

from game.ui.toolkit.pen import Pen
from game.ui.toolkit.pictures import cached
from game.ui.toolkit.theme import Color, Point

LINES: dict[str, list[list[Point]]] = {
    "rectangle": [[(-8, -6), (8, -6), (8, 6), (-8, 6), (-8, -6)]],
    "copy": [[(-3, -3), (8, -3), (8, 8), (-3, 8), (-3, -3)], [(-8, 3), (-8, -8), (3, -8)]],
}


@cached
def tool_icon(name: str, size: int, color: Color) -> Surface:
    pen = Pen(size / 21, (size, size), edge=color)
    for line in LINES[name]:
        pen.stroke(color, line, 2.2)
    return pen.picture()
