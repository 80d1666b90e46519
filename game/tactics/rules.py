"""The one function through which every change to a battle goes."""

from dataclasses import replace

from .battle import Battle
from .commands import Command, Event, IllegalCommandError, Walked
from .movement import moves_of


def perform(battle: Battle, command: Command) -> tuple[Battle, list[Event]]:
    """The next state, and what happened on the way to it."""
    unit = battle.unit(command.unit)
    if unit is None:
        raise IllegalCommandError(f"there is no unit {command.unit}")
    moves = moves_of(battle, unit)
    if not moves.allows(command.route) or not moves.can_stop(command.route[-1]):
        raise IllegalCommandError(f"unit {unit.id} cannot walk {command.route}")
    unit = replace(unit, at=command.route[-1])
    return battle.with_unit(unit), [Walked(unit, command.route)]
