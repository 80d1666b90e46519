"""Snare: the target has half of its points, rounded down, in its next go."""

from collections.abc import Iterator

from .trait import Alter, Blow, Bound, Trait


class Snare(Trait):
    key = "snare"
    bound = Bound()

    def effects(self, blow: Blow) -> Iterator[Alter]:
        yield Alter(blow.target, self.key, {"next_points": blow.target.kind.move // 2})
