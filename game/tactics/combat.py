"""Whom a unit can attack or heal, and exactly what would come of it. There are no dice."""

from dataclasses import dataclass

from game.pathfinding import Cell
from game.pathfinding.geometry import around, distance

from .battle import Battle
from .movement import Moves, moves_of
from .terrain import Field
from .units import Unit


@dataclass(frozen=True)
class Forecast:
    """Changes of health, never more than there is to lose or to restore."""

    damage: int = 0
    counter: int = 0
    healing: int = 0


def blow(attacker: Unit, defender: Unit, cover: int) -> int:
    """Attack less defence and cover; but always at least 1, so that no fight is hopeless."""
    bonus = attacker.kind.bonus_by_movement.get(defender.kind.movement, 0)
    return max(1, attacker.kind.attack + bonus - defender.kind.defense - cover)


def in_reach(field: Field, unit: Unit, standing: Cell, cell: Cell) -> bool:
    least, most = unit.kind.reach
    return least <= distance(field.shape, standing, cell) <= most


def can_act_on(unit: Unit, target: Unit) -> bool:
    """Distance aside."""
    if unit.team != target.team:
        return unit.kind.attack > 0
    return unit.id != target.id and target.wounds > 0 and unit.remedies > 0


def forecast(field: Field, unit: Unit, standing: Cell, target: Unit) -> Forecast:
    """The rules carry out this very result, so the two cannot differ."""
    if unit.team == target.team:
        return Forecast(healing=min(unit.kind.heal, target.wounds))
    damage = min(target.health, blow(unit, target, field[target.at].defense))
    if (
        damage < target.health
        and target.kind.attack
        and in_reach(field, target, target.at, standing)
    ):
        return Forecast(damage, min(unit.health, blow(target, unit, field[standing].defense)))
    return Forecast(damage)


def targets(moves: Moves) -> list[tuple[Unit, list[Cell]]]:
    """Everyone the unit could act on this turn, each with the cells to do it from."""
    unit, shape = moves.unit, moves.battle.field.shape
    least, most = unit.kind.reach
    (x, y), furthest = unit.at, moves.reach.points + most
    found = []
    for target in moves.battle.units:
        is_near = abs(target.at[0] - x) <= furthest and abs(target.at[1] - y) <= furthest
        if is_near and can_act_on(unit, target):
            cells = [cell for cell in around(shape, target.at, least, most) if moves.can_stop(cell)]
            if cells:
                found.append((target, cells))
    return found


def is_spent(battle: Battle, unit: Unit) -> bool:
    """Whether there is nothing more that the unit can do this turn, as things stand."""
    return unit.done or (unit.moved and not targets(moves_of(battle, unit)))
