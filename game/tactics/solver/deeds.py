"""What a unit does towards a win, leaving out where it stands and how it gets there."""

from collections.abc import Callable
from typing import NamedTuple

from game.tactics.battle import Battle
from game.tactics.commands import Act, Command


class Deed(NamedTuple):
    unit: int
    target: int | None  # whom it strikes or heals; None where it takes a flag


Allows = Callable[[Deed], bool]


def any_deed(_: Deed) -> bool:
    return True


def deed_of(command: Command, after: Battle) -> Deed | None:
    """The deed of a command, if any. A unit that stops on the flag wins before it can strike."""
    cause = after.outcome.cause if after.outcome else None
    if cause and cause.flag and (taker := after.unit_at(cause.flag)):
        return Deed(taker.id, None)
    return Deed(command.unit, command.target) if isinstance(command, Act) else None
