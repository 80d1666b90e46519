"""Checks that a well-written map also makes sense as a game."""

from typing import assert_never

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent, around
from game.tactics.analysis.deadlines import are_armies_too_far, is_flag_too_far
from game.tactics.analysis.reachability import Reachability
from game.tactics.model.goals import Defeat, Goal, Rout, Seize, Survive
from game.tactics.model.names import terrain_name, unit_name
from game.tactics.model.orders import Hold
from game.tactics.model.scenario import Scenario
from game.tactics.model.terrain import MOVEMENTS, Field
from game.tactics.model.units import Unit
from game.text.phrases import Phrase, phrase

from .script_warnings import MapWarning, script_warnings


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
    return found + list(script_warnings(ground))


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
    cut_off: list[MapWarning] = [
        (unit, unit.at, phrase("playability.enemy_cut_off", unit=unit_name(unit)))
        for unit in foes
        if not any(
            c in starts or enters(c) for c in around(scenario.field.shape, unit.at, 1, reach)
        )
        and (unit.orders == Hold() or not ground.can_come(unit))
    ]
    if not cut_off and ground.is_timeless and are_armies_too_far(scenario):
        return [(None, None, phrase("playability.enemy_too_far", n=scenario.draw_after))]
    return cut_off
