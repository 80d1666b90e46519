"""Connected patches of a field, found a run of cells at a time so that large maps stay quick."""

from collections.abc import Collection, Iterable

from game.pathfinding import Cell

from .terrain import Field

_OPEN, _CLOSED, _FILLED = 0, 1, 2


class Region:
    """The cells that can be reached from ``seeds`` over ``symbols`` alone."""

    def __init__(self, field: Field, seeds: Iterable[Cell], symbols: Collection[str]) -> None:
        table = {ord(symbol): _OPEN if symbol in symbols else _CLOSED for symbol in field.legend}
        self._field = field
        self._rows = [bytearray(row.translate(table), "latin-1") + b"\1" for row in field.rows]
        self.runs: list[tuple[int, int, int]] = []  # (y, first x, one past the last x)
        stretches = [(y, x, x + 1) for x, y in seeds]
        while stretches:
            stretches += self._fill(*stretches.pop())

    def __contains__(self, cell: Cell) -> bool:
        return cell in self._field and self._rows[cell[1]][cell[0]] == _FILLED

    def _fill(self, y: int, start: int, stop: int) -> list[tuple[int, int, int]]:
        """Fill each run that meets a stretch of row ``y``; return the stretches that they touch."""
        if not 0 <= y < len(self._rows):
            return []
        row = self._rows[y]
        lean = self._field.shape == "hex"
        touched = []
        while (x := row.find(_OPEN, max(start, 0), stop)) >= 0:
            first, start = row.rfind(_CLOSED, 0, x) + 1, row.find(_CLOSED, x)
            row[first:start] = bytes([_FILLED]) * (start - first)
            self.runs.append((y, first, start))
            left, right = first - (lean and y % 2 == 0), start + (lean and y % 2 == 1)
            touched += [(y - 1, left, right), (y + 1, left, right)]
        return touched
