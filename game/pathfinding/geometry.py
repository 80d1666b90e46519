"""Which cells touch, and how far apart cells are, on square and hex grids.

A cell is ``(x, y)``, counted from 0 at the top left. On a hex grid the odd rows sit half a
cell to the right, so the steps to a cell's neighbours depend on its row::

    (0,0) (1,0) (2,0)
       (0,1) (1,1) (2,1)
    (0,2) (1,2) (2,2)
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, SupportsIndex

Cell = tuple[int, int]
CellLike = Iterable[SupportsIndex]  # what a caller may give for a cell: a list, a numpy row...
Shape = Literal["square", "hex"]

_DOWN_RIGHT_UP_LEFT = ((0, 1), (1, 0), (0, -1), (-1, 0))

# STEPS[shape][y % 2][direction]. Hex directions are NW, NE, W, E, SW, SE.
STEPS: dict[Shape, tuple[tuple[Cell, ...], tuple[Cell, ...]]] = {
    "square": (_DOWN_RIGHT_UP_LEFT, _DOWN_RIGHT_UP_LEFT),
    "hex": (
        ((-1, -1), (0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)),
        ((0, -1), (1, -1), (-1, 0), (1, 0), (0, 1), (1, 1)),
    ),
}
DIAGONALS = ((1, 1), (1, -1), (-1, -1), (-1, 1))


def step(shape: Shape, cell: Cell, direction: int) -> Cell:
    """The next cell in a straight line."""
    x, y = cell
    dx, dy = STEPS[shape][y % 2][direction]
    return x + dx, y + dy


def adjacent(shape: Shape, cell: Cell) -> list[Cell]:
    """The four or six cells that touch ``cell``, by direction, on an endless grid."""
    x, y = cell
    return [(x + dx, y + dy) for dx, dy in STEPS[shape][y % 2]]


def distance(shape: Shape, a: Cell, b: Cell) -> int:
    """The number of steps between two cells over open ground.

    >>> distance("square", (0, 0), (1, 2)), distance("hex", (0, 0), (1, 2))
    (3, 2)
    """
    dx, dy = b[0] - a[0], b[1] - a[1]
    if shape == "square":
        return abs(dx) + abs(dy)
    # Each change of row also carries us half a cell sideways for nothing.
    half_cells = abs(2 * dx + b[1] % 2 - a[1] % 2)
    return abs(dy) + max(0, half_cells - abs(dy)) // 2


def in_half_cells(shape: Shape, cell: Cell) -> Cell:
    """The cell with its ``x`` counted in half cells, so that a hex grid's odd rows line up."""
    x, y = cell
    return 2 * x + (y % 2 if shape == "hex" else 0), y


def alignment(shape: Shape, arrow: tuple[Cell, Cell], other: tuple[Cell, Cell]) -> int:
    """The dot product of two arrows between cells, which is greater the more they point one way."""
    a, b = in_half_cells(shape, arrow[0]), in_half_cells(shape, arrow[1])
    c, d = in_half_cells(shape, other[0]), in_half_cells(shape, other[1])
    tall = 3 if shape == "hex" else 4  # the square of a row's height, in half cells
    return (b[0] - a[0]) * (d[0] - c[0]) + tall * (b[1] - a[1]) * (d[1] - c[1])


def around(shape: Shape, cell: Cell, least: int, most: int) -> list[Cell]:
    """The cells from ``least`` to ``most`` steps away, on an endless grid."""
    x, y = cell
    return [(x + dx, y + dy) for dx, dy in _offsets(shape, y % 2, least, most)]


@lru_cache(maxsize=256)
def _offsets(shape: Shape, row: int, least: int, most: int) -> list[Cell]:
    span = range(-most, most + 1)
    return [
        (dx, dy)
        for dy in span
        for dx in span
        if least <= distance(shape, (0, row), (dx, row + dy)) <= most
    ]
