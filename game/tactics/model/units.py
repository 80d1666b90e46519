"""Units, and the numbers of their classes."""

import unicodedata
from dataclasses import dataclass, field
from typing import Literal, Self, get_args

from game.pathfinding import Cell
from game.text.label import Label

from .frozen_map import FrozenMap
from .orders import Orders
from .terrain import MOVEMENTS, Movement

Team = Literal["blue", "red"]
TEAMS: tuple[Team, ...] = get_args(Team)
Trait = Literal["aim", "brace", "charge", "hit_and_run", "shove"]
TRAITS: tuple[Trait, ...] = get_args(Trait)


def plain_name(text: str) -> str:
    """Without its letter case, width and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text[:200]).casefold().split())


def other(team: Team) -> Team:
    return "red" if team == "blue" else "blue"


@dataclass(frozen=True)
class UnitClass:
    """``look`` picks the figure, and names the class where ``name`` is empty."""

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
    traits: tuple[Trait, ...] = ()
    color: str | None = None
    image: str | None = None  # a file, from the map's folder

    @property
    def bonus(self) -> tuple[int, ...]:
        """Against foot, horse and wing: the form that released programs read."""
        return tuple(self.bonuses.get(movement, 0) for movement in MOVEMENTS)


@dataclass(frozen=True)
class Unit:
    """``kind`` is the unit's class, with any numbers that the map sets for this one unit."""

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

    @property
    def points_left(self) -> int:
        return self.kind.move - self.spent

    def changed(self, **changes: object) -> Self:
        """``dataclasses.replace``, several times as fast: opening a long save is mostly this."""
        unit = object.__new__(type(self))
        vars(unit).update(vars(self), **changes)
        return unit

    def is_called(self, name: str) -> bool:
        """In any language."""
        return plain_name(name) in (plain_name(text) for _, text in self.name.texts)

    def wounded(self, amount: int) -> "Unit":
        from_ground = max(0, self.from_ground - amount)
        return self.changed(wounds=self.wounds + amount, from_ground=from_ground)

    @property
    def health(self) -> int:
        return self.kind.health - self.wounds

    @property
    def remedies(self) -> int:
        return self.kind.remedies - self.remedies_used if self.kind.heal else 0
