"""Shove: its blow pushes the target one cell straight back. With no room there, +3 damage."""

from collections.abc import Iterator
from functools import lru_cache, partial

from game.pathfinding import Cell, Shape
from game.pathfinding.geometry import adjacent, in_half_cells

from .trait import Blow, Bound, Push, Terms, Trait

NO_ROOM = 3


class Shove(Trait):
    key = "shove"
    bound = Bound(extra=NO_ROOM, pushes=True)

    def extra_terms(self, blow: Blow) -> Terms:
        return {} if _room_behind(blow) else {"no_room": NO_ROOM}

    def effects(self, blow: Blow) -> Iterator[Push]:
        if cell := _room_behind(blow):
            yield Push(blow.target, cell)


def _room_behind(blow: Blow) -> Cell | None:
    cell = behind(blow.board.field.shape, blow.unit.at, blow.target.at)
    return cell if blow.has_room(blow.target, cell) else None


@lru_cache(maxsize=4096)
def behind(shape: Shape, standing: Cell, target: Cell) -> Cell:
    """The target's neighbour that is most nearly straight on; of equals, the first."""
    place = partial(in_half_cells, shape)
    (x, y), (to_x, to_y) = place(standing), place(target)
    tall = 3 if shape == "hex" else 4  # the square of a row's height, in half cells
    return max(
        adjacent(shape, target), key=lambda c: place(c)[0] * (to_x - x) + tall * c[1] * (to_y - y)
    )
