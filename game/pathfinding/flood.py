"""The cost of every cell that a query can reach, in time and memory that follow the job.

Ranges and distance maps both come from ``flood``. It grows ``rings`` as masks in a small window,
and starts again in a larger one if they meet its border. Masks are wasted on thin rings, so it
keeps count of its work, and turns to lists once they would have been quicker::

    . . x . .                       # # # # #
    . x . x .    masks              x . . . #    lists: a maze has
    x . . . x                       # # # . #    thousands of rings
    . x . x .                       . . . . #    of a cell or two
"""

from array import array
from collections.abc import ItemsView, Iterator, Mapping, Sequence, ValuesView
from itertools import chain, compress, cycle, islice, repeat
from operator import index
from typing import Any

from .geometry import Cell
from .masks import Layers, Window, as_table, by_place, pack
from .query import Query
from .rings import rings_as_lists, rings_as_masks

_FIRST_RADIUS = 48  # walls or dear ground may keep the flood small, whatever its limit
_BATCH = 64  # the most rings that are kept as they are: over a large map each is large


class Flood:
    """The cells reached, as a mask over a window, and what each one cost."""

    __slots__ = ("_rings", "_table", "reached", "window")

    def __init__(
        self, window: Window, reached: int, rings: Layers, table: Sequence[int] = ()
    ) -> None:
        self.window, self.reached, self._rings, self._table = window, reached, rings, table

    @property
    def table(self) -> Sequence[int]:
        """For each cell of the window, 1 + its cost, or 0. Made when it is first needed."""
        if not self._table:
            self._table, self._rings = as_table(self._rings, self.window.size), []
        return self._table

    def spent(self, cell: Any) -> int | None:
        """The cost of a cell; ``None`` if it was not reached, or is not a cell at all."""
        window = self.window
        try:  # `as_cell`, without the cost of a call
            x, y = cell
            x, y = index(x) - window.left, index(y) - window.top
        except (TypeError, ValueError):
            return None
        if 0 <= x < window.stride and 0 <= y < window.rows:
            entry = (self._table or self.table)[y * window.stride + x]
            return entry - 1 if entry else None
        return None

    def cells(self) -> Iterator[Cell]:
        """The cells reached, by row and then column."""
        window, table = self.window, self.table
        xs = cycle(range(window.left, window.left + window.stride))
        rows = range(window.top, window.top + window.rows)
        ys = chain.from_iterable(map(repeat, rows, repeat(window.stride)))
        return zip(compress(xs, table), compress(ys, table), strict=False)


def flood(query: Query, inward: bool = False) -> Flood:
    """Every cell within the query's limit of its starts, or with ``inward``, to them."""
    grid = query.grid
    # One cell more than the limit could pay for, so that the last window's border is never met.
    farthest = query.limit // (grid._kinds[0] * grid._lengths[0]) + 1
    first, last = _corners(query)
    radius = min(farthest, _FIRST_RADIUS)
    while True:
        window = grid._whole.around(first, last, radius)
        border = window.border() if radius < farthest else 0
        found = _flood_by_masks(query, window, border, inward)
        if found is None:
            return _flood_by_lists(query, inward)
        if not found.reached & border:
            return found
        radius = min(farthest, radius * 4)


def _corners(query: Query) -> tuple[int, int]:
    """The top left and the bottom right of the box that holds the starts."""
    if len(query.starts) <= 1:
        [start] = query.starts or [0]
        return start, start
    stride = query.grid._whole.stride
    rows, columns = zip(*(divmod(start, stride) for start in query.starts), strict=True)
    return min(rows) * stride + min(columns), max(rows) * stride + max(columns)


def _flood_by_masks(query: Query, window: Window, border: int, inward: bool) -> Flood | None:
    """Stops early if it meets the ``border``. ``None`` if lists would be quicker."""
    # Work is counted in cells: a ring as a mask takes as long as a list of `price` cells.
    operations = (8 + 2 * len(query.grid._kinds)) * (3 if query.grid.steps else 1)
    price = 1 + operations * (window.size + 2000) // 40_000
    credit = 200 + window.size // 4  # the first rings are thin even on open ground
    batch = min(_BATCH, 1 + credit // price)

    rings = rings_as_masks(query, window, inward)
    kept: Layers = []
    reached = 0
    while True:
        taken = [(spent + 1, ring) for spent, ring in islice(rings, batch)]
        for _, ring in taken:
            reached |= ring
        kept += taken
        if len(taken) < batch or reached & border:
            return Flood(window, reached, kept or [(1, 0)])
        credit -= batch * price
        if credit + reached.bit_count() < 0:
            return None
        if len(kept) > _BATCH:
            kept = by_place(kept)


def _flood_by_lists(query: Query, inward: bool) -> Flood:
    """Its window is the rows that the rings reach, at the whole width of the grid."""
    whole = query.grid._whole
    numbers, entries = array("q"), array("q")
    for spent, ring in rings_as_lists(query, inward):
        numbers.fromlist(ring)
        entries.fromlist([spent + 1] * len(ring))
    top, bottom = min(numbers) // whole.stride, max(numbers) // whole.stride
    window = Window(whole.left, whole.top + top, whole.stride, bottom - top + 1)
    table, reached = array("q", [0]) * window.size, bytearray(window.size)
    skipped = top * whole.stride
    for number, entry in zip(numbers, entries, strict=True):
        table[number - skipped] = entry
        reached[number - skipped] = 1
    return Flood(window, pack(reached), [], table)


class CostMap(Mapping[Cell, int]):
    """A flood as a read-only mapping, from each cell to ``base + sign * its cost``."""

    def __init__(self, found: Flood, base: int, sign: int) -> None:
        self._flood, self._base, self._sign = found, base, sign

    def __len__(self) -> int:
        return self._flood.reached.bit_count()

    def __iter__(self) -> Iterator[Cell]:
        return self._flood.cells()

    def __contains__(self, cell: object) -> bool:
        return self._flood.spent(cell) is not None

    def __getitem__(self, cell: Cell) -> int:
        spent = self._flood.spent(cell)
        if spent is None:
            raise KeyError(cell)
        return self._base + self._sign * spent

    def items(self) -> ItemsView[Cell, int]:
        return _Items(self)

    def values(self) -> ValuesView[int]:
        return _Values(self)

    def _values(self) -> Iterator[int]:
        """Straight through the table, rather than by looking each cell up."""
        base, sign = self._base - self._sign, self._sign
        return iter([base + sign * entry for entry in filter(None, self._flood.table)])


class _Items(ItemsView[Cell, int]):
    _mapping: CostMap

    def __iter__(self) -> Iterator[tuple[Cell, int]]:
        return zip(self._mapping, self._mapping._values(), strict=False)


class _Values(ValuesView[int]):
    _mapping: CostMap

    def __iter__(self) -> Iterator[int]:
        return self._mapping._values()
