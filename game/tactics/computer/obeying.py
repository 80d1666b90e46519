"""A unit's choices, as far as its orders leave it any. Every level goes through these."""

from game.pathfinding import Cell

from ..combat import targets
from ..movement import Moves
from ..script.leash import leash, post_of, way_to
from ..script.orders import Await, Guard, MakeFor
from ..units import Unit


def chances(moves: Moves) -> list[tuple[Unit, list[Cell]]]:
    """Whom it may attack or heal, and from where."""
    found, unit = targets(moves), moves.unit
    if unit.orders is None:
        return found
    if isinstance(unit.orders, Await):  # only an enemy draws it out
        return [
            (t, cells if t.team != unit.team else [unit.at])
            for t, cells in found
            if t.team != unit.team or unit.at in cells
        ]
    allowed = set(places(moves))
    return [(t, kept) for t, cells in found if (kept := [c for c in cells if c in allowed])]


def places(moves: Moves) -> list[Cell]:
    """Where it may go, with nobody to strike."""
    unit, orders = moves.unit, moves.unit.orders
    if isinstance(orders, Await):
        return [unit.at]
    allowed = leash(moves)
    cells = [cell for cell in moves.destinations() if allowed is None or cell in allowed]
    if isinstance(orders, Guard) and (near := list(post_of(moves) & cells)):
        return near
    if isinstance(orders, Guard | MakeFor):
        to_go = way_to(moves, orders.cell)
        least = min(map(to_go, cells))
        return [cell for cell in cells if to_go(cell) == least]
    return cells
