"""Aim: +1 attack for every 2 points left when it strikes."""

from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit

from .trait import Bound, Trait


class Aim(Trait):
    key = "aim"
    bound = Bound(terms=lambda unit, target: unit.points // 2, goes_by_points=True)
    needs_points = 2

    def attack(self, field: Field, unit: Unit) -> int:
        return unit.points_left // 2
