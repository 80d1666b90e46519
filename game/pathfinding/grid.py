"""A rectangle of cells, each with the cost of entering it."""

from collections.abc import Iterable, Mapping
from operator import index
from typing import Self

from .geometry import STEPS, Cell, Shape, adjacent
from .masks import pack_by_cost

HIGHEST_COST = 255
_BYTE_FOR_COST = {None: 0} | {cost: cost for cost in range(1, HIGHEST_COST + 1)}


class Grid:
    """Costs as ``costs[y][x]``: whole numbers from 1 to 255, or ``None`` for a blocked cell.

    A grid copies its costs and never changes, so build it once and ask it many questions.
    """

    def __init__(self, costs: Iterable[Iterable[int | None]], shape: Shape = "square") -> None:
        self._fill([_row_as_bytes(row, y) for y, row in enumerate(costs)], shape)

    @classmethod
    def from_text(
        cls, rows: Iterable[str], legend: Mapping[str, int | None], shape: Shape = "square"
    ) -> Self:
        """A grid from rows of symbols and the cost of each symbol.

        >>> Grid.from_text(["..f", ".#."], {".": 1, "f": 2, "#": None}).cost((2, 0))
        2
        """
        table = {ord(symbol): _byte(cost, f"of {symbol!r}") for symbol, cost in legend.items()}
        byte_rows = []
        for y, row in enumerate(rows):
            if unknown := set(row) - legend.keys():
                raise ValueError(f"row {y} has {min(unknown)!r}, which is not in the legend")
            byte_rows.append(row.translate(table).encode("latin-1"))
        grid = cls.__new__(cls)
        grid._fill(byte_rows, shape)
        return grid

    def _fill(self, rows: list[bytes], shape: Shape) -> None:
        if shape not in STEPS:
            raise ValueError(f"shape must be 'square' or 'hex', not {shape!r}")
        if not rows or not any(rows):
            raise ValueError("a grid needs at least one cell")
        for y, row in enumerate(rows):
            if len(row) != len(rows[0]):
                raise ValueError(
                    f"ragged grid: row {y} has {len(row)} cells, but row 0 has {len(rows[0])}"
                )
        self.shape = shape
        self.width = len(rows[0])
        self.height = len(rows)
        self._rows = rows  # one byte a cell; 0 is blocked
        self._bit_rows = pack_by_cost(rows)
        self._cheapest = min(self._bit_rows, default=1)

    def __repr__(self) -> str:
        return f"<Grid {self.width}x{self.height} {self.shape}>"

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def cost(self, cell: Cell) -> int | None:
        """What entering ``cell`` costs; ``None`` where it is blocked or off the grid."""
        x, y = cell
        if 0 <= x < self.width and 0 <= y < self.height:
            return self._rows[y][x] or None
        return None

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells of this grid that touch ``cell``, blocked or not."""
        return [near for near in adjacent(self.shape, cell) if near in self]


def checked_cell(grid: Grid, cell: Cell, role: str) -> Cell:
    """``cell`` as a pair of plain integers on ``grid``, or a ValueError that names its role."""
    try:
        x, y = cell
        x, y = index(x), index(y)
    except (TypeError, ValueError):
        raise ValueError(f"{role} must be two whole numbers (x, y), not {cell!r}") from None
    if not (0 <= x < grid.width and 0 <= y < grid.height):
        raise ValueError(f"{role} {(x, y)} is off the {grid.width}x{grid.height} grid")
    return x, y


def checked_points(points: int) -> int:
    """``points`` as a plain integer, or a ValueError."""
    if not hasattr(points, "__index__") or points < 0:
        raise ValueError(f"points must be a whole number, 0 or more, not {points!r}")
    return index(points)


def _row_as_bytes(row: Iterable[int | None], y: int) -> bytes:
    try:
        costs = list(row)
    except TypeError:
        raise ValueError(f"row {y} must be a sequence of costs, not {row!r}") from None
    if set(map(type, costs)) <= {int, type(None)} and set(costs) <= _BYTE_FOR_COST.keys():
        return bytes(map(_BYTE_FOR_COST.__getitem__, costs))
    # The slow way takes other kinds of integer, and finds the cell to complain about.
    return bytes(_byte(cost, f"at {(x, y)}") for x, cost in enumerate(costs))


def _byte(cost: int | None, where: str) -> int:
    if cost is None:
        return 0
    if isinstance(cost, bool) or not hasattr(cost, "__index__") or not 1 <= cost <= HIGHEST_COST:
        raise ValueError(
            f"the cost {where} must be a whole number from 1 to {HIGHEST_COST}, "
            f"or None for blocked, not {cost!r}"
        )
    return index(cost)
