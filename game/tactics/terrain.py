"""Kinds of ground, and a field made of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Literal, get_args

from game.pathfinding import Cell, Grid, Shape

from .label import Label

Movement = Literal["foot", "horse", "wing"]
MOVEMENTS: tuple[Movement, ...] = get_args(Movement)


@dataclass(frozen=True)
class Terrain:
    """``look`` picks the picture, and names the terrain where ``name`` is empty."""

    symbol: str
    look: str
    costs: tuple[int | None, ...]  # in the order of MOVEMENTS; None is blocked
    defense: int = 0
    name: Label = field(default_factory=Label)
    color: str | None = None

    def cost(self, movement: Movement) -> int | None:
        return self.costs[MOVEMENTS.index(movement)]


@dataclass(frozen=True)
class Field:
    """Rows of terrain symbols, and what each symbol stands for."""

    shape: Shape
    rows: tuple[str, ...]
    legend: Mapping[str, Terrain] = field(hash=False)
    _grids: dict[Movement, Grid] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def __post_init__(self) -> None:
        object.__setattr__(self, "legend", MappingProxyType(dict(self.legend)))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def __getitem__(self, cell: Cell) -> Terrain:
        return self.legend[self.rows[cell[1]][cell[0]]]

    def grid(self, movement: Movement) -> Grid:
        """The costs as one kind of movement meets them. Built on first use, then kept."""
        if movement not in self._grids:
            costs = {symbol: terrain.cost(movement) for symbol, terrain in self.legend.items()}
            self._grids[movement] = Grid.from_text(self.rows, costs, self.shape)
        return self._grids[movement]
