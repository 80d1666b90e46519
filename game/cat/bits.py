"""Sets of cells as integers, a bit to a cell: union is ``|`` and intersection is ``&``."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from game.pathfinding import Cell

from .board import Board
from .work_budget import LARGEST, OutOfWorkError

T = TypeVar("T")


class _Table(dict[int, T]):
    """A value for each cell, worked out when asked for: a large board's would take gigabytes."""

    def __init__(self, work_out: Callable[[int], T]) -> None:
        self._work_out = work_out

    def __missing__(self, cell: int) -> T:
        self[cell] = self._work_out(cell)
        return self[cell]


class Bits:
    """The sets of cells of one size of board. A single cell is a set with one bit in it."""

    def __init__(self, size: int) -> None:
        if size > LARGEST:
            raise OutOfWorkError(f"a board of more than {LARGEST}x{LARGEST} is too big to search")
        self.size = size
        self._stride = size + 1  # a spare column, so that no shift wraps round
        board = Board(size)
        self.every = self.of(board.cells)
        self.border = self.of(filter(board.is_border, board.cells))
        self._odd_rows = self.of(cell for cell in board.cells if cell[1] % 2)
        self.touching = _Table(self.spread)
        self.by_distance = _Table(lambda cell: list(self.rings(cell, 0))[1:])
        self.inside = lru_cache(maxsize=4096)(self._inside)

    def _inside(self, cell: int, steps: int) -> list[int]:
        """The cells off the border within ``steps`` of ``cell``, whatever is blocked."""
        near = [cell, *self.by_distance[cell][:steps]]
        return [one for ring in near for one in each(ring & ~self.border)]

    def one(self, cell: Cell) -> int:
        return 1 << cell[1] * self._stride + cell[0]

    def of(self, cells: Iterable[Cell]) -> int:
        return sum(map(self.one, cells))

    def cell(self, bit: int) -> Cell:
        y, x = divmod(bit.bit_length() - 1, self._stride)
        return x, y

    def board(self, cat: int, blocked: int) -> Board:
        return Board(self.size, map(self.cell, each(blocked)), self.cell(cat))

    def spread(self, cells: int) -> int:
        """Every cell that touches one of ``cells``."""
        odd = cells & self._odd_rows
        wide = cells | odd << 1 | (cells ^ odd) >> 1
        return (cells << 1 | cells >> 1 | wide << self._stride | wide >> self._stride) & self.every

    def rings(self, start: int, blocked: int) -> Iterator[int]:
        """``start``, then the cells one step from it, then two steps, and so on."""
        seen, ring = blocked | start, start
        while ring:
            yield ring
            ring = self.spread(ring) & ~seen
            seen |= ring

    def is_sealed(self, cat: int, blocked: int) -> bool:
        return not any(ring & self.border for ring in self.rings(cat, blocked))

    def room(self, cat: int, blocked: int) -> float:
        """How free the cat is: each cell that it can reach counts a half for each step away."""
        spread, free, ring, total, share = self.spread, ~(blocked | cat), cat, 0.0, 1.0
        while ring:  # as ``rings`` does, but this is the busiest loop of the search for par
            total += ring.bit_count() * share
            ring = spread(ring) & free
            free, share = free ^ ring, share / 2
        return total


@lru_cache(maxsize=8)
def bits_for(size: int) -> Bits:
    return Bits(size)


def each(cells: int) -> Iterator[int]:
    """The single cells of a set, by row and then column."""
    while cells:
        lowest = cells & -cells
        yield lowest
        cells ^= lowest
