"""Connected patches of a field, found a row at a time so that large maps stay quick.

A row is an integer, with bit ``x`` for the cell in column ``x``.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from operator import lshift, rshift

from game.pathfinding import Cell

from .terrain import Field


class Region:
    """The cells that can be reached from ``seeds`` over ``symbols`` alone."""

    def __init__(self, field: Field, seeds: Iterable[Cell], symbols: Collection[str]) -> None:
        bits = {ord(symbol): "01"[symbol in symbols] for symbol in field.legend}
        unfilled = [int(row.translate(bits)[::-1], 2) for row in field.rows]
        self._field, self._filled = field, [0] * field.height
        touched = defaultdict[int, int](int)
        for x, y in seeds:
            touched[y] |= 1 << x
        while touched:
            y, cells = touched.popitem()
            filled = _along_row(cells & unfilled[y], unfilled[y])
            unfilled[y] ^= filled
            self._filled[y] |= filled
            if field.shape == "hex":
                filled |= filled << 1 if y % 2 else filled >> 1
            for next_y in (y - 1, y + 1):
                if 0 <= next_y < len(unfilled) and filled & unfilled[next_y]:
                    touched[next_y] |= filled

    def __contains__(self, cell: Cell) -> bool:
        return cell in self._field and bool(self._filled[cell[1]] >> cell[0] & 1)

    @property
    def runs(self) -> Iterator[tuple[int, int, int]]:
        """Yield each stretch of a row, as its y, its first x, and one past its last x."""
        for y, filled in enumerate(self._filled):
            yield from ((y, *run.span()) for run in re.finditer("1+", f"{filled:b}"[::-1]))


def _along_row(cells: int, passable: int) -> int:
    """The cells, spread both ways as far as the row is passable. Each stride is twice the last."""
    for shift in (lshift, rshift):
        clear, stride = passable, 1  # `clear` ends a passable stretch as long as the stride
        while more := shift(cells, stride) & clear & ~cells:
            cells |= more
            clear &= shift(clear, stride)
            stride *= 2
    return cells
