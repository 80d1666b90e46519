"""What a player can order, and what comes of it."""

from dataclasses import dataclass

from .movement import Route
from .units import Unit


@dataclass(frozen=True)
class Move:
    unit: int
    route: Route


Command = Move


@dataclass(frozen=True)
class Walked:
    unit: Unit  # as it is afterwards; so in every event
    route: Route


Event = Walked


class IllegalCommandError(ValueError):
    """The rules do not allow that command now."""
