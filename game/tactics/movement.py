"""Where a unit may go. Highlight, arrow, legality, danger and the computer all ask here."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.pathfinding import Cell, Reach, movement_range
from game.pathfinding.geometry import adjacent

from .battle import Battle
from .units import Unit

Route = tuple[Cell, ...]  # from the unit's own cell on


@dataclass(frozen=True)
class Moves:
    """One unit's choices of where to walk."""

    battle: Battle
    unit: Unit
    reach: Reach  # includes allies' cells, which can be passed but not stopped on
    zones: Collection[Cell]

    def can_stop(self, cell: Cell) -> bool:
        return cell in self.reach and self.battle.unit_at(cell) in (None, self.unit)

    def destinations(self) -> dict[Cell, int]:
        """Points left on each cell where the unit may stop, by row and then column."""
        cells = dict(self.reach.items())
        for unit in self.battle.units:
            if unit.id != self.unit.id:
                cells.pop(unit.at, None)
        return cells

    def cheapest(self, cell: Cell) -> Route:
        return tuple(self.reach.path_to(cell))

    def cost(self, route: Sequence[Cell]) -> int:
        grid = self.battle.field.grid(self.unit.kind.movement)
        return sum(grid.cost(cell) or 0 for cell in route[1:])

    def allows(self, route: Sequence[Cell]) -> bool:
        """Whether the unit can walk exactly this way, cheapest or not."""
        return (
            len(route) == len(set(route)) > 0
            and route[0] == self.unit.at
            and all(cell in self.reach for cell in route)
            and all(b in adjacent(self.battle.field.shape, a) for a, b in pairwise(route))
            and not any(cell in self.zones for cell in route[1:-1])
            and self.cost(route) <= self.reach.points
        )

    def steer(self, route: Route, cell: Cell) -> Route:
        """The arrow after the cursor moves to ``cell``: shortened, grown, or found afresh."""
        if cell not in self.reach:
            return route
        if cell in route:
            return route[: route.index(cell) + 1]
        grown = (*route, cell)
        return grown if self.allows(grown) else self.cheapest(cell)


def enemies_near(battle: Battle, unit: Unit, steps: int) -> tuple[Cell, ...]:
    """The cells of the enemies within ``steps``, and of some a little further."""
    x, y = unit.at
    return tuple(
        near.at
        for near in battle.units
        if near.team != unit.team and abs(near.at[0] - x) <= steps and abs(near.at[1] - y) <= steps
    )


def moves_of(battle: Battle, unit: Unit, points: int | None = None) -> Moves:
    """Enemies block. With zones of control, a cell next to one also ends the move."""
    if points is None:
        points = 0 if unit.moved else unit.kind.move
    blocked = enemies_near(battle, unit, points + 1)
    zones: set[Cell] = set()
    if battle.scenario.zone_of_control:
        zones.update(*(adjacent(battle.field.shape, cell) for cell in blocked))
    grid = battle.field.grid(unit.kind.movement)
    reach = movement_range(grid, unit.at, points, blocked=blocked, stops=zones)
    return Moves(battle, unit, reach, zones)
