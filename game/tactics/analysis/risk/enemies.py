"""The enemies of one unit as their next go begins: who is near a cell, and where each can walk."""

from functools import cache, cached_property

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.battle import Battle
from game.tactics.model.units import Unit
from game.tactics.strike import most_damage
from game.tactics.traits import traits_of

from .approach import Approach

Gone = frozenset[Cell]  # where friends stood that have fallen or been moved
NOBODY: Gone = frozenset()
_COUNTLESS = 12  # pushes; it is not worth counting further


def arm(unit: Unit) -> int:
    """The furthest from its cell that a unit could strike in one go."""
    return unit.kind.move + unit.kind.reach[1]


class Enemies:
    """The unit itself is taken off the board, so that it can be tried on any cell."""

    def __init__(self, battle: Battle, unit: Unit, obeys_orders: bool) -> None:
        self.battle, self.obeys_orders = battle.without({unit.id}), obeys_orders
        self.team, self.all = unit.team, battle.enemies_of(unit.team)
        self._shape = battle.field.shape
        self._approaches: dict[tuple[int, Gone], Approach] = {}
        self.near, self.pushes = cache(self._near), cache(self._pushes)

    @cached_property
    def longest_arm(self) -> int:
        return max(map(arm, self.all), default=0)

    @cached_property
    def unbounded(self) -> list[Unit]:
        """Those whose blows may reach any unit, at whomever they are aimed."""
        with_traits = (enemy for enemy in self.all if enemy.kind.traits and enemy.kind.attack)
        return [enemy for enemy in with_traits if traits_of(enemy).is_unbounded]

    @cached_property
    def pushers(self) -> int:
        """How many of them can push."""
        return sum(traits_of(enemy).pushes for enemy in self.all if enemy.kind.traits)

    def around(self, cell: Cell, steps: int) -> list[Unit]:
        """The enemies within so many rows and columns of a cell."""
        hostile = self.battle.scenario.sides.enemies_of(self.team)
        return [unit for unit in self.battle.units_near(cell, steps) if unit.team in hostile]

    def _near(self, cell: Cell, steps: int) -> list[Unit]:
        """Those that could hurt a unit within ``steps`` of a cell, as the crow flies."""
        near = [
            enemy
            for enemy in self.around(cell, self.longest_arm + steps)
            if enemy.kind.attack and distance(self._shape, enemy.at, cell) <= arm(enemy) + steps
        ]
        return near + [enemy for enemy in self.unbounded if enemy not in near]

    def _pushes(self, cell: Cell) -> int:
        """How many times the unit on a cell might be pushed, if each push brings more in reach."""
        count = 0
        while count < self.pushers:
            more = sum(traits_of(enemy).pushes for enemy in self.near(cell, count))
            if more == count:
                break
            count = more if more < _COUNTLESS else self.pushers
        return count

    def approach(self, enemy: Unit, gone: Gone) -> Approach:
        """Where the enemy could stand, if those friends are out of its way."""
        if (enemy.id, gone) not in self._approaches:
            far = enemy.kind.move + 1  # a zone of control reaches one cell
            near = frozenset(at for at in gone if distance(self._shape, at, enemy.at) <= far)
            self._approaches[enemy.id, gone] = (
                Approach(self.battle, enemy, self.obeys_orders, gone)
                if near == gone
                else self.approach(enemy, near)
            )
        return self._approaches[enemy.id, gone]


def could_fall_to(enemy: Unit, ours: Unit, cover: int) -> bool:
    """Whether that unit's counter could fell the enemy, on ground with so much cover."""
    return ours.kind.attack > 0 and most_damage(ours, enemy, cover, is_counter=True) >= enemy.health
