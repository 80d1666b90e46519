"""The one function through which every change to a battle goes.

Every battle ends. Health that is lost can come back only a limited number of times, so there
can be only so many blows; and ``draw_after`` turns without a blow are a draw.
"""

from dataclasses import replace
from typing import assert_never

from .battle import Battle, Outcome
from .combat import can_act_on, forecast, in_reach
from .commands import (
    Act,
    Command,
    EndTurn,
    Event,
    Healed,
    IllegalCommandError,
    Move,
    Struck,
    TurnBegan,
    Wait,
    Walked,
)
from .goals import Rout
from .movement import Route, moves_of
from .units import Unit, other

Result = tuple[Battle, list[Event]]


def perform(battle: Battle, command: Command) -> Result:
    """The next state, and what happened on the way to it. Raises ``IllegalCommandError``."""
    _require(battle.outcome is None, "the battle is over")
    if battle.scenario.is_sandbox:
        _require(isinstance(command, Move), "in a sandbox, units only move")
    match command:
        case Move():
            battle, events = _walk(battle, _ready(battle, command.unit), command.route)
            return _judged(battle, _unit(battle, command.unit)), events
        case Act():
            return _walk_and_act(battle, command)
        case Wait():
            unit = _ready(battle, command.unit)
            return battle.with_unit(replace(unit, moved=True, done=True)), []
        case EndTurn():
            return _end_turn(battle)
        case _:
            assert_never(command)


def after_event(battle: Battle, event: Event) -> Battle:
    """The battle part of the way through a command, for showing its events one by one."""
    match event:
        case Walked():
            return battle.with_unit(event.unit)
        case Struck() | Healed():
            return battle.updated(event.unit, event.target)
        case TurnBegan():
            return replace(battle, team=event.team, turn=event.turn)
        case _:
            assert_never(event)


def _require(condition: bool, reason: str) -> None:
    if not condition:
        raise IllegalCommandError(reason)


def _unit(battle: Battle, unit_id: int) -> Unit:
    unit = battle.unit(unit_id)
    if unit is None:
        raise IllegalCommandError(f"there is no unit {unit_id}")
    return unit


def _ready(battle: Battle, unit_id: int) -> Unit:
    unit = _unit(battle, unit_id)
    _require(unit.team == battle.team or battle.scenario.is_sandbox, "it is the other team's turn")
    _require(not unit.done, "that unit has had its turn")
    return unit


def _walk(battle: Battle, unit: Unit, route: Route) -> Result:
    moves = moves_of(battle, unit)
    can_walk = len(route) > 1 and moves.allows(route) and not battle.unit_at(route[-1])
    _require(can_walk, "that unit cannot walk that way")
    unit = replace(unit, at=route[-1], moved=not battle.scenario.is_sandbox)
    return battle.with_unit(unit), [Walked(unit, route)]


def _walk_and_act(battle: Battle, command: Act) -> Result:
    unit = _ready(battle, command.unit)
    battle, walk = (
        (battle, []) if command.route == (unit.at,) else _walk(battle, unit, command.route)
    )
    unit, target = _unit(battle, command.unit), _unit(battle, command.target)
    _require(can_act_on(unit, target), "that unit can neither attack nor heal that one")
    _require(in_reach(battle.field, unit, unit.at, target.at), "the target is out of reach")
    battle = _judged(battle, unit)  # before any blow, which could cost the unit its life
    if battle.outcome:
        return battle, walk
    battle, blows = _act(battle, replace(unit, moved=True, done=True), target)
    return battle, walk + blows


def _judged(battle: Battle, unit: Unit | None) -> Battle:
    """Won, if the unit meets the goal where it stands."""
    goal = battle.scenario.goal
    if unit and unit.team == "blue" and goal.is_met_by(unit) and not battle.scenario.is_sandbox:
        return replace(battle, outcome=Outcome("blue", goal.key))
    return battle


def _act(battle: Battle, unit: Unit, target: Unit) -> Result:
    result = forecast(battle.field, unit, unit.at, target)
    target = replace(target, wounds=target.wounds + result.damage - result.healing)
    events: list[Event]
    if result.healing:
        unit = replace(unit, remedies_used=unit.remedies_used + 1)
        events = [Healed(unit, target, result.healing)]
    else:
        events = [Struck(unit, target, result.damage)]
    if result.counter:
        unit = replace(unit, wounds=unit.wounds + result.counter)
        events.append(Struck(target, unit, result.counter))
    last_damage = battle.last_damage if result.healing else battle.turn
    battle = battle.updated(unit, target, last_damage=last_damage)
    for fallen in (unit, target):
        if not fallen.health and not battle.army(fallen.team):
            battle = replace(battle, outcome=Outcome(other(fallen.team), Rout.key))
    return battle, events


def _end_turn(battle: Battle) -> Result:
    goal = battle.scenario.goal
    if goal.flag and (judged := _judged(battle, battle.unit_at(goal.flag))).outcome:
        return judged, []  # the unit began there
    if battle.team == "red":
        if goal.is_met_after(battle.turn):
            return replace(battle, outcome=Outcome("blue", goal.key)), []
        if goal.has_draw and battle.turn - battle.last_damage >= battle.scenario.draw_after:
            return replace(battle, outcome=Outcome(None, "draw")), []
    rested = [replace(unit, moved=False, done=False) for unit in battle.units if unit.moved]
    team, turn = other(battle.team), battle.turn + (battle.team == "red")
    return battle.updated(*rested, team=team, turn=turn), [TurnBegan(team, turn)]
