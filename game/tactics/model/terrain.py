"""Kinds of ground, and a field made of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType

from game.pathfinding import Cell, Grid, Shape
from game.text.label import Label

from .frozen_map import FrozenMap

Movement = str
MOVEMENTS = ("foot", "horse", "wing")  # built in; a map may add its own
Costs = FrozenMap[Movement, int | None]  # None is blocked


def same_cost(cost: int | None) -> Costs:
    return FrozenMap(dict.fromkeys(MOVEMENTS, cost))


@dataclass(frozen=True)
class OwnMovement:
    """A map's own movement. Where a terrain does not name it, it pays what ``base`` does."""

    key: Movement
    base: str = "blocked"
    name: Label = field(default_factory=Label)


@dataclass(frozen=True)
class Terrain:
    """A kind of ground. ``look`` picks its picture, and names it where ``name`` is empty."""

    symbol: str
    look: str
    cost_by_movement: Costs
    defense: int = 0
    name: Label = field(default_factory=Label)
    color: str | None = None
    heal: int = 0  # as the go of the unit that stands there begins
    damage: int = 0
    image: str | None = None  # a file, from the map's folder
    blocks_shots: bool = False
    deadly: bool = False  # to a unit that cannot stand here, and is pushed or pulled in

    def cost(self, movement: Movement) -> int | None:
        return self.cost_by_movement[movement]

    @cached_property
    def health_change(self) -> int:
        return self.heal - self.damage

    @cached_property
    def harm(self) -> int:
        """The health that it takes, less any that it restores."""
        return max(0, -self.health_change)


@dataclass(frozen=True)
class Field:
    """Rows of terrain symbols, and what each symbol stands for."""

    shape: Shape
    rows: tuple[str, ...]
    legend: Mapping[str, Terrain] = field(hash=False)
    _grids: dict[tuple[Movement, int | None], Grid] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )
    _alike: dict[tuple[int | None, ...], Grid] = field(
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
        return 0 <= cell[1] < len(self.rows) and 0 <= cell[0] < len(self.rows[0])

    def __getitem__(self, cell: Cell) -> Terrain:
        return self.legend[self.rows[cell[1]][cell[0]]]

    def can_stand(self, cell: Cell, movement: Movement) -> bool:
        return cell in self and self[cell].cost_by_movement[movement] is not None

    def is_deadly(self, cell: Cell, movement: Movement) -> bool:
        """Whether a unit that moves like that would fall, if it were pushed onto the cell."""
        return cell in self and self[cell].deadly and self[cell].cost(movement) is None

    @cached_property
    def has_deadly_ground(self) -> bool:
        return any(terrain.deadly for terrain in self.legend.values())

    @cached_property
    def blocks_shots(self) -> bool:
        return any(terrain.blocks_shots for terrain in self.legend.values())

    @cached_property
    def shot_blockers(self) -> dict[int, int]:
        """For each row, an integer with bit ``x`` set if the cell in column ``x`` blocks shots."""
        bits = {ord(symbol): "01"[kind.blocks_shots] for symbol, kind in self.legend.items()}
        return {y: int(row.translate(bits)[::-1], 2) for y, row in enumerate(self.rows)}

    @cached_property
    def acts_on_units(self) -> bool:
        return any(terrain.heal or terrain.damage for terrain in self.legend.values())

    @cached_property
    def least_cover(self) -> int:
        return min(terrain.defense for terrain in self.legend.values())

    @cached_property
    def harms_units(self) -> bool:
        """Whether any of its cells does."""
        return any(terrain.harm for terrain in self._in_use)

    def with_cells(self, symbols: Mapping[Cell, str]) -> "Field":
        """This field with other ground on some cells. Its grids are patched, not built anew."""
        rows = list(self.rows)
        for (x, y), symbol in symbols.items():
            if (x, y) not in self or symbol not in self.legend:
                raise ValueError(f"the field cannot have {symbol!r} at {(x, y)}")
            rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
        changed = Field(self.shape, tuple(rows), self.legend)
        for kind, grid in list(self._grids.items()):
            costs = {cell: _cost(changed[cell], *kind) for cell in symbols}
            changed._grids[kind] = grid.with_costs(costs)
        return changed

    def grid(self, movement: Movement, dearest: int | None = None) -> Grid:
        """The costs as one kind of movement meets them. Built on first use, then kept.

        With ``dearest``, ground that costs more counts as blocked: a unit with so few points
        can never enter it, however many turns it takes.
        """
        if grid := self._grids.get((movement, dearest)):
            return grid
        legend = {terrain.symbol: _cost(terrain, movement, dearest) for terrain in self._in_use}
        costs = tuple(legend.values())
        if costs not in self._alike:
            self._alike[costs] = Grid.from_text(self.rows, legend, self.shape)
        return self._grids.setdefault((movement, dearest), self._alike[costs])

    def forget_grids(self) -> None:
        """Free the grids of a field that is only kept for undo, as a large one's take megabytes."""
        self._grids.clear()
        self._alike.clear()

    @cached_property
    def _in_use(self) -> list[Terrain]:
        return [self.legend[symbol] for symbol in sorted(set().union(*self.rows))]


def _cost(terrain: Terrain, movement: Movement, dearest: int | None) -> int | None:
    cost = terrain.cost(movement)
    return None if cost and dearest is not None and cost > dearest else cost
