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

from collections import defaultdict
from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from .grid import Grid
from .masks import Layers, Window
from .query import Query

Spread = Callable[[int], int]  # from some cells to all that are one step away


def rings_as_lists(query: Query, inward: bool = False) -> Iterator[tuple[int, list[int]]]:
    """Each ring's cost and the numbers of its cells, cheapest first."""
    grid, limit, stops = query.grid, query.limit, query.stops
    costs, moves, stride = grid._costs, grid._moves, grid._whole.stride
    unseen = bytearray(costs)  # a cell's cost, until a ring takes it
    for number in query.blocked:
        unseen[number] = 0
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


def rings_as_masks(query: Query, window: Window, inward: bool = False) -> Iterator[tuple[int, int]]:
    """Each ring's cost and its mask, cheapest first. Right until one meets the window's border."""
    grid, whole, limit = query.grid, query.grid._whole, query.limit
    ground, is_open = _ground(grid, window)
    if query.blocked:
        is_open &= ~window.mask(whole, query.blocked)
    stops = window.mask(whole, query.stops) if query.stops else 0
    spreads = _spreads(grid, window, is_open)
    offered = defaultdict(int, {0: window.mask(whole, query.starts)})
    unseen = is_open | offered[0]
    while offered and (spent := min(offered)) <= limit:
        ring = offered.pop(spent) & unseen
        if not ring:
            continue
        unseen ^= ring
        yield spent, ring
        if stops:
            ring ^= ring & stops
        for length, spread in spreads:
            if inward:
                for cost, cells in ground:
                    offered[spent + cost * length] |= spread(ring & cells)
            else:
                touched = spread(ring)
                for cost, cells in ground:
                    offered[spent + cost * length] |= touched & cells


def _ground(grid: Grid, window: Window) -> tuple[Layers, int]:
    """The window's cells of each cost, and all of them together.

    Each binary place of the costs parts the cells into those with a 1 there and those without.
    """
    ground: Layers = []
    is_open = 0
    for worth, bits in grid._places.items():
        ones = window.crop(grid._whole, bits)
        parted = [(worth, fresh)] if (fresh := ones ^ (ones & is_open)) else []
        for cost, cells in ground:
            if both := cells & ones:
                parted.append((cost + worth, both))
            if both != cells:
                parted.append((cost, cells ^ both))
        ground, is_open = parted, is_open | ones
    return ground, is_open


def _spreads(grid: Grid, window: Window, is_open: int) -> list[tuple[int, Spread]]:
    """Each length of step on this grid, and the way to take all such steps at once."""
    stride = window.stride

    def straight(cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << stride | cells >> stride

    if grid.shape == "hex":
        return [(1, _hex_spread(stride, window.odd_rows()))]
    if grid.steps is None:
        return [(1, straight)]
    diagonal = _diagonal_spread(stride, -1 if grid.cut_corners else is_open)
    return [(grid.steps[0], straight), (grid.steps[1], diagonal)]


def _hex_spread(stride: int, odd_rows: int) -> Spread:
    def spread(cells: int) -> int:
        # A hex touches two cells in the row above and two below: lean towards the second one.
        odd = cells & odd_rows
        wide = cells | odd << 1 | (cells ^ odd) >> 1
        return cells << 1 | cells >> 1 | wide << stride | wide >> stride

    return spread


def _diagonal_spread(stride: int, room: int) -> Spread:
    def spread(cells: int) -> int:
        # A diagonal step has room if it can be made both ways as two straight ones.
        right, left = cells << 1 & room, cells >> 1 & room
        down, up = cells << stride & room, cells >> stride & room
        downward = (right << stride & down << 1) | (left << stride & down >> 1)
        return downward | (right >> stride & up << 1) | (left >> stride & up >> 1)

    return spread
