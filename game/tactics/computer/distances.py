"""How far a unit has to go, over many turns, to the nearest of some cells.

One distance map serves every unit that moves alike and wants the same cells.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from game.pathfinding import Cell, distance_map
from game.pathfinding.geometry import adjacent, distance
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.model.events import Change
from game.tactics.model.terrain import Field, Movement
from game.tactics.model.units import Unit

from .stops import costs_by_stops

Way = Callable[[Cell], int]  # the points still to pay from a cell
Cells = frozenset[Cell]
_Costs = Mapping[Cell, int]

FAR = 1_000_000
_SMALL = 10_000  # cells: a field that is quicker to search whole than twice
_NEAR = 60  # points
_MOST_CELLS = 6_000_000  # searched in one turn
_MOST_STOPS = 200_000  # cells searched in one turn by `costs_by_stops`, which is far slower


class Journey(NamedTuple):
    """Who is to go where, and which cells other units fill."""

    unit: Unit
    goals: Cells
    blocked: Cells = frozenset()  # it cannot pass these
    taken: Cells = frozenset()  # it can pass these, but not stop on them


class Distances:
    def __init__(self, budget: WorkBudget) -> None:
        self._budget, self._cells_left, self._stops_left = budget, _MOST_CELLS, _MOST_STOPS
        self._maps: dict[object, _Costs] = {}
        self._latest: dict[Movement, _Costs] = {}
        self.with_changes = cache(_with_changes)  # so that one future has one set of maps

    def nearby(self, field: Field, journey: Journey) -> Way | None:
        """The way to the nearest goal; None if there is none, or on a large field no short one."""
        limit = None if field.width * field.height <= _SMALL else _NEAR
        return _way(field, journey.unit, self._costs(field, journey, limit))

    def anywhere(self, field: Field, journey: Journey) -> Way | None:
        """The way to the nearest goal, however far; None if there is none."""
        if way := self.nearby(field, journey):
            return way
        unit, costs = journey.unit, self._costs(field, journey, None)
        if costs is None:  # out of work: it follows the others
            return _way(field, unit, self._latest.get(unit.kind.movement))
        self._latest[unit.kind.movement] = costs
        return _way(field, unit, costs)

    def _costs(self, field: Field, journey: Journey, limit: int | None) -> _Costs | None:
        """The distance map, made good for where the unit can stop if there is work left for it."""
        unit, costs = journey.unit, self._map(field, journey, limit)
        if not (costs and (field.harms_units or journey.taken)):
            return costs
        key = field, id(costs), unit.kind.move, unit.health, journey.taken  # `_maps` keeps it alive
        if key not in self._maps and len(costs) <= self._stops_left:
            cells = set(costs)
            goals = journey.goals & cells
            self._maps[key] = costs_by_stops(field, unit, goals, cells, journey.taken)
            self._stops_left -= len(cells)
            self._budget.spend(6 * len(cells))
        return self._maps.get(key, costs)

    def _map(self, field: Field, journey: Journey, limit: int | None) -> _Costs | None:
        unit, goals, blocked, _ = journey
        grid = field.grid(unit.kind.movement, unit.kind.move)
        key = grid, goals, blocked, limit
        if key not in self._maps and self._cells_left > 0:
            open_goals = [cell for cell in goals if grid.cost(cell)]
            costs = distance_map(grid, open_goals, blocked=blocked, max_cost=limit)
            self._maps[key] = costs
            self._cells_left -= len(costs) + 20 * len(goals) + grid.width * grid.height // 20
            self._budget.spend(100 + 3 * len(goals) + len(costs) // 4)
        return self._maps.get(key)


def _with_changes(field: Field, changes: tuple[Change, ...]) -> Field:
    return field.with_cells({change.at: change.to for change in changes})


def _way(field: Field, unit: Unit, costs: _Costs | None) -> Way | None:
    """The costs as a way for this unit, or None if the unit has no way."""
    if costs is None:
        return None
    # It may stand on ground too dear for it to enter, which is on no map: so look beside it too.
    is_on_map = field.grid(unit.kind.movement, unit.kind.move).cost(unit.at) is not None
    starts = [unit.at] if is_on_map else adjacent(field.shape, unit.at)
    return (lambda cell: costs.get(cell, FAR)) if any(cell in costs for cell in starts) else None


def as_the_crow_flies(field: Field, unit: Unit, goals: Cells) -> Way:
    """A way by straight distance, so that a unit with no path can at least come close."""
    goal = min(goals, key=lambda cell: (distance(field.shape, unit.at, cell), cell))
    return lambda cell: distance(field.shape, cell, goal)
