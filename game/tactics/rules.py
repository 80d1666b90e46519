"""The one function through which every change to a battle goes.

Every battle ends. A healer has only so many heals, and a blow that only takes back what ground has
restored does not count. So only so many blows count, and ``draw_after`` turns without one are a
draw.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from game.pathfinding.geometry import adjacent
from game.tactics.model.goals import Facts, Visit
from game.tactics.model.orders import Await
from game.tactics.model.position import Outcome
from game.tactics.model.targeting import in_reach
from game.tactics.model.units import Unit
from game.tactics.script.obey_orders import able_to_strike, woken
from game.tactics.script.run_events import run_due_events

from .battle import Battle
from .combat import can_act_on, reach_for, result_of, wound_up_blow
from .commands import (
    Act,
    Altered,
    Arrived,
    Command,
    EndTurn,
    Event,
    Granted,
    GroundActed,
    GroundChanged,
    Healed,
    IllegalCommandError,
    Joined,
    Left,
    Missed,
    Move,
    Pushed,
    Reordered,
    Route,
    Said,
    Struck,
    TurnBegan,
    Wait,
    Walked,
)
from .movement import moves_of
from .outcome import judged
from .strike import Forecast, after_effect
from .traits import traits_of
from .traits.trait import DEADLY, Alter, Effect, Hit, Push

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
            return _settled(battle, [walked], _stop(battle, walked.unit), command)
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
        case Walked() | Pushed() | GroundActed() | Missed() | Joined() | Granted() | Reordered():
            return battle.with_unit(event.unit)
        case Struck() | Healed() | Altered():
            return battle.updated(event.unit, event.target)
        case TurnBegan():
            return replace(battle, team=event.team, turn=event.turn)
        case GroundChanged():
            return replace(battle, changed_field=battle.field.with_cells(event.symbols))
        case Arrived():
            return battle.with_arrival(event.unit)
        case Left():
            return battle.without({event.unit.id})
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
    _require(unit.team == battle.team or battle.scenario.is_sandbox, "it is another team's turn")
    _require(not unit.done, "that unit has had its turn")
    return unit


def _walk(battle: Battle, unit: Unit, route: Route) -> tuple[Battle, Walked]:
    moves = moves_of(battle, unit)
    can_walk = len(route) > 1 and moves.allows(route) and not battle.unit_at(route[-1])
    _require(can_walk, "that unit cannot walk that way")
    is_battle = not battle.scenario.is_sandbox
    if (unit.kind.traits or battle.scenario.grants_traits) and is_battle:
        unit = unit.standing_on(route[-1], unit.points_left - moves.cost(route))
    unit = unit.changed(at=route[-1], moved=is_battle, done=unit.has_struck)
    battle = battle.with_unit(unit)
    battle = woken(battle, [unit]) if isinstance(unit.orders, Await) else battle
    if (
        battle.scenario.medals
        and unit.team == "blue"
        and Visit(unit.at) in battle.scenario.medals
        and Visit(unit.at) not in battle.medals
    ):
        battle = battle.updated(visitors=(*battle.visitors, unit))
    return battle, Walked(unit, route)


def _stop(battle: Battle, unit: Unit) -> Facts:
    """The facts of a move that has ended where the unit stands."""
    if not battle.scenario.has_meetings:
        return Facts(battle.turn, [unit])
    near = adjacent(battle.field.shape, unit.at)
    return Facts(battle.turn, [unit], beside=list(filter(None, map(battle.unit_at, near))))


def _walk_and_act(battle: Battle, command: Act) -> Result:
    unit, events = _ready(battle, command.unit), list[Event]()
    if command.route != (unit.at,):
        battle, walked = _walk(battle, unit, command.route)
        unit, events = unit_with_id(battle, unit.id), [walked]
    target = unit_with_id(battle, command.target)
    _require(can_act_on(battle, unit, target), "that unit can neither attack nor heal that one")
    is_in_reach = in_reach(battle.field, reach_for(battle, unit, target), unit.at, target.at)
    _require(is_in_reach, "the target is out of reach")
    facts = _stop(battle, unit) if events else Facts(battle.turn)
    battle = judged(battle, Facts(battle.turn, [unit]))  # before a blow can cost its life
    if battle.outcome:
        battle, more = run_due_events(battle, facts, command.by_old_rule)
        return _with_last_words(battle, events + more)
    fallen = len(battle.fallen)
    battle, blows = _act(battle, unit, target)
    if lost := battle.fallen[fallen:]:
        fights = [(each, target if each.id == unit.id else unit) for each in lost]
        facts = facts._replace(fallen=lost, fights=fights)
    return _settled(battle, events + blows, facts, command)


def _act(battle: Battle, unit: Unit, target: Unit) -> Result:
    result = result_of(battle, battle.scenario.sides, unit, target)
    if result.healing:
        unit = unit.changed(moved=True, done=True, remedies_used=unit.remedies_used + 1)
        target = target.changed(wounds=target.wounds - result.healing)
        return battle.updated(unit, target), [Healed(unit, target, result.healing)]
    is_attack = battle.are_enemies(unit, target)
    may_run = is_attack and traits_of(unit).may_run and unit.points_left > 0
    unit = unit.changed(moved=not may_run, done=not may_run, has_struck=may_run)
    battle, events = _carried_out(battle, unit, target, result)
    stirred = [unit] * isinstance(unit.orders, Await) + [target] * bool(result.later)
    return woken(battle, stirred) if is_attack and stirred else battle, events


def _carried_out(
    battle: Battle, unit: Unit, target: Unit, result: Forecast, cause: str = ""
) -> Result:
    """The battle after the blow, the effects and the counter of a forecast."""
    units, events = {unit.id: unit}, list[Event]()
    stirred, last_damage = [], battle.last_damage
    blow, counter = Hit(target, result.damage, cause), Hit(unit, result.counter)
    effects: list[Effect] = [blow] * bool(blow.damage) + list(result.effects)
    for effect in [*effects, counter] if result.counter else effects:
        before = units.get(effect.unit.id, effect.unit)
        after = units[before.id] = after_effect(before, effect)
        if isinstance(effect, Push):
            events.append(Pushed(after, before.at))
        elif isinstance(effect, Alter):
            events.append(Altered(units[unit.id], after, effect.trait))
        else:
            striker = units[target.id if effect is counter else unit.id]
            struck = Struck(striker, after, effect.damage, effect is counter, effect.cause)
            events.append(GroundActed(after, -effect.damage) if effect.cause == DEADLY else struck)
            last_damage = battle.turn if effect.damage > before.from_ground else last_damage
            stirred.append(before)
    return woken(battle.updated(*units.values(), last_damage=last_damage), stirred), events


def _end_turn(battle: Battle, command: EndTurn) -> Result:
    scenario, team = battle.scenario, battle.next_team
    is_new_turn = scenario.sides.begins_turn(team)
    standing = list(filter(None, map(battle.unit_at, scenario.flags)))
    battle = judged(battle, Facts(battle.turn, standing))
    battle = judged(battle, Facts(battle.turn, ended=battle.team, has_ended=is_new_turn))
    if not battle.outcome and is_new_turn and scenario.has_draw and battle.turns_to_draw <= 1:
        battle = battle.updated(outcome=Outcome(None, "draw"))
    if battle.outcome:
        return _with_last_words(battle, [])
    # What a unit has spent stays until its own next go, for traits to read.
    busy = (unit for unit in battle.units if unit.moved or unit.has_struck)
    rested = [unit.changed(moved=False, done=False, has_struck=False) for unit in busy]
    battle = battle.updated(*rested, team=team, turn=battle.turn + is_new_turn, go_began=None)
    battle, events = _begin_go(battle, is_new_turn, command)
    return woken(battle, able_to_strike(battle)) if scenario.has_orders else battle, events


def _begin_go(battle: Battle, is_new_turn: bool, command: EndTurn) -> Result:
    """The ground acts on the team's units, their wound-up blows land, and they get their points."""
    fallen, fights = len(battle.fallen), []
    acted = list(_ground_acts(battle)) if battle.field.acts_on_units else []
    battle = battle.updated(*(event.unit for event in acted)) if acted else battle
    events: list[Event] = [TurnBegan(battle.team, battle.turn), *acted]
    for unit in [unit for unit in battle.army(battle.team) if unit.marked]:
        before = len(battle.fallen)
        battle, more = _land(battle, unit.id)
        events += more
        fights += [(each, unit) for each in battle.fallen[before:]]
    army = battle.army(battle.team)
    stale = (
        u for u in army if u.spent or u.began_at or u.extra_points or u.next_points is not None
    )
    battle = battle.updated(*[unit.refreshed() for unit in stale])
    facts = Facts(battle.turn, fallen=battle.fallen[fallen:], fights=fights, has_begun=is_new_turn)
    return _settled(battle, events, facts, command)


