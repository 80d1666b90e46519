"""Where a unit is put when an event brings it to a taken cell, or takes the ground from under it.

It goes to the free cell that is the fewest steps away, past any units, so it never jumps a wall or
lands in a pond. Only where it could walk to none does it take the nearest as the crow flies. Of
equals, it takes the first by row and then column::

    a X X X X      o  its own cell, and u  other units
    X X X X X      b  is where it goes, three steps away
    o u u b .      a  is nearer, but sealed off
"""

from collections.abc import Callable, Iterator
from functools import cache
from operator import itemgetter

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent, distance
from game.tactics.model.position import Position
from game.tactics.model.terrain import Field, Movement
from game.tactics.model.units import Unit

Steps = Callable[[Cell], list[Cell]]  # the cells that can be entered from one

_OPEN, _CLOSED = 1, 0
_BY_ROW = itemgetter(1, 0)


class Placing:
    """Finds cells on one field, on which units may be put down but none may leave its cell.

    So each search goes on from where the last one stopped, and arrivals on one cell take time in
    step with their number. ``before`` is the field before a change, whose ground a unit may still
    leave by. ``by_old_rule`` skips the walk, as the saves and replays of release 1.1 need.
    """

    def __init__(self, field: Field, by_old_rule: bool, before: Field | None = None) -> None:
        self._field, self._by_old_rule = field, by_old_rule
        self._fields = (field, before) if before else (field,)
        self._steps, self._walk = cache(self._steps_for), cache(_by_steps)
        self._row = cache(self._open_cells)
        self._has_no_room: set[Movement] = set()

    def cell_for(self, battle: Position, unit: Unit) -> Cell | None:
        """The cell that the unit takes, or None if it could stand on no free cell at all."""
        if battle.is_free_for(unit, unit.at):
            return unit.at
        # First over ground that it has the points to enter, then over any that it can stand on.
        for dearest in () if self._by_old_rule else (unit.kind.move, None):
            for cell in self._walk(unit.at, self._steps(unit.kind.movement, dearest)):
                if battle.is_free_for(unit, cell):
                    return cell
        return self._nearest_anywhere(battle, unit)

    def _steps_for(self, movement: Movement, dearest: int | None) -> Steps:
        def can_enter(cell: Cell) -> bool:
            costs = [field[cell].cost(movement) for field in self._fields if cell in field]
            return any(cost and (dearest is None or cost <= dearest) for cost in costs)

        return cache(lambda cell: list(filter(can_enter, adjacent(self._field.shape, cell))))

    def _nearest_anywhere(self, battle: Position, unit: Unit) -> Cell | None:
        if unit.kind.movement in self._has_no_room:
            return None
        field, best = self._field, None
        for y in sorted(range(field.height), key=lambda y: abs(y - unit.at[1])):
            if best and abs(y - unit.at[1]) > best[0]:
                break
            for x in self._nearest_in_row(battle, unit, y):
                found = distance(field.shape, unit.at, (x, y)), y, x
                best = min(best or found, found)
        if best is None:
            self._has_no_room.add(unit.kind.movement)
        return best and (best[2], best[1])

    def _nearest_in_row(self, battle: Position, unit: Unit, y: int) -> Iterator[int]:
        """The column of the nearest free cell on each side of the unit, where there is one."""
        row, (x, own_y) = self._row(unit.kind.movement, y), unit.at
        if self._field.shape == "hex":  # several cells of a row are equally near: take the first
            x = max(0, x - (abs(y - own_y) + y % 2 - own_y % 2) // 2)
        for find, stretch in ((row.rfind, (0, x)), (row.find, (x, len(row)))):
            while (found := find(_OPEN, *stretch)) >= 0 and battle.unit_at((found, y)):
                row[found] = _CLOSED
            if found >= 0:
                yield found

    def _open_cells(self, movement: Movement, y: int) -> bytearray:
        """A byte for each cell of a row, which says whether that movement can stand there."""
        row, legend = self._field.rows[y], self._field.legend
        table = {ord(each): _OPEN if legend[each].cost(movement) else _CLOSED for each in set(row)}
        return bytearray(row.translate(table), "ascii")


def _by_steps(start: Cell, steps: Steps) -> Iterator[Cell]:
    """Every other cell that is joined to ``start``, nearest first, and then by row and column."""
    ring, seen = [start], {start}
    while ring:
        inner, ring = ring, []
        for cell in inner:
            for near in steps(cell):
                if near not in seen:
                    seen.add(near)
                    ring.append(near)
        ring.sort(key=_BY_ROW)
        yield from ring
