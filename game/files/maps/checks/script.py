"""Warnings of what a map's script cannot mean, such as an event that can never happen."""

from collections.abc import Iterable, Iterator

from game.pathfinding import Cell
from game.tactics.analysis.reachability import Reachability, last_turn, names_for
from game.tactics.model.events import Grant, Join, Leave, NewOrders, ScriptedEvent, UnitEffect
from game.tactics.model.goals import (
    After,
    All,
    Condition,
    Defeat,
    Enters,
    Falls,
    Meets,
    OnTurn,
    Rout,
    Seized,
    Survive,
    Trigger,
    Visit,
    Won,
)
from game.tactics.model.names import unit_name
from game.tactics.model.orders import Await, Hold, MakeFor, Orders
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit, plain_names
from game.tactics.traits import TRAITS
from game.text.phrases import Phrase, phrase

# About a unit, a goal, an event's trigger or the like; or about the key of that name.
MapWarning = tuple[object, Cell | None, Phrase]


def _doubt(key: str, **values: object) -> Phrase:
    return phrase(f"playability.{key}", **values)


def script_warnings(ground: Reachability) -> Iterator[MapWarning]:
    scenario = ground.scenario
    for each in scenario.conditions:
        if cause := _never_met(ground, each) or _contradiction(scenario, each):
            yield each, next(iter(each.places), None), cause
    for event in scenario.events:
        cell = next(iter(event.when.places), None)
        if cause := _event_warning(event):
            yield event.when, cell, cause
        elif event.when == Won():
            yield from ((event.when, cell, each) for each in _fallen_speakers(ground, event))
        for effect in () if cause else event.unit_effects:
            if doubt := _effect_warning(ground, event.when, effect):
                yield effect, cell, doubt
    for unit in scenario.cast:
        if cause := _unit_warning(ground, unit):
            yield unit.orders or unit, unit.at, cause


def _never_met(ground: Reachability, condition: Condition) -> Phrase | None:
    scenario = ground.scenario
    match condition:
        case Enters() | Visit():
            is_for = (condition if isinstance(condition, Enters) else Enters(())).is_for
            units = [unit for unit in ground.cast if is_for(unit)]
            if not any(map(ground.entered_by(_movers(units)), condition.places)):
                return _doubt("never_entered")
        case Seized(cell):
            foes = scenario.sides.enemies_of("blue")
            if any(unit.team in foes and unit.at == cell for unit in scenario.units):
                return _doubt("seized_at_once") if condition in scenario.lose else None
            if not ground.entered_by(_movers(ground.army(foes)))(cell):
                return _doubt("never_seized")
        case Meets() if not _could_meet(ground, condition):
            return _doubt("never_meet")
        case OnTurn(turns):
            last = 1 if scenario.is_sandbox else last_turn(scenario)
            return _doubt("too_late", n=last) if last and turns > last else None
        case Won() if scenario.is_sandbox:
            return _doubt("never_won")
    return None


def _movers(units: Iterable[Unit]) -> list[Unit]:
    """The units that are free to move. Orders do not bind blue, which a person plays."""
    return [unit for unit in units if unit.team == "blue" or unit.orders != Hold()]


def _could_meet(ground: Reachability, meeting: Meets) -> bool:
    pair = [unit for unit in ground.cast if meeting.is_for(unit)]
    movers = [unit for unit in _movers(pair) if unit.kind.move or ground.lent]
    if len({unit.kind.movement for unit in movers}) > 1:  # they may meet where their grounds do
        return True
    others = ((one, other) for one in movers for other in pair if other.name != one.name)
    return any(ground.can_come(one, (other.at,)) for one, other in others)


def _contradiction(scenario: Scenario, goal: Condition) -> Phrase | None:
    if isinstance(goal, Survive):
        limits = (loss.turns for loss in scenario.lose if isinstance(loss, After))
        return _doubt("lost_first") if any(turns <= goal.turns for turns in limits) else None
    if not (isinstance(goal, Defeat) and (foe := scenario.called(goal.who))):
        return None
    if any(isinstance(loss, Falls) and foe.is_called(loss.who) for loss in scenario.lose):
        return _doubt("win_is_loss", name=goal.who)
    is_needed = all(
        each == goal
        or (isinstance(each, All) and each.needed == len(each.parts) and goal in each.parts)
        for each in scenario.goals
    )
    hostile = scenario.sides.enemies_of("blue")
    for event in scenario.events if is_needed and foe.team in hostile else ():
        goings: list[Join | Leave] = [
            *(j for j in event.join if j.team not in hostile),
            *event.leave,
        ]
        if any(foe.is_called(name) for each in goings for name in names_for(event.when, each)):
            return _doubt("foe_goes", name=goal.who)
    return None


