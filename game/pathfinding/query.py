"""What every search is asked: where it starts, how much it may spend, and what is in the way."""

import sys
from collections.abc import Iterable, Set

from .geometry import CellLike
from .grid import Grid
from .inputs import as_cells, as_count

Cells = Iterable[CellLike]
Costs = bytes | bytearray  # for each cell, by its number; 0 is a wall

_NO_CELLS = ()
_NONE: Set[int] = frozenset()


class GaveUpError(Exception):
    """A search has found that another would be quicker."""


class Query:
    """One question about a grid, with every cell as its number (see ``masks``).

    ``blocked`` cells count as walls. ``stops`` can be entered but not left. A start is neither,
    so a unit may give the cells of all units, itself among them.
    """

    __slots__ = ("blocked", "grid", "limit", "starts", "stops")

    def __init__(
        self, grid: Grid, starts: set[int], limit: int, blocked: Cells, stops: Cells
    ) -> None:
        self.grid, self.starts, self.limit = grid, starts, limit
        self.blocked = (
            _NONE if blocked is _NO_CELLS else numbers_on(grid, blocked, "blocked") - starts
        )
        self.stops = _NONE if stops is _NO_CELLS else numbers_on(grid, stops, "stops") - starts

    def limited_to(self, limit: int) -> "Query":
        """The same question, with no more than ``limit`` to spend."""
        query = Query(self.grid, self.starts, min(limit, self.limit), (), ())
        query.blocked, query.stops = self.blocked, self.stops
        return query

    def walled_costs(self) -> bytearray:
        """A copy of the grid's costs, in which the blocked cells are walls."""
        costs = bytearray(self.grid._costs)
        for number in self.blocked:
            costs[number] = 0
        return costs

    def can_enter(self, number: int) -> bool:
        return self.grid._costs[number] > 0 and number not in self.blocked

    def can_pass(self, here: int, corners: tuple[int, ...]) -> bool:
        """Whether a diagonal step from ``here`` has room, between the two cells that it passes."""
        one, other, costs = here + corners[0], here + corners[1], self.grid._costs
        if not costs[one] or not costs[other]:
            return False
        return one not in self.blocked and other not in self.blocked


def numbers_on(grid: Grid, cells: Iterable[CellLike], role: str) -> Set[int]:
    """The numbers of those cells that are on the grid. The others can be in nobody's way."""
    stride, width, height = grid._whole.stride, grid.width, grid.height
    cells = as_cells(cells, role)
    return {(y + 1) * stride + x + 1 for x, y in cells if 0 <= x < width and 0 <= y < height}


def as_limit(max_cost: int | None) -> int:
    return sys.maxsize if max_cost is None else as_count(max_cost, "max_cost")


def checked_grid(grid: Grid) -> Grid:
    """Return the grid. Giving the costs in its place is an easy slip, and raises ``ValueError``."""
    if not isinstance(grid, Grid):
        raise ValueError(f"grid must be a Grid, not {type(grid).__name__}: use Grid(costs)")
    return grid
