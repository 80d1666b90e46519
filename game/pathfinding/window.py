"""The cheapest way to a goal by ``rings``, kept to a window round the start and the goal.

Over rubble or mixed ground A*'s guess is poor, and it takes thousands of cells one at a time.
Rings take even more cells, but hundreds at once. A ring's work follows the area that it grows
in, so that area should be small::

    . . + - - - - - - + . .      Over open ground, S to G is 5 steps. A path that touches
    . . | . . . . . . | . .      the border goes 2 steps out and 2 back, and so costs 9
    . . | . S . # . . | . .      or more. If the rings find a way inside for less than
    . . | . . . # . . | . .      that, there is none cheaper outside.
    . . | . . . . G . | . .
    . . | . . . . . . | . .      If they do not, they start again in a wider window.
    . . + - - - - - - + . .
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection
from math import gcd

from .grid import Grid
from .masks import Area
from .query import GaveUpError, Query
from .rings import MOST_COSTS, ring_price, rings_as_masks
from .trace import Found, WasReached

_LONGEST_STEP = 4  # with finer steps, such as (70, 99), nearly every cell has a ring to itself
_THIN = 64  # steps to try from a ring: with fewer, as in a maze, A* is quicker
_TOO_SMALL = 6000  # cells: a window on such a map saves less time than it takes to make


def rings_suit(grid: Grid) -> bool:
    """Whether many cells of ``grid`` cost the same to reach, so that its rings are thick."""
    return len(grid._kinds) <= MOST_COSTS and grid._lengths[1] <= _LONGEST_STEP


class RingSearch:
    """A search for the nearest of ``goals``, to which no path costs less than ``least``.

    Its ``area`` is a window that holds every path that costs no more than ``bound``.
    """

    def __init__(self, query: Query, goals: Collection[int], least: int) -> None:
        self.query, self.goals = query, goals
        self._widen(least + least // 3 + 8 * query.grid._cheapest_step)  # most paths cost less

    def price(self) -> int:
        """About how many cells could be put in lists in the time that the first window takes."""
        grid = self.query.grid
        return self.bound // gcd(*grid._kinds) * ring_price(grid, self.area)

    def run(self) -> Found | None:
        """The goal that is cheapest to reach, if any. Gives up where rings are thin."""
        while True:
            found, searched = _search_in(self.query, self.goals, self.area), self.area.size
            if searched == self.query.grid._whole.size:
                return found
            if found is None and self.bound == self.query.limit:
                return None
            if found and found.cost <= self.bound:
                return found
            self._widen(found.cost if found else 3 * self.bound)
            if found and self.area.size == searched:  # it was wide enough after all
                return found

    def _widen(self, bound: int) -> None:
        self.bound = min(bound, self.query.limit)
        self.area = _window(self.query, self.goals, self.bound)


def _window(query: Query, goals: Collection[int], bound: int) -> Area:
    """An area that holds, inside its border, every path that costs no more than ``bound``."""
    grid, whole, [start] = query.grid, query.grid._whole, query.starts
    if whole.size <= _TOO_SMALL:
        return whole
    stride, farthest = whole.stride, bound // grid._cheapest_step
    across = {goal: abs(goal % stride - start % stride) for goal in goals}
    down = {goal: abs(goal // stride - start // stride) for goal in goals}
    near = [goal for goal in goals if across[goal] <= farthest and down[goal] <= farthest]
    dx, dy = min(across.values()), min(down.values())

    def cost_of_straying(out: int) -> int:
        return min(_least_cost(grid, dx + 2 * out, dy), _least_cost(grid, dx, dy + 2 * out))

    margin = bisect_right(range(stride + whole.rows), bound, lo=1, key=cost_of_straying)
    return whole.around(*whole.corners([start, *near]), margin)


def _least_cost(grid: Grid, across: int, down: int) -> int:
    """No path costs less that travels so many columns across, and so many rows up or down."""
    if grid.shape == "hex":  # a step to another row goes half a cell across as well
        return grid._kinds[0] * max(down, across - 1 + down // 2)
    straight, diagonal = grid._lengths
    saved = max(0, 2 * straight - diagonal) * min(across, down)
    return grid._kinds[0] * (straight * (across + down) - saved)


def _search_in(query: Query, goals: Collection[int], area: Area) -> Found | None:
    """The goal that is cheapest to reach without touching the area's border."""
    grid, whole = query.grid, query.grid._whole
    wanted, price = area.mask(whole, goals), ring_price(grid, area)
    credit = 3000 + area.size // 8  # the first rings are thin even on open ground
    # The way back only has to tell a cell's neighbours apart, and their costs are within a step
    # of its own. So rings that are more than two steps apart can share a mask.
    period = 2 * grid._kinds[-1] * max(grid.steps or [1]) + 1
    rings: defaultdict[int, int] = defaultdict(int)
    for count, (spent, ring) in enumerate(rings_as_masks(query, area, fenced=area is not whole), 1):
        rings[spent % period] |= ring
        if met := ring & wanted:
            end = whole.number(area.cell(met.bit_length() - 1))
            return Found(end, spent, _reader(rings, period, area, whole))
        if count % 64 == 0 and count * price > credit:
            reached = sum(map(int.bit_count, rings.values()))
            if reached < count * min(2 * price, _THIN // len(grid._moves[0])):
                raise GaveUpError
    return None


def _reader(rings: dict[int, int], period: int, area: Area, whole: Area) -> WasReached:
    """Looks cells up in the rings. One bit is read from bytes at once, but not from an integer."""
    bits = [bytes(area.size >> 3)] * period
    while rings:
        cost, ring = rings.popitem()
        bits[cost] = ring.to_bytes(area.size >> 3, "little")
    if area is whole:
        return lambda number, cost: bits[cost % period][number >> 3] >> (number & 7) & 1
    first, stride, narrower = area.number(whole.cell(0)), whole.stride, whole.stride - area.stride

    def was_reached(number: int, cost: int) -> int:
        at = first + number - number // stride * narrower
        return bits[cost % period][at >> 3] >> (at & 7) & 1

    return was_reached
