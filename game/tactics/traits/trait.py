"""What a trait can do. Each trait overrides only the parts that it needs."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol

from game.pathfinding import Cell, Shape
from game.pathfinding.geometry import adjacent, alignment
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit

Terms = dict[str, int]  # what a blow adds up from, by the names that the panel prints


class Battlefield(Protocol):
    """What a blow can see of a battle."""

    @property
    def field(self) -> Field: ...

    def unit_at(self, cell: Cell) -> Unit | None: ...


class EmptyField(NamedTuple):
    field: Field

    def unit_at(self, cell: Cell) -> None:
        return None


class Blow(NamedTuple):
    """A blow about to land. ``unit`` stands where it strikes from, with the points it has left."""

    board: Battlefield
    unit: Unit
    target: Unit
    damage_to: Callable[[Unit], int]  # what the same blow would deal to any other unit

    def unit_at(self, cell: Cell) -> Unit | None:
        if cell == self.unit.at:
            return self.unit
        there = self.board.unit_at(cell)
        return None if there and there.id == self.unit.id else there  # it has left that cell

    def room_for_target(self, way: int) -> Cell | None:
        """The cell straight behind the target (1) or before it (-1), if it could be put there."""
        field, movement = self.board.field, self.target.kind.movement
        cell = straight_on(field.shape, self.unit.at, self.target.at, way)
        takes_it = field.can_stand(cell, movement) or field.is_deadly(cell, movement)
        return cell if takes_it and not self.unit_at(cell) else None


@lru_cache(maxsize=4096)
def straight_on(shape: Shape, standing: Cell, target: Cell, way: int) -> Cell:
    """The target's neighbour that is most nearly in line with a blow; of equals, the first."""
    line, cells = (standing, target), adjacent(shape, target)
    return max(cells, key=lambda cell: way * alignment(shape, line, (target, cell)))


class Hit(NamedTuple):
    unit: Unit
    damage: int
    cause: str = ""  # the key of a trait, or `DEADLY`


class Push(NamedTuple):
    unit: Unit  # the target
    to: Cell  # a neighbouring cell that is free


class Alter(NamedTuple):
    """Sets some fields of a unit, but neither its health nor its cell."""

    unit: Unit
    trait: str
    changes: dict[str, object]


Effect = Hit | Push | Alter
DEADLY = "deadly"


class Bound(NamedTuple):
    """A promise that lets the solver and the risk leave cases out.

    The trait is never the stronger for a longer walk to one cell, and does at most this much.
    """

    terms: Callable[[Unit, Unit], int] | None = None  # by `attack` and `amend`
    extra: int = 0  # by `extra_terms`
    pushes: bool = False  # the target, to one neighbouring cell, unless that is taken
    goes_by_points: bool = False  # so a longer walk to the same cell may weaken it
    spread: int = 0  # it hits units within so many cells of the target, for half a blow at most
    lends: bool = False  # to a friend beside it, no more than the points that it has left


class Trait:
    """Without a ``bound`` all answers are still right, but the solver must try every order."""

    key: str  # in a map, and in the language files
    bound: Bound | None = None
    needs_attack = True  # it does nothing for a unit that cannot strike
    needs_points = 0  # nor for one with fewer movement points
    needs_reach = 1  # nor for one that cannot strike this far
    may_run = False  # after its blow, with the points that it has left
    needs_to_stand = False  # it cannot strike in a go in which it has moved
    draws_counter = True
    is_delayed = False  # its blow lands as its next go begins, on the cell that it marks now
    helps = False  # its `Act` on a friend beside it is `help`, and no heal
    clashes: tuple[str, ...] = ()  # the traits that no unit can have with this one

    @property
    def hinders(self) -> bool:
        """Whether its owner could strike sooner, or from more cells, without it."""
        return self.is_delayed or self.needs_to_stand

    def attack(self, field: Field, unit: Unit) -> int:
        """What it adds to a blow in its owner's own go, whoever the target is."""
        return 0

    def defense(self, unit: Unit) -> int:
        """What it takes from every blow at its owner, counters too. It is never below 0."""
        return 0

    def amend(self, terms: Terms) -> Terms:
        """The terms of its owner's blow, with any that it changes or leaves out."""
        return terms

    def extra_terms(self, blow: Blow) -> Terms:
        """Damage that goes by the board, and is added after the floor of 1."""
        return {}

    def effects(self, blow: Blow) -> Iterable[Effect]:
        """What happens to any units after the blow, and before the counter."""
        return ()

    def help(self, unit: Unit, friend: Unit) -> list[Alter]:
        """What its owner's ``Act`` on a friend does; empty if there is nothing that it can do."""
        return []
