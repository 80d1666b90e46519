"""What a player can order, and what comes of it."""

from dataclasses import dataclass

from .movement import Route
from .units import Team, Unit


@dataclass(frozen=True)
class Move:
    unit: int
    route: Route


@dataclass(frozen=True)
class Act:
    """Walk ``route``, if it is more than the unit's own cell; then attack or heal ``target``."""

    unit: int
    route: Route
    target: int


@dataclass(frozen=True)
class Wait:
    unit: int


@dataclass(frozen=True)
class EndTurn:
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


@dataclass(frozen=True)
class Healed:
    unit: Unit
    target: Unit
    amount: int


@dataclass(frozen=True)
class TurnBegan:
    team: Team
    turn: int


Event = Walked | Struck | Healed | TurnBegan


class IllegalCommandError(ValueError):
    """The rules do not allow that command now."""
