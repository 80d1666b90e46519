"""What a trait can do. Each trait overrides only the parts that it needs."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from game.pathfinding import Cell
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

    def has_room(self, unit: Unit, cell: Cell) -> bool:
        return self.board.field.can_stand(cell, unit.kind.movement) and not self.unit_at(cell)


class Hit(NamedTuple):
    unit: Unit
    damage: int


class Push(NamedTuple):
    unit: Unit  # an enemy of the striker
    to: Cell  # a neighbouring cell that has room for it


Effect = Hit | Push


class Bound(NamedTuple):
    """A promise that lets the solver and the risk leave cases out.

    The trait touches no unit but the target, is never the stronger for a longer walk to one cell,
    and does at most this much.
    """

    terms: Callable[[Unit, Unit], int] | None = None  # by `attack` and `amend`
    extra: int = 0  # by `extra_terms`
    pushes: bool = False  # the target, to one neighbouring cell, unless that is taken
    goes_by_points: bool = False  # so a longer walk to the same cell may weaken it


class Trait:
    """Without a ``bound`` all answers are still right, but the solver must try every order."""

    key: str  # in a map, and in the language files
    bound: Bound | None = None
    needs_attack = True  # it does nothing for a unit that cannot strike
    needs_points = 0  # nor for one with fewer movement points
    may_run = False  # after its blow, with the points that it has left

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
