"""Checks that a well-written map also makes sense as a game."""

from functools import cache
from typing import assert_never

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent, around
from game.tactics.deadlines import are_armies_too_far, is_flag_too_far
from game.tactics.goals import Rout, Seize, Survive
from game.tactics.names import terrain_name, unit_name
from game.tactics.regions import Region
from game.tactics.scenario import Scenario
from game.tactics.terrain import Field, Movement
from game.tactics.units import Team, Unit
from game.text.phrases import Phrase, phrase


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
        return phrase("playability.blocked", unit=unit_name(unit), terrain=terrain, x=x, y=y)
    if occupant:
        return phrase(
            "playability.shared", unit=unit_name(unit), other=unit_name(occupant), x=x, y=y
        )
    return None


Doubt = tuple[Unit | None, Cell | None, Phrase]  # about a unit, or else about the goal


def doubts(scenario: Scenario) -> list[Doubt]:
    """What is legal, but surely not meant."""
    found: list[Doubt] = []
    for unit in scenario.units:
        if _is_walled_in(scenario.field, unit):
            found.append((unit, unit.at, phrase("playability.stuck", unit=unit_name(unit))))
        if unit.kind.heal and not unit.kind.remedies:
            found.append((unit, unit.at, phrase("playability.no_remedies", unit=unit_name(unit))))
    if not scenario.is_sandbox:
        return found + _doubts_about_goal(scenario)
    if scenario.goal != Rout():
        found.append((None, None, phrase("playability.goal_in_sandbox")))
    return found


def _is_walled_in(field: Field, unit: Unit) -> bool:
    near = (cell for cell in adjacent(field.shape, unit.at) if cell in field)
    costs = [field[cell].cost(unit.kind.movement) for cell in near]
    return bool(unit.kind.move and costs) and not any(c and c <= unit.kind.move for c in costs)


def _doubts_about_goal(scenario: Scenario) -> list[Doubt]:
    match goal := scenario.goal:
        case Rout():
            return _doubts_about_rout(_Ground(scenario))
        case Seize():
            return _doubts_about_flag(_Ground(scenario), goal.cell)
        case Survive():
            return []
        case _:
            assert_never(goal)


class _Ground:
    """What is joined to blue's starting cells, worked out as it is asked for."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.blue = [unit for unit in scenario.units if unit.team == "blue"]
        self._movements = {unit.kind.movement for unit in self.blue}
        self.joined_for = cache(self._joined_for)

    def blue_can_enter(self, cell: Cell) -> bool:
        return any(cell in self.joined_for("blue", movement) for movement in self._movements)

    def _joined_for(self, team: Team, movement: Movement) -> Region:
        field = self.scenario.field
        kind = [u for u in self.scenario.units if (u.team, u.kind.movement) == (team, movement)]
        points = max(unit.kind.move for unit in kind)
        costs = {symbol: terrain.cost(movement) for symbol, terrain in field.legend.items()}
        symbols = {symbol for symbol, cost in costs.items() if cost and cost <= points}
        starts = [unit.at for unit in (kind if team == "blue" else self.blue)]
        seeds = [cell for at in starts for cell in (at, *adjacent(field.shape, at))]
        return Region(field, [cell for cell in seeds if cell in field], symbols)


def _doubts_about_flag(ground: _Ground, flag: Cell) -> list[Doubt]:
    if any(unit.at == flag for unit in ground.blue):
        return [(None, flag, phrase("playability.goal_taken"))]
    if not ground.blue_can_enter(flag):
        return [(None, flag, phrase("playability.goal_cut_off", x=flag[0], y=flag[1]))]
    if is_flag_too_far(ground.scenario, flag):
        return [(None, flag, phrase("playability.goal_too_far", n=ground.scenario.draw_after))]
    return []


def _doubts_about_rout(ground: _Ground) -> list[Doubt]:
    reach = max((unit.kind.reach[1] for unit in ground.blue if unit.kind.attack), default=0)
    if not reach:
        return [(None, None, phrase("playability.no_attackers"))]
    starts, shape = {unit.at for unit in ground.blue}, ground.scenario.field.shape
    cut_off: list[Doubt] = [
        (unit, unit.at, phrase("playability.enemy_cut_off", unit=unit_name(unit)))
        for unit in ground.scenario.units
        if unit.team == "red"
        and not any(
            c in starts or ground.blue_can_enter(c) for c in around(shape, unit.at, 1, reach)
        )
        and unit.at not in ground.joined_for("red", unit.kind.movement)
    ]
    if not cut_off and are_armies_too_far(ground.scenario):
        return [(None, None, phrase("playability.enemy_too_far", n=ground.scenario.draw_after))]
    return cut_off
