"""Checks that a well-written map also makes sense as a game."""

from collections.abc import Iterator
from functools import partial
from typing import assert_never, cast

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent
from game.tactics.analysis.reachability import Reachability, are_armies_too_far, is_flag_too_far
from game.tactics.model.goals import All, Defeat, Goal, Rout, Seize, Survive
from game.tactics.model.names import terrain_name, unit_name
from game.tactics.model.orders import Hold
from game.tactics.model.scenario import Scenario
from game.tactics.model.targeting import cells_to_strike_from
from game.tactics.model.teams import TEAMS, Team
from game.tactics.model.terrain import MOVEMENTS, Field
from game.tactics.model.units import Unit
from game.text.phrases import Phrase, phrase

from .script import MapWarning, script_warnings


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


def lack_of(sandbox: Scenario) -> Phrase:
    """What must be added to a sandbox to make it a battle."""
    if "blue" in sandbox.teams:
        return phrase("playability.lacks_enemy")
    has_enemy = not sandbox.teams.isdisjoint(sandbox.sides.enemies_of("blue"))
    return phrase("playability.lacks_blue" if has_enemy else "playability.lacks_both")


def warnings_about(scenario: Scenario) -> list[MapWarning]:
    """The warnings about what is legal in a map, but surely not meant."""
    ground, found = Reachability(scenario), list[MapWarning]()
    for unit in scenario.units:
        best = ground.prospects.at_best(unit)
        if _is_walled_in(ground, best) and unit.orders != Hold():
            found.append((unit, unit.at, phrase("playability.stuck", unit=unit_name(unit))))
        if unit.kind.heal and not best.kind.remedies:
            found.append((unit, unit.at, phrase("playability.no_remedies", unit=unit_name(unit))))
    if not scenario.is_sandbox:
        found += [doubt for goal in scenario.goals for doubt in _goal_warnings(ground, goal)]
    elif scenario.goal != Rout() or scenario.lose or scenario.medals:
        found.append((None, None, phrase("playability.goal_in_sandbox", lack=lack_of(scenario))))
    if not scenario.rout_wins and Rout() in scenario.goals:
        found.append(("rout_wins", None, phrase("playability.rout_is_goal")))
    return [*found, *_terrain_warnings(scenario), *script_warnings(ground)]


def _is_walled_in(ground: Reachability, unit: Unit) -> bool:
    field, points = ground.field_for(unit.kind.movement), unit.kind.move + ground.lent
    near = (cell for cell in adjacent(field.shape, unit.at) if cell in field)
    costs = [field[cell].cost(unit.kind.movement) for cell in near]
    return bool(unit.kind.move and costs) and not any(c and c <= points for c in costs)


def _terrain_warnings(scenario: Scenario) -> Iterator[MapWarning]:
    field, movements = scenario.field, {*MOVEMENTS, *(u.kind.movement for u in scenario.cast)}
    for terrain in field.legend.values():
        if terrain.deadly and all(map(terrain.cost, movements)):
            yield terrain, None, phrase("playability.not_deadly", terrain=terrain_name(terrain))
    for wall, other in (map(field.legend.__getitem__, pair) for pair in ("X#", "#X")):
        is_twin = (wall.look, wall.name) == (other.look, other.name) and not other.blocks_shots
        if wall.blocks_shots and is_twin and any(other.symbol in row for row in field.rows):
            yield wall, None, phrase("playability.other_wall", one=wall.symbol, other=other.symbol)


def _goal_warnings(ground: Reachability, goal: Goal, is_part: bool = False) -> list[MapWarning]:
    scenario, prospects = ground.scenario, ground.prospects
    hostile = set(scenario.sides.enemies_of("blue"))
    match goal:
        case Rout():
            if is_part and (scenario.rout_wins or goal in scenario.goals):
                return [(goal, None, phrase("playability.rout_in_all"))]
            foes = (u for u in scenario.units if prospects.teams_of(u) <= hostile)
            return _enemy_warnings(ground, [u for u in foes if not prospects.may_leave(u)])
        case Defeat():
            foe = scenario.called(goal.who)
            if foe is None or hostile.isdisjoint(prospects.teams_of(foe)):
                return [(goal, None, phrase("playability.own_unit", name=goal.who))]
            is_there = foe in scenario.units and foe.team in hostile
            return _enemy_warnings(ground, [foe] if is_there else [])
        case Seize():
            return [(goal, goal.cell, cause) for cause in _flag_warnings(ground, goal, is_part)]
        case Survive():
            return []
        case All():
            parts = cast(tuple[Goal, ...], goal.parts)
            return [doubt for part in parts for doubt in _goal_warnings(ground, part, True)]
        case _:
            assert_never(goal)


def _flag_warnings(ground: Reachability, goal: Seize, is_part: bool) -> list[Phrase]:
    """The doubts about a flag. In an ``all``, an ally may take it, or blue start on it."""
    scenario, flag = ground.scenario, goal.cell
    side: set[Team] = set(TEAMS) - set(scenario.sides.enemies_of("blue")) if is_part else {"blue"}
    takers = [unit for unit in ground.army(side) if not goal.by or unit.is_called(goal.by)]
    if goal.by and not takers:
        return [phrase("playability.not_blue", name=goal.by)]
    there = (unit for unit in scenario.units if unit.at == flag and unit.team in side)
    if any(not goal.by or unit.is_called(goal.by) for unit in there):
        return [] if is_part else [phrase("playability.goal_taken")]
    if not ground.entered_by(takers)(flag):
        return [phrase("playability.goal_cut_off", x=flag[0], y=flag[1])]
    if ground.is_timeless and is_flag_too_far(scenario, flag):
        return [phrase("playability.goal_too_far", n=scenario.draw_after)]
    return []


def _enemy_warnings(ground: Reachability, foes: list[Unit]) -> list[MapWarning]:
    scenario, cut_off = ground.scenario, list[MapWarning]()
    for team in scenario.sides.enemies_of("blue"):
        hunters = ground.army(scenario.sides.enemies_of(team))
        reach = max((unit.kind.reach[1] for unit in hunters if unit.kind.attack), default=0)
        if not reach:
            return [(None, None, phrase("playability.no_attackers"))]
        starts, enters = tuple(unit.at for unit in hunters), ground.entered_by(hunters)
        stands = partial(cells_to_strike_from, ground.clearest_field, (1, reach))
        taken = set(starts)
        cut_off += [
            (unit, unit.at, phrase("playability.enemy_cut_off", unit=unit_name(unit)))
            for unit in foes
            if unit.team == team
            and not any(cell in taken or enters(cell) for cell in stands(unit.at))
            and (
                ground.prospects.at_best(unit).orders == Hold() or not ground.can_come(unit, starts)
            )
        ]
    if not cut_off and ground.is_timeless and are_armies_too_far(scenario):
        return [(None, None, phrase("playability.enemy_too_far", n=scenario.draw_after))]
    return cut_off
