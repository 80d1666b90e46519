"""Distance maps: one search that shows every cell the way to the nearest of some targets.

``flood`` inward from all the targets at once. Whoever wants a target then walks *downhill*, to
the neighbour from which least is left to pay. Fifty monsters cost little more than one::

    . . . . T        4 3 2 1 0        > > > > T
    . # # # .        3 # # # 1        v # # # ^
    . . T . .        2 1 0 1 2        > > T < ^
"""

from collections.abc import Iterable, Iterator

from .flood import CostMap, flood
from .geometry import Cell, CellLike
from .grid import Grid
from .inputs import as_cells
from .query import Query, as_limit, checked_grid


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
    return DistanceMap(Query(grid, starts, as_limit(max_cost), blocked, stops))


class DistanceMap(CostMap):
    """The result of ``distance_map``: a read-only mapping from cell to the cost of its way.

    Cells come by row and then column.
    """

    def __init__(self, query: Query) -> None:
        self._query, self._flood = query, flood(query, inward=True)

    def __repr__(self) -> str:
        return f"<DistanceMap of {len(self)} cells to {len(self._query.starts)} targets>"

    def downhill(self, cell: CellLike) -> Cell | None:
        """The next cell on the way to the nearest target; ``None`` on one, or with no way there.

        A cell that was given as ``blocked`` is not in the map, but whoever stands on it can leave.
        """
        grid = self._query.grid
        below = next(self._descend(grid._number(cell, "cell")), None)
        return None if below is None else grid._whole.cell(below)

    def path_from(self, cell: CellLike) -> list[Cell]:
        """The cells downhill from ``cell`` to the nearest target, both included."""
        grid = self._query.grid
        start = grid._number(cell, "cell")
        path = [start, *self._descend(start)]
        if path[-1] not in self._query.starts:
            raise ValueError(f"cell {grid._whole.cell(start)} has no way to a target")
        return grid._whole.cells(path)

    def to_rows(self) -> list[list[int | None]]:
        """The whole grid as ``rows[y][x]``, with ``None`` for a cell that is not in the map."""
        grid = self._query.grid
        rows: list[list[int | None]] = [[None] * grid.width for _ in range(grid.height)]
        for (x, y), cost in self.items():
            rows[y][x] = cost
        return rows

    def _descend(self, here: int) -> Iterator[int]:
        """Yield each cell downhill of ``here``. A tie takes the first direction, to go straight."""
        query, grid = self._query, self._query.grid
        costs, spent = grid._costs, self._flood.spent_by_number(grid._whole)
        left = self._cost_of_leaving(here) if here in query.blocked else spent(here)
        while left > 0:
            for step, length, corners in grid._moves[here // grid._whole.stride & 1]:
                near = here + step
                rest = left - costs[near] * length
                is_downhill = 0 <= rest < left and spent(near) == rest and near not in query.stops
                if is_downhill and (not corners or query.can_pass(here, corners)):
                    break
            here, left = near, rest
            yield here

    def _cost_of_leaving(self, here: int) -> int:
        """What a blocked cell would have in the map if it were open; -1 if nothing."""
        query, grid = self._query, self._query.grid
        costs, spent = grid._costs, self._flood.spent_by_number(grid._whole)
        totals = [
            costs[near] * length + spent(near)
            for step, length, corners in grid._moves[here // grid._whole.stride & 1]
            if costs[near := here + step] and spent(near) >= 0 and near not in query.stops
            if not corners or query.can_pass(here, corners)
        ]
        return min(totals) if costs[here] and totals and min(totals) <= query.limit else -1
