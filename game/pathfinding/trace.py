"""From the cost of reaching each cell back to a path that looks natural.

A cheapest path can have come into a cell only from a neighbour that was cheaper to reach by
exactly the cost of that step. There are often many such paths. To find the one with the fewest
turns, walk backwards from the end in straight legs: first to every cell that one leg can
reach, then two legs, and so on, until a leg arrives at the start::

    S - - +        S + . .
    . . . |   not  . + + .
    . . . E        . . + E
"""

from collections.abc import Callable

from .geometry import Cell
from .query import Query

WasReached = Callable[[int, int], object]  # whether the search found this cell at this cost


def trace_back(query: Query, end: int, cost: int, was_reached: WasReached) -> list[Cell]:
    """A cheapest path from the query's start to ``end``, which a search reached at ``cost``."""
    [start] = query.starts
    leg_into = _legs(query, start, end, cost, was_reached)
    moves, whole = query.grid._moves, query.grid._whole
    path = [start]
    while path[-1] != end:
        here, direction = leg_into[path[-1]]
        backwards = []
        while here != path[-1]:
            backwards.append(here)
            here += moves[here // whole.stride & 1][direction][0]
        path += reversed(backwards)
    return list(map(whole.cell, path))


def _legs(
    query: Query, start: int, end: int, cost: int, was_reached: WasReached
) -> dict[int, tuple[int, int]]:
    """For each cell walked back to: where the first leg that met it began, and its direction."""
    grid, stops = query.grid, query.stops
    costs, moves, stride = grid._costs, grid._moves, grid._whole.stride
    walked_by_direction: list[set[int]] = [set() for _ in moves[0]]
    leg_into: dict[int, tuple[int, int]] = {}
    turns = [(end, cost)]
    for turn, spent_at_turn in turns:  # grows as we go, so that paths of fewer legs come first
        for direction, walked in enumerate(walked_by_direction):
            here, spent = turn, spent_at_turn
            while here != start and here not in walked:
                walked.add(here)
                step, length, corners = moves[here // stride & 1][direction]
                near, spent = here + step, spent - costs[here] * length
                if not was_reached(near, spent) or near in stops:
                    break
                if corners and not query.can_pass(here, corners):
                    break
                if near not in leg_into:
                    leg_into[near] = turn, direction
                    turns.append((near, spent))
                here = near
        if start in leg_into:
            break
    return leg_into
