"""Where an enemy could stand on its next turn, with one more unit in its way.

A range has hundreds of cells to ask about, and a new search for each would be slow. So the enemy's
range is found once, without that unit, and mended only near the cell that is asked about.
"""

from collections.abc import Collection, Iterator
from functools import cache, cached_property
from heapq import heappop, heappush

from game.pathfinding import Cell, CellSet, Reach
from game.pathfinding.geometry import adjacent
from game.tactics.battle import Battle
from game.tactics.model.units import Unit
from game.tactics.movement import Moves, remembered_search
from game.tactics.next_blow import cells_to_land_from, target_cells
from game.tactics.script.obey_orders import barred_cells


class Approach:
    def __init__(
        self, battle: Battle, enemy: Unit, obeys_orders: bool, gone: frozenset[Cell]
    ) -> None:
        """The units on the cells of ``gone`` are not in its way."""
        self.unit, self._before = enemy.refreshed(), enemy
        self._battle, self._obeys_orders = battle, obeys_orders
        self._moves = Moves(battle, self.unit, self.unit.points, remembered_search, gone)
        self.left_on = cache(self._left_on)
        self._stands_for = cache(self._find_stands)

    @cached_property
    def cells(self) -> CellSet:
        """The cells where it may stop, were the way clear and its allies elsewhere."""
        return self._moves.reach.within(0, 0) - self._barred

    @cached_property
    def threat(self) -> CellSet:
        """The cells that it could strike. No unit in its way can add to them."""
        return target_cells(self._moves, self._barred)

    @cached_property
    def _barred(self) -> CellSet:
        return barred_cells(self._moves, self._obeys_orders)

    @cached_property
    def _left(self) -> "_PointsLeft":
        return _PointsLeft(self._moves.reach)

    def stands(self, target: Cell, obstacle: Cell | None) -> Iterator[tuple[Cell, int]]:
        """The cells to strike ``target`` from, nearest first, with the points left on each."""
        for cell in self._stands_for(target):
            if (points := self.left_on(cell, obstacle)) is not None:
                yield cell, points

    def striking_from(self, cell: Cell, left: int) -> Unit:
        """The enemy as its blow lands. A wound-up one goes by the points of its last go."""
        return self._before if self.unit.marked else self.unit.standing_on(cell, left)

    def _find_stands(self, target: Cell) -> list[Cell]:
        field, left = self._battle.field, self._left
        near = cells_to_land_from(field, self.unit, target, lambda cell: left[cell] >= 0)
        return sorted(near, key=lambda cell: -left[cell])

    def _left_on(self, cell: Cell, obstacle: Cell | None) -> int | None:
        """Its points left on a cell, with an enemy on ``obstacle``; None if it cannot get there."""
        if cell == obstacle or self._left[cell] < 0 or (self._barred and cell in self._barred):
            return None
        if obstacle is None:
            return self._left[cell]
        return self._search_back(cell, obstacle, self._battle.scenario.zones.around([obstacle]))

    def can_step_aside(self, obstacle: Cell | None) -> bool:
        others = (cell for cell in self.cells if cell != self.unit.at)
        return any(self.left_on(cell, obstacle) is not None for cell in others)

    def _search_back(self, cell: Cell, obstacle: Cell, halts: Collection[Cell]) -> int | None:
        """The points left on ``cell``, by an A* back towards the enemy; None if there is no way.

        It can end at any cell that is no further than the obstacle: the way there is as it was.
        """
        field, left, start = self._battle.field, self._left, self.unit.at
        clear = max(left[spoilt] for spoilt in (obstacle, *halts))
        queue, seen = [(-left[cell], 0, cell)], {obstacle}
        while queue:
            score, change, here = heappop(queue)
            if here in seen:
                continue
            if left[here] >= clear:
                return -score
            seen.add(here)
            change -= field[here].cost(self.unit.kind.movement) or 0
            for before in adjacent(field.shape, here):
                goes_on = before == start or not (before in halts or before in self._moves.zones)
                if goes_on and left[before] + change >= 0:
                    heappush(queue, (-left[before] - change, change, before))
        return None


class _PointsLeft(dict[Cell, int]):
    """A range as a plain dictionary, filled as it is read. A cell out of range has -1."""

    def __init__(self, reach: Reach) -> None:
        self._reach = reach

    def __missing__(self, cell: Cell) -> int:
        return self.setdefault(cell, self._reach.get(cell, -1))
