"""Brace: +1 defence for every 2 points left, until its next go."""

from game.tactics.model.units import Unit

from .trait import Bound, Trait


class Brace(Trait):
    key = "brace"
    bound = Bound(goes_by_points=True)
    needs_attack, needs_points = False, 2

    def defense(self, unit: Unit) -> int:
        return unit.points_left // 2
