"""A set of cells marked on the board, such as a movement range."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_

import pygame
from pygame import Rect, Surface

from game.pathfinding import Cell, CellSet, Shape
from game.pathfinding.geometry import adjacent
from game.tactics.model.terrain import MOVEMENTS, Field
from game.tactics.model.units import Unit
from game.ui.art import marks
from game.ui.art.cells import SIDE_DIRECTIONS
from game.ui.toolkit.theme import INK, Color, faded

_DIGITS = bytes.maketrans(b"01", b"\0\1")
_NUMBERS_FROM = 10  # pixels to a cell
_FROM_AFAR = {"solid": 0.7, "lethal": 0.9, "none": 0}  # opacities, where cells are flat colour


@dataclass(frozen=True, eq=False)
class Overlay:
    """Marked cells. It is compared by identity: keep it, and its picture is kept too."""

    shape: Shape
    cells: CellSet
    color: Color
    pattern: marks.Pattern = "solid"
    outline: Color | None = None
    number: Callable[[Cell], int | None] | None = None  # a cell numbered 0 is ringed
    is_dashed: bool = False
    is_faint: bool = False
    unlined: CellSet | None = None  # its outline is left out on these cells
    # Nothing is drawn on the field's cells of these symbols, such as walls.
    field: Field | None = None
    bare: frozenset[str] = frozenset()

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
        unlined = _bits_round(self.unlined, cells) if self.unlined else ()
        look = self.shape, self.color, self.pattern, self.outline, self.is_dashed, self.bare
        return look, self.is_faint, bits, tuple(numbers), unlined

    def sprites(self, among: Rect, size: int) -> Iterator[tuple[Surface, Cell]]:
        """Yield the sprites to draw on those cells, lowest first."""
        shape = self.shape
        rows = self.field.rows if self.field else ()
        marked = dict.fromkeys(
            (x, y) for x, y in self._within(among) if not (rows and rows[y][x] in self.bare)
        )
        if self.pattern != "none":
            face = marks.tint(shape, size, self.color, self.pattern, self.is_faint)
            yield from ((face, cell) for cell in marked)
        if self.outline:
            edges = {cell: sides for cell in marked if (sides := self._open_sides(cell))}
            edges = {cell: edges[cell] for cell in edges if cell not in (self.unlined or ())}
            width = max(1.5, size / 22)
            for color, thickness in ((INK, width + 2), (self.outline, width)):
                for cell, sides in edges.items():
                    yield marks.border(shape, size, sides, color, thickness, self.is_dashed), cell

    def numerals(self, among: Rect, size: int, font: str) -> Iterator[tuple[Surface, Cell]]:
        """Yield the numbers to draw on those cells. They go over every overlay's sprites."""
        if self.number and size >= _NUMBERS_FROM:
            for cell in self._within(among):
                if (number := self.number(cell)) is not None:
                    yield marks.numeral(str(number), size, number == 0, font), cell

    def _within(self, cells: Rect) -> list[Cell]:
        """The marked cells in a rectangle. It reads the set's bits, which is thrice as fast."""
        rows, across = self.cells.rows, range(cells.left, cells.right)
        bits = ((y, rows.get(y, 0)) for y in range(cells.top, cells.bottom))
        return [(x, y) for y, row in bits if row for x in across if row >> x & 1]

    def _open_sides(self, cell: Cell) -> int:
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
        return pygame.mask.from_surface(flat).to_surface(
            setcolor=faded(self.color, _FROM_AFAR.get(self.pattern, 0.4) / (1 + self.is_faint)),
            unsetcolor=faded(self.color, 0),
        )


def _bits_round(cells: CellSet, area: Rect) -> tuple[int, ...]:
    rows, left = cells.rows, max(0, area.left - 1)
    wanted = (1 << area.right + 1 - left) - 1
    return tuple(rows.get(y, 0) >> left & wanted for y in range(area.top - 1, area.bottom + 1))


def closed_to(field: Field, units: Iterable[Unit]) -> frozenset[str]:
    """The symbols of the ground that none of those units could stand on."""
    movements = {unit.kind.movement for unit in units} or MOVEMENTS
    return frozenset(
        symbol for symbol, terrain in field.legend.items() if not any(map(terrain.cost, movements))
    )
