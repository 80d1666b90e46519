"""Pull: its blow draws the target one cell straight towards it, if there is room."""

from collections.abc import Iterator

from .trait import Blow, Bound, Push, Trait


class Pull(Trait):
    key = "pull"
    bound = Bound(pushes=True)
    needs_reach = 2
    clashes = ("shove",)

    def effects(self, blow: Blow) -> Iterator[Push]:
        if cell := blow.room_for_target(-1):
            yield Push(blow.target, cell)
