"""How far a unit has to go, over many turns, to the nearest of some cells."""

from collections.abc import Callable, Sequence

from game.pathfinding import Cell, Grid, Reach, find_path, movement_range
from game.pathfinding.geometry import distance

from ..battle import Battle
from ..terrain import Field
from ..units import Unit

_HORIZON = 48  # points; beyond it, one long path is cheaper than a range
_FAR = 1_000_000


class Distances:
    """Looks at the terrain alone: units will have moved by the time it matters."""

    def __init__(self, field: Field) -> None:
        self._field = field
        self._ranges: dict[tuple[Grid, Cell, int], Reach] = {}
        self._waypoints: dict[tuple[Grid, Cell, Cell], Cell | None] = {}

    def towards(self, unit: Unit, goals: Sequence[Cell]) -> Callable[[Cell], int]:
        """The points still to pay from a cell, to the goal that is nearest to the unit."""
        shape = self._field.shape
        grid = self._field.grid(unit.kind.movement, unit.kind.move)
        horizon = _HORIZON + unit.kind.move
        goals = sorted(goals, key=lambda goal: distance(shape, unit.at, goal))
        best, least = None, _FAR
        for goal in goals:
            if distance(shape, unit.at, goal) > min(least, horizon):
                break
            way = self._way_to(grid, goal, horizon)
            if way(unit.at) < least:
                best, least = way, way(unit.at)
        if best:
            return best
        for goal in goals[:3]:
            if waypoint := self._waypoint(grid, unit.at, goal, horizon):
                return self._way_to(grid, waypoint, horizon + 99)
        return lambda cell: distance(shape, cell, goals[0])  # no way there: at least come close

    def switches_for(self, battle: Battle, unit: Unit, goals: Sequence[Cell]) -> list[Cell]:
        """Where it has no way to any goal: the cells in its reach that would change the ground."""
        pending = battle.pending if unit.team == "blue" else ()
        cells = [each.when.flag for each in pending if each.change and each.when.flag]
        grid = self._field.grid(unit.kind.movement, unit.kind.move)
        horizon = _HORIZON + unit.kind.move
        if not cells or any(self._waypoint(grid, unit.at, goal, horizon) for goal in goals):
            return []
        return [cell for cell in cells if self._waypoint(grid, unit.at, cell, horizon)]

    def _way_to(self, grid: Grid, goal: Cell, horizon: int) -> Callable[[Cell], int]:
        key = (grid, goal, horizon)
        if key not in self._ranges:
            self._ranges[key] = movement_range(grid, goal, horizon)
        reach = self._ranges[key]

        def to_pay(cell: Cell) -> int:
            # The range runs outward from the goal, so it has paid for `cell`; we will not.
            left = reach.get(cell)
            if left is None or cell == goal:
                return 0 if cell == goal else _FAR
            return horizon - left - (grid.cost(cell) or 0) + 1

        return to_pay

    def _waypoint(self, grid: Grid, start: Cell, goal: Cell, horizon: int) -> Cell | None:
        key = (grid, start, goal)
        if key not in self._waypoints:
            # From the goal, which may be a cell that this unit could not enter.
            path = find_path(grid, goal, start)
            waypoint, paid = None, 0
            for cell in reversed(path.cells if path else []):
                if paid > horizon - 1:
                    break
                waypoint, paid = cell, paid + (grid.cost(cell) or 0)
            self._waypoints[key] = waypoint
        return self._waypoints[key]
