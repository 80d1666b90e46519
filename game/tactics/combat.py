"""Whom a unit can attack or heal, and exactly what would come of it. There are no dice."""

from dataclasses import dataclass, replace

from game.pathfinding import Cell, Shape, find_path
from game.pathfinding.geometry import adjacent, around, distance
from game.tactics.model.terrain import Field, Terrain
from game.tactics.model.units import Unit

from .battle import Battle
from .commands import Route
from .movement import Moves, moves_of

NO_ROOM = 3  # the extra damage of a shove that has nowhere to push


@dataclass(frozen=True)
class Forecast:
    """Changes of health, never more than there is to lose or to restore."""

    damage: int = 0
    counter: int = 0
    healing: int = 0
    pushed_to: Cell | None = None  # where a shove leaves the target


def blow(attacker: Unit, defender: Unit, cover: int) -> int:
    """Attack less defence and cover; but always at least 1, so that no fight is hopeless."""
    return max(1, attacker.kind.attack + bonus(attacker, defender) - defender.kind.defense - cover)


def bonus(attacker: Unit, defender: Unit) -> int:
    kind, against = defender.kind, attacker.kind.bonuses
    return sum([against[name] for name in against if name in (kind.movement, kind.key)])


def braced(unit: Unit, left: int) -> int:
    """Extra defence, for the points that it has left."""
    return left // 2 if "brace" in unit.kind.traits else 0


def momentum(field: Field, unit: Unit, standing: Cell, left: int) -> int:
    """Extra attack in its own go, for the points that it has left and the way that it has come."""
    return aimed(unit, left) + charged(field, unit, standing)


def aimed(unit: Unit, left: int) -> int:
    return left // 2 if "aim" in unit.kind.traits else 0


def charged(field: Field, unit: Unit, standing: Cell) -> int:
    if "charge" not in unit.kind.traits:
        return 0
    return distance(field.shape, unit.began_at or unit.at, standing) // 2


def shoved_to(
    field: Field, unit: Unit, standing: Cell, target: Unit, battle: Battle | None
) -> Cell | None:
    """Where a shove would push the target, if there is room."""
    cell = behind(field.shape, standing, target.at)
    there = battle.unit_at(cell) if battle else None
    is_taken = there and there.id != unit.id
    return cell if not is_taken and field.can_stand(cell, target.kind.movement) else None


def behind(shape: Shape, standing: Cell, target: Cell) -> Cell:
    """The target's neighbour that is most nearly straight on; of equals, the first."""

    def place(cell: Cell) -> tuple[int, int]:
        return (2 * cell[0] + cell[1] % 2 if shape == "hex" else cell[0]), cell[1]

    (x, y), (to_x, to_y) = place(standing), place(target)
    tall = 3 if shape == "hex" else 1  # the square of a row's height, in half cells
    return max(
        adjacent(shape, target), key=lambda c: place(c)[0] * (to_x - x) + tall * c[1] * (to_y - y)
    )


def in_reach(field: Field, unit: Unit, standing: Cell, cell: Cell) -> bool:
    least, most = unit.kind.reach
    return least <= distance(field.shape, standing, cell) <= most


def can_act_on(unit: Unit, target: Unit) -> bool:
    """Distance aside."""
    if unit.has_struck:
        return False
    if unit.team != target.team:
        return unit.kind.attack > 0
    return unit.id != target.id and target.wounds > 0 and unit.remedies > 0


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
    if unit.team == target.team:
        return Forecast(healing=min(unit.kind.heal, target.wounds))
    cover, own_cover = (
        field[target.at].defense + braced(target, target.points_left),
        field[standing].defense,
    )
    extra, pushed_to = 0, None
    if unit.kind.traits:
        left = _left_alone(field, unit, standing) if left is None else left
        cover -= momentum(field, unit, standing, left)
        own_cover += braced(unit, left)
    if "shove" in unit.kind.traits:
        pushed_to = shoved_to(field, unit, standing, target, battle)
        extra = 0 if pushed_to else NO_ROOM
    damage = min(target.health, blow(unit, target, cover) + extra)
    if damage == target.health:
        return Forecast(damage)
    can_answer = target.kind.attack and in_reach(field, target, pushed_to or target.at, standing)
    counter = min(unit.health, blow(target, unit, own_cover)) if can_answer else 0
    return Forecast(damage, counter, pushed_to=pushed_to)


def forecast_for(moves: Moves, standing: Cell, target: Unit, route: Route = ()) -> Forecast:
    """Exactly what the rules would make of ``moves.unit`` acting on ``target`` from ``standing``.

    It gets there by ``route``, or else by the cheapest way.
    """
    unit, left = moves.unit, 0
    if unit.kind.traits:
        left = moves.left_on(standing, route)
        unit = replace(unit, began_at=None) if moves.points == unit.kind.move else unit  # a new go
    return forecast(moves.battle.field, unit, standing, target, left=left, battle=moves.battle)


def _left_alone(field: Field, unit: Unit, standing: Cell) -> int:
    path = find_path(field.grid(unit.kind.movement), unit.at, standing, max_cost=unit.points_left)
    return unit.points_left - path.cost if path else 0


def stands(moves: Moves, target: Unit) -> list[Cell]:
    """The cells from which the unit could act on ``target`` this turn."""
    near = around(moves.battle.field.shape, target.at, *moves.unit.kind.reach)
    return [cell for cell in near if moves.can_stop(cell)]


def targets(moves: Moves) -> list[tuple[Unit, list[Cell]]]:
    """Everyone the unit could act on this turn, each with the cells to do it from."""
    unit = moves.unit
    (x, y), furthest = unit.at, moves.points + unit.kind.reach[1]
    found = []
    for target in moves.battle.units:
        is_near = abs(target.at[0] - x) <= furthest and abs(target.at[1] - y) <= furthest
        if is_near and can_act_on(unit, target) and (cells := stands(moves, target)):
            found.append((target, cells))
    return found


def is_spent(battle: Battle, unit: Unit) -> bool:
    """Whether there is nothing more that the unit can do this turn, as things stand."""
    return unit.done or (unit.moved and not targets(moves_of(battle, unit)))


def ground_change(terrain: Terrain, unit: Unit) -> int:
    """Of the unit's health, as its go begins on that ground."""
    return max(-unit.health, min(unit.wounds, terrain.heal - terrain.damage))
