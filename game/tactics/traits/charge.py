"""Charge: +1 attack for every 2 cells between where it began and where it strikes from."""

from game.pathfinding.geometry import distance
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit

from .trait import Bound, Trait


class Charge(Trait):
    key = "charge"
    bound = Bound(terms=lambda unit, target: unit.points // 2)
    needs_points = 2

    def attack(self, field: Field, unit: Unit) -> int:
        return distance(field.shape, unit.began_at or unit.at, unit.at) // 2
