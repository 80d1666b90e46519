"""Dijkstra's method, a ring at a time.

Call the cells that cost exactly ``n`` to reach *ring n*. Ring 0 is the start. Take the rings in
order. A step of cost ``c`` from ring ``n`` offers a cell to ring ``n + c``, and each cell goes to
the first ring that has been offered it::

    costs        rings from the top left        rings inward, to the top left
    1 1 1 1      0 1 2 3                        0 1 2 3
    1 3 # 1      1 4 # 4                        1 2 # 4
    1 1 1 1      2 3 4 5                        2 3 4 5

A distance map wants the cost of walking *inward*, to the start. A step then pays for the cell
in the ring, and not for the cell that is offered.

A ring can be a mask, which grows in a few shifts however many cells it has, or a list, which
costs the same for each cell. Masks win on open ground, and lists where rings are thin.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from .grid import Grid
from .masks import Area, Layers
from .query import Query

Rings = Iterator[tuple[int, int]]  # each ring's cost and its mask, cheapest first

MOST_COSTS = 24  # a mask is parted among all the costs there are: with more, lists always win


def rings_as_lists(query: Query, inward: bool = False) -> Iterator[tuple[int, list[int]]]:
    """Each ring's cost and the numbers of its cells, cheapest first."""
    grid, limit, stops = query.grid, query.limit, query.stops
    costs, moves, stride = grid._costs, grid._moves, grid._whole.stride
    unseen = query.walled_costs()  # a cell's cost, until a ring takes it
    for number in query.starts:
        unseen[number] = 1  # even on a wall
    offered, totals = {0: list(query.starts)}, [0]
    while totals and totals[0] <= limit:
        spent, ring = heappop(totals), []
        for here in offered.pop(spent):
            if not unseen[here]:
                continue
            unseen[here] = 0
            ring.append(here)
            if here in stops or (inward and not costs[here]):
                continue
            for step, length, corners in moves[here // stride & 1]:
                cost = unseen[here + step]
                if cost and (not corners or query.can_pass(here, corners)):
                    total = spent + length * (costs[here] if inward else cost)
                    if total in offered:
                        offered[total].append(here + step)
                    else:
                        offered[total] = [here + step]
                        heappush(totals, total)
        if ring:
            yield spent, ring


def rings_as_masks(query: Query, area: Area, inward: bool = False, fenced: bool = False) -> Rings:
    """The same rings as masks. They are right until one of them meets the area's border.

    If the area is ``fenced``, its border counts as a wall.
    """
    ground, is_open = _ground(query, area)
    if fenced:
        is_open ^= is_open & area.border()
    grow = _with_diagonals if query.grid.steps else _without_diagonals
    return grow(query, area, ground, is_open, inward)


def ring_price(grid: Grid, area: Area) -> int:
    """How many cells can be put in a list in the time that one ring takes as a mask."""
    operations = (8 + 2 * len(grid._kinds)) * (3 if grid.steps else 1)
    return 1 + operations * (area.size + 2000) // 40_000


def _ground(query: Query, area: Area) -> tuple[Layers, int]:
    """The area's cells of each cost that can be paid, and all that can be entered.

    Each binary place of the costs parts the cells into those with a 1 there and those without.
    """
    ground: Layers = []
    is_open, whole, limit = 0, query.grid._whole, query.limit
    for worth, ones in area.crop(whole, query.grid._places):
        was_open, is_open = is_open, is_open | ones
        parted = [(worth, is_open ^ was_open)] if worth <= limit and is_open != was_open else []
        for cost, cells in ground:
            both = cells & ones
            if both and cost + worth <= limit:
                parted.append((cost + worth, both))
            if both != cells:
                parted.append((cost, cells ^ both))
        ground = parted
    if query.blocked:
        is_open &= ~area.mask(whole, query.blocked)
    return ground, is_open


def _without_diagonals(
    query: Query, area: Area, ground: Layers, is_open: int, inward: bool
) -> Rings:
    """A cell costs the same from every side, so the first ring to touch it makes the best offer.

    Once touched, it waits as long as it costs, and then touches its own neighbours. Outward it
    counts as reached when the wait ends. Inward, where it is not paid for, when the wait begins.
    """
    whole, stride, limit = query.grid._whole, area.stride, query.limit
    starts = area.mask(whole, query.starts) if inward else area.bit(whole, *query.starts)
    stops = area.mask(whole, query.stops) if query.stops else 0
    odd_rows = area.odd_rows() if query.grid.shape == "hex" else 0
    even_rows = odd_rows << stride | odd_rows >> stride
    untouched = (is_open | starts) ^ starts
    waiting = {cost: starts & cells for cost, cells in ground} if inward else {0: starts}
    if inward:
        yield 0, starts
    for spent in range(limit + 1):
        ring = waiting.pop(spent, 0)
        if not ring:
            if waiting:
                continue
            return
        if not inward:
            yield spent, ring
            if spent == limit:
                return
        if stops:
            ring ^= ring & stops
        if odd_rows:  # a hex touches two cells in the row above and two below: lean to the second
            right, left = ring << 1, ring >> 1
            wide = ring | right & odd_rows | left & even_rows
            touched = (right | left | wide << stride | wide >> stride) & untouched
        else:  # four steps in three shifts: right and down, moved up-left, are up and left
            right_and_down = ring << 1 | ring << stride
            touched = (right_and_down | right_and_down >> stride + 1) & untouched
        untouched ^= touched
        if inward:
            yield spent, touched
        for cost, cells in ground:
            if (total := spent + cost) <= limit and (entered := touched & cells):
                waiting[total] = waiting[total] | entered if total in waiting else entered


def _with_diagonals(query: Query, area: Area, ground: Layers, is_open: int, inward: bool) -> Rings:
    """A later ring may make a better offer, by a shorter step, so every offer is kept.

    An offer waits with the cell that is paid for: outward after the step, inward before it.
    """
    grid, whole = query.grid, query.grid._whole
    starts, stops = area.mask(whole, query.starts), area.mask(whole, query.stops)
    by_straight: dict[int, int] = {}
    by_diagonal: dict[int, int] = {}
    spreads = _spreads(area.stride, room=-1 if grid.cut_corners else is_open)
    steps = list(zip(grid._lengths, spreads, [by_straight, by_diagonal], strict=True))
    unseen, spent, ring = is_open & ~starts, 0, starts
    while spent <= query.limit:
        yield spent, ring
        if stops:
            ring ^= ring & stops
        for length, spread, waiting in steps if ring else ():
            paid_for = ring if inward else spread(ring) & unseen
            for cost, cells in ground:
                if offer := paid_for & cells:
                    waiting[spent + cost * length] = waiting.get(spent + cost * length, 0) | offer
        if not by_straight and not by_diagonal:
            return
        spent, ring = min([*by_straight, *by_diagonal]), 0
        for _, spread, waiting in steps:
            if offer := waiting.pop(spent, 0):
                ring |= (spread(offer) if inward else offer) & unseen
        unseen ^= ring


def _spreads(stride: int, room: int) -> list[Callable[[int], int]]:
    """Two functions of a mask: all its straight steps, and its diagonal ones that have ``room``."""
    right, left, below, above = room >> 1, room << 1, room >> stride, room << stride
    down_right, down_left = below & right, below & left
    up_right, up_left = above & right, above & left

    def straight(cells: int) -> int:
        right_and_down = cells << 1 | cells << stride
        return right_and_down | right_and_down >> stride + 1

    def diagonal(cells: int) -> int:
        down = (cells & down_right) << stride + 1 | (cells & down_left) << stride - 1
        return down | (cells & up_right) >> stride - 1 | (cells & up_left) >> stride + 1

    return [straight, diagonal]
