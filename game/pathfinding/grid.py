"""A rectangle of cells, each with the cost of entering it, and the steps between them.

A cell has four neighbours, or six on a hex grid, and a step to one costs what that cell costs.
With ``steps`` it has eight, and the cost is multiplied by the length of the step::

    . 1 .        1 1         3 2 3        . # .      No diagonal step passes
    1 o 1       1 o 1        2 o 2        2 o 2      a blocked cell, unless
    . 1 .        1 1         3 2 3        3 2 3      cut_corners is set.
    square       hex      steps=(2, 3)
"""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any, Self

from .geometry import DIAGONALS, STEPS, Cell, CellLike, Shape
from .inputs import HIGHEST_COST, Cost, as_byte, as_cell, as_rows, as_steps, text_as_rows
from .masks import Area, pack

# What a step adds to a cell's number, its length, and the steps to the corners that it passes.
Move = tuple[int, int, tuple[int, ...]]


class Grid:
    """Costs as ``costs[y][x]``, in lists or a numpy array: whole numbers from 1 to 255.

    ``None`` is a blocked cell, and so is the value given as ``wall``. A grid copies its costs
    and never changes, so build it once and ask it many questions.

    >>> grid = Grid([[1, 0], [4, 1]], wall=0, steps=(2, 3))
    >>> grid.cost((0, 1)), grid.cost((1, 0)), grid.step_cost((0, 0), (0, 1))
    (4, None, 8)
    """

    def __init__(
        self,
        costs: Iterable[Iterable[Cost]],
        shape: Shape = "square",
        *,
        wall: object = None,
        steps: tuple[int, int] | None = None,
        cut_corners: bool = False,
    ) -> None:
        self.shape = shape
        self.steps = as_steps(shape, steps, cut_corners)
        self.cut_corners = bool(cut_corners)
        rows = as_rows(costs, wall)
        self.width, self.height = len(rows[0]), len(rows)

        # What follows is for the searches in this folder, which know cells by number (`masks`).
        self._wall = wall
        self._lengths = self.steps or (1, 2)  # with no diagonals, going aslant takes two steps
        stride = (self.width + 2 + 7) // 8 * 8
        self._whole = Area(-1, -1, stride, self.height + 2)
        self._moves = self._moves_in_row(1), self._moves_in_row(0)  # by number // stride % 2
        # A byte for each cell; 0 is blocked.
        self._costs = b"".join((b"\0" + row).ljust(stride, b"\0") for row in [b"", *rows, b""])
        self._kinds = self._present(range(1, HIGHEST_COST + 1))
        # The same costs as masks: for each binary place, the cells that have a 1 there.
        self._places = {
            1 << place: pack(self._costs, place).to_bytes(self._whole.size // 8, "little")
            for place in range(8)
            if any(cost >> place & 1 for cost in self._kinds)
        }

    @classmethod
    def from_text(
        cls,
        rows: str | Iterable[str],
        legend: Mapping[str, Cost],
        shape: Shape = "square",
        *,
        steps: tuple[int, int] | None = None,
        cut_corners: bool = False,
    ) -> Self:
        r"""A grid from rows of symbols, or one text of several lines, and each symbol's cost.

        >>> Grid.from_text("..f\n.#.", {".": 1, "f": 2, "#": None}).cost((2, 0))
        2
        """
        grid = cls(text_as_rows(rows, legend), shape, wall=0, steps=steps, cut_corners=cut_corners)
        grid._wall = None  # 0 was our way to say blocked, not the caller's
        return grid

    def with_costs(self, changes: Mapping[Cell, Cost] | Iterable[tuple[CellLike, Cost]]) -> Self:
        """A grid like this one, but for the cells in ``changes``. This one stays as it is.

        >>> Grid([[1, 1]]).with_costs({(1, 0): 5}).cost((1, 0))
        5
        """
        new = self._read_changes(changes)
        costs = bytearray(self._costs)
        for number, cost in new.items():
            costs[number] = cost
        grid = copy(self)
        grid._costs = bytes(costs)
        grid._kinds = grid._present({*self._kinds, *new.values()} - {0})
        blank = bytes(self._whole.size // 8)
        grid._places = {
            worth: _with_bits(self._places.get(worth, blank), worth, new)
            for worth in (1 << place for place in range(8))
            if any(cost & worth for cost in grid._kinds)
        }
        return grid

    def __repr__(self) -> str:
        steps = f" steps={self.steps}" if self.steps else ""
        return f"<Grid {self.width}x{self.height} {self.shape}{steps}>"

    def __contains__(self, cell: object) -> bool:
        try:
            x, y = as_cell(cell)
        except ValueError:
            return False
        return 0 <= x < self.width and 0 <= y < self.height

    def cost(self, cell: CellLike) -> int | None:
        """The cost of ``cell``; ``None`` where it is blocked or off the grid."""
        x, y = as_cell(cell)
        if 0 <= x < self.width and 0 <= y < self.height:
            return self._costs[(y + 1) * self._whole.stride + x + 1] or None
        return None

    def neighbours(self, cell: CellLike) -> list[Cell]:
        """The four, six or eight cells of this grid that touch ``cell``, blocked or not."""
        x, y = as_cell(cell)
        touching = [(x + dx, y + dy) for dx, dy in self._directions(y)]
        return [(x, y) for x, y in touching if 0 <= x < self.width and 0 <= y < self.height]

    def step_cost(self, cell: CellLike, near: CellLike) -> int | None:
        """What the one step from ``cell`` to ``near`` costs; ``None`` if there is no such step."""
        (x, y), (near_x, near_y) = as_cell(cell), as_cell(near)
        if not (0 <= x < self.width and 0 <= y < self.height):
            return None
        if not (0 <= near_x < self.width and 0 <= near_y < self.height):
            return None
        cost = self._costs[(near_y + 1) * self._whole.stride + near_x + 1]
        if not cost or (near_x - x, near_y - y) not in self._directions(y):
            return None
        straight, diagonal = self._lengths
        if not self.steps or x == near_x or y == near_y:
            return cost * straight
        is_clear = self.cut_corners or (self.cost((near_x, y)) and self.cost((x, near_y)))
        return cost * diagonal if is_clear else None

    @property
    def _cheapest_step(self) -> int:
        return self._kinds[0] * self._lengths[0]

    def _number(self, cell: CellLike, role: str) -> int:
        """The number of a cell that has to be on the grid."""
        x, y = as_cell(cell, role)
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise ValueError(f"{role} {(x, y)} is off the {self.width}x{self.height} grid")
        return (y + 1) * self._whole.stride + x + 1

    def _directions(self, y: int) -> tuple[Cell, ...]:
        return STEPS[self.shape][y % 2] + (DIAGONALS if self.steps else ())

    def _moves_in_row(self, y: int) -> list[Move]:
        stride, (straight, diagonal) = self._whole.stride, self._lengths
        return [
            (dy * stride + dx, diagonal, () if self.cut_corners else (dx, dy * stride))
            if self.steps and dx and dy
            else (dy * stride + dx, straight, ())
            for dx, dy in self._directions(y)
        ]

    def _present(self, costs: Iterable[int]) -> list[int]:
        """Those of ``costs`` that some cell has, lowest first; ``[1]`` if all cells are walls."""
        return sorted(cost for cost in costs if cost in self._costs) or [1]

    def _read_changes(self, changes: Any) -> dict[int, int]:
        try:
            pairs = changes.items() if isinstance(changes, Mapping) else changes
            pairs = [(cell, cost) for cell, cost in pairs]
        except (TypeError, ValueError):
            raise ValueError(f"changes must map cells to costs, not {changes!r}") from None
        new = {}
        for cell, cost in pairs:
            number = self._number(cell, "cell")
            new[number] = as_byte(cost, self._wall, f"at {self._whole.cell(number)}")
        return new


def _with_bits(bits: bytes, worth: int, new: Mapping[int, int]) -> bytes:
    """The mask of one binary place, brought up to date with the ``new`` costs."""
    changed = bytearray(bits)
    for number, cost in new.items():
        byte, bit = number >> 3, 1 << (number & 7)
        changed[byte] = changed[byte] | bit if cost & worth else changed[byte] & ~bit
    return bytes(changed)
