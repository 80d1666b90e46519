"""What a caller gives, as plain values; or a ValueError that says what is wrong with it.

Every argument comes through here, so a cell is taken the same way wherever it is given::

    (1, 2)    [1, 2]    numpy.int16([1, 2])    --->    (1, 2)

numpy is never imported: an array is known by what it can do.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from operator import index
from typing import Any, SupportsIndex

from .geometry import STEPS, Cell, Shape

HIGHEST_COST = 255
LONGEST_STEP = 1_000_000

Cost = SupportsIndex | None

_BYTE_FOR_COST: dict[object, int] = {cost: cost for cost in range(1, HIGHEST_COST + 1)}


def as_cell(cell: Any, role: str = "a cell") -> Cell:
    """A pair of plain integers. numpy's small ones must go no further: sums of them overflow."""
    try:
        x, y = cell
        return index(x), index(y)
    except (TypeError, ValueError):
        raise ValueError(f"{role} must be two whole numbers (x, y), not {cell!r}") from None


def as_cells(cells: Any, role: str) -> list[Cell]:
    """A list of plain cells. ``cells`` is read only once, since it may be a generator."""
    if cells is None:
        return []
    given = list(_each(cells, role, "cells"))
    try:
        return [(index(x), index(y)) for x, y in given]
    except (TypeError, ValueError):  # the slow way finds the cell to complain about
        return [as_cell(cell, f"each cell of {role}") for cell in given]


def as_count(count: Any, role: str) -> int:
    """A whole number, 0 or more."""
    try:
        if (plain := index(count)) >= 0:
            return plain
    except TypeError:
        pass
    raise ValueError(f"{role} must be a whole number, 0 or more, not {count!r}")


def as_steps(shape: Shape, steps: Any, cut_corners: bool) -> tuple[int, int] | None:
    """The lengths of a straight and a diagonal step, or ``None`` where there are no diagonals."""
    if shape not in tuple(STEPS):
        raise ValueError(f"shape must be 'square' or 'hex', not {shape!r}")
    if steps is None:
        if cut_corners:
            raise ValueError("cut_corners needs diagonal steps: give steps too, such as (2, 3)")
        return None
    if shape == "hex":
        raise ValueError("steps is for square grids: a hex grid has no diagonals")
    try:
        straight, diagonal = map(index, steps)
    except (TypeError, ValueError):
        straight = diagonal = 0
    if not 1 <= straight <= diagonal <= LONGEST_STEP:
        raise ValueError(
            f"steps must be two whole numbers from 1 to {LONGEST_STEP:,}, straight and then "
            f"diagonal, the second no smaller: such as (2, 3) or (70, 99), not {steps!r}"
        )
    return straight, diagonal


def as_byte(cost: Any, wall: object, where: str) -> int:
    """One cost as a grid keeps it: 0 is blocked."""
    cost = _plain(cost)
    if cost is None or cost == wall:
        return 0
    # True is a cost only on a map of where one can walk, whose walls are False.
    is_whole = wall == 0 if isinstance(cost, bool) else hasattr(cost, "__index__")
    if is_whole and 1 <= index(cost) <= HIGHEST_COST:
        return int(index(cost))
    advice = "; Grid(costs, wall=0) takes 0 for blocked" if cost == 0 else ""
    raise ValueError(
        f"the cost {where} must be a whole number from 1 to {HIGHEST_COST}, "
        f"or None for blocked, not {cost!r}{advice}"
    )


def as_rows(costs: Any, wall: object) -> list[bytes]:
    """A rectangle of costs, at a byte a cell."""
    wall = _plain(wall)
    if not isinstance(wall, int | float | str | None):
        raise ValueError(f"wall must be the one value that means blocked, not {wall!r}")
    if isinstance(costs, str):
        raise ValueError("costs must be rows of numbers: for text, use Grid.from_text")
    rows = _array_as_rows(costs, wall)
    if rows is None:
        known = _BYTE_FOR_COST | {None: 0, wall: 0}
        each_row = _each(_plain(costs), "costs", "rows")
        rows = [_as_row(row, y, wall, known) for y, row in enumerate(each_row)]
    if not any(rows):
        raise ValueError("a grid needs at least one cell")
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"ragged grid: row {y} has {len(row)} cells, but row 0 has {len(rows[0])}"
            )
    return rows


def text_as_rows(rows: str | Iterable[str], legend: Mapping[str, Cost]) -> list[bytes]:
    """Rows of symbols, at a byte a cell. Line ends part rows, and are not cells."""
    if not isinstance(legend, Mapping) or any(
        not isinstance(symbol, str) or len(symbol) != 1 for symbol in legend
    ):
        raise ValueError(f"the legend must map single characters to costs, not {legend!r}")
    table = {ord(symbol): as_byte(cost, None, f"of {symbol!r}") for symbol, cost in legend.items()}
    if isinstance(rows, str):
        rows = re.split("\r\n|\r|\n", rows.strip("\r\n"))
    byte_rows = []
    for y, row in enumerate(_each(rows, "rows", "texts")):
        if not isinstance(row, str):
            raise ValueError(f"row {y} must be text, not {row!r}")
        row = row.rstrip("\r\n")
        if unknown := set(row) - legend.keys():
            raise ValueError(f"row {y} has {min(unknown)!r}, which is not in the legend")
        byte_rows.append(row.translate(table).encode("latin-1"))
    return byte_rows


def _array_as_rows(array: Any, wall: object) -> list[bytes] | None:
    """A numpy array of good costs, by its own quick methods. ``None`` for anything else."""
    kind = getattr(getattr(array, "dtype", None), "kind", None)
    if kind not in ("i", "u", "b") or array.ndim != 2 or hasattr(array, "mask"):
        return None
    if kind == "b" and wall != 0:
        return None
    is_open = array != (wall if isinstance(wall, int | float) else float("nan"))
    if (is_open & ((array < 1) | (array > HIGHEST_COST))).any():
        return None  # the slow way finds the cell to complain about
    costs = array.astype("uint8")
    costs[~is_open] = 0
    return [row.tobytes() for row in costs]


def _as_row(row: Any, y: int, wall: object, known: Mapping[object, int]) -> bytes:
    if isinstance(row, bytes) and wall == 0:
        return row
    costs = list(_each(_plain(row), f"row {y}", "costs"))
    if set(map(type, costs)) <= {int, type(None)} and set(costs) <= known.keys():
        return bytes(map(known.__getitem__, costs))
    # The slow way takes other kinds of integer, and finds the cell to complain about.
    return bytes(as_byte(cost, wall, f"at {(x, y)}") for x, cost in enumerate(costs))


def _each(things: Any, role: str, kind: str) -> Iterator[Any]:
    try:
        each: Iterator[Any] = iter(things)
    except TypeError:
        raise ValueError(f"{role} must be a sequence of {kind}, not {things!r}") from None
    return each


def _plain(value: Any) -> Any:
    """numpy's numbers and arrays as Python's numbers and lists."""
    return value.tolist() if hasattr(value, "tolist") else value
