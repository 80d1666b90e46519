"""Events as an author writes them. Each happens once, with its effects in the order of its fields.

An effect that names no ``unit`` is for the one that set the event off.
"""

from dataclasses import dataclass, field

from game.pathfinding import Cell
from game.text.label import Label

from .goals import Trigger
from .orders import Orders
from .teams import Team
from .units import Unit


@dataclass(frozen=True)
class Line:
    """A line of dialogue. One with no speaker is the narrator's."""

    text: Label = field(default_factory=Label)
    speaker: Label = field(default_factory=Label)


@dataclass(frozen=True)
class Change:
    at: Cell
    to: str  # a terrain's symbol


@dataclass(frozen=True)
class Join:
    team: Team = "blue"
    unit: str = ""


@dataclass(frozen=True)
class Grant:
    """What is added to a unit's numbers and traits."""

    unit: str = ""
    health: int = 0
    attack: int = 0
    defense: int = 0
    move: int = 0
    heal: int = 0
    remedies: int = 0
    traits: tuple[str, ...] = ()

    @property
    def numbers(self) -> dict[str, int]:
        """What it adds, by the name of each number of a class that it raises."""
        return {name: n for name, n in vars(self).items() if isinstance(n, int) and n}


@dataclass(frozen=True)
class NewOrders:
    to: Orders | None = None
    unit: str = ""


@dataclass(frozen=True)
class Leave:
    unit: str


UnitEffect = Join | Grant | NewOrders | Leave


@dataclass(frozen=True)
class ScriptedEvent:
    when: Trigger
    say: tuple[Line, ...] = ()
    change: tuple[Change, ...] = ()
    arrive: tuple[Unit, ...] = ()  # each gets its id as it arrives
    join: tuple[Join, ...] = ()
    grant: tuple[Grant, ...] = ()
    orders: tuple[NewOrders, ...] = ()
    leave: tuple[Leave, ...] = ()

    @property
    def unit_effects(self) -> tuple[UnitEffect, ...]:
        return *self.join, *self.grant, *self.orders, *self.leave

    @property
    def changes_play(self) -> bool:
        """Whether it does more than speak."""
        return bool(self.change or self.arrive or self.unit_effects)
