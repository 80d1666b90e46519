"""Zones of control: the cells that end the move of a unit that enters them."""

from collections.abc import Iterable
from typing import NamedTuple

from game.pathfinding import Cell, Shape
from game.pathfinding.geometry import adjacent


class Zones(NamedTuple):
    shape: Shape
    are_in_force: bool

    def around(self, enemies: Iterable[Cell]) -> set[Cell]:
        """The cells that enemies on these cells control: none, on a map without the rule.

        It is mutual, so these are also the cells from which an enemy would control the given ones.
        """
        if not self.are_in_force:
            return set()
        return {near for cell in enemies for near in adjacent(self.shape, cell)}
