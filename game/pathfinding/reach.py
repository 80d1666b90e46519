"""Movement range: every cell that some points can pay for, cheapest first.

Call the cells that cost exactly ``n`` to reach *ring n*. Ring 0 is the origin. Take the rings in
order. Each ring touches some cells that no earlier ring touched; a touched cell that costs
``c`` to enter belongs to ring ``n + c``. No later ring can offer it a cheaper way in, since
entering costs the same from every side, so no cell is ever looked at twice::

    costs        rings from the top left
    1 1 1 1      0 1 2 3
    1 3 # 1      1 4 # 4
    1 1 1 1      2 3 4 5

This is Dijkstra's method with a bucket for each cost. Each ring is one integer (see ``masks``),
so a whole ring grows in a few shifts, however many cells it has.
"""

from collections.abc import Collection, ItemsView, Iterator, Mapping, Sequence
from functools import cached_property

from .geometry import Cell
from .grid import Grid, checked_cell, checked_points
from .masks import Window
from .trace import trace_back

# With many points, try a small window first: walls or dear ground may keep the range small.
_FIRST_RADIUS = 48


def movement_range(
    grid: Grid,
    origin: Cell,
    points: int,
    *,
    blocked: Collection[Cell] = (),
    stops: Collection[Cell] = (),
) -> "Reach":
    """Every cell within ``points`` of ``origin``, with the points left on arriving there.

    ``blocked`` cells cannot be entered. ``stops`` can be entered but end the move, as a zone of
    control does. The origin is free, and can always be left.

    >>> dict(movement_range(Grid([[1, 1, 2, 1]]), (0, 0), 3))
    {(0, 0): 3, (1, 0): 2, (2, 0): 0}
    """
    origin = checked_cell(grid, origin, "origin")
    points = checked_points(points)
    farthest = points // grid._cheapest
    radius = min(farthest, _FIRST_RADIUS)
    while True:
        window = Window(grid.width, grid.height, origin, radius)
        rings, reached = _grow_rings(grid, window, origin, points, blocked, stops)
        if radius == farthest or not reached & window.mask(_rim(grid, origin, radius)):
            return Reach(grid, origin, points, stops, window, rings, reached.bit_count())
        radius = min(farthest, radius * 4)


def _grow_rings(
    grid: Grid,
    window: Window,
    origin: Cell,
    points: int,
    blocked: Collection[Cell],
    stops: Collection[Cell],
) -> tuple[dict[int, int], int]:
    """Each ring by its cost, and all of them together."""
    ground = []
    untouched = 0
    for cost, bit_rows in grid._bit_rows.items():
        if cost <= points:
            cells = window.crop(bit_rows)
            ground.append((cost, cells))
            untouched |= cells
    start = 1 << (window.bit(origin) or 0)
    untouched &= ~(start | window.mask(blocked) if blocked else start)
    may_leave = ~window.mask(stops) | start if stops else None
    odd_rows = window.odd_rows() if grid.shape == "hex" else None
    stride = window.stride

    rings = {}
    reached = 0
    waiting = {0: start}
    for spent in range(points + 1):
        ring = waiting.pop(spent, 0)
        if not ring:
            if waiting:
                continue
            break
        rings[spent] = ring
        reached |= ring
        if may_leave is not None:
            ring &= may_leave
        # A hex touches two cells in the row above and two below: lean towards the second one.
        wide = ring if odd_rows is None else ring | (ring & odd_rows) << 1 | (ring & ~odd_rows) >> 1
        touched = (ring << 1 | ring >> 1 | wide << stride | wide >> stride) & untouched
        untouched ^= touched
        for cost, cells in ground:
            if spent + cost <= points and (entered := touched & cells):
                waiting[spent + cost] = waiting.get(spent + cost, 0) | entered
    return rings, reached


def _rim(grid: Grid, origin: Cell, radius: int) -> Iterator[Cell]:
    """The edge of the square round ``origin``: a range that touches it may go on beyond."""
    x, y = origin
    for along in range(max(0, x - radius), min(grid.width, x + radius + 1)):
        yield from ((along, y - radius), (along, y + radius))
    for along in range(max(0, y - radius), min(grid.height, y + radius + 1)):
        yield from ((x - radius, along), (x + radius, along))


class Reach(Mapping[Cell, int]):
    """The result of ``movement_range``: a read-only mapping from cell to points left.

    Cells come by row and then column. ``origin`` and ``points`` are those of the question.
    """

    def __init__(
        self,
        grid: Grid,
        origin: Cell,
        points: int,
        stops: Collection[Cell],
        window: Window,
        rings: dict[int, int],
        count: int,
    ) -> None:
        self.origin = origin
        self.points = points
        self._grid = grid
        self._stops = frozenset(stops)
        self._window = window
        self._rings = rings
        self._count = count

    @cached_property
    def _table(self) -> Sequence[int]:
        """Points spent + 1 for each cell of the window. Made when a cell is first asked for."""
        table = self._window.table(self._rings)
        self._rings = {}  # a thousand rings over a large map are far bigger than the table
        return table

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Cell]:
        return self._window.cells(self._table)

    def __getitem__(self, cell: Cell) -> int:
        spent = self._spent(cell)
        if spent is None:
            raise KeyError(cell)
        return self.points - spent

    def __contains__(self, cell: object) -> bool:
        return self._spent(cell) is not None  # type: ignore[arg-type]

    def __repr__(self) -> str:
        return f"<Reach of {len(self)} cells from {self.origin} with {self.points} points>"

    def items(self) -> ItemsView[Cell, int]:
        return _Items(self)

    def path_to(self, cell: Cell) -> list[Cell]:
        """The cheapest path with the fewest turns, from the origin to ``cell``, both included."""
        cell = checked_cell(self._grid, cell, "cell")
        if cell not in self:
            raise ValueError(f"cell {cell} is not within {self.points} points of {self.origin}")
        return trace_back(self._grid, self.origin, cell, self._spent, self._stops)

    def _spent(self, cell: Cell) -> int | None:
        try:
            bit = self._window.bit(cell)
            entry = 0 if bit is None else self._table[bit]
        except (TypeError, ValueError):  # not a cell at all, so not a key
            return None
        return entry - 1 if entry else None


class _Items(ItemsView[Cell, int]):
    """Reads the table straight through, rather than looking each cell up."""

    _mapping: Reach

    def __iter__(self) -> Iterator[tuple[Cell, int]]:
        reach = self._mapping
        left = map((reach.points + 1).__sub__, filter(None, reach._table))
        return zip(reach, left, strict=True)
