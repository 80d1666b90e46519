"""Turns a position with one splash or relay to come into plainer ones, which ``bounds`` can judge.

For each unit that it could be aimed at, the splash or relay is given beforehand, at its strongest
and with no enemy in its way. If none of these head starts leaves blows enough, there is no rout.
"""

from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.combat import can_act_on, cells_to_act_from, winding_up
from game.tactics.model.units import Unit
from game.tactics.next_blow import spread, spread_round
from game.tactics.strike import most_damage
from game.tactics.traits import lenders_among

from .deeds import Allows, Deed
from .estimate import shoves, strikers


def head_starts(battle: Battle, budget: WorkBudget, allows: Allows) -> list[Battle] | None:
    """The position after each head start; or None if more is afoot than one splash or relay."""
    army, enemies = strikers(battle), battle.enemies_of(battle.team)
    lenders = lenders_among(unit for unit in battle.army(battle.team) if not unit.done)
    givers = [*lenders, *filter(spread, army)]
    if len(givers) != 1 or winding_up(battle) or any(map(shoves, army)):
        return None
    unit, starts = givers[0], []
    moves = budget.moves(battle.without({enemy.id for enemy in enemies}), unit)
    taken = {other.at for other in battle.units if other.done and other.team == unit.team}
    for target in army if lenders else enemies:
        if not (allows(Deed(unit.id, target.id)) and can_act_on(battle, unit, target)):
            continue
        budget.spend(60 + 4 * len(battle.units))
        cells = cells_to_act_from(moves, target)
        if lenders:
            if gifts := [moves.left_on(at) for at in cells if at not in (*taken, target.at)]:
                points = target.extra_points + max(gifts)
                starts.append(battle.with_unit(target.changed(extra_points=points)))
        elif cells:
            if (start := _after_splash(battle, unit, target)) is None:
                return None
            starts.append(start)
    return starts or [battle]


def _after_splash(battle: Battle, unit: Unit, target: Unit) -> Battle | None:
    """The position without the striker, and with all the wounds that its blow could leave.

    A friend that falls frees its cell, and one that is yet to move could be splashed anywhere. If
    the splash alone could fell such a one, nothing is known.
    """
    field, hurt = battle.field, []
    near = spread_round(field.shape, unit, target.at)
    for other in (other for other in battle.units if other.id != unit.id):
        if other.team == unit.team and not other.done:
            hurt.append(other.wounded(most_damage(unit, other, field.least_cover) // 2))
            if hurt[-1].health <= 0:
                return None
        elif other.at in (target.at, *near):
            damage = most_damage(unit, other, field[other.at].defense)
            hurt.append(other.wounded(damage if other.id == target.id else damage // 2))
    return battle.without({unit.id}).updated(*hurt)
