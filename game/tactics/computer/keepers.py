"""Who stays behind, so that the enemy cannot just walk onto a cell that wins it the battle."""

from typing import NamedTuple

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.analysis.objectives import Objectives
from game.tactics.battle import Battle
from game.tactics.model.orders import Hold
from game.tactics.model.units import Unit


class Post(NamedTuple):
    flag: Cell
    slack: int  # how many points away the keeper may stand, and be back with a turn to spare


def posts(battle: Battle, objectives: Objectives) -> dict[int, Post]:
    """The post that each keeper should hold, by unit id."""
    found: dict[int, Post] = {}
    for flag in objectives.flags_against(battle.team):
        takers = [
            enemy
            for enemy in battle.enemies_of(battle.team)
            if flag in objectives.flags_for(enemy)
            and enemy.kind.move
            and not isinstance(enemy.orders, Hold)
        ]
        there = battle.unit_at(flag)
        is_kept = there and there.team == battle.team and isinstance(there.orders, Hold)
        able = [
            unit
            for unit in battle.army(battle.team)
            if unit.id not in found and not unit.orders and (unit.kind.move or unit.at == flag)
            if battle.field.can_stand(flag, unit.kind.movement)
        ]
        if takers and able and not is_kept:
            time = min(_turns(battle, enemy, flag) for enemy in takers)
            *_, keeper = min((_unfitness(battle, objectives, u, flag, time), u.id, u) for u in able)
            found[keeper.id] = Post(flag, max(0, time - 2) * keeper.kind.move)
    return found


def _turns(battle: Battle, unit: Unit, cell: Cell) -> int:
    """The fewest turns in which the unit could get to a cell, over open ground."""
    return -(-distance(battle.field.shape, unit.at, cell) // max(1, unit.kind.move))


def _unfitness(
    battle: Battle, objectives: Objectives, unit: Unit, flag: Cell, time: int
) -> tuple[int, ...]:
    """A key that sorts the best keeper first: in time, not vital, nearest, and hard to kill."""
    turns, is_vital = _turns(battle, unit, flag), objectives.is_vital(unit)
    return max(turns, time), is_vital, turns, -unit.health - 3 * unit.kind.defense
