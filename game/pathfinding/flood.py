"""The cost of every cell that a query can reach, in time and memory that follow the job.

Ranges and distance maps both come from ``flood``. It grows ``rings`` as masks in a small area,
and starts again in a larger one if they meet its border. Masks are wasted on thin rings, so it
keeps count of its work, and turns to lists once they would have been quicker::

    . . x . .                       # # # # #
    . x . x .    masks              x . . . #    lists: a maze has
    x . . . x                       # # # . #    thousands of rings
    . x . x .                       . . . . #    of a cell or two
"""

from array import array
from collections.abc import Callable, ItemsView, Iterator, Mapping, Sequence, ValuesView
from functools import cache
from itertools import compress, islice
from operator import index
from typing import Any

from .geometry import Cell
from .masks import Area, Layers, as_table, by_place, pack, unpack
from .query import Query
from .rings import MOST_COSTS, ring_price, rings_as_lists, rings_as_masks

_FIRST_RADIUS = 48  # walls or dear ground may keep the flood small, whatever its limit
_BATCH = 64  # the most rings that are kept as they are: over a large map each is large


class Flood:
    """The cells reached, as a mask over an area, and what each one cost."""

    __slots__ = ("_folded", "_rings", "_table", "area", "reached")

    def __init__(self, area: Area, rings: Layers, table: Sequence[int] = ()) -> None:
        self.area, self._rings, self._table = area, rings, table
        self._folded: Layers = []
        reached = 0
        for _, ring in rings:
            reached |= ring
        self.reached = reached

    def add(self, rings: Layers) -> None:
        """Take more rings. The earlier ones are folded together first, to save memory."""
        self._folded, self._rings = by_place(self._layers()), rings
        for _, ring in rings:
            self.reached |= ring

    def _layers(self) -> Layers:
        return self._folded + [(spent + 1, ring) for spent, ring in self._rings]

    @property
    def table(self) -> Sequence[int]:
        """For each cell of the area, 1 + its cost, or 0. Made when it is first needed."""
        if not self._table:
            layers = self._layers()
            # Another thread may have dropped the layers meanwhile, but only after making the table.
            if not self._table:
                self._table = as_table(layers, self.area.size)
                self._folded, self._rings = [], []
        return self._table

    def spent(self, cell: Any) -> int | None:
        """The cost of a cell; ``None`` if it was not reached, or is not a cell at all."""
        area = self.area
        try:  # `as_cell`, without the cost of a call
            x, y = cell
            x, y = index(x) - area.left, index(y) - area.top
        except (TypeError, ValueError):
            return None
        if 0 <= x < area.stride and 0 <= y < area.rows:
            entry = (self._table or self.table)[y * area.stride + x]
            return entry - 1 if entry else None
        return None

    def spent_by_number(self, whole: Area) -> Callable[[int], int]:
        """``spent`` for a search, which knows a cell's number on the ``whole`` map. -1 is none."""
        table, stride, rows, across = self.table, self.area.stride, self.area.rows, whole.stride
        left, top = self.area.left - whole.left, self.area.top - whole.top

        def spent(number: int) -> int:
            x, y = number % across - left, number // across - top
            return table[y * stride + x] - 1 if 0 <= x < stride and 0 <= y < rows else -1

        return spent

    def cells(self) -> Iterator[Cell]:
        """The cells reached, by row and then column."""
        area, stride, table = self.area, self.area.stride, self.table
        # Dear ground often leaves the first and last rows of the area empty.
        first = ((self.reached & -self.reached) >> 1).bit_length() // stride
        marks = table if isinstance(table, bytes) else unpack(self.reached, area.size)
        marks = marks[first * stride : (self.reached.bit_length() // stride + 1) * stride]
        rows = range(0, len(marks), stride)
        xs = compress([*range(area.left, area.left + stride)] * len(rows), marks)
        ys: list[int] = []
        for y, at in enumerate(rows, area.top + first):
            ys += [y] * (stride - marks.count(0, at, at + stride))
        return zip(xs, ys, strict=False)


def flood(query: Query, inward: bool = False) -> Flood:
    """Every cell within the query's limit of its starts, or with ``inward``, to them."""
    grid = query.grid
    farthest = query.limit // grid._cheapest_step
    if len(query.starts) == 1:
        [first] = [last] = query.starts
    elif query.starts:
        first, last = grid._whole.corners(query.starts)
    else:
        return Flood(grid._whole.around(0, 0, 0), [(0, 0)])
    if query.limit < _BATCH:  # too few rings for anything to go to waste
        area = grid._whole.around(first, last, farthest)
        return Flood(area, list(rings_as_masks(query, area, inward)))
    if len(grid._kinds) > MOST_COSTS:
        return _flood_by_lists(query, inward)
    radius = min(farthest, _FIRST_RADIUS)
    while True:
        area = grid._whole.around(first, last, radius)
        border = area.border() if radius < farthest else 0
        found = _flood_by_masks(query, area, border, inward)
        if found is None:
            return _flood_by_lists(query, inward)
        if not found.reached & border:
            return found
        # One that is nearly the largest would take nearly as long, and may have to be redone.
        radius = radius * 4 if radius * 8 < farthest else farthest


def _flood_by_masks(query: Query, area: Area, border: int, inward: bool) -> Flood | None:
    """Stops early if it meets the ``border``. ``None`` if lists would be quicker."""
    # Work is counted in cells: a ring as a mask takes as long as a list of `price` cells.
    price = ring_price(query.grid, area)
    credit = 200 + area.size // 4  # the first rings are thin even on open ground
    batch = min(_BATCH, 1 + credit // price)

    rings = rings_as_masks(query, area, inward)
    found = Flood(area, taken := list(islice(rings, batch)))
    while len(taken) == batch and not found.reached & border:
        credit -= batch * price
        if credit + found.reached.bit_count() < 0:
            return None
        found.add(taken := list(islice(rings, batch)))
    return found


def _flood_by_lists(query: Query, inward: bool) -> Flood:
    """Its area is the rows that the rings reach, at the whole width of the grid."""
    whole = query.grid._whole
    numbers, entries = array("q"), array("q")
    for spent, ring in rings_as_lists(query, inward):
        numbers.fromlist(ring)
        entries.fromlist([spent + 1] * len(ring))
    top, bottom = min(numbers) // whole.stride, max(numbers) // whole.stride
    area = Area(whole.left, whole.top + top, whole.stride, bottom - top + 1)
    table, reached = array("q", [0]) * area.size, bytearray(area.size)
    skipped = top * whole.stride
    for number, entry in zip(numbers, entries, strict=True):
        table[number - skipped] = entry
        reached[number - skipped] = 1
    return Flood(area, [(0, pack(reached))], table)  # one ring, only to say what is reached


class CostMap(Mapping[Cell, int]):
    """A flood as a read-only mapping, from each cell to ``_base + _sign * its cost``."""

    _flood: Flood
    _base = 0
    _sign = 1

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

    def get(self, cell: Cell, default: Any = None) -> Any:  # ``Mapping``'s would raise and catch
        spent = self._flood.spent(cell)
        return default if spent is None else self._base + self._sign * spent

    def items(self) -> ItemsView[Cell, int]:
        return _Items(self)

    def values(self) -> ValuesView[int]:
        return _Values(self)

    def _values(self) -> Iterator[int]:
        """Straight through the table, rather than by looking each cell up."""
        table, base, sign = self._flood.table, self._base, self._sign
        if isinstance(table, bytes) and base < 256:
            return iter(table.translate(_value_for_entry(base, sign), delete=b"\0"))
        return (base + sign * (entry - 1) for entry in filter(None, table))


@cache
def _value_for_entry(base: int, sign: int) -> bytes:
    return bytes((base + sign * (entry - 1)) % 256 for entry in range(256))


class _Items(ItemsView[Cell, int]):
    _mapping: CostMap

    def __iter__(self) -> Iterator[tuple[Cell, int]]:
        return zip(self._mapping._flood.cells(), self._mapping._values(), strict=False)


class _Values(ValuesView[int]):
    _mapping: CostMap

    def __iter__(self) -> Iterator[int]:
        return self._mapping._values()
