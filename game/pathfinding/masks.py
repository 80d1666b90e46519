"""Cells as numbers, and sets of cells as the bits of one integer.

Lay the rows of the map end to end, ``stride`` places to a row, inside a blank border. Each cell
then has a *number*, and a step is an addition: 1 to go right, ``stride`` to go down. A step off
the map lands on the border, so no search has to test for the edge.

A set of cells is one integer, a *mask*, with a bit for each number. Union is ``|``,
intersection is ``&``, and a shift moves every cell of the set at once::

    . . . . .          . . x . .
    . . x . .   --->   . x . x .      mask << 1 | mask >> 1 | mask << stride | mask >> stride
    . . . . .          . . x . .

The work of a shift follows the length of the mask, so a search that stays near its start numbers
only a small *area* of the map.
"""

import sys
from array import array
from collections.abc import Iterable, Mapping, Sequence

from .geometry import Cell

Layers = list[tuple[int, int]]  # (value, mask): a number for each cell, held as masks

_DIGIT_AT_PLACE = [bytes(b"01"[byte >> place & 1] for byte in range(256)) for place in range(8)]
_BYTE_FOR_DIGIT = bytes.maketrans(b"01", b"\0\1")


class Area:
    """A rectangle of cells, numbered row by row. ``stride`` is a whole number of bytes."""

    __slots__ = ("left", "rows", "size", "stride", "top")

    def __init__(self, left: int, top: int, stride: int, rows: int) -> None:
        self.left, self.top, self.stride, self.rows = left, top, stride, rows
        self.size = stride * rows

    def number(self, cell: Cell) -> int:
        return (cell[1] - self.top) * self.stride + cell[0] - self.left

    def cell(self, number: int) -> Cell:
        return number % self.stride + self.left, number // self.stride + self.top

    def cells(self, numbers: Iterable[int]) -> list[Cell]:
        left, top, stride = self.left, self.top, self.stride
        return [(number % stride + left, number // stride + top) for number in numbers]

    def corners(self, numbers: Iterable[int]) -> tuple[int, int]:
        """The top left and the bottom right of the box that holds these cells."""
        rows, columns = zip(*(divmod(number, self.stride) for number in numbers), strict=True)
        return min(rows) * self.stride + min(columns), max(rows) * self.stride + max(columns)

    def around(self, first: int, last: int, radius: int) -> "Area":
        """The part within ``radius`` of the box with these two corners, widened to whole bytes."""
        stride = self.stride
        # Spelled out because `min` and `max` would add a tenth to the time of a small range.
        top, bottom = first // stride - radius, last // stride + radius + 1
        left, right = (first % stride - radius) & ~7, (last % stride + radius + 8) & ~7
        top, bottom = top if top > 0 else 0, bottom if bottom < self.rows else self.rows
        left, right = left if left > 0 else 0, right if right < stride else stride
        return Area(self.left + left, self.top + top, right - left, bottom - top)

    def crop(self, whole: "Area", masks: Mapping[int, bytes]) -> Layers:
        """This area's part of some masks over the ``whole`` map, which are given as bytes."""
        across, down = self.stride >> 3, whole.stride >> 3
        first = (self.top - whole.top) * down + ((self.left - whole.left) >> 3)
        end = first + self.rows * down
        parts, part = [], bytearray(self.size >> 3)
        for value, bits in masks.items():
            for column in range(across):  # there are eight times fewer columns of bytes than rows
                part[column::across] = bits[first + column : end : down]
            parts.append((value, int.from_bytes(part, "little")))
        return parts

    def bit(self, whole: "Area", number: int) -> int:
        """The mask of one cell, which must lie in this area."""
        x, y = number % whole.stride + whole.left, number // whole.stride + whole.top
        return 1 << (y - self.top) * self.stride + x - self.left

    def mask(self, whole: "Area", numbers: Iterable[int]) -> int:
        """Those cells that lie in this area, given by their numbers on the ``whole`` map."""
        left, top, stride = self.left - whole.left, self.top - whole.top, self.stride
        bits = bytearray(self.size >> 3)
        for number in numbers:
            x, y = number % whole.stride - left, number // whole.stride - top
            if 0 <= x < stride and 0 <= y < self.rows:
                bits[(y * stride + x) >> 3] |= 1 << (x & 7)
        return int.from_bytes(bits, "little")

    def border(self) -> int:
        """The mask of the outermost cells."""
        full = b"\xff" * (self.stride >> 3)
        ends = (1 | 1 << self.stride - 1).to_bytes(len(full), "little")
        return int.from_bytes(full + ends * (self.rows - 2) + full, "little")

    def odd_rows(self) -> int:
        """Every cell of the rows that a hex grid shifts to the right."""
        empty, full = bytes(self.stride >> 3), b"\xff" * (self.stride >> 3)
        pair = full + empty if self.top % 2 else empty + full
        return int.from_bytes(pair * ((self.rows + 1) // 2), "little")


def pack(values: bytes | bytearray, place: int = 0) -> int:
    """The mask of the cells whose value has a 1 in this binary place.

    This and ``unpack`` go by way of binary digits, which Python converts at the speed of C.

    >>> bin(pack(bytes([1, 2, 3, 0]), place=1))
    '0b110'
    """
    return int(values.translate(_DIGIT_AT_PLACE[place])[::-1], 2)


def unpack(mask: int, size: int = 0) -> bytes:
    """A byte for each bit, lowest first, and at least ``size`` of them.

    >>> list(unpack(0b110, 4))
    [0, 1, 1, 0]
    """
    return f"{mask:0{size}b}".encode().translate(_BYTE_FOR_DIGIT)[::-1]


def by_place(layers: Layers) -> Layers:
    """The same values in as few layers as they have binary places, each worth 1, 2, 4...

    >>> by_place([(1, 0b001), (2, 0b010), (3, 0b100)]) == [(1, 0b101), (2, 0b110)]
    True
    """
    places, worth, highest = [], 1, max(layers)[0]
    while worth <= highest:
        ones = 0
        for value, mask in layers:
            if value & worth:
                ones |= mask
        places.append((worth, ones))
        worth *= 2
    return places


def as_table(layers: Layers, size: int) -> Sequence[int]:
    """The value of each of ``size`` cells, by its number; 0 for a cell that no layer holds.

    >>> list(as_table([(7, 0b001), (300, 0b100)], 8))
    [7, 0, 300, 0, 0, 0, 0, 0]
    """
    places = by_place(layers)
    if len(places) <= 8:
        return _byte_table(places, size)
    table = array("I" if len(places) <= 32 else "Q")
    wide = bytearray(size * table.itemsize)
    for byte, first in enumerate(range(0, len(places), 8)):
        wide[byte :: table.itemsize] = _byte_table(places[first : first + 8], size)
    table.frombytes(wide)
    if sys.byteorder == "big":
        table.byteswap()
    return table


def _byte_table(places: Layers, size: int) -> bytes:
    """A byte for each cell: up to eight masks, each written out in digits and shifted in."""
    last_bits = int.from_bytes(b"\1" * size)  # of all that `bin` writes, only "1" is odd
    values = 0
    for _, mask in reversed(places):
        values = values << 1 | int.from_bytes(bin(mask).encode()) & last_bits
    return values.to_bytes(size, "little")
