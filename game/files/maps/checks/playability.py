"""Checks that a well-written map also makes sense as a game."""

import math
from collections.abc import Iterator
from functools import partial
from typing import assert_never, cast

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent
from game.tactics.analysis.reachability import Reachability, are_armies_too_far, is_flag_too_far
from game.tactics.model.events import ScriptedEvent
from game.tactics.model.goals import (
    After,
    All,
    Defeat,
    Enters,
    Falls,
    Goal,
    OnTurn,
    Rout,
    Seize,
    Seized,
    Survive,
    Visit,
)
from game.tactics.model.names import terrain_name, unit_name
from game.tactics.model.orders import Await, Hold, MakeFor
from game.tactics.model.scenario import Scenario
from game.tactics.model.targeting import cells_to_strike_from
from game.tactics.model.terrain import MOVEMENTS, Field
from game.tactics.model.units import Unit
from game.tactics.traits import traits_of
from game.text.phrases import Phrase, phrase

# About a unit, a goal, an event's trigger or the like.
MapWarning = tuple[object, Cell | None, Phrase]


def off_map(field: Field, cell: Cell) -> Phrase:
    x, y = cell
    return phrase("playability.off_map", x=x, y=y, last_x=field.width - 1, last_y=field.height - 1)


def why_not_stand(field: Field, unit: Unit, occupant: Unit | None) -> Phrase | None:
    """What rules out starting ``unit`` on its cell, if anything does."""
    x, y = unit.at
    if unit.at not in field:
        return off_map(field, unit.at)
    if field[unit.at].cost(unit.kind.movement) is None:
        terrain = terrain_name(field[unit.at])
        movement = unit.kind.movement
        key = "playability.blocked" if movement in MOVEMENTS else "playability.blocked_own"
        return phrase(key, unit=unit_name(unit), terrain=terrain, x=x, y=y, movement=movement)
    if occupant:
        return phrase(
            "playability.shared", unit=unit_name(unit), other=unit_name(occupant), x=x, y=y
        )
    return None


def warnings_about(scenario: Scenario) -> list[MapWarning]:
    """The warnings about what is legal in a map, but surely not meant."""
    ground, found = Reachability(scenario), list[MapWarning]()
    for unit in scenario.units:
        if _is_walled_in(ground.field_for(unit.kind.movement), unit) and unit.orders != Hold():
            found.append((unit, unit.at, phrase("playability.stuck", unit=unit_name(unit))))
        if unit.kind.heal and not unit.kind.remedies:
            found.append((unit, unit.at, phrase("playability.no_remedies", unit=unit_name(unit))))
    if not scenario.is_sandbox:
        found += [doubt for goal in scenario.goals for doubt in _goal_warnings(ground, goal)]
    elif scenario.goal != Rout() or scenario.lose or scenario.medals:
        found.append((None, None, phrase("playability.goal_in_sandbox")))
    return found + list(_script_warnings(ground))


def _is_walled_in(field: Field, unit: Unit) -> bool:
    near = (cell for cell in adjacent(field.shape, unit.at) if cell in field)
    costs = [field[cell].cost(unit.kind.movement) for cell in near]
    return bool(unit.kind.move and costs) and not any(c and c <= unit.kind.move for c in costs)


def _goal_warnings(ground: Reachability, goal: Goal) -> list[MapWarning]:
    scenario = ground.scenario
    match goal:
        case Rout():
            return _enemy_warnings(ground, [u for u in scenario.units if u.team == "red"])
        case Defeat():
            foe = scenario.called(goal.who)
            if foe is None or foe.team == "blue":
                return [(goal, None, phrase("playability.own_unit", name=goal.who))]
            return _enemy_warnings(ground, [foe] if foe in scenario.units else [])
        case Seize():
            return [(goal, goal.cell, cause) for cause in _flag_warnings(ground, goal)]
        case Survive():
            return []
        case All():
            parts = cast(tuple[Goal, ...], goal.parts)
            return [doubt for part in parts for doubt in _goal_warnings(ground, part)]
        case _:
            assert_never(goal)


