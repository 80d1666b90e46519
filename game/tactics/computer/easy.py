"""Each unit in turn makes its most damaging attack, or else walks toward the nearest enemy."""

from random import Random

from ..battle import Battle
from ..combat import forecast, targets
from ..commands import Command
from ..movement import Moves, moves_of
from ..units import other
from .distances import Distances
from .turn import Turn


def plan(battle: Battle, dice: Random) -> list[Command]:
    """The dice only choose between equals."""
    turn, distances = Turn(battle), Distances(battle.field)
    for unit in battle.army(battle.team):
        if turn.battle.outcome is None and not unit.done:
            _play(turn, moves_of(turn.battle, unit), distances, dice)
    return turn.end().commands


def _play(turn: Turn, moves: Moves, distances: Distances, dice: Random) -> None:
    battle, unit = turn.battle, moves.unit
    # A unit that has no attack to make heals, if it can.
    options = [
        ((result.damage, result.healing, dice.random()), cell, target)
        for target, cells in targets(moves)
        for cell in cells
        for result in [forecast(battle.field, unit, cell, target)]
    ]
    if options:
        _, cell, target = max(options, key=lambda option: option[0])
        turn.order(moves, cell, target)
    else:
        to_pay = distances.towards(unit, [enemy.at for enemy in battle.army(other(unit.team))])
        turn.order(moves, min(moves.destinations(), key=lambda cell: (to_pay(cell), dice.random())))
