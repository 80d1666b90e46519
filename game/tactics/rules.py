"""The one function through which every change to a battle goes.

Every battle ends. Health that is lost can come back only a limited number of times, so there
can be only so many blows; and ``draw_after`` turns without a blow are a draw.
"""

from dataclasses import replace

from .battle import Battle, Outcome
from .combat import can_act_on, forecast, in_reach
from .commands import (
    Act,
    Command,
    EndTurn,
    Event,
    Healed,
    IllegalCommandError,
    Struck,
    TurnBegan,
    Wait,
    Walked,
)
from .movement import Route, moves_of
from .scenario import Seize, Survive
from .units import Unit, other

Result = tuple[Battle, list[Event]]


def perform(battle: Battle, command: Command) -> Result:
    """The next state, and what happened on the way to it. Raises ``IllegalCommandError``."""
    _require(battle.outcome is None, "the battle is over")
    if battle.scenario.is_sandbox:
        _require(not isinstance(command, EndTurn | Wait | Act), "in a sandbox, units only move")
    if isinstance(command, EndTurn):
        return _end_turn(battle)
    unit = _unit(battle, command.unit)
    _require(unit.team == battle.team or battle.scenario.is_sandbox, "it is the other team's turn")
    _require(not unit.done, "that unit has had its turn")
    if isinstance(command, Wait):
        return battle.with_unit(replace(unit, moved=True, done=True)), []
    events: list[Event] = []
    if command.route != (unit.at,) or not isinstance(command, Act):
        unit = _walk(battle, unit, command.route)
        battle = battle.with_unit(unit)
        events.append(Walked(unit, command.route))
    if isinstance(command, Act):
        target = _unit(battle, command.target)
        _require(can_act_on(unit, target), "that unit can neither attack nor heal that one")
        _require(in_reach(battle.field, unit, unit.at, target.at), "the target is out of reach")
    if _has_seized(battle, unit):  # before any blow, which could cost the unit its life
        return replace(battle, outcome=Outcome("blue", "seize")), events
    if isinstance(command, Act):
        battle, blows = _act(battle, replace(unit, moved=True, done=True), target)
        events += blows
    return battle, events


def _require(condition: bool, reason: str) -> None:
    if not condition:
        raise IllegalCommandError(reason)


def _unit(battle: Battle, unit_id: int) -> Unit:
    unit = battle.unit(unit_id)
    if unit is None:
        raise IllegalCommandError(f"there is no unit {unit_id}")
    return unit


def _walk(battle: Battle, unit: Unit, route: Route) -> Unit:
    moves = moves_of(battle, unit)
    can_walk = len(route) > 1 and moves.allows(route) and moves.can_stop(route[-1])
    _require(can_walk, "that unit cannot walk that way")
    return replace(unit, at=route[-1], moved=not battle.scenario.is_sandbox)


def _has_seized(battle: Battle, unit: Unit) -> bool:
    goal = battle.scenario.goal
    is_there = isinstance(goal, Seize) and unit.at == goal.cell
    return is_there and unit.team == "blue" and not battle.scenario.is_sandbox


def _act(battle: Battle, unit: Unit, target: Unit) -> Result:
    result = forecast(battle.field, unit, unit.at, target)
    target = replace(target, wounds=target.wounds + result.damage - result.healing)
    events: list[Event]
    if result.healing:
        unit = replace(unit, remedies_used=unit.remedies_used + 1)
        events = [Healed(unit, target, result.healing)]
    else:
        battle = replace(battle, last_damage=battle.turn)
        events = [Struck(unit, target, result.damage)]
    if result.counter:
        unit = replace(unit, wounds=unit.wounds + result.counter)
        events.append(Struck(target, unit, result.counter))
    battle = battle.with_unit(unit).with_unit(target)
    for fallen in (unit, target):
        if not fallen.health and not battle.army(fallen.team):
            battle = replace(battle, outcome=Outcome(other(fallen.team), "rout"))
    return battle, events


def _end_turn(battle: Battle) -> Result:
    scenario = battle.scenario
    if any(_has_seized(battle, unit) for unit in battle.units):  # it began there
        return replace(battle, outcome=Outcome("blue", "seize")), []
    if battle.team == "red":
        if not isinstance(scenario.goal, Survive):
            if battle.turn - battle.last_damage >= scenario.draw_after:
                return replace(battle, outcome=Outcome(None, "draw")), []
        elif battle.turn >= scenario.goal.turns:
            return replace(battle, outcome=Outcome("blue", "survive")), []
    units = tuple(replace(u, moved=False, done=False) if u.moved else u for u in battle.units)
    team, turn = other(battle.team), battle.turn + (battle.team == "red")
    return replace(battle, units=units, team=team, turn=turn), [TurnBegan(team, turn)]
