"""Small one-colour signs for buttons and numbers, on a square that runs from -10 to 10."""

from collections.abc import Sequence

from pygame import Surface

from .pen import Pen, arc, mirrored, smooth, star
from .pictures import cached
from .theme import Color, Point

Shapes = Sequence[Sequence[Point]]


def _ring(x: float, y: float, radius: float) -> list[Point]:
    return arc(x, y, radius, radius, 0, 360)


def _closed(*points: Point) -> list[Point]:
    return [*points, points[0]]


_UNDO: Shapes = [
    [(-3, -8), (-7, -4), (-3, 0)],
    [(-7, -4), *arc(2, 1.5, 5.5, 5.5, -90, 90), (-3, 7)],
]
_STEP = [[(-6, -7), (4, 0), (-6, 7)], [(4, -7), (7, -7), (7, 7), (4, 7)]]

# name -> (lines, filled shapes)
_ICONS: dict[str, tuple[Shapes, Shapes]] = {
    "back": ([[(-1, -7), (-8, 0), (-1, 7)], [(-8, 0), (8, 0)]], []),
    "undo": (_UNDO, []),
    "redo": ([mirrored(line) for line in _UNDO], []),
    "retry": ([arc(0, 0, 7, 7, 20, 320), [(7, -8), (7, -3), (2, -3)]], []),
    "up": ([[(-6, 3), (0, -3), (6, 3)]], []),
    "down": ([[(-6, -3), (0, 3), (6, -3)]], []),
    "plus": ([[(-6, 0), (6, 0)], [(0, -6), (0, 6)]], []),
    "minus": ([[(-6, 0), (6, 0)]], []),
    "close": ([[(-6, -6), (6, 6)], [(6, -6), (-6, 6)]], []),
    "fit": (
        [[(3 * x, 7 * y), (7 * x, 7 * y), (7 * x, 3 * y)] for x in (-1, 1) for y in (-1, 1)],
        [],
    ),
    "folder": ([_closed((-8, -6), (-2, -6), (0, -3), (8, -3), (8, 7), (-8, 7))], []),
    "more": ([[(-7, y), (7, y)] for y in (-6, 0, 6)], []),
    "help": ([[*arc(0, -4, 4.3, 4, 180, 420), (0, 1), (0, 3)]], [_ring(0, 7.5, 1.5)]),
    "gear": (
        [_ring(0, 0, 5.2), *([(x * 0.7, y * 0.7), (x, y)] for x, y in star(0, 0, 8.3, 8.3, 4))],
        [],
    ),
    "pencil": ([_closed((-7, 7), (-6, 2), (4, -8), (8, -4), (-2, 6))], []),
    "play": ([], [[(-5, -8), (8, 0), (-5, 8)]]),
    "pause": ([], [[(x, -7), (x + 4, -7), (x + 4, 7), (x, 7)] for x in (-6, 2)]),
    "step": ([], _STEP),
    "step_back": ([], [mirrored(shape) for shape in _STEP]),
    "fast": ([], [[(x, -6), (x + 9, 0), (x, 6)] for x in (-8, 0)]),
    "bulb": (
        [[(-2.5, 4), *arc(0, -3, 5.7, 5.7, 130, 410), (2.5, 4), (-2.5, 4)], [(-2, 8), (2, 8)]],
        [],
    ),
    "flask": (
        [_closed((-3, -8), (3, -8), (2.5, -2), (8, 8), (-8, 8), (-2.5, -2))],
        [[(-5, 3), (5, 3), (8, 8), (-8, 8)]],
    ),
    "sword": (
        [[(-7, 7), (-3, 3)], [(-6, 0), (0, 6)]],
        [[(-4, 1), (5, -8), (9, -9), (8, -5), (-1, 4)]],
    ),
    "shield": (
        [],
        [
            smooth(
                [
                    (0, -9),
                    (0, -9),
                    (8, -6),
                    (8, -6),
                    (8, 4),
                    (0, 9),
                    (0, 9),
                    (-8, 4),
                    (-8, -6),
                    (-8, -6),
                ],
                closed=True,
            )
        ],
    ),
    "heart": ([], [_ring(-4, -3, 4.6), _ring(4, -3, 4.6), [(-7.6, 0), (0, -3), (7.6, 0), (0, 8)]]),
    "boot": ([], [[(-6, -8), (2, -8), (2, 0), (8, 3), (9, 8), (-7, 8)]]),
    "target": ([_ring(0, 0, 7.3)], [_ring(0, 0, 3)]),
    "flag": ([[(-6, 8), (-6, -8)]], [[(-6, -8), (8, -8), (4, -3), (8, 2), (-6, 2)]]),
    "warning": ([_closed((0, -8), (9, 7), (-9, 7)), [(0, -2), (0, 1)]], [_ring(0, 4, 1.1)]),
    "star": ([], [star(0, 0.5, 9.5, 4.3, 5)]),
    "paw": (
        [],
        [
            arc(0, 4, 5.5, 4.3, 0, 360),
            *(_ring(x, y, 2.3) for x, y in ((-7, -1.5), (-2.8, -6), (2.8, -6), (7, -1.5))),
        ],
    ),
    "map": (
        [
            _closed((-8, -6), (-3, -8), (3, -6), (8, -8), (8, 6), (3, 8), (-3, 6), (-8, 8)),
            [(-3, -8), (-3, 6)],
            [(3, -6), (3, 8)],
        ],
        [],
    ),
    "bucket": (
        [_closed((-2, -7), (5, 0), (-2, 7), (-9, 0))],
        [[(-9, 0), (5, 0), (-2, 7)], _ring(7.5, 6, 2.2)],
    ),
    "picker": (
        [_closed((-8, 8), (-7, 4), (1, -4), (4, -1), (-4, 7)), [(-1, -6), (6, 1)]],
        [_ring(5, -5, 3.6)],
    ),
    "hand": (
        [
            [(-8, 0), (8, 0)],
            [(0, -8), (0, 8)],
            *([(5 * w, -3), (8 * w, 0), (5 * w, 3)] for w in (-1, 1)),
            *([(-3, 5 * w), (0, 8 * w), (3, 5 * w)] for w in (-1, 1)),
        ],
        [],
    ),
    "save": (
        [[(0, -8), (0, 3)], [(-4, -1), (0, 3), (4, -1)], [(-8, 3), (-8, 8), (8, 8), (8, 3)]],
        [],
    ),
    "bin": ([[(-8, -5), (8, -5)], [(-6, -5), (-5, 8), (5, 8), (6, -5)], [(-2, -8), (2, -8)]], []),
    "rectangle": ([_closed((-8, -6), (8, -6), (8, 6), (-8, 6))], []),
    "copy": ([_closed((-3, -3), (8, -3), (8, 8), (-3, 8)), [(-8, 3), (-8, -8), (3, -8)]], []),
    "page": (
        [_closed((-7, -8), (7, -8), (7, 8), (-7, 8)), *([(-3, y), (3, y)] for y in (-4, 0, 4))],
        [],
    ),
    "hourglass": ([_closed((-6, -8), (6, -8), (-6, 8), (6, 8))], [[(0, 1), (6, 8), (-6, 8)]]),
    "person": ([], [_ring(0, -4.5, 4), arc(0, 8.5, 7.5, 7.5, 180, 360)]),
}


@cached
def icon(name: str, size: int, color: Color) -> Surface:
    pen = Pen(size / 21, (size, size), edge=color)
    lines, shapes = _ICONS[name]
    for line in lines:
        pen.stroke(color, line, 2.2)
    for shape in shapes:
        pen.patch(color, shape)
    return pen.picture()
