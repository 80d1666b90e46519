"""From the cost of reaching each cell back to a path that looks natural.

A cheapest path can have come into a cell only from a neighbour that was cheaper to reach by
exactly the cost of that step. There are often many such paths::

    S - - +        S + . .
    . . . |   not  . + + .
    . . . E        . . + E

``straight_on`` walks backwards from the end, and turns only where it must. ``fewest_turns`` tries
every turn: it walks back to each cell that one straight leg can reach, then two legs, and so on,
until it meets a straight leg from the start. That may take it over all the cheapest paths.
"""

from collections.abc import Callable
from typing import NamedTuple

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
_LONG = 24  # steps: a shorter path has too few ties for a look from the start to pay

WasReached = Callable[[int, int], object]  # whether the search found this cell at this cost


class Found(NamedTuple):
    """Where a search ended and at what cost, with what it knows of the cells on the way."""

    end: int
    cost: int
    was_reached: WasReached


def straight_on(query: Query, found: Found) -> list[Cell]:
    """A cheapest path from the query's start which, walked backwards, turns only where it must."""
    grid, stops, (here, spent, was_reached) = query.grid, query.stops, found
    costs, moves, stride = grid._costs, grid._moves, grid._whole.stride
    ways_after = [[old, *turns] for old, turns in enumerate(_TURNS[len(moves[0])])]
    path, directions = [here], list(range(len(ways_after)))
    while spent:
        for direction in directions:
            step, length, corners = moves[here // stride & 1][direction]
            near, before = here + step, spent - costs[here] * length
            is_on_the_way = was_reached(near, before) and near not in stops
            if is_on_the_way and (not corners or query.can_pass(here, corners)):
                break
        here, spent, directions = near, before, ways_after[direction]
        path.append(here)
    return grid._whole.cells(reversed(path))


def fewest_turns(query: Query, found: Found) -> list[Cell]:
    """The cheapest path from the query's start that has the fewest turns."""
    leg_into = _legs(query, found)
    moves, whole = query.grid._moves, query.grid._whole
    path = [*query.starts]
    while path[-1] != found.end:
        here, direction = leg_into[path[-1]]
        backwards = []
        while here != path[-1]:
            backwards.append(here)
            here += moves[here // whole.stride & 1][direction][0]
        path += reversed(backwards)
    return whole.cells(path)


def _legs(query: Query, found: Found) -> dict[int, tuple[int, int]]:
    """For each cell walked back to: where the first leg that met it began, and its direction."""
    grid, stops, [start], (end, cost, was_reached) = query.grid, query.stops, query.starts, found
    costs, moves, stride = grid._costs, grid._moves, grid._whole.stride
    # Knowing the first legs saves the last round of walking back, which is the widest.
    is_long = cost > _LONG * grid._cheapest_step
    in_line = _in_line_with_start(query, found) if is_long else {start: 0}
    if end in in_line:
        return {start: (end, in_line[end])}
    turns_after = _TURNS[len(moves[0])]
    walked_by_direction: list[set[int]] = [set() for _ in turns_after]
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
                    if here in in_line:
                        return {start: (here, in_line[here])} | leg_into
                    turns.append((here, spent, turns_after[direction]))
    return leg_into


def _in_line_with_start(query: Query, found: Found) -> dict[int, int]:
    """The cells that a cheapest path reaches with no turn, each with its direction back."""
    grid, [start] = query.grid, query.starts
    costs, moves, stride = grid._costs, grid._moves, grid._whole.stride
    in_line = {}
    for direction, back in enumerate(_OPPOSITES[len(moves[0])]):
        here, spent = start, 0
        while spent < found.cost and here not in query.stops:
            step, length, corners = moves[here // stride & 1][direction]
            if corners and not query.can_pass(here, corners):
                break
            here += step
            spent += costs[here] * length
            if not found.was_reached(here, spent):
                break
            in_line[here] = back
    return in_line
