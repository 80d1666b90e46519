"""Where a unit may go. Highlight, arrow, legality, danger and the computer all ask here."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, replace
from dataclasses import field as default
from functools import cached_property, lru_cache
from itertools import pairwise
from threading import Lock

from game.pathfinding import Cell, CellSet, Grid, Reach, movement_range
from game.pathfinding.geometry import distance
from game.tactics.model.units import Unit

from .battle import Battle
from .commands import Route
from .model.targeting import cells_in_reach
from .model.zones import Zones
from .traits import traits_of


def search(grid: Grid, at: Cell, points: int, enemies: tuple[Cell, ...], zones: Zones) -> Reach:
    """The range from a cell, where enemies block the way and their zones end the move."""
    return movement_range(grid, at, points, blocked=enemies, stops=set(zones.around(enemies)))


_remembered, _searching = lru_cache(maxsize=64)(search), Lock()


def remembered_search(*question: Hashable) -> Reach:
    """The answer of ``search``, for the risk, which asks for the same ranges on every cell.

    Threads take turns, or two that need the same vast range would each search for it.
    """
    with _searching:
        return _remembered(*question)


@dataclass(frozen=True)
class Moves:
    """One unit's choices of where to walk. The search runs only if ``reach`` is asked for."""

    battle: Battle
    unit: Unit
    points: int
    search: Callable[..., Reach] = default(default=search, compare=False, repr=False)
    ignoring: frozenset[Cell] = frozenset()  # the search takes any enemies there to be gone

    @cached_property
    def reach(self) -> Reach:
        """The range, with allies' cells too, which can be passed but not stopped on."""
        grid = self.battle.field.grid(self.unit.kind.movement)
        zones = self.battle.scenario.zones
        return self.search(grid, self.unit.at, self.points, self._enemies, zones)

    @cached_property
    def striking_range(self) -> CellSet:
        """Every cell that the unit could act on this turn."""
        allies = [u.at for u in self.battle.friends_of(self.unit.team) if u.id != self.unit.id]
        return cells_in_reach(self.battle.field, self.unit.kind.reach, self.to_strike.reach, allies)

    @property
    def to_strike(self) -> "Moves":
        """Its choices of where to walk and then strike. One that must stand to strike has none."""
        return replace(self, points=0) if traits_of(self.unit).needs_to_stand else self

    @cached_property
    def zones(self) -> Collection[Cell]:
        return set(self.battle.scenario.zones.around(self._enemies))

    @property
    def _enemies(self) -> tuple[Cell, ...]:
        """The cells of the enemies that are near enough to be in its way."""
        near = enemies_near(self.battle, self.unit, self.points + 1)
        return tuple(at for at in near if at not in self.ignoring) if self.ignoring else near

    def can_stop(self, cell: Cell) -> bool:
        return cell in self.reach and (self.battle.unit_at(cell) or self.unit).id == self.unit.id

    @property
    def stopping_cells(self) -> CellSet:
        """The cells where the unit may stop: its range, less the cells of other units."""
        near = self.battle.units_near(self.unit.at, self.points)
        return self.reach.within(0, 0) - [u.at for u in near if u.id != self.unit.id]

    def destinations(self) -> dict[Cell, int]:
        """The points left on each cell where the unit may stop, by row and then column."""
        cells = dict(self.reach.items())
        for unit in self.battle.units:
            if unit.id != self.unit.id:
                cells.pop(unit.at, None)
        return cells

    def cheapest(self, cell: Cell) -> Route:
        return tuple(self.reach.path_to(cell))

    def cost(self, route: Sequence[Cell]) -> int:
        field, movement = self.battle.field, self.unit.kind.movement
        return sum(field[cell].cost(movement) or 0 for cell in route[1:])

    def left_on(self, cell: Cell, route: Route = ()) -> int:
        """The points left on a cell, after ``route`` or else after the cheapest way."""
        if self.unit.moved and not self.points:
            return self.unit.points_left
        return self.points - self.cost(route) if route else self.reach[cell]

    def unit_on(self, cell: Cell, route: Route = ()) -> Unit:
        """The unit as it would stand on ``cell``, after ``route`` or else the cheapest way."""
        unit = self.unit
        if not unit.kind.traits:  # nothing else goes by the way that it came
            return unit.changed(at=cell)
        if unit.began_at and self.points and (unit.moved or not unit.has_struck):
            unit = unit.changed(began_at=None)  # it is a look at its next go
        return unit.standing_on(cell, self.left_on(cell, route))

    def allows(self, route: Sequence[Cell]) -> bool:
        """Whether the unit can walk exactly this way, cheapest or not.

        It follows the route and does not search, so that a long save replays quickly. A property
        test holds it to ``reach``.
        """
        if not (len(route) == len(set(route)) > 0 and route[0] == self.unit.at):
            return False
        field, movement, left = self.battle.field, self.unit.kind.movement, self.points
        zones, taken = self.battle.scenario.zones, self.battle.taken_cells
        barring = taken & [*route[1:], *zones.around(route[1:-1])]
        if any(map(self._has_enemy, barring)):
            return False
        for here, cell in pairwise(route):
            if distance(field.shape, here, cell) != 1 or cell not in field:
                return False
            if (cost := field[cell].cost(movement)) is None or (left := left - cost) < 0:
                return False
        return True

    def _has_enemy(self, cell: Cell) -> bool:
        there = self.battle.unit_at(cell)
        return there is not None and self.battle.are_enemies(self.unit, there)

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
    hostile = battle.scenario.sides.enemies_of(unit.team)
    return tuple([near.at for near in battle.units_near(unit.at, steps) if near.team in hostile])


def points_now(unit: Unit) -> int:
    return 0 if unit.moved else unit.points_left if unit.has_struck else unit.points


def moves_of(battle: Battle, unit: Unit, points: int | None = None) -> Moves:
    """A unit's choices of where to walk, with the points that it has now or else those given.

    A unit that is waiting for its go has the points that it will have then.
    """
    if unit.team != battle.team and (unit.extra_points or unit.next_points is not None):
        unit = unit.refreshed()
    return Moves(battle, unit, points_now(unit) if points is None else points)
