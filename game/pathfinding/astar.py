"""The cheapest way to a goal, by A*: the search that works on any grid.

Like Dijkstra's method, A* takes cells cheapest first. But it adds to each cell's cost a guess at
what is still to pay: the way to the goal over the cheapest ground there is. The guess is never
too high, so the first way found to the goal is a cheapest one, and cells that lead away from
the goal are seldom looked at::

    . . . . . . .      S start   G goal   # wall
    . o o o o o .      o cells that A* takes
    . S o # . G .
    . . . # . . .
"""

import sys
from collections.abc import Callable, Collection
from heapq import heappop, heappush

from .grid import Grid
from .query import GaveUpError, Query
from .trace import Found


def a_star(query: Query, goals: Collection[int], most_cells: int = sys.maxsize) -> Found | None:
    """The goal that is cheapest to reach, if any. Gives up once it has met ``most_cells``."""
    grid, stops, [start] = query.grid, query.stops, query.starts
    costs, moves, stride = grid._costs, grid._moves, grid._whole.stride
    # Over open ground, a guess that is one short would make it try all of very many ties.
    is_brief = most_cells < sys.maxsize and 1 < len(goals) <= 4
    guess = _guesser_for_each(grid, goals) if is_brief else guesser(grid, goals)
    spent = dict.fromkeys(query.blocked, -1)  # no way into these can be an improvement
    most_cells += len(spent)
    spent[start] = 0
    # A stack of cells for each estimate of the whole cost. Taking the newest cell first runs
    # straight at the goal over open ground, where very many cells tie.
    estimates = [guess(start)]
    stacks = {estimates[0]: [(start, 0)]}
    while estimates and estimates[0] <= query.limit:
        stack = stacks[estimates[0]]
        while stack:
            here, so_far = stack.pop()
            if so_far > spent[here]:
                continue  # a cheaper way here was found after this one
            if here in goals:
                return Found(here, so_far, lambda near, cost: 0 <= cost == spent.get(near))
            if len(spent) > most_cells:
                raise GaveUpError
            if here in stops:
                continue
            for step, length, corners in moves[here // stride & 1]:
                near = here + step
                total = so_far + costs[near] * length
                if total == so_far or (near in spent and spent[near] <= total):
                    continue
                if corners and not query.can_pass(here, corners):
                    continue
                spent[near] = total
                estimate = total + guess(near)
                if estimate not in stacks:
                    stacks[estimate] = []
                    heappush(estimates, estimate)
                stacks[estimate].append((near, total))
        del stacks[heappop(estimates)]
    return None


def guesser(grid: Grid, goals: Collection[int]) -> Callable[[int], int]:
    """The guess for a cell: its way, over the cheapest ground, to the box that holds the goals."""
    stride, cheapest = grid._whole.stride, grid._kinds[0]
    if grid.shape == "hex":
        return _hex_guesser(stride, cheapest, goals)
    top, bottom = min(goals) // stride, max(goals) // stride
    columns = [goal % stride for goal in goals]
    left, right = min(columns), max(columns)
    straight, diagonal = (cheapest * length for length in grid._lengths)
    saved = max(0, 2 * straight - diagonal)  # by a diagonal step in place of two straight ones

    def guess(number: int) -> int:
        x, y = number % stride, number // stride
        dx = left - x if x < left else x - right if x > right else 0
        dy = top - y if y < top else y - bottom if y > bottom else 0
        return straight * (dx + dy) - saved * (dx if dx < dy else dy)

    return guess


def _guesser_for_each(grid: Grid, goals: Collection[int]) -> Callable[[int], int]:
    """A closer guess than the one for their box, but a slower one."""
    guesses = [guesser(grid, [goal]) for goal in goals]
    return lambda number: min([guess(number) for guess in guesses])


def _hex_guesser(stride: int, cheapest: int, goals: Collection[int]) -> Callable[[int], int]:
    """The guess on hexes, counted across in half cells: a step goes two, or one and a row."""
    top, bottom = min(goals) // stride, max(goals) // stride
    columns = [2 * (goal % stride) - goal // stride % 2 for goal in goals]
    left, right = min(columns), max(columns)

    def guess(number: int) -> int:
        y = number // stride
        x = 2 * (number % stride) - y % 2
        dx = left - x if x < left else x - right if x > right else 0
        dy = top - y if y < top else y - bottom if y > bottom else 0
        return cheapest * (dy if dx < dy else (dx + dy + 1) // 2)

    return guess
