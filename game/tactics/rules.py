"""The one function through which every change to a battle goes.

Every battle ends. A healer has only so many heals, and a blow that only takes back what ground has
restored does not count. So only so many blows count, and ``draw_after`` turns without one are a
draw.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from game.tactics.model.goals import Facts, Rout, Visit
from game.tactics.model.orders import Await
from game.tactics.model.position import Outcome
from game.tactics.model.targeting import in_reach
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit
from game.tactics.script.obey_orders import able_to_strike, woken
from game.tactics.script.run_events import run_due_events

from .battle import Battle
from .combat import can_act_on, result_of
from .commands import (
    Act,
    Arrived,
    Command,
    EndTurn,
    Event,
    GroundActed,
    GroundChanged,
    Healed,
    IllegalCommandError,
    Move,
    Pushed,
    Route,
    Said,
    Struck,
    TurnBegan,
    Wait,
    Walked,
)
from .movement import moves_of
from .traits import traits_of
from .traits.trait import Hit, Push

Result = tuple[Battle, list[Event]]


def perform(battle: Battle, command: Command) -> Result:
    """The next state, and what happened on the way to it. Raises ``IllegalCommandError``."""
    _require(battle.outcome is None, "the battle is over")
    if battle.scenario.is_sandbox:
        _require(isinstance(command, Move), "in a sandbox, units only move")
    if battle.go_began is None:
        battle = battle.updated(go_began=battle)
    match command:
        case Move():
            battle, walked = _walk(battle, _ready(battle, command.unit), command.route)
            return _settled(battle, [walked], Facts(battle.turn, [walked.unit]), command)
        case Act():
            return _walk_and_act(battle, command)
        case Wait():
            unit = _ready(battle, command.unit)
            return battle.with_unit(unit.changed(moved=True, done=True)), []
        case EndTurn():
            return _end_turn(battle, command)
        case _:
            assert_never(command)


def after_event(battle: Battle, event: Event) -> Battle:
    """The battle part of the way through a command, for showing its events one by one."""
    match event:
        case Walked() | Pushed() | GroundActed():
            return battle.with_unit(event.unit)
        case Struck() | Healed():
            return battle.updated(event.unit, event.target)
        case TurnBegan():
            return replace(battle, team=event.team, turn=event.turn)
        case GroundChanged():
            return replace(battle, changed_field=battle.field.with_cells(event.symbols))
        case Arrived():
            return battle.with_arrival(event.unit)
        case Said():
            return battle
        case _:
            assert_never(event)


def _require(condition: bool, reason: str) -> None:
    if not condition:
        raise IllegalCommandError(reason)


def unit_with_id(battle: Battle, unit_id: int) -> Unit:
    """The unit that a command names. Raises ``IllegalCommandError`` if there is none."""
    unit = battle.unit(unit_id)
    if unit is None:
        raise IllegalCommandError(f"there is no unit {unit_id}")
    return unit


def _ready(battle: Battle, unit_id: int) -> Unit:
    unit = unit_with_id(battle, unit_id)
    _require(unit.team == battle.team or battle.scenario.is_sandbox, "it is the other team's turn")
    _require(not unit.done, "that unit has had its turn")
    return unit


def _walk(battle: Battle, unit: Unit, route: Route) -> tuple[Battle, Walked]:
    moves = moves_of(battle, unit)
    can_walk = len(route) > 1 and moves.allows(route) and not battle.unit_at(route[-1])
    _require(can_walk, "that unit cannot walk that way")
    is_battle = not battle.scenario.is_sandbox
    if unit.kind.traits and is_battle:
        unit = unit.standing_on(route[-1], unit.points_left - moves.cost(route))
    unit = unit.changed(at=route[-1], moved=is_battle, done=unit.has_struck)
    battle = woken(battle.with_unit(unit), [unit] if isinstance(unit.orders, Await) else ())
    if (
        unit.team == "blue"
        and Visit(unit.at) in battle.scenario.medals
        and Visit(unit.at) not in battle.medals
    ):
        battle = battle.updated(visitors=(*battle.visitors, unit))
    return battle, Walked(unit, route)


def _walk_and_act(battle: Battle, command: Act) -> Result:
    unit, events = _ready(battle, command.unit), list[Event]()
    if command.route != (unit.at,):
        battle, walked = _walk(battle, unit, command.route)
        unit, events = unit_with_id(battle, unit.id), [walked]
    target = unit_with_id(battle, command.target)
    _require(can_act_on(battle, unit, target), "that unit can neither attack nor heal that one")
    is_in_reach = in_reach(battle.field, unit.kind.reach, unit.at, target.at)
    _require(is_in_reach, "the target is out of reach")
    facts = Facts(battle.turn, [unit] if events else ())
    if outcome := _outcome(battle, Facts(battle.turn, [unit])):  # before a blow can cost its life
        battle, more = run_due_events(battle, facts, command.by_old_rule)
        return battle.updated(outcome=outcome), events + more
    fallen = len(battle.fallen)
    battle, blows = _act(battle, unit, target)
    return _settled(battle, events + blows, facts._replace(fallen=battle.fallen[fallen:]), command)


def _act(battle: Battle, unit: Unit, target: Unit) -> Result:
    result = result_of(battle, battle.scenario.sides, unit, target)
    if result.healing:
        unit = unit.changed(moved=True, done=True, remedies_used=unit.remedies_used + 1)
        target = target.changed(wounds=target.wounds - result.healing)
        return battle.updated(unit, target), [Healed(unit, target, result.healing)]
    may_run = traits_of(unit).may_run and unit.points_left > 0
    units = {unit.id: unit.changed(moved=not may_run, done=not may_run, has_struck=may_run)}
    events: list[Event] = []
    stirred, last_damage = [unit] if isinstance(unit.orders, Await) else [], battle.last_damage
    blows = [Hit(target, result.damage), *result.effects]
    counter = Hit(unit, result.counter)
    for effect in [*blows, counter] if result.counter else blows:
        victim = units.get(effect.unit.id, effect.unit)
        if isinstance(effect, Push):
            units[victim.id] = victim.changed(at=effect.to)
            events.append(Pushed(units[victim.id], victim.at))
        else:
            striker = units[target.id if effect is counter else unit.id]
            units[victim.id] = victim.wounded(effect.damage)
            events.append(Struck(striker, units[victim.id], effect.damage, effect is counter))
            last_damage = battle.turn if effect.damage > victim.from_ground else last_damage
            stirred.append(victim)
    return woken(battle.updated(*units.values(), last_damage=last_damage), stirred), events


def _end_turn(battle: Battle, command: EndTurn) -> Result:
    scenario, team = battle.scenario, battle.scenario.sides.after(battle.team)
    is_new_turn = scenario.sides.begins_turn(team)
    flags = (each.flag for each in (*scenario.goals, *scenario.lose))
    standing = [unit for flag in flags if flag and (unit := battle.unit_at(flag))]
    outcome = _outcome(battle, Facts(battle.turn, standing))
    outcome = outcome or _outcome(battle, Facts(battle.turn, ended=battle.team))
    if not outcome and is_new_turn and scenario.has_draw and battle.turns_to_draw <= 1:
        outcome = Outcome(None, "draw")
    if outcome:
        return battle.updated(outcome=outcome), []
    rested = [_rested(u, team) for u in battle.units if u.moved or u.has_struck or u.began_at]
    battle = battle.updated(*rested, team=team, turn=battle.turn + is_new_turn, go_began=None)
    acted = list(_ground_acts(battle)) if battle.field.acts_on_units else []
    battle = battle.updated(*(event.unit for event in acted)) if acted else battle
    fallen = [event.unit for event in acted if not event.unit.health]
    facts = Facts(battle.turn, fallen=fallen, has_begun=is_new_turn)
    battle, events = _settled(battle, [TurnBegan(team, battle.turn), *acted], facts, command)
    return woken(battle, able_to_strike(battle)) if scenario.has_orders else battle, events


def _rested(unit: Unit, next_team: Team) -> Unit:
    """The unit as a go ends. What it has spent stays until its own next go, for traits to read."""
    unit = unit.changed(moved=False, done=False, has_struck=False)
    return unit.changed(spent=0, began_at=None) if unit.team == next_team else unit


def _ground_acts(battle: Battle) -> Iterator[GroundActed]:
    for unit in battle.army(battle.team):
        if change := unit.ground_change(battle.field[unit.at]):
            healed = unit.changed(
                wounds=unit.wounds - change, from_ground=unit.from_ground + change
            )
            yield GroundActed(healed if change > 0 else unit.wounded(-change), change)


def _settled(battle: Battle, events: list[Event], facts: Facts, command: Command) -> Result:
    """The result, with the events that the facts set off, and then with any outcome."""
    if battle.scenario.events:
        fallen = len(battle.fallen)
        battle, more = run_due_events(battle, facts, command.by_old_rule)
        events, facts = (
            events + more,
            facts._replace(fallen=(*facts.fallen, *battle.fallen[fallen:])),
        )
    outcome = _outcome(battle, facts)
    return battle.updated(outcome=outcome) if outcome else battle, events


def _outcome(battle: Battle, facts: Facts) -> Outcome | None:
    """The outcome that the facts bring, if any. Of a win and a loss at once, the loss counts."""
    scenario = battle.scenario
    if scenario.is_sandbox:
        return None
    for winner, conditions in scenario.ways_to_win.items():
        for condition in conditions:
            if condition.is_met(facts):
                return Outcome(winner, condition.key, condition)
        hostile = scenario.sides.enemies_of(winner)
        has_felled = facts.fallen and any(unit.team in hostile for unit in facts.fallen)
        if has_felled and not battle.enemies_of(winner):
            return Outcome(winner, Rout.key)
    return None
