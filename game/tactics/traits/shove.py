"""Shove: its blow pushes the target one cell straight back. With no room there, +3 damage."""

from collections.abc import Iterator

from .trait import Blow, Bound, Push, Terms, Trait

NO_ROOM = 3


class Shove(Trait):
    key = "shove"
    bound = Bound(extra=NO_ROOM, pushes=True)

    def extra_terms(self, blow: Blow) -> Terms:
        return {} if blow.room_for_target(1) else {"no_room": NO_ROOM}

    def effects(self, blow: Blow) -> Iterator[Push]:
        if cell := blow.room_for_target(1):
            yield Push(blow.target, cell)
