"""Movement range: every cell that some points can pay for, and what could be struck from there.

A range is a ``flood`` that stops when the points run out::

    costs        points left, of 3        within(1, 1)
    1 1 1 1      3 2 1 0                  x x x x
    1 3 # 1      2 . # .                  x x x x
    1 1 1 1      1 0 . .                  x x x .
"""

from collections.abc import Iterable

from .cellset import CellSet, cells_within
from .flood import CostMap, flood
from .geometry import Cell, CellLike
from .grid import Grid
from .inputs import as_count
from .query import Query, checked_grid, numbers_on
from .trace import Found, fewest_turns


def movement_range(
    grid: Grid,
    origin: CellLike,
    points: int,
    *,
    blocked: Iterable[CellLike] = (),
    stops: Iterable[CellLike] = (),
) -> "Reach":
    """Every cell within ``points`` of ``origin``, with the points left on arriving there.

    ``blocked`` cells cannot be entered. ``stops`` can be entered but end the move, as a zone of
    control does. The origin is free, and can always be left.

    >>> dict(movement_range(Grid([[1, 1, 2, 1]]), (0, 0), 3))
    {(0, 0): 3, (1, 0): 2, (2, 0): 0}
    """
    start = checked_grid(grid)._number(origin, "origin")
    query = Query(grid, {start}, as_count(points, "points"), blocked, stops)
    return Reach(query)


class Reach(CostMap):
    """The result of ``movement_range``: a read-only mapping from cell to points left.

    Cells come by row and then column. ``origin`` and ``points`` are those of the question.
    """

    _sign = -1  # what is left, not what was spent

    def __init__(self, query: Query) -> None:
        self._query, self._flood = query, flood(query)
        self.points = self._base = query.limit

    @property
    def origin(self) -> Cell:
        return self._query.grid._whole.cell(*self._query.starts)

    def __repr__(self) -> str:
        return f"<Reach of {len(self)} cells from {self.origin} with {self.points} points>"

    def path_to(self, cell: CellLike) -> list[Cell]:
        """The cheapest path with the fewest turns, from the origin to ``cell``, both included."""
        whole = self._query.grid._whole
        end, spent = self._query.grid._number(cell, "cell"), self._flood.spent_by_number(whole)
        if spent(end) < 0:
            raise ValueError(
                f"cell {whole.cell(end)} is not within {self.points} points of {self.origin}"
            )
        found = Found(end, spent(end), lambda near, cost: spent(near) == cost >= 0)
        return fewest_turns(self._query, found)

    def within(self, least: int, greatest: int, *, without: Iterable[CellLike] = ()) -> CellSet:
        """The cells of the grid that are ``least`` to ``greatest`` steps from any cell in range.

        Steps are counted as an arrow flies, over walls and all. Nothing is counted from the
        cells in ``without``, such as those that an ally stands on.

        >>> list(movement_range(Grid([[1] * 9]), (0, 0), 1).within(3, 3))
        [(3, 0), (4, 0)]
        """
        least, greatest = as_count(least, "least"), as_count(greatest, "greatest")
        if least > greatest:
            raise ValueError(f"least ({least}) must not be more than greatest ({greatest})")
        grid, area = self._query.grid, self._flood.area
        left_out = area.mask(grid._whole, numbers_on(grid, without, "without"))
        return cells_within(grid, area, self._flood.reached & ~left_out, least, greatest)
