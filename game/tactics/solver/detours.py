"""Longer ways to a cell, by which a unit with ``aim`` or ``brace`` arrives weaker.

It can pay: an enemy that survives can be shoved, and a unit that falls leaves its cell free.
"""

from collections.abc import Iterator

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent, distance
from game.tactics.commands import Route
from game.tactics.movement import Moves
from game.tactics.thought import Thought


def detours(moves: Moves, cell: Cell, thought: Thought) -> Iterator[Route]:
    """One for each smaller bonus that there is a way to arrive with."""
    shape, wanted = moves.battle.field.shape, set(range(moves.reach[cell] // 2))
    routes: list[Route] = [(moves.unit.at,)] if cell != moves.unit.at else []
    while routes and wanted:
        route = routes.pop()
        thought.spend(8 * len(route))
        thought.check_work()
        left = moves.points - moves.cost(route) if moves.allows(route) else -2
        if route[-1] == cell:
            if left // 2 in wanted:
                wanted.remove(left // 2)
                yield route
        elif left - distance(shape, route[-1], cell) >= 2 * min(wanted):
            routes += [(*route, near) for near in adjacent(shape, route[-1]) if near in moves.reach]
