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

# With four, six or eight directions: the opposite of each.
_OPPOSITES = {4: (2, 3, 0, 1), 6: (5, 4, 3, 2, 1, 0), 8: (2, 3, 0, 1, 6, 7, 4, 5)}
# The directions worth turning to after each: all but straight on and straight back.
_TURNS = {
    count: [
        [new for new in range(count) if new not in (old, back)] for old, back in enumerate(backs)
    ]
    for count, backs in _OPPOSITES.items()
}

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
    return whole.cells(path)


def _legs(
    query: Query, start: int, end: int, cost: int, was_reached: WasReached
) -> dict[int, tuple[int, int]]:
    """For each cell walked back to: where the first leg that met it began, and its direction."""
    grid, stops = query.grid, query.stops
    costs, moves, stride = grid._costs, grid._moves, grid._whole.stride
    turns_after = _TURNS[len(moves[0])]
    walked_by_direction: list[set[int]] = [{start} for _ in turns_after]
    leg_into: dict[int, tuple[int, int]] = {}
    turns = [(end, cost, list(range(len(turns_after))))]
    for turn, spent_at_turn, directions in turns:  # grows as we go: fewer legs come first
        for direction in directions:
            here, spent, walked = turn, spent_at_turn, walked_by_direction[direction]
            while here not in walked:
                step, length, corners = moves[here // stride & 1][direction]
                spent -= costs[here] * length
                if not was_reached(here + step, spent):
                    break
                if corners and not query.can_pass(here, corners):
                    break
                walked.add(here)
                here += step
                if here in stops:
                    break
                if here not in leg_into:
                    leg_into[here] = turn, direction
                    turns.append((here, spent, turns_after[direction]))
        if start in leg_into:
            break
    return leg_into
