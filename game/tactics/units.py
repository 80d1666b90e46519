"""Units, and the numbers of their classes."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from game.pathfinding import Cell
from game.text.label import Label

from .frozen_map import FrozenMap
from .terrain import MOVEMENTS, Movement

Team = Literal["blue", "red"]
TEAMS: tuple[Team, ...] = get_args(Team)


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
    bonus_by_movement: FrozenMap[Movement, int] = field(default_factory=FrozenMap)  # extra attack
    heal: int = 0
    remedies: int = 0  # heals in one battle; a limit, so that every battle ends

    @property
    def bonus(self) -> tuple[int, ...]:
        """Against foot, horse and wing: the form that released programs read."""
        return tuple(self.bonus_by_movement.get(movement, 0) for movement in MOVEMENTS)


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

    @property
    def health(self) -> int:
        return self.kind.health - self.wounds

    @property
    def remedies(self) -> int:
        return self.kind.remedies - self.remedies_used if self.kind.heal else 0
