"""Units, and the numbers of their classes."""

import unicodedata
from dataclasses import dataclass, field
from typing import Self

from game.pathfinding import Cell
from game.text.label import Label

from .frozen_map import FrozenMap
from .orders import Orders
from .teams import Team
from .terrain import Movement, Terrain

MOST = 999  # of any number of a class, as in a map; or a battle's save could not be read


def plain_name(text: str) -> str:
    """The text without its letter case, width and spacing, as names are compared."""
    return " ".join(unicodedata.normalize("NFKC", text[:200]).casefold().split())


def plain_names(*labels: Label) -> set[str]:
    """Every text of these names, in any language, as ``plain_name`` gives it."""
    return {plain_name(text) for label in labels for _, text in label.texts}


@dataclass(frozen=True)
class UnitClass:
    """The numbers of a class. ``look`` picks its figure, and names it where ``name`` is empty."""

    key: str
    look: str = "soldier"
    name: Label = field(default_factory=Label)
    health: int = 1
    attack: int = 0  # 0: cannot attack or strike back
    defense: int = 0
    move: int = 0
    movement: Movement = "foot"
    reach: tuple[int, int] = (1, 1)  # least and greatest distance, to attack and to heal
    bonuses: FrozenMap[str, int] = field(default_factory=FrozenMap)  # by movement or class
    heal: int = 0
    remedies: int = 0  # heals in one battle; a limit, so that every battle ends
    traits: tuple[str, ...] = ()  # keys of `TRAITS`
    color: str | None = None
    image: str | None = None  # a file, from the map's folder
    description: Label = field(default_factory=Label)


@dataclass(frozen=True)
class Unit:
    """One unit. ``kind`` is its class, with any numbers that the map sets for this unit alone."""

    id: int
    team: Team
    kind: UnitClass
    at: Cell
    name: Label = field(default_factory=Label)
    wounds: int = 0
    remedies_used: int = 0
    moved: bool = False
    done: bool = False
    orders: Orders | None = None
    group: str = ""  # those that wait wake together
    boss: bool = False
    # Kept only for a unit with traits, and until its next go:
    spent: int = 0  # points
    began_at: Cell | None = None  # if it has moved
    has_struck: bool = False  # and may still run
    from_ground: int = 0  # health that ground has restored, and no blow has taken again
    # Set by traits:
    extra_points: int = 0  # in this go, or in its last; it may be below 0
    next_points: int | None = None  # for its next go, in place of its class's
    marked: Cell | None = None  # where its blow will land as its next go begins

    @property
    def points(self) -> int:
        """The movement points that it has in all, in this go or else in its last."""
        return self.kind.move + self.extra_points

    @property
    def points_left(self) -> int:
        return self.kind.move + self.extra_points - self.spent

    @property
    def points_next(self) -> int:
        """The movement points with which its next go will begin."""
        return self.kind.move if self.next_points is None else self.next_points

    def changed(self, **changes: object) -> Self:
        """A copy, as ``dataclasses.replace`` would make it but several times as fast."""
        unit = object.__new__(type(self))
        object.__setattr__(unit, "__dict__", vars(self) | changes)
        return unit

    def standing_on(self, cell: Cell, left: int) -> Self:
        """This unit as it would be after walking to ``cell``, with so many points left."""
        return self.changed(at=cell, spent=self.points - left, began_at=self.began_at or self.at)

    def put_on(self, cell: Cell) -> Self:
        """This unit, moved against its will. That calls off a blow that it has wound up."""
        return self.changed(at=cell, marked=None)

    def refreshed(self) -> Self:
        """This unit with nothing done yet, and with the points of its next go."""
        return self.changed(
            moved=False,
            done=False,
            has_struck=False,
            spent=0,
            began_at=None,
            extra_points=self.points_next - self.kind.move,
            next_points=None,
        )

    def ground_change(self, terrain: Terrain) -> int:
        """The health that it gains or loses as its go begins on that ground."""
        return max(-self.health, min(self.wounds, terrain.health_change))

    def is_called(self, name: str) -> bool:
        """Whether that is its name in any language."""
        return plain_name(name) in plain_names(self.name)

    def wounded(self, amount: int) -> "Unit":
        from_ground = max(0, self.from_ground - amount)
        return self.changed(wounds=self.wounds + amount, from_ground=from_ground)

    @property
    def health(self) -> int:
        return self.kind.health - self.wounds

    @property
    def remedies(self) -> int:
        return self.kind.remedies - self.remedies_used if self.kind.heal else 0
