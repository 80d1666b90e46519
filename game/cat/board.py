"""A position in Circle the Cat."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent


@dataclass(frozen=True, init=False)
class Board:
    """``size`` x ``size`` hexes, odd rows shifted right. The cat is out once on the border.

    It starts in the middle, unless it is told where:

    >>> Board(size=5).cat
    (2, 2)
    """

    size: int
    blocked: frozenset[Cell]
    cat: Cell

    def __init__(
        self, size: int = 9, blocked: Iterable[Cell] = (), cat: Cell | None = None
    ) -> None:
        if not isinstance(size, int) or size < 3:
            raise ValueError(f"size must be a whole number, 3 or more, not {size!r}")
        object.__setattr__(self, "size", size)
        object.__setattr__(self, "blocked", frozenset(map(tuple, blocked)))
        object.__setattr__(self, "cat", self.middle if cat is None else tuple(cat))
        for cell in (self.cat, *self.blocked):
            if len(cell) != 2 or not all(isinstance(n, int) for n in cell) or cell not in self:
                raise ValueError(f"{cell} is not a cell of the {self.size}x{self.size} board")
        if self.cat in self.blocked:
            raise ValueError(f"the cat's cell {self.cat} is blocked")

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.size and 0 <= cell[1] < self.size

    @property
    def middle(self) -> Cell:
        return self.size // 2, self.size // 2

    @property
    def cells(self) -> list[Cell]:
        return [(x, y) for y in range(self.size) for x in range(self.size)]

    @property
    def escaped(self) -> bool:
        return self.is_border(self.cat)

    @property
    def trapped(self) -> bool:
        return not self.escaped and not self.steps()

    def is_border(self, cell: Cell) -> bool:
        return bool({0, self.size - 1} & set(cell))

    def is_free(self, cell: Cell) -> bool:
        return cell in self and cell not in self.blocked and cell != self.cat

    def steps(self) -> list[Cell]:
        """Where the cat can go next, in the order NW, NE, W, E, SW, SE. Nowhere, once it is out."""
        near = [] if self.escaped else adjacent("hex", self.cat)
        return [cell for cell in near if cell not in self.blocked]

    def with_block(self, cell: Cell) -> Self:
        return replace(self, blocked=self.blocked | {cell})

    def with_cat(self, cell: Cell) -> Self:
        return replace(self, cat=cell)
