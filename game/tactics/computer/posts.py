"""Which units must stay near a flag: keepers, so that the enemy cannot just walk onto it, and one
that has to take it before time runs out.
"""

from collections.abc import Callable, Collection
from heapq import nsmallest
from typing import NamedTuple

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.analysis.objectives import Flag, Objectives
from game.tactics.battle import Battle
from game.tactics.model.orders import Hold
from game.tactics.model.units import Unit

from .distances import Way


class Post(NamedTuple):
    flag: Cell
    slack: int  # how many points away the unit may stand, and still be there in time
    leeway: int = 0  # how much further it may go to strike


def keepers_posts(battle: Battle, objectives: Objectives) -> dict[int, Post]:
    """The post that each keeper should hold, by unit id.

    It leaves a turn to spare, which a keeper may spend on a blow until the enemy is two turns away.
    """
    return _posts(battle, objectives, objectives.flags, battle.army(battle.team))


def watchers_posts(battle: Battle, objectives: Objectives, busy: set[int]) -> dict[int, Post]:
    """Posts like a keeper's, at the flags that would only bring the enemy nearer to a win.

    They take up at most half of the units that are not ``busy``.
    """
    spare = [unit for unit in battle.army(battle.team) if unit.id not in busy]
    posts = _posts(battle, objectives, objectives.stakes, spare)
    return dict(nsmallest(len(spare) // 2, posts.items(), key=lambda each: each[1].slack))


def holders_posts(
    battle: Battle, objectives: Objectives, cells: Collection[Cell]
) -> dict[int, Post]:
    """Posts like a keeper's, at those of the flags that are on these cells."""
    flags = [flag for flag in (*objectives.flags, *objectives.stakes) if flag.cell in cells]
    return _posts(battle, objectives, flags, battle.army(battle.team))


def _posts(
    battle: Battle, objectives: Objectives, flags: list[Flag], army: list[Unit]
) -> dict[int, Post]:
    found: dict[int, Post] = {}
    flags = [flag for flag in flags if not objectives.sides.win_together(battle.team, flag.team)]
    hostile = objectives.sides.enemies_of(battle.team)
    for flag in dict.fromkeys(each.cell for each in flags):
        takers = [
            enemy
            for enemy in battle.enemies_of(battle.team)
            if any(each.cell == flag and each.is_for(enemy) for each in flags)
            and enemy.kind.move
            and not isinstance(enemy.orders, Hold)
        ]
        there = battle.unit_at(flag)
        is_kept = there and there.team not in hostile and isinstance(there.orders, Hold)
        able = [
            unit
            for unit in army
            if unit.id not in found and not unit.orders and (unit.kind.move or unit.at == flag)
            if battle.field.can_stand(flag, unit.kind.movement)
        ]
        if takers and able and not is_kept:
            time = min(_turns(battle, enemy, flag) for enemy in takers)
            *_, keeper = min((_unfitness(battle, objectives, u, flag, time), u.id, u) for u in able)
            slack = max(0, time - 2) * keeper.kind.move
            found[keeper.id] = Post(flag, slack, leeway=min(slack, keeper.kind.move))
    return found


def racers_post(
    battle: Battle, objectives: Objectives, way_to: Callable[[Unit, Cell], Way]
) -> dict[int, Post]:
    """The post of the unit nearest to a flag, by its id, if it can get there by the deadline.

    In the last turn there is none: a unit then takes the flag, or may as well fight.
    """
    turns_left = objectives.deadline - battle.turn
    if objectives.patient in (None, battle.team) or turns_left <= 0:
        return {}
    free = [unit for unit in battle.army(battle.team) if unit.kind.move and not unit.orders]
    races = [
        (_turns(battle, u, flag), u.id, flag, u) for u in free for flag in objectives.flags_for(u)
    ]
    if not races:
        return {}
    *_, flag, racer = min(races, key=lambda race: race[:3])
    slack = turns_left * racer.kind.move
    is_in_time = way_to(racer, flag)(racer.at) <= slack + racer.kind.move
    return {racer.id: Post(flag, slack)} if is_in_time else {}


def _turns(battle: Battle, unit: Unit, cell: Cell) -> int:
    """The fewest turns in which the unit could get to a cell, over open ground."""
    return -(-distance(battle.field.shape, unit.at, cell) // max(1, unit.kind.move))


def _unfitness(
    battle: Battle, objectives: Objectives, unit: Unit, flag: Cell, time: int
) -> tuple[int, ...]:
    """A key that sorts the best keeper first: in time, not vital, nearest, and hard to kill."""
    turns, steps = _turns(battle, unit, flag), distance(battle.field.shape, unit.at, flag)
    return max(turns, time), objectives.is_vital(unit), steps, -unit.health - 3 * unit.kind.defense
