"""What an event can do to one unit: recruit it, reward it, give it new orders, or dismiss it."""

from dataclasses import replace
from typing import Any, TypeVar, assert_never

from game.tactics.commands import Event, Granted, Joined, Left, Reordered
from game.tactics.model.events import Grant, Join, Leave, NewOrders, UnitEffect
from game.tactics.model.position import Position, Reward
from game.tactics.model.units import MOST, Unit, UnitClass
from game.tactics.traits import TRAITS, combined

P = TypeVar("P", bound=Position)


def with_effect(battle: P, effect: UnitEffect, cause: Unit | None) -> tuple[P, list[Event]]:
    """The battle after an effect on the unit that it names, or else on ``cause``.

    Nothing happens if that unit is not on the board.
    """
    named = (unit for unit in battle.units if unit.is_called(effect.unit))
    unit = next(named, None) if effect.unit else cause and battle.unit(cause.id)
    if not unit or (isinstance(effect, Join) and effect.team == unit.team):
        return battle, []
    match effect:
        case Join():  # it is free of its old side's orders, and may act at once
            recruit = unit.changed(team=effect.team, orders=None, marked=None)
            recruit = recruit.refreshed() if effect.team == battle.team else recruit
            return battle.with_unit(recruit), [Joined(recruit, unit)]
        case Grant():
            rewards = (*battle.rewards, Reward(unit, effect))
            unit = unit.changed(kind=with_grant(unit.kind, effect))
            return battle.updated(unit, rewards=rewards), [Granted(unit, effect)]
        case NewOrders():
            unit = unit.changed(orders=effect.to)
            return battle.with_unit(unit), [Reordered(unit)]
        case Leave():
            return battle.without({unit.id}), [Left(unit)]
        case _:
            assert_never(effect)


def with_grant(kind: UnitClass, grant: Grant) -> UnitClass:
    """The class with all that is granted, but for what clashes with something of its own."""
    helps = {key for key, trait in TRAITS.items() if trait.helps}  # no unit both helps and heals
    traits = [key for key in grant.traits if not (kind.heal and key in helps)]
    grant = grant if helps.isdisjoint(kind.traits) else replace(grant, heal=0)
    raised: dict[str, Any] = {
        name: min(MOST, getattr(kind, name) + amount) for name, amount in grant.numbers.items()
    }
    return replace(kind, **raised, traits=combined([*kind.traits, *traits]))
