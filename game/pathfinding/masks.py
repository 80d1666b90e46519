"""Sets of cells held as the bits of one integer.

Lay the rows of a small window of the map end to end, ``stride`` bits to a row. A set of cells
is then one integer, a *mask*: union is ``|``, intersection is ``&``, and a shift moves every
cell of the set at once::

    . . . . .          . . x . .
    . . x . .   --->   . x . x .      mask << 1 | mask >> 1 | mask << stride | mask >> stride
    . . . . .          . . x . .

Each row of the map has an empty column before and after it, so that a shift off one side of
the map lands on nothing instead of wrapping round to the other side.
"""

import sys
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress, product

from .geometry import Cell


def pack_by_cost(rows: Sequence[bytes]) -> dict[int, list[bytes]]:
    """For each cost on the map, lowest first, its rows at one bit a cell."""
    width = len(rows[0])
    row_bytes = (width + 2 + 7) // 8
    padding = bytes(row_bytes * 8 - width - 1)
    # Backwards, because int() reads the highest bit first.
    cells = b"".join(b"\0" + row + padding for row in rows)[::-1]
    packed = {}
    for cost in sorted(set(cells) - {0}):
        digits = cells.translate(b"0" * cost + b"1" + b"0" * (255 - cost))
        bits = int(digits, 2).to_bytes(len(cells) // 8, "little")
        packed[cost] = [bits[at : at + row_bytes] for at in range(0, len(bits), row_bytes)]
    return packed


class Window:
    """The part of a map within ``radius`` of a cell, and the masks over it."""

    __slots__ = ("bottom", "first_byte", "left", "stride", "top")

    def __init__(self, width: int, height: int, centre: Cell, radius: int) -> None:
        x, y = centre
        self.top = y - radius if y > radius else 0
        self.bottom = y + radius + 1 if y + radius < height else height
        # Whole bytes of the packed rows, in which cell x is bit x + 1.
        self.first_byte = first = (x + 1 - radius) >> 3 if x >= radius else 0
        last = (x + 1 + radius if x + radius < width else width + 1) >> 3
        self.left = first * 8 - 1
        self.stride = (last + 1 - first) * 8

    def crop(self, bit_rows: list[bytes]) -> int:
        """This window's part of some packed rows."""
        columns = slice(self.first_byte, self.first_byte + (self.stride >> 3))
        rows = [row[columns] for row in bit_rows[self.top : self.bottom]]
        return int.from_bytes(b"".join(rows), "little")

    def bit(self, cell: Cell) -> int | None:
        """The number of the cell's bit; ``None`` outside the window."""
        x, y = cell
        if 0 <= x - self.left < self.stride and self.top <= y < self.bottom:
            return (y - self.top) * self.stride + x - self.left
        return None

    def mask(self, cells: Iterable[Cell]) -> int:
        """Those of ``cells`` that lie in the window."""
        left, top, stride, bottom = self.left, self.top, self.stride, self.bottom
        packed = bytearray((bottom - top) * stride >> 3)
        for x, y in cells:
            if top <= y < bottom and 0 <= x - left < stride:
                bit = (y - top) * stride + x - left
                packed[bit >> 3] |= 1 << (bit & 7)
        return int.from_bytes(packed, "little")

    def odd_rows(self) -> int:
        """Every cell of the rows that a hex grid shifts to the right."""
        empty, full = bytes(self.stride >> 3), b"\xff" * (self.stride >> 3)
        pair = full + empty if self.top % 2 else empty + full
        return int.from_bytes(pair * ((self.bottom - self.top + 1) // 2), "little")

    def table(self, masks: Mapping[int, int]) -> Sequence[int]:
        """One entry a bit: 1 + the key of the mask that holds it, or 0 if none does.

        A loop over the bits would be the slow part of the whole search. Instead, collect the
        cells whose entry has a 1 in each binary place, and let text conversion widen every
        bit of such a mask to the 32 bits of a table entry.
        """
        size = (self.bottom - self.top) * self.stride
        entries = 0
        for place in range((max(masks) + 1).bit_length()):
            ones = 0
            for key, mask in masks.items():
                if (key + 1) >> place & 1:
                    ones |= mask
            digits = f"{ones:b}".replace("0", "\0").replace("1", "\1")
            entries |= int.from_bytes(digits.encode("utf-32-be"), "big") << place
        table = array("I", entries.to_bytes(size * 4, "little"))
        if sys.byteorder == "big":
            table.byteswap()
        return table

    def cells(self, table: Sequence[int]) -> Iterator[Cell]:
        """The cells whose entry is not 0, by row and then column."""
        every = product(range(self.top, self.bottom), range(self.left, self.left + self.stride))
        return ((x, y) for y, x in compress(every, table))
