"""Relay: it hands its points left to a friend beside it who has not moved yet, for this go."""

from game.tactics.model.units import Unit

from .trait import Alter, Bound, Trait


class Relay(Trait):
    key = "relay"
    bound = Bound(lends=True, goes_by_points=True)
    needs_attack, needs_points = False, 1
    helps = True

    def help(self, unit: Unit, friend: Unit) -> list[Alter]:
        if friend.team != unit.team or friend.moved or friend.has_struck or not unit.points_left:
            return []
        return [
            Alter(friend, self.key, {"extra_points": friend.extra_points + unit.points_left}),
            Alter(unit, self.key, {"spent": unit.points}),
        ]
