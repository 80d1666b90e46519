"""Checks that a well-written map also makes sense as a game."""

from functools import cache

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent, around
from game.tactics.regions import Region
from game.tactics.scenario import Rout, Scenario, Seize
from game.tactics.terrain import Field, Movement
from game.tactics.units import Unit
from game.text.texts import Phrase, phrase, terrain_name, unit_name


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
    field = scenario.field
    blue = [unit for unit in scenario.units if unit.team == "blue"]

    @cache
    def from_blue(movement: Movement, walker: str) -> Region:
        """What is joined to blue's starting cells, for one team's units of one kind."""
        kind = [u for u in scenario.units if (u.team, u.kind.movement) == (walker, movement)]
        points = max(unit.kind.move for unit in kind)
        costs = {symbol: terrain.cost(movement) for symbol, terrain in field.legend.items()}
        symbols = {symbol for symbol, cost in costs.items() if cost and cost <= points}
        starts = [unit.at for unit in (kind if walker == "blue" else blue)]
        seeds = [cell for at in starts for cell in (at, *adjacent(field.shape, at))]
        return Region(field, [cell for cell in seeds if cell in field], symbols)

    movements = {unit.kind.movement for unit in blue}
    if isinstance(scenario.goal, Seize):
        goal = scenario.goal.cell
        if any(unit.at == goal for unit in blue):
            return [(None, goal, phrase("playability.goal_taken"))]
        if not any(goal in from_blue(movement, "blue") for movement in movements):
            return [(None, goal, phrase("playability.goal_cut_off", x=goal[0], y=goal[1]))]
    elif isinstance(scenario.goal, Rout):
        reach = max((unit.kind.reach[1] for unit in blue if unit.kind.attack), default=0)
        if not reach:
            return [(None, None, phrase("playability.no_attackers"))]
        starts = {unit.at for unit in blue}
        return [
            (unit, unit.at, phrase("playability.enemy_cut_off", unit=unit_name(unit)))
            for unit in scenario.units
            if unit.team == "red"
            and not any(
                cell in starts or any(cell in from_blue(kind, "blue") for kind in movements)
                for cell in around(field.shape, unit.at, 1, reach)
            )
            and unit.at not in from_blue(unit.kind.movement, "red")
        ]
    return []
