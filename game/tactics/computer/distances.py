"""How far a unit has to go, over many turns, to the nearest of some cells.

One distance map serves every unit that moves alike and wants the same cells.
"""

from collections.abc import Callable

from game.pathfinding import Cell, DistanceMap, Grid, distance_map
from game.pathfinding.geometry import adjacent, distance
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.model.terrain import Field, Movement
from game.tactics.model.units import Unit

Way = Callable[[Cell], int]  # the points still to pay from a cell
Cells = frozenset[Cell]

FAR = 1_000_000
_SMALL = 10_000  # cells: a field that is quicker to search whole than twice
_NEAR = 60  # points
_MOST_CELLS = 6_000_000  # searched in one turn


class Distances:
    def __init__(self, budget: WorkBudget) -> None:
        self._budget, self._cells_left = budget, _MOST_CELLS
        self._maps: dict[tuple[Grid, Cells, Cells, int | None], DistanceMap] = {}
        self._latest: dict[Movement, DistanceMap] = {}

    def nearby(
        self, field: Field, unit: Unit, goals: Cells, blocked: Cells = frozenset()
    ) -> Way | None:
        """The way to the nearest goal; None if there is none, or on a large field no short one."""
        limit = None if field.width * field.height <= _SMALL else _NEAR
        return _way(field, unit, self._map(field, unit, goals, blocked, limit))

    def anywhere(self, field: Field, unit: Unit, goals: Cells) -> Way | None:
        """The way to the nearest goal, however far. It ignores units, which will have moved."""
        if way := self.nearby(field, unit, goals):
            return way
        costs = self._map(field, unit, goals, frozenset(), None)
        if costs is None:  # out of work: it follows the others
            return _way(field, unit, self._latest.get(unit.kind.movement))
        self._latest[unit.kind.movement] = costs
        return _way(field, unit, costs)

    def _map(
        self, field: Field, unit: Unit, goals: Cells, blocked: Cells, limit: int | None
    ) -> DistanceMap | None:
        grid = field.grid(unit.kind.movement, unit.kind.move)
        key = grid, goals, blocked, limit
        if key not in self._maps and self._cells_left > 0:
            open_goals = [cell for cell in goals if grid.cost(cell)]
            costs = distance_map(grid, open_goals, blocked=blocked, max_cost=limit)
            self._maps[key] = costs
            self._cells_left -= len(costs) + 20 * len(goals) + grid.width * grid.height // 20
            self._budget.spend(100 + 3 * len(goals) + len(costs) // 4)
        return self._maps.get(key)


def _way(field: Field, unit: Unit, costs: DistanceMap | None) -> Way | None:
    """The distance map as a way for this unit, or None if the unit is not on it."""
    # It may stand on ground too dear for it to enter, which is on no map: so look beside it too.
    if costs is None or not any(c in costs for c in (unit.at, *adjacent(field.shape, unit.at))):
        return None
    return lambda cell: costs.get(cell, FAR)


def as_the_crow_flies(field: Field, unit: Unit, goals: Cells) -> Way:
    """A way by straight distance, so that a unit with no path can at least come close."""
    goal = min(goals, key=lambda cell: (distance(field.shape, unit.at, cell), cell))
    return lambda cell: distance(field.shape, cell, goal)
