"""Large sets of cells that stay as bits, and the cells within some steps of others.

A ``CellSet`` keeps an integer for each row, with bit ``x`` set for the cell in column ``x``. A
union or a difference is then one operation a row, however many cells there are.

The cells 2 to 3 steps from one cell make a stencil, whose rows are *runs* of cells. To stamp it
on every cell of a mask at once, smear the mask sideways to the length of each run, and shift
the smear into that run's place::

    . . . x . . .      a run of 1
    . . x x x . .      a run of 3
    . x x . x x .      two runs of 2
    x x . o . x x      two more, and so on below
"""

from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import compress, count, repeat
from types import MappingProxyType
from typing import Any, Self

from .geometry import Cell, CellLike
from .grid import Grid
from .inputs import as_cell, as_cells
from .masks import Area, unpack


class CellSet(Set[Cell]):
    """A read-only set of cells, which come by row and then column.

    >>> both = CellSet([(1, 0), (0, 2)]) | CellSet([(5, 0)])
    >>> list(both - {(1, 0)}), len(both), (0, 2) in both
    ([(5, 0), (0, 2)], 3, True)
    """

    __slots__ = ("_rows",)

    def __init__(self, cells: Iterable[CellLike] = ()) -> None:
        self._rows: dict[int, int] = {}  # an empty row is left out
        for x, y in as_cells(cells, "cells"):
            if x < 0 or y < 0:
                raise ValueError(f"a CellSet holds the cells of a grid, and {(x, y)} is on none")
            self._rows[y] = self._rows.get(y, 0) | 1 << x

    @classmethod
    def from_rows(cls, rows: Mapping[int, int]) -> Self:
        """The set that has these ``rows``."""
        cells = cls()
        cells._rows = {y: row for y, row in rows.items() if row}
        return cells

    @classmethod
    def _from_iterable(cls, things: Iterable[Any]) -> frozenset[Any]:
        """``Set`` builds its own results with this. They may hold more than cells."""
        return frozenset(things)

    @property
    def rows(self) -> Mapping[int, int]:
        """For each row that has any cells, an integer with bit ``x`` set for column ``x``."""
        return MappingProxyType(self._rows)

    def __repr__(self) -> str:
        return f"<CellSet of {len(self)} cells>"

    def __len__(self) -> int:
        return sum(map(int.bit_count, self._rows.values()))

    def __bool__(self) -> bool:
        return bool(self._rows)

    def __iter__(self) -> Iterator[Cell]:
        for y, row in sorted(self._rows.items()):
            first = (row & -row).bit_length() - 1
            yield from zip(compress(count(first), unpack(row >> first)), repeat(y))

    def __contains__(self, cell: object) -> bool:
        try:
            x, y = as_cell(cell)
        except ValueError:
            return False
        return x >= 0 and self._rows.get(y, 0) >> x & 1 == 1

    def __eq__(self, other: object) -> bool:
        return self._rows == other._rows if isinstance(other, CellSet) else super().__eq__(other)

    def __hash__(self) -> int:
        return hash(frozenset(self))  # as it must be, to equal a frozenset of the same cells

    def union(self, *others: Iterable[CellLike]) -> Self:
        """The cells of this set and of all the ``others``."""
        rows = dict(self._rows)
        for other in others:
            for y, row in (other if isinstance(other, CellSet) else CellSet(other))._rows.items():
                rows[y] = rows.get(y, 0) | row
        return self.from_rows(rows)

    def __or__(self, other: Iterable[CellLike]) -> Self:  # type: ignore[override]
        return self.union(other)

    def __and__(self, other: Iterable[CellLike]) -> Self:
        theirs = self._rows_to_compare(other)
        return self.from_rows({y: row & theirs.get(y, 0) for y, row in self._rows.items()})

    def __sub__(self, other: Iterable[CellLike]) -> Self:
        theirs = self._rows_to_compare(other)
        return self.from_rows({y: row & ~theirs.get(y, 0) for y, row in self._rows.items()})

    def _rows_to_compare(self, other: Iterable[CellLike]) -> Mapping[int, int]:
        if isinstance(other, CellSet):
            return other._rows
        return CellSet(filter(self.__contains__, as_cells(other, "the other set")))._rows


def cells_within(grid: Grid, area: Area, sources: int, least: int, greatest: int) -> CellSet:
    """The cells of ``grid`` from ``least`` to ``greatest`` steps from any cell of a mask."""
    # A margin on all sides gives the stamps room. It need not be wider than the grid.
    across, down = min(greatest, grid.width), min(greatest, grid.height)
    stride = (area.stride + 2 * across + 7) // 8 * 8
    roomy = Area(area.left - across, area.top - down, stride, area.rows + 2 * down)
    rows = (row.ljust(stride // 8, b"\0") for row in _split(sources, area))
    sources = int.from_bytes(b"".join(rows), "little") << down * stride + across

    odd = sources & roomy.odd_rows() if grid.shape == "hex" else 0
    stamped = 0
    for parity, cells in enumerate([sources ^ odd, odd]):
        if cells:
            runs = [
                (last - first + 1, dy * stride + first)
                for dy in range(-down, down + 1)
                for first, last in _runs(grid, parity, dy, least, greatest, across)
            ]
            stamped |= _stamp(cells, runs)
    return _on_grid(grid, roomy, stamped)


def _runs(
    grid: Grid, parity: int, dy: int, least: int, greatest: int, across: int
) -> list[tuple[int, int]]:
    """The first and last ``dx`` of each run in one row of the stencil, no more than ``across``."""
    first, last = _span(grid, parity, dy, greatest)
    first, last = max(first, -across), min(last, across)
    if abs(dy) >= least:
        return [(first, last)]
    hole_first, hole_last = _span(grid, parity, dy, least - 1)
    return [(a, b) for a, b in [(first, hole_first - 1), (hole_last + 1, last)] if a <= b]


def _span(grid: Grid, parity: int, dy: int, steps: int) -> tuple[int, int]:
    """The first and last ``dx`` within ``steps``, ``dy`` rows from an even row or an odd one."""
    if grid.shape == "hex":
        half_cells = 2 * steps - abs(dy)
        lean = (parity + dy) % 2 - parity
        return (-half_cells - lean) // 2, (half_cells - lean) // 2
    half = steps if grid.steps else steps - abs(dy)
    return -half, half


def _stamp(cells: int, runs: list[tuple[int, int]]) -> int:
    """The cells under the stencil, laid on each of ``cells``. A run is a length and a shift."""
    stamped, smear, smeared = 0, cells, 1
    for length, shift in sorted(runs):
        while smeared < length:
            more = min(smeared, length - smeared)
            smear |= smear << more
            smeared += more
        stamped |= smear << shift if shift >= 0 else smear >> -shift
    return stamped


def _on_grid(grid: Grid, area: Area, mask: int) -> CellSet:
    columns, rows = (1 << grid.width) - 1, {}
    for y, bits in enumerate(_split(mask, area), area.top):
        if 0 <= y < grid.height:
            row = int.from_bytes(bits, "little")
            rows[y] = (row << area.left if area.left >= 0 else row >> -area.left) & columns
    return CellSet.from_rows(rows)


def _split(mask: int, area: Area) -> list[bytes]:
    """The bytes of each row of a mask."""
    bits, across = mask.to_bytes(area.size // 8, "little"), area.stride // 8
    return [bits[at : at + across] for at in range(0, len(bits), across)]
