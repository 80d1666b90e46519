"""Where each unit should be making for, when it has no blow to strike."""

from collections.abc import Iterable
from functools import cache
from itertools import chain

from game.pathfinding import Cell
from game.tactics.analysis.objectives import Objectives
from game.tactics.battle import Battle
from game.tactics.model.orders import Guard, MakeFor, Reckless
from game.tactics.model.targeting import cells_to_strike_from
from game.tactics.model.units import Unit

from .distances import Cells, Distances, Way, as_the_crow_flies

_SHORT_REACH = 3
_DETOUR = 6  # turns that it will walk to a free cell, rather than queue for a taken one


class Headings:
    """The ways for one position. ``for_goal`` heads for a flag or a marked enemy, past others."""

    def __init__(
        self,
        battle: Battle,
        objectives: Objectives,
        distances: Distances,
        for_goal: bool,
        defenders: set[int],
    ) -> None:
        self._battle, self._field, self._objectives = battle, battle.field, objectives
        self._distances, self._for_goal, self._defenders = distances, for_goal, defenders
        enemies, army = battle.enemies_of(battle.team), battle.army(battle.team)
        self._enemies = _cells(enemies)
        self._marked = _cells(u for u in enemies if objectives.wins_by_fall(u) == battle.team)
        self._taken = self._enemies | _cells(u for u in army if u.done or not u.kind.move)
        self._fighters = _cells(u for u in army if u.kind.attack)
        self._wounded = _cells(u for u in army if u.kind.attack and u.wounds)
        self._stands = cache(self._find_stands)
        self._free_stands = cache(lambda *key: self._stands(*key) - self._taken)

    def of(self, unit: Unit) -> Way:
        if isinstance(unit.orders, Guard | MakeFor):
            return self._to_cells(unit, [unit.orders.cell])
        flags, is_free = self._objectives.flags_for(unit), not isinstance(unit.orders, Reckless)
        if flags and ((self._for_goal and is_free) or not (self._enemies and unit.kind.attack)):
            way = self._way_to_cells(unit, flags) or self._to_switch(unit)
            if way or not self._enemies:
                return way or self._to_cells(unit, flags)
        if not unit.kind.attack:
            allies = (unit.remedies and self._wounded) or self._fighters
            return self._to_reach(unit, allies) if allies else _nowhere
        if not self._enemies:
            return _nowhere
        if unit.id in self._defenders and is_free:
            return self._to_bar_the_way(unit)
        return self._to_strike(unit, (self._for_goal and self._marked) or self._enemies)

    def _to_strike(self, unit: Unit, targets: Cells) -> Way:
        """The way to a cell to strike from: a free one, unless that is far out of its way."""
        if unit.done:  # it has its cell
            return self._to_reach(unit, targets)
        stands, patience = self._free_stands(targets, unit.kind.reach), _DETOUR * unit.kind.move
        free = self._distances.nearby(self._field, unit, stands, self._enemies)
        if free and free(unit.at) <= patience:
            return free
        queue = self._to_reach(unit, targets)
        return free if free and free(unit.at) <= queue(unit.at) + patience else queue

    def _to_reach(self, unit: Unit, targets: Cells) -> Way:
        """The way to within reach of any of the targets."""
        # Far maps are slow, and from afar a short reach makes no odds, so such units share one.
        field, reach = self._field, unit.kind.reach
        stands = self._stands(targets, reach)
        shared = self._stands(targets, (1, 1)) if reach[1] <= _SHORT_REACH else stands
        return (
            self._distances.nearby(field, unit, stands)
            or self._distances.anywhere(field, unit, shared)
            or self._distances.anywhere(field, unit, stands)
            or self._to_switch(unit)
            or as_the_crow_flies(self._field, unit, targets)
        )

    def _to_bar_the_way(self, unit: Unit) -> Way:
        """The way onto the enemy's shortest path to the flag, where both distances sum least."""
        to_flag = self._to_cells(unit, self._objectives.flags_against(unit.team))
        to_enemy = self._to_reach(unit, self._enemies)
        return lambda cell: to_flag(cell) + to_enemy(cell) + (cell != unit.at)

    def _to_cells(self, unit: Unit, cells: list[Cell]) -> Way:
        way = self._way_to_cells(unit, cells)
        return way or as_the_crow_flies(self._field, unit, frozenset(cells))

    def _way_to_cells(self, unit: Unit, cells: list[Cell]) -> Way | None:
        return self._distances.anywhere(self._field, unit, frozenset(cells))

    def _to_switch(self, unit: Unit) -> Way | None:
        """The way to a cell that would change the ground, and so might open a way."""
        pending = self._battle.pending if unit.team == "blue" else ()
        cells = frozenset(each.when.flag for each in pending if each.change and each.when.flag)
        return self._distances.anywhere(self._field, unit, cells) if cells else None

    def _find_stands(self, targets: Cells, reach: tuple[int, int]) -> Cells:
        """The innermost and outermost cells to strike from. Any way to the rest crosses them."""
        rings = [(steps, steps) for steps in set(reach)]
        near = (cells_to_strike_from(self._field, ring, at) for at in targets for ring in rings)
        return frozenset(chain.from_iterable(near))


def _cells(units: Iterable[Unit]) -> Cells:
    return frozenset(unit.at for unit in units)


def _nowhere(_: Cell) -> int:
    return 0
