"""Distance maps: one search that shows every cell the way to the nearest of some targets.

``flood`` inward from all the targets at once. Whoever wants a target then walks *downhill*, to
the neighbour from which least is left to pay. Fifty monsters cost little more than one::

    . . . . T        4 3 2 1 0        > > > > T
    . # # # .        3 # # # 1        v # # # ^
    . . T . .        2 1 0 1 2        > > T < ^
"""

from collections.abc import Iterable

from .flood import CostMap, flood
from .geometry import Cell, CellLike
from .grid import Grid
from .inputs import as_cells
from .query import Query, checked_grid


def distance_map(
    grid: Grid,
    targets: Iterable[CellLike],
    *,
    blocked: Iterable[CellLike] = (),
    stops: Iterable[CellLike] = (),
    max_cost: int | None = None,
) -> "DistanceMap":
    """For each cell that has a way to a target, the cost of walking to the nearest one.

    No way enters ``blocked``, goes on from ``stops``, or costs more than ``max_cost``. A target
    is never counted among the first two, so ``blocked`` may hold hunters and hunted alike.

    >>> distance_map(Grid([[1, 5, 1, None, 1]]), [(0, 0)]).to_rows()
    [[0, 1, 6, None, None]]
    """
    checked_grid(grid)
    starts = {grid._number(cell, "target") for cell in as_cells(targets, "targets")}
    return DistanceMap(Query(grid, starts, max_cost, blocked, stops))


class DistanceMap(CostMap):
    """The result of ``distance_map``: a read-only mapping from cell to the cost of its way.

    Cells come by row and then column.
    """

    def __init__(self, query: Query) -> None:
        super().__init__(flood(query, inward=True), base=0, sign=1)
        self._query = query

    def __repr__(self) -> str:
        return f"<DistanceMap of {len(self)} cells to {len(self._query.starts)} targets>"

    def downhill(self, cell: CellLike) -> Cell | None:
        """The next cell on the way to the nearest target; ``None`` on one, or with no way there.

        A cell that was given as ``blocked`` is not in the map, but whoever stands on it can leave.
        """
        grid = self._query.grid
        below = self._below(grid._number(cell, "cell"))
        return None if below is None else grid._whole.cell(below)

    def path_from(self, cell: CellLike) -> list[Cell]:
        """The cells downhill from ``cell`` to the nearest target, both included."""
        grid = self._query.grid
        path = [grid._number(cell, "cell")]
        while (below := self._below(path[-1])) is not None:
            path.append(below)
        if path[-1] not in self._query.starts:
            raise ValueError(f"cell {grid._whole.cell(path[0])} has no way to a target")
        return list(map(grid._whole.cell, path))

    def to_rows(self) -> list[list[int | None]]:
        """The whole grid as ``rows[y][x]``, with ``None`` for a cell that is not in the map."""
        grid = self._query.grid
        rows: list[list[int | None]] = [[None] * grid.width for _ in range(grid.height)]
        for (x, y), cost in self.items():
            rows[y][x] = cost
        return rows

    def _below(self, here: int) -> int | None:
        """The best step from ``here``. Ties go to the first, so paths keep to straight lines."""
        query, spent = self._query, self._flood.spent
        costs, whole = query.grid._costs, query.grid._whole
        if here in query.starts or not costs[here]:
            return None
        best, least = None, query.limit + 1
        for step, length, corners in query.grid._moves[here // whole.stride & 1]:
            near = here + step
            rest = spent(whole.cell(near)) if costs[near] and near not in query.stops else None
            if rest is None or (corners and not query.can_pass(here, corners)):
                continue
            if (total := costs[near] * length + rest) < least:
                best, least = near, total
        return best
