"""Where a unit's orders let it stand, and when one that waits wakes."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from game.pathfinding import Cell, CellSet, distance_map, movement_range
from game.tactics.battle import Battle
from game.tactics.combat import targets
from game.tactics.model.orders import Await, Guard, Hold, MakeFor, Reckless
from game.tactics.model.units import Unit
from game.tactics.movement import Moves, moves_of


def barred_cells(moves: Moves, obeys_orders: bool = True) -> CellSet:
    """The cells of its range that its orders, if it obeys them, keep it off. Never its own.

    That goes by its own cell and the ground, and never by where other units stand. So a unit that
    is still on its way to its cell is barred from none: it may have to go round anyone.
    """
    at = moves.unit.at
    match orders := moves.unit.orders if obeys_orders else None:
        case None | Await() | Reckless():  # one that waits will go anywhere to strike
            return CellSet()
        case Hold():
            kept_to = CellSet([at])
        case MakeFor():
            kept_to = CellSet([orders.cell])
        case Guard():
            kept_to = post_of(moves)
        case _:
            assert_never(orders)
    return moves.reach.within(0, 0) - kept_to if at in kept_to else CellSet()


def breaks_wait(battle: Battle, unit: Unit, cell: Cell, target: Unit | None) -> bool:
    """Whether a unit that waits would leave its cell without striking an enemy."""
    strikes = target is not None and battle.are_enemies(unit, target)
    return isinstance(unit.orders, Await) and cell != unit.at and not strikes


def post_of(moves: Moves) -> CellSet:
    """The cells within one move of what a guard guards, both there and back."""
    kind, orders = moves.unit.kind, moves.unit.orders
    assert isinstance(orders, Guard)
    grid = moves.battle.field.grid(kind.movement)
    back = distance_map(grid, [orders.cell], max_cost=kind.move)
    return CellSet(
        cell for cell in movement_range(grid, orders.cell, kind.move) if cell in back or not back
    )


def woken(battle: Battle, stirred: Iterable[Unit]) -> Battle:
    """The battle in which those units, and all of their groups, wait no longer."""
    if not battle.scenario.has_orders:
        return battle
    ids, groups = set(), set()
    for unit in stirred:
        if unit.group or isinstance(unit.orders, Await):
            ids.add(unit.id)
            groups.add((unit.team, unit.group or None))
    waiting = [unit for unit in battle.units if isinstance(unit.orders, Await)] if ids else []
    freed = [u.changed(orders=None) for u in waiting if u.id in ids or (u.team, u.group) in groups]
    return battle.updated(*freed) if freed else battle


def able_to_strike(battle: Battle) -> Iterator[Unit]:
    """The waiting units of the team to move that have an enemy in range."""
    for unit in battle.army(battle.team):
        if isinstance(unit.orders, Await) and any(
            battle.are_enemies(unit, t) for t, _ in targets(moves_of(battle, unit))
        ):
            yield unit
