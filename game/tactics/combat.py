"""Whom a unit can attack or heal, and exactly what would come of it. There are no dice."""

from dataclasses import dataclass

from game.pathfinding import Cell, CellSet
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


def stands(moves: Moves, target: Unit) -> list[Cell]:
    """The cells from which the unit could act on ``target`` this turn."""
    near = around(moves.battle.field.shape, target.at, *moves.unit.kind.reach)
    return [cell for cell in near if moves.can_stop(cell)]


def targets(moves: Moves) -> list[tuple[Unit, list[Cell]]]:
    """Everyone the unit could act on this turn, each with the cells to do it from."""
    unit = moves.unit
    (x, y), furthest = unit.at, moves.points + unit.kind.reach[1]
    found = []
    for target in moves.battle.units:
        is_near = abs(target.at[0] - x) <= furthest and abs(target.at[1] - y) <= furthest
        if is_near and can_act_on(unit, target) and (cells := stands(moves, target)):
            found.append((target, cells))
    return found


def in_striking_range(moves: Moves) -> CellSet:
    """Every cell that the unit could act on this turn. Quick, however far it goes."""
    taken = [other.at for other in moves.battle.army(moves.unit.team) if other.id != moves.unit.id]
    return moves.reach.within(*moves.unit.kind.reach, without=taken)


def is_spent(battle: Battle, unit: Unit) -> bool:
    """Whether there is nothing more that the unit can do this turn, as things stand."""
    return unit.done or (unit.moved and not targets(moves_of(battle, unit)))
