"""Jump point search: A* from corner to corner, on a grid whose open cells all cost the same.

Open ground has a great many equally cheap paths, and A* spends its time on trying them. Keep to
one of them: *sweep* first, up or down, and then *scan*, left or right. Such a path has to turn
out of a scan only where a wall beside it ends. Those cells are the *jump points*, and nothing
between them need go into the queue::

    - - + - - - - - -      S start    | a sweep    - its scans
    - - S - - - - - -      J a jump point: the wall below has ended,
    - - + - - - - J .        so a new sweep goes down from here
    - - + - # # # | .
    - - + - # G - + .

With eight neighbours the sweeps are diagonal, and the scans run along rows and columns.

The idea is from D. Harabor and A. Grastien. Here a scan is one ``bytes.find`` in a table made
once for a grid, and the jumps from each jump point are remembered when they are first needed.
Neither changes an answer, so a path does not depend on what was asked before it.

If a blocked cell spoils the path, the search is run again on a copy of the tables, in which that
cell and all the other blocked ones are walls, with jump points where they end.
"""

from collections.abc import Callable, Mapping
from heapq import heappop, heappush
from weakref import WeakKeyDictionary

from .astar import guesser
from .grid import Grid
from .lines import direct_way, straightened
from .masks import unpack
from .query import Costs, Query

Jump = tuple[int, int, int, int, int]  # a jump point, its x and y, the jump's length, its last step

_MOST_REMEMBERED = 50_000  # jump points: a large field of rubble has far more
_RUBBLE = 0.15  # the share of open cells that are jump points, from which rings are quicker
_tables: WeakKeyDictionary[Grid, "_Jumps"] = WeakKeyDictionary()


def can_jump(grid: Grid) -> bool:
    """Whether all cheapest paths on ``grid`` can be had from sweeps and scans."""
    if grid.shape != "square" or len(grid._kinds) > 1 or grid.cut_corners:
        return False
    return grid.steps is None or grid.steps[0] < grid.steps[1] < 2 * grid.steps[0]


def has_few_jump_points(grid: Grid) -> bool:
    """Whether jumps on ``grid`` are long. Among rubble they go only a cell or two."""
    return _jumps_of(grid).share < _RUBBLE


def jump_search(query: Query, costs: Costs, goal: int) -> tuple[list[int], int] | None:
    """The waypoints of a cheapest path, and its cost. ``costs`` has the blocked cells as walls.

    It knows nothing of stops.
    """
    grid, [start] = query.grid, query.starts
    jumps, cost = _jumps_of(grid), grid._kinds[0]
    limit = query.limit // cost
    # Look first as if nothing were blocked, since those jumps are remembered.
    found = _search(grid, jumps, start, goal, limit)
    waypoints = found and straightened(grid, costs, found[0])
    if found and not waypoints:
        tables = {step: _patched(table, step, query) for step, table in jumps.tables.items()}
        found = _search(grid, _Jumps(grid, costs, tables), start, goal, limit)
        waypoints = found and straightened(grid, costs, found[0])
    return (waypoints, found[1] * cost) if found and waypoints else None


