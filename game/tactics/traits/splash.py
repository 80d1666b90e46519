"""Splash: every other unit next to the target takes half of what the blow would deal it."""

from collections.abc import Iterator

from game.pathfinding.geometry import adjacent

from .trait import Blow, Bound, Hit, Trait


class Splash(Trait):
    key = "splash"
    bound = Bound(spread=1)

    def effects(self, blow: Blow) -> Iterator[Hit]:
        for other in map(blow.unit_at, adjacent(blow.board.field.shape, blow.target.at)):
            if other and other.id != blow.unit.id:
                yield Hit(other, blow.damage_to(other) // 2, self.key)
