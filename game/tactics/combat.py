"""Whom a unit can attack, heal or help, and exactly what would come of it. There are no dice."""

from game.pathfinding import Cell, find_path

from .battle import Battle
from .commands import Route
from .model.targeting import Distances, cells_to_strike_from, in_reach
from .model.teams import Sides
from .model.terrain import Field
from .model.units import Unit
from .movement import Moves, moves_of
from .next_blow import walks_first
from .strike import Forecast, landing, strike
from .traits import traits_in, traits_of
from .traits.trait import Battlefield, EmptyField

_BESIDE = (1, 1)


def can_attack(unit: Unit) -> bool:
    """Whether the unit could still attack in this go, if an enemy were in reach."""
    is_too_late = unit.has_struck or (unit.moved and traits_of(unit).needs_to_stand)
    return unit.kind.attack > 0 and not is_too_late


def can_help(unit: Unit) -> bool:
    """Whether the unit's ``Act`` on a friend is a trait's help, and no heal."""
    return bool(unit.kind.traits and traits_of(unit).helper)


def can_act_on(battle: Battle, unit: Unit, target: Unit) -> bool:
    """Whether the unit could attack, heal or help that one, if it were in reach."""
    if unit.has_struck:
        return False
    if battle.scenario.sides.are_enemies(unit.team, target.team):
        return can_attack(unit)
    if unit.kind.traits and (helper := traits_of(unit).helper):
        return unit.id != target.id and bool(helper.help(unit, target))
    return unit.id != target.id and target.wounds > 0 and unit.remedies > 0


def reach_for(battle: Battle, unit: Unit, target: Unit) -> Distances:
    """The distances at which the unit can act on that one."""
    return _BESIDE if can_help(unit) and not battle.are_enemies(unit, target) else unit.kind.reach


def can_act_from(moves: Moves, cell: Cell, target: Unit, route: Route = ()) -> bool:
    """Whether the unit could act on ``target`` from a cell, after ``route`` or the cheapest way."""
    battle, unit = moves.battle, moves.unit
    if unit.kind.traits and cell != unit.at:
        unit = moves.unit_on(cell, route).changed(moved=True)
    reach = reach_for(battle, unit, target)
    return can_act_on(battle, unit, target) and in_reach(battle.field, reach, cell, target.at)


def cells_to_act_from(moves: Moves, target: Unit) -> list[Cell]:
    """The cells of its range, taken or not, from which it could act on one that it can act on."""
    battle, unit, walkable = moves.battle, moves.unit, moves.reach
    near = cells_to_strike_from(battle.field, reach_for(battle, unit, target), target.at)
    cells = [cell for cell in near if cell in walkable]
    if can_help(unit) or not walks_first(unit):
        return [cell for cell in cells if can_act_from(moves, cell, target)]
    return cells


def result_of(board: Battlefield, sides: Sides, unit: Unit, target: Unit) -> Forecast:
    """What comes of the unit acting on ``target`` from where it stands."""
    if sides.are_enemies(unit.team, target.team):
        return strike(board, unit, target)
    if helper := traits_of(unit).helper:
        return Forecast(effects=tuple(helper.help(unit, target)))
    return Forecast(healing=min(unit.kind.heal, target.wounds))


def winding_up(battle: Battle) -> list[Unit]:
    """The units that have marked a cell."""
    may_have = traits_in(battle.scenario).delayer
    return [unit for unit in battle.units if unit.marked] if may_have else []


def wound_up_blow(battle: Battle, unit: Unit) -> tuple[Unit, Forecast] | None:
    """Whom the unit's wound-up blow would hit as things stand, and what would come of it."""
    target = unit.marked and battle.unit_at(unit.marked)
    if target and in_reach(battle.field, unit.kind.reach, unit.at, target.at):
        return target, landing(battle, unit, target)
    return None


def forecast_for(moves: Moves, standing: Cell, target: Unit, route: Route = ()) -> Forecast:
    """Exactly what the rules would make of ``moves.unit`` acting on ``target`` from ``standing``.

    It gets there by ``route``, or else by the cheapest way.
    """
    battle = moves.battle
    return result_of(battle, battle.scenario.sides, moves.unit_on(standing, route), target)


def forecast(
    field: Field,
    unit: Unit,
    standing: Cell,
    target: Unit,
    *,
    left: int | None = None,
    battle: Battle | None = None,
) -> Forecast:
    """What comes of ``unit`` attacking or healing ``target`` from the cell ``standing``.

    Without ``battle`` and the points ``left`` it assumes that the two are alone on the field: no
    other unit blocks a shove, or the cheapest way there. In a battle, ask ``forecast_for``.
    """
    if left is None:
        grid, points = field.grid(unit.kind.movement), unit.points_left
        path = find_path(grid, unit.at, standing, max_cost=points) if unit.kind.traits else None
        left = points - path.cost if path else 0
    sides = battle.scenario.sides if battle else Sides()
    return result_of(battle or EmptyField(field), sides, unit.standing_on(standing, left), target)


def stands(moves: Moves, target: Unit) -> list[Cell]:
    """The cells from which the unit could act on ``target`` this turn."""
    return [cell for cell in cells_to_act_from(moves, target) if moves.can_stop(cell)]


def targets(moves: Moves) -> list[tuple[Unit, list[Cell]]]:
    """Everyone the unit could act on this turn, each with the cells to do it from."""
    battle, unit = moves.battle, moves.unit
    found = []
    for target in battle.units_near(unit.at, moves.points + unit.kind.reach[1]):
        if can_act_on(battle, unit, target) and (cells := stands(moves, target)):
            found.append((target, cells))
    return found


def is_spent(battle: Battle, unit: Unit) -> bool:
    """Whether there is nothing more that the unit can do this turn, as things stand."""
    return unit.done or (unit.moved and not targets(moves_of(battle, unit)))