def _event_warning(event: ScriptedEvent) -> Phrase | None:
    if not (event.say or event.changes_play):
        return _doubt("empty_event")
    if event.when == Won() and any(
        [event.change, event.arrive, event.join, event.orders, event.leave]
    ):
        return _doubt("after_the_win")
    late = (name for name in event.when.names for unit in event.arrive if unit.is_called(name))
    return next((_doubt("arrives_too_late", name=name) for name in late), None)


def _fallen_speakers(ground: Reachability, event: ScriptedEvent) -> Iterator[Phrase]:
    """Yield a warning for each speaker who has fallen by the end, however blue wins."""
    scenario = ground.scenario
    wins = (*scenario.goals, Rout()) if scenario.rout_wins else scenario.goals
    names = sorted(plain_names(*(line.speaker for line in event.say)))
    speakers = (scenario.called(name) for name in names if scenario.name_counts[name] == 1)
    for unit in dict.fromkeys(filter(None, speakers)):
        if all(_needs_fall(ground, win, unit) for win in wins):
            yield _doubt("never_said", name=unit.name)


def _needs_fall(ground: Reachability, goal: Condition, unit: Unit) -> bool:
    scenario, prospects = ground.scenario, ground.prospects
    match goal:
        case Defeat(who):
            return unit.is_called(who)
        case Rout():  # which spares one that is yet to arrive, has left, or has come over
            is_foe = prospects.teams_of(unit) <= set(scenario.sides.enemies_of("blue"))
            return is_foe and unit in scenario.units and not prospects.may_leave(unit)
        case All(parts):
            return sum(not _needs_fall(ground, part, unit) for part in parts) < goal.needed
    return False


def _effect_warning(ground: Reachability, when: Trigger, effect: UnitEffect) -> Phrase | None:
    if isinstance(effect, Grant) and not (effect.numbers or effect.traits):
        return _doubt("empty_grant")
    if isinstance(effect, Join) and isinstance(when, Meets) and not effect.unit:
        return _doubt("either_joins")
    names = names_for(when, effect)
    if len(names) != 1 or not (unit := ground.scenario.called(names[0])):
        is_own = isinstance(when, Enters) and effect == Join(when.team or "blue")
        return _doubt("own_team") if is_own else None
    if isinstance(when, Falls) and unit.is_called(when.who):
        return _doubt("has_fallen", unit=unit_name(unit))
    match effect:
        case Join(team) if ground.prospects.teams_of(unit) == {team}:
            return _doubt("own_team")
        case Grant():
            return _idle_trait(ground, unit, effect.traits)
        case NewOrders(orders):
            return _bad_post(ground, unit, orders)
    return None


def _unit_warning(ground: Reachability, unit: Unit) -> Phrase | None:
    best = ground.prospects.at_best(unit)
    if cause := _bad_post(ground, unit, unit.orders) or _idle_trait(ground, unit, unit.kind.traits):
        return cause
    if not best.kind.attack and isinstance(best.orders, Await) and not unit.group:
        return _doubt("never_wakes", unit=unit_name(unit))
    return None


def _bad_post(ground: Reachability, unit: Unit, orders: Orders | None) -> Phrase | None:
    movement = unit.kind.movement
    if isinstance(orders, MakeFor) and not ground.field_for(movement).can_stand(
        orders.cell, movement
    ):
        return _doubt("bad_post", unit=unit_name(unit))
    return None


def _idle_trait(ground: Reachability, unit: Unit, traits: Iterable[str]) -> Phrase | None:
    best, name = ground.prospects.at_best(unit), unit_name(unit)
    for trait in (TRAITS[key] for key in traits):
        if trait.needs_attack and not best.kind.attack:
            return _doubt("idle_trait", unit=name)
        if best.kind.move < trait.needs_points:
            return _doubt("trait_points", unit=name, trait=trait.key, n=trait.needs_points)
        if best.kind.reach[1] < trait.needs_reach:
            return _doubt("trait_reach", unit=name, trait=trait.key, n=trait.needs_reach)
    return None
