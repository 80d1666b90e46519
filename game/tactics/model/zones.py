"""Zones of control: the cells that end the move of a unit that enters them."""

from collections.abc import Iterable
from typing import NamedTuple

from game.pathfinding import Cell, Shape
from game.pathfinding.geometry import STEPS


class Zones(NamedTuple):
    shape: Shape
    are_in_force: bool

    def around(self, enemies: Iterable[Cell]) -> list[Cell]:
        """The cells that each enemy on these cells controls: none, on a map without the rule.

        It is mutual, so these are also the cells from which an enemy would control the given ones.
        """
        if not self.are_in_force:
            return []
        steps = STEPS[self.shape]
        return [(x + dx, y + dy) for x, y in enemies for dx, dy in steps[y % 2]]