def _land(battle: Battle, unit_id: int) -> Result:
    """Land the unit's wound-up blow, unless one that landed before it has called it off."""
    unit = battle.unit(unit_id)
    if not (unit and (cell := unit.marked) and (trait := traits_of(unit).delayer)):
        return battle, []
    blow, unit = wound_up_blow(battle, unit), unit.changed(marked=None)
    if blow is None:
        return battle.with_unit(unit), [Missed(unit, cell)]
    return _carried_out(battle, unit, *blow, trait.key)


def _ground_acts(battle: Battle) -> Iterator[GroundActed]:
    for unit in battle.army(battle.team):
        if change := unit.ground_change(battle.field[unit.at]):
            healed = unit.changed(
                wounds=unit.wounds - change, from_ground=unit.from_ground + change
            )
            yield GroundActed(healed if change > 0 else unit.wounded(-change), change)


def _settled(battle: Battle, events: list[Event], facts: Facts, command: Command) -> Result:
    """The result, with the events that the facts set off, and then with any outcome."""
    fallen = len(battle.fallen)
    battle, more = run_due_events(battle, facts, command.by_old_rule)
    if more:
        gone = [event.before for event in more if isinstance(event, Joined)]
        gone += [event.unit for event in more if isinstance(event, Left)]
        facts = facts._replace(fallen=(*facts.fallen, *battle.fallen[fallen:]), departed=gone)
    return _with_last_words(judged(battle, facts), events + more)


def _with_last_words(battle: Battle, events: list[Event]) -> Result:
    """The result, with the events that follow blue's win, if it has won."""
    if battle.outcome and battle.winner == "blue":
        battle, more = run_due_events(battle, Facts(battle.turn, is_won=True))
        return battle, events + more
    return battle, events
