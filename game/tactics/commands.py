"""What a player can order, and what comes of it."""

from dataclasses import dataclass, field

from game.pathfinding import Cell
from game.tactics.model.events import Grant, Line
from game.tactics.model.frozen_map import FrozenMap
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit

Route = tuple[Cell, ...]  # from the unit's own cell on


@dataclass(frozen=True)
class _Order:
    # True only for one that release 1.1 or earlier stored. The events that it sets off then put
    # units down as they did there, across walls too, so that the battle opens as it was saved.
    by_old_rule: bool = field(default=False, kw_only=True, compare=False, repr=False)


@dataclass(frozen=True)
class Move(_Order):
    unit: int
    route: Route


@dataclass(frozen=True)
class Act(_Order):
    """Walk ``route``, if it is more than the unit's own cell; then act on ``target``."""

    unit: int
    route: Route
    target: int


@dataclass(frozen=True)
class Wait(_Order):
    unit: int


@dataclass(frozen=True)
class EndTurn(_Order):
    pass


Command = Move | Act | Wait | EndTurn


# Events hold units as they are afterwards.


@dataclass(frozen=True)
class Walked:
    unit: Unit
    route: Route


@dataclass(frozen=True)
class Struck:
    unit: Unit
    target: Unit
    amount: int
    is_counter: bool = False
    cause: str = ""  # the trait that brought it about, unless it is the blow of an `Act` itself


@dataclass(frozen=True)
class Altered:
    """A trait of ``unit`` has changed ``target`` in some way besides its health and its cell."""

    unit: Unit
    target: Unit
    trait: str


@dataclass(frozen=True)
class Missed:
    """A wound-up blow has landed on nobody."""

    unit: Unit
    cell: Cell


@dataclass(frozen=True)
class Healed:
    unit: Unit
    target: Unit
    amount: int


@dataclass(frozen=True)
class TurnBegan:
    team: Team
    turn: int


@dataclass(frozen=True)
class Pushed:
    """A unit has been moved by a blow, or off ground that has changed."""

    unit: Unit
    start: Cell


@dataclass(frozen=True)
class GroundActed:
    unit: Unit
    change: int  # of its health


@dataclass(frozen=True)
class GroundChanged:
    symbols: FrozenMap[Cell, str]


@dataclass(frozen=True)
class Arrived:
    unit: Unit


@dataclass(frozen=True)
class Said:
    line: Line


@dataclass(frozen=True)
class Joined:
    unit: Unit
    before: Unit


@dataclass(frozen=True)
class Granted:
    unit: Unit
    grant: Grant


@dataclass(frozen=True)
class Reordered:
    unit: Unit


@dataclass(frozen=True)
class Left:
    unit: Unit


ScriptEvent = GroundChanged | Arrived | Said | Joined | Granted | Reordered | Left
Event = Walked | Struck | Altered | Missed | Healed | TurnBegan | Pushed | GroundActed | ScriptEvent


class IllegalCommandError(ValueError):
    """The rules do not allow that command now."""
