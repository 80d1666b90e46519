"""A set of cells marked on the board, such as a movement range."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_

import pygame
from pygame import Rect, Surface

from game.pathfinding import Cell, CellSet, Shape
from game.pathfinding.geometry import adjacent
from game.ui.art import marks
from game.ui.art.cells import SIDE_DIRECTIONS
from game.ui.toolkit.theme import INK, Color, faded

_DIGITS = bytes.maketrans(b"01", b"\0\1")
_NUMBERS_FROM = 10  # pixels to a cell
_BOLDER_FROM_AFAR = 0.15  # where cells are flat colour, with no outline


@dataclass(frozen=True, eq=False)
class Overlay:
    """Marked cells. It is compared by identity: keep it, and its picture is kept too."""

    shape: Shape
    cells: CellSet
    color: Color
    pattern: marks.Pattern | None = "solid"
    outline: Color | None = None
    number: Callable[[Cell], int | None] | None = None
    hidden: CellSet | None = None  # cells that count for its shape, but are left to another overlay

    @cached_property
    def bounds(self) -> Rect:
        rows = self.cells.rows
        if not rows:
            return Rect(0, 0, 0, 0)
        columns = reduce(or_, rows.values())
        left = (columns & -columns).bit_length() - 1
        return Rect(left, min(rows), columns.bit_length() - left, max(rows) - min(rows) + 1)

    def content_in(self, cells: Rect) -> Hashable:
        """All that its picture on those cells depends on; None where it has none.

        Their neighbours count, as they shape the outline.
        """
        if not self.bounds.colliderect(cells):
            return None
        bits = _bits_round(self.cells, cells)
        if not any(bits):
            return None
        numbers = map(self.number, self._within(cells)) if self.number else ()
        hidden = _bits_round(self.hidden, cells) if self.hidden else ()
        look = self.shape, self.color, self.pattern, self.outline
        return look, bits, tuple(numbers), hidden

    def lights(self, among: Rect, size: int) -> Iterator[tuple[Surface, Cell]]:
        """Yield the light to add to those cells, under the sprites."""
        if self.pattern in ("solid", "harmful", "lethal"):
            light = marks.blue_light(self.shape, size)
            yield from ((light, cell) for cell in self._within(among))

    def sprites(self, among: Rect, size: int) -> Iterator[tuple[Surface, Cell]]:
        """Yield the sprites to draw on those cells, lowest first."""
        shape, hidden = self.shape, self.hidden or ()
        marked = [cell for cell in self._within(among) if cell not in hidden]
        if self.pattern:
            face = marks.tint(shape, size, self.color, self.pattern)
            yield from ((face, cell) for cell in marked)
        if self.pattern == "danger":
            for cell, sides in self._edges(marked).items():
                yield marks.danger_edge(shape, size, sides), cell
        if self.outline:
            edges, width = self._edges(marked), max(2, size / 20)
            for color, thickness in ((INK, width + 2), (self.outline, width)):
                for cell, sides in edges.items():
                    yield marks.border(shape, size, sides, color, thickness), cell

    def numerals(self, among: Rect, size: int, font: str) -> Iterator[tuple[Surface, Cell]]:
        """Yield the numbers to draw on those cells. They go over every overlay's sprites."""
        if self.number and size >= _NUMBERS_FROM:
            for cell in self._within(among):
                if (number := self.number(cell)) is not None:
                    yield marks.numeral(str(number), size, False, font), cell

    def _within(self, cells: Rect) -> list[Cell]:
        """The marked cells in a rectangle. It reads the set's bits, which is thrice as fast."""
        rows, across = self.cells.rows, range(cells.left, cells.right)
        bits = ((y, rows.get(y, 0)) for y in range(cells.top, cells.bottom))
        return [(x, y) for y, row in bits if row for x in across if row >> x & 1]

    def _edges(self, cells: Iterable[Cell]) -> dict[Cell, int]:
        return {cell: sides for cell in cells if (sides := self._open_sides(cell))}

    def _open_sides(self, cell: Cell) -> int:
        """A bit for each side that has an unmarked cell across it."""
        near, rows, sides = adjacent(self.shape, cell), self.cells.rows, 0
        for side, direction in enumerate(SIDE_DIRECTIONS[self.shape]):
            x, y = near[direction]
            sides |= (x < 0 or not rows.get(y, 0) >> x & 1) << side
        return sides

    @cached_property
    def overview(self) -> Surface:
        """The cells within ``bounds``, as ``Ground.overview`` lays them out."""
        wide = 2 if self.shape == "hex" else 1
        width = self.bounds.width * wide + wide - 1
        left, top = self.bounds.topleft
        pixels = bytearray(width * self.bounds.height)
        for y, bits in self.cells.rows.items():
            row = f"{bits >> left:b}"[::-1].encode().translate(_DIGITS)
            for at in range((y - top) * width + y % wide, (y - top) * width + y % wide + wide):
                pixels[at : at + len(row) * wide - wide + 1 : wide] = row
        flat = pygame.image.frombytes(bytes(pixels), (width, self.bounds.height), "P")
        flat.set_palette([(0, 0, 0), (255, 255, 255)])
        flat.set_colorkey(0)
        opacity = marks.OPACITY[self.pattern] + _BOLDER_FROM_AFAR if self.pattern else 0
        return pygame.mask.from_surface(flat).to_surface(
            setcolor=faded(self.color, opacity),
            unsetcolor=faded(self.color, 0),
        )


def _bits_round(cells: CellSet, area: Rect) -> tuple[int, ...]:
    rows, left = cells.rows, max(0, area.left - 1)
    wanted = (1 << area.right + 1 - left) - 1
    return tuple(rows.get(y, 0) >> left & wanted for y in range(area.top - 1, area.bottom + 1))
