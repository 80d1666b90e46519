"""Each unit in turn makes its most damaging attack, or else walks toward the nearest enemy."""

from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

from game.pathfinding import Cell
from game.pathfinding.geometry import distance

from ..battle import Battle
from ..combat import Forecast, blow, forecast_for
from ..commands import Command
from ..danger import Threats
from ..movement import Moves, moves_of
from ..script.aims import Aims, aims_of
from ..script.orders import Charge
from ..units import Unit, other
from .distances import Distances
from .obeying import chances, places
from .turn import Turn


def plan(battle: Battle, dice: Random) -> list[Command]:
    """The dice only choose between equals."""
    turn, distances, aims = Turn(battle), Distances(battle.field), aims_of(battle.scenario)
    if battle.scenario.is_plain:  # there it has always ignored the flag
        aims = Aims()
    for waiting in [unit for unit in battle.army(battle.team) if not unit.done]:
        for unit in turn.still_there([waiting]) if turn.battle.outcome is None else ():
            if not unit.has_struck:
                _play(turn, moves_of(turn.battle, unit), distances, aims, dice)
            if moves := turn.left_to_run(unit):
                turn.order(moves, max(places(moves), key=partial(_room_from_enemies, moves)))
    return turn.end().commands


def _play(turn: Turn, moves: Moves, distances: Distances, aims: Aims, dice: Random) -> None:
    battle, unit = turn.battle, moves.unit
    flags = aims.flags_for(unit)
    if flags and (won := [cell for cell in places(moves) if cell in flags]):
        turn.order(moves, won[0])
        return
    danger = _danger(battle, unit) if aims.wins_by_fall(unit) == other(unit.team) else {}
    # A unit that has no attack to make heals, if it can.
    options = [
        (
            (
                _stake(aims, unit, target, result),
                result.damage,
                result.healing,
                _to_run(moves, cell),
                dice.random(),
            ),
            cell,
            target,
        )
        for target, cells in chances(moves)
        for cell in cells
        for result in [forecast_for(moves, cell, target)]
        if not danger
        or result.counter + danger.get(cell, 0) < unit.health
        or _stake(aims, unit, target, result) > 0
    ]
    best = max(options, key=lambda option: option[0], default=None)
    if best and (best[0][0] >= 0 or unit.orders == Charge()):
        turn.order(moves, best[1], best[2])
    elif goals := flags or [enemy.at for enemy in battle.army(other(unit.team))]:
        to_pay = distances.towards(unit, distances.switches_for(battle, unit, goals) or goals)
        is_fatal = {cell: danger.get(cell, 0) >= unit.health for cell in places(moves)}
        turn.order(moves, min(is_fatal, key=lambda at: (is_fatal[at], to_pay(at), dice.random())))
    elif unit.orders:
        turn.order(moves, min(places(moves), key=lambda cell: cell != unit.at))


def _danger(battle: Battle, unit: Unit) -> dict[Cell, int]:
    """The most that it could take on each cell. Only one whose fall loses the battle asks."""
    if unit.orders == Charge():
        return {}
    threats, damage = Threats(), Counter[Cell]()
    gone = replace(battle, units=tuple(each for each in battle.units if each.id != unit.id))
    for enemy in battle.army(other(unit.team)):
        for cell in threats.of(gone, enemy):
            damage[cell] += blow(enemy, unit, battle.field[cell].defense)
    return damage


def _stake(aims: Aims, unit: Unit, target: Unit, result: Forecast) -> int:
    """1 for a blow that wins the battle, and -1 for one that loses it."""
    fallen = (
        target
        if result.damage == target.health
        else unit
        if result.counter == unit.health
        else None
    )
    winner = aims.wins_by_fall(fallen) if fallen else None
    return 0 if winner is None else 1 if winner == unit.team else -1


def _to_run(moves: Moves, cell: Cell) -> int:
    return moves.left_on(cell) if "hit_and_run" in moves.unit.kind.traits else 0


def _room_from_enemies(moves: Moves, cell: Cell) -> int:
    battle, enemy = moves.battle, other(moves.unit.team)
    return min((distance(battle.field.shape, cell, u.at) for u in battle.army(enemy)), default=0)
