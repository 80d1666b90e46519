"""A small board for a puzzle: a barrier down its middle with few ways over, and some cover."""

from collections.abc import Mapping

from game.pathfinding import Cell, Shape
from game.pathfinding.geometry import adjacent, distance
from game.tactics.model.terrain import Field, Terrain
from game.tactics.skirmish.dice import Dice

_SHAPES: tuple[Shape, ...] = "square", "hex"
_BARRIERS = ("~", "="), ("~", "="), ("X", "."), ("^", "."), ("~", "m")  # and what its gaps are
_CLUMPS = ("f", 3), ("f", 2), ("h", 2), ("^", 2), ("+", 1)  # a symbol, and on how many cells


def ground(dice: Dice, legend: Mapping[str, Terrain]) -> tuple[Field, list[Cell]]:
    """A random field for a puzzle, and the gaps in its barrier."""
    shape, width, height = dice.pick(_SHAPES), 7 + dice.below(2), 5 + dice.below(2)
    cells = {(x, y): "." for y in range(height) for x in range(width)}
    gates = _lay_barrier(dice, cells, shape, width, height)

    def is_free(cell: Cell) -> bool:
        return cells.get(cell) == "." and all(distance(shape, cell, gate) > 1 for gate in gates)

    for symbol, size in _CLUMPS:
        free = [cell for cell in cells if is_free(cell)]
        for _ in range(size):
            if free:
                cells[cell := dice.pick(free)] = symbol
                free = [near for near in adjacent(shape, cell) if is_free(near)]
    rows = ("".join(cells[x, y] for x in range(width)) for y in range(height))
    return Field(shape, tuple(rows), legend), gates


def _lay_barrier(
    dice: Dice, cells: dict[Cell, str], shape: Shape, width: int, height: int
) -> list[Cell]:
    barrier, gap = dice.pick(_BARRIERS)
    x, bend, way = width // 2, 1 + dice.below(height - 2), dice.pick((-1, 0, 1))
    straight = [y for y in range(height) if y != bend]
    gaps = dice.pick([y for y in straight if 0 < y < height - 1]), dice.pick(straight)
    gates = []
    for y in range(height):
        is_gap = y == gaps[0] or (y == gaps[1] and abs(y - gaps[0]) > 1)
        cells[x, y] = gap if is_gap else barrier
        gates += [(x, y)] * is_gap
        if is_gap and gap == "=":
            cells |= {(along, y): gap for along in range(width)}
        if y == bend:
            x += way
            cells[x, y] = barrier
    return gates