def _search(
    grid: Grid, jumps: "_Jumps", start: int, goal: int, limit: int
) -> tuple[list[int], int] | None:
    """The jump points of a shortest path no longer than ``limit``, and its length."""
    may_see_goal = jumps.sight_of(goal)
    goal_y, goal_x = divmod(goal, jumps.stride)
    straight, diagonal = grid._lengths
    saved = 2 * straight - diagonal
    spent = {start: 0}
    before: dict[int, int] = {}
    # Each cell waits with its estimate, and with minus its length so far: furthest on goes first.
    queue = [(guesser(grid, [goal])(start) // grid._kinds[0], 0, start, 0)]
    while queue:
        estimate, so_far, here, step = heappop(queue)
        so_far = -so_far
        if estimate > limit:
            break
        if so_far > spent[here]:
            continue
        if may_see_goal(here) and direct_way(grid, jumps.costs, here, goal) is not None:
            return _followed_back(before, here, goal), estimate  # the guess was exact
        for near, x, y, length, last_step in jumps[here, step] if step else jumps.find(here, 0):
            total = so_far + length
            if near not in spent or total < spent[near]:
                spent[near], before[near] = total, here
                dx = x - goal_x if x > goal_x else goal_x - x
                dy = y - goal_y if y > goal_y else goal_y - y
                guess = straight * (dx + dy) - saved * (dx if dx < dy else dy)
                heappush(queue, (total + guess, -total, near, last_step))
    return None


def _followed_back(before: dict[int, int], last: int, goal: int) -> list[int]:
    path = [goal, last]
    while path[-1] in before:
        path.append(before[path[-1]])
    return path[::-1]


def _jumps_of(grid: Grid) -> "_Jumps":
    if grid not in _tables:
        stride = grid._whole.stride
        steps = [1, -1, stride, -stride] if grid.steps else [1, -1]
        jumps = _Jumps(grid, grid._costs, {step: _table(grid, step) for step in steps})
        jumps.share = 1 - jumps.tables[1].count(1) / max(1, grid._costs.count(grid._kinds[0]))
        _tables[grid] = jumps
    return _tables[grid]


def _table(grid: Grid, step: int) -> bytes:
    """For each cell, 0 if a scan along ``step`` stops there. Up and down, it goes by columns."""
    stride = grid._whole.stride
    side = stride if abs(step) == 1 else 1
    # All open cells cost the same, so every binary place of that cost has just those cells.
    is_open = int.from_bytes(next(iter(grid._places.values())), "little")
    wall_ends = is_open & ~(is_open << step if step > 0 else is_open >> -step)
    goes_on = unpack(is_open & ~(wall_ends << side | wall_ends >> side), grid._whole.size)
    return goes_on if side == stride else b"".join(goes_on[x::stride] for x in range(stride))


def _patched(table: Costs, step: int, query: Query) -> bytearray:
    """A copy in which scans also stop at each blocked cell, and on both sides just past it."""
    stride, rows = query.grid._whole.stride, query.grid._whole.rows
    if abs(step) == 1:
        places, ahead, side = list(query.blocked), step, stride
    else:
        places = [number % stride * rows + number // stride for number in query.blocked]
        ahead, side = step // stride, rows
    patched = bytearray(table)
    for at in places:
        patched[at] = patched[at + ahead - side] = patched[at + ahead + side] = 0
    return patched


class _Jumps(dict[tuple[int, int], list[Jump]]):
    """The jumps from each jump point of a grid, by its number and the step that led to it."""

    share = 0.0  # of the open cells, those at which a scan to the right stops

    def __init__(self, grid: Grid, costs: Costs, tables: Mapping[int, Costs]) -> None:
        self.costs, self.tables = costs, tables
        self.stride, self.rows = grid._whole.stride, grid._whole.rows
        self.has_diagonals = grid.steps is not None
        self.straight, self.diagonal = grid._lengths
        self.scans = {step: self._scanner(step) for step in tables}

    def __missing__(self, key: tuple[int, int]) -> list[Jump]:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        self[key] = found = self.find(*key)
        return found

    def find(self, here: int, step: int) -> list[Jump]:
        """The jumps from a cell that ``step`` led to. From the start, with no step, all ways."""
        costs, stride = self.costs, self.stride
        if step:
            beside = (stride, -stride) if abs(step) == 1 else (1, -1)
            turns = [
                side for side in beside if costs[here + side] and not costs[here + side - step]
            ]
            scans = [step, *turns] if self.has_diagonals else [step]
            sweeps = [(step, side) if self.has_diagonals else (0, side) for side in turns]
        else:
            scans = list(self.scans)
            sideways = (1, -1) if self.has_diagonals else (0,)
            sweeps = [(across, down) for across in sideways for down in (stride, -stride)]
        found: list[Jump] = []
        for scan in scans:
            if point := self.scans[scan](here):
                found.append(self._jump(here, point, scan, 0))
        for one, other in sweeps:
            self._sweep(here, one, other, found)
        return found

    def _sweep(self, here: int, one: int, other: int, found: list[Jump]) -> None:
        """Step by ``one + other`` as far as there is room, and scan from every cell."""
        costs, step, swept = self.costs, one + other, 0
        length = self.diagonal if one else self.straight
        scans = [(scan, self.scans[scan]) for scan in ((one, other) if one else (1, -1))]
        while costs[here + step] and (not one or (costs[here + one] and costs[here + other])):
            here += step
            swept += length
            for scan, scanner in scans:
                if point := scanner(here):
                    found.append(self._jump(here, point, scan, swept))

    def _jump(self, here: int, point: int, scan: int, swept: int) -> Jump:
        length = swept + (point - here) // scan * self.straight
        return point, point % self.stride, point // self.stride, length, scan

    def _scanner(self, step: int) -> Callable[[int], int]:
        """A function from a cell to the next jump point along ``step``; to 0 if a wall is first."""
        costs, stride, rows, goes_on = self.costs, self.stride, self.rows, self.tables[step]

        def right(here: int) -> int:
            stop = goes_on.find(0, here + 1)
            return costs[stop] and stop

        def left(here: int) -> int:
            stop = goes_on.rfind(0, 0, here)
            return costs[stop] and stop

        def down(here: int) -> int:
            at = here % stride * rows + here // stride
            stop = here + (goes_on.find(0, at + 1) - at) * stride
            return costs[stop] and stop

        def up(here: int) -> int:
            at = here % stride * rows + here // stride
            stop = here + (goes_on.rfind(0, 0, at) - at) * stride
            return costs[stop] and stop

        return {1: right, -1: left, stride: down, -stride: up}[step]

    def sight_of(self, goal: int) -> Callable[[int], bool]:
        """A quick first test: whether a sweep from a cell would meet a clear scan to the goal."""
        costs, stride = self.costs, self.stride
        goal_y, goal_x = divmod(goal, stride)
        left, right = costs.rfind(0, 0, goal) - goal, costs.find(0, goal) - goal
        if not self.has_diagonals:
            return lambda here: left < here % stride - goal_x < right
        column = costs[goal_x::stride]
        up, down = column.rfind(0, 0, goal_y) - goal_y, column.find(0, goal_y) - goal_y

        def may_see(here: int) -> bool:
            dx, dy = here % stride - goal_x, here // stride - goal_y
            if abs(dx) > abs(dy):
                return abs(dx) - abs(dy) < (right if dx > 0 else -left)
            return abs(dy) - abs(dx) < (down if dy > 0 else -up)

        return may_see