def _flag_warnings(ground: Reachability, goal: Seize) -> list[Phrase]:
    scenario, flag = ground.scenario, goal.cell
    takers = [unit for unit in ground.blue if not goal.by or unit.is_called(goal.by)]
    if goal.by and not takers:
        return [phrase("playability.not_blue", name=goal.by)]
    if any(unit.at == flag for unit in takers if unit in scenario.units):
        return [phrase("playability.goal_taken")]
    if not ground.entered_by(takers)(flag):
        return [phrase("playability.goal_cut_off", x=flag[0], y=flag[1])]
    if ground.is_timeless and is_flag_too_far(scenario, flag):
        return [phrase("playability.goal_too_far", n=scenario.draw_after)]
    return []


def _enemy_warnings(ground: Reachability, foes: list[Unit]) -> list[MapWarning]:
    scenario = ground.scenario
    reach = max((unit.kind.reach[1] for unit in ground.blue if unit.kind.attack), default=0)
    if not reach:
        return [(None, None, phrase("playability.no_attackers"))]
    starts, enters = {unit.at for unit in ground.blue}, ground.entered_by(ground.blue)
    stands = partial(cells_to_strike_from, scenario.field, (1, reach))
    cut_off: list[MapWarning] = [
        (unit, unit.at, phrase("playability.enemy_cut_off", unit=unit_name(unit)))
        for unit in foes
        if not any(cell in starts or enters(cell) for cell in stands(unit.at))
        and (unit.orders == Hold() or not ground.can_come(unit))
    ]
    if not cut_off and ground.is_timeless and are_armies_too_far(scenario):
        return [(None, None, phrase("playability.enemy_too_far", n=scenario.draw_after))]
    return cut_off


def _script_warnings(ground: Reachability) -> Iterator[MapWarning]:
    """Yield what the script says that cannot be meant, such as an event that can never happen."""
    scenario = ground.scenario
    last = min(
        (vars(each)["turns"] for each in (*scenario.goals, *scenario.lose) if each.ends_in_time),
        default=math.inf,
    )
    blue = ground.entered_by(ground.blue)
    red = ground.entered_by([u for u in scenario.cast if u.team == "red" and u.orders != Hold()])
    for each in scenario.conditions:
        if isinstance(each, Enters | Visit) and not any(map(blue, each.places)):
            yield each, each.places[0], phrase("playability.never_entered")
        elif isinstance(each, Seized) and any(
            u.team == "red" and u.at == each.cell for u in scenario.units
        ):
            yield each, each.cell, phrase("playability.seized_at_once")
        elif isinstance(each, Seized) and not red(each.cell):
            yield each, each.cell, phrase("playability.never_seized")
        elif isinstance(each, OnTurn) and each.turns > (1 if scenario.is_sandbox else last):
            yield each, None, phrase("playability.too_late", n=1 if scenario.is_sandbox else last)
        elif isinstance(each, Survive) and any(
            isinstance(loss, After) and loss.turns <= each.turns for loss in scenario.lose
        ):
            yield each, None, phrase("playability.lost_first")
        elif isinstance(each, Defeat) and any(
            isinstance(loss, Falls) and scenario.called(loss.who) is scenario.called(each.who)
            for loss in scenario.lose
        ):
            yield each, None, phrase("playability.win_is_loss", name=each.who)
    for event in scenario.events:
        if not (event.say or event.changes_play):
            yield event.when, next(iter(event.when.places), None), phrase("playability.empty_event")
        elif isinstance(event.when, Falls) and _needs_itself(event, event.when.who):
            yield event.when, None, phrase("playability.arrives_too_late", name=event.when.who)
    for unit in scenario.cast:
        if cause := _unit_warning(ground, unit):
            yield unit.orders or unit, unit.at, phrase(f"playability.{cause}", unit=unit_name(unit))


def _needs_itself(event: ScriptedEvent, name: str) -> bool:
    return any(unit.is_called(name) for unit in event.arrive)


def _unit_warning(ground: Reachability, unit: Unit) -> str | None:
    orders, kind = unit.orders, unit.kind
    if isinstance(orders, MakeFor) and not ground.field_for(kind.movement).can_stand(
        orders.cell, kind.movement
    ):
        return "bad_post"
    if not kind.attack and any(trait.needs_attack for trait in traits_of(unit).all):
        return "idle_trait"
    if not kind.attack and isinstance(orders, Await) and not unit.group:
        return "never_wakes"
    return None
