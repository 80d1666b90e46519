"""A unit's choices, as far as its orders and its post leave it any. Every level goes through these.

A unit with a vast range or reach gets a short list: weighing every cell would take minutes.
"""

from collections.abc import Callable, Collection
from functools import cached_property
from heapq import nsmallest
from math import isqrt

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent, around, distance
from game.tactics.combat import can_act_on, cells_to_act_from
from game.tactics.model.orders import Await, Guard, Hold, MakeFor
from game.tactics.model.units import Unit
from game.tactics.movement import Moves
from game.tactics.script.obey_orders import barred_cells, breaks_wait, post_of

from .distances import Way
from .posts import Post

Chance = tuple[Unit, list[Cell]]  # whom it may attack or heal, and from where

_MOST_PLACES = 240
_MOST_STANDS = 36
_MOST_TARGETS = 8
_MOST_LOANS = 4


class Options:
    def __init__(self, moves: Moves, post: Post | None, way_to: Callable[[Cell], Way]) -> None:
        self.moves, self.unit, self._post, self._way_to = moves, moves.unit, post, way_to
        self._battle, self._shape = moves.battle, moves.battle.field.shape

    def allows(self, cell: Cell, target: Unit | None = None) -> bool:
        """Whether its orders and its post let it end up on that free cell of its range."""
        if isinstance(self.unit.orders, Await):  # no post holds it
            return not breaks_wait(self._battle, self.unit, cell, target)
        bounds = self._bounds_of_a_blow if target else self._bounds
        return bounds is None or cell in bounds

    def chances(self, crowded: Collection[Cell] = ()) -> list[Chance]:
        """Whom it may act on, and from which free cells; or from which of the ``crowded`` ones."""
        moves, found = self.moves, list[Chance]()
        for target in self._targets():
            cells = [cell for cell in cells_to_act_from(moves, target) if self.allows(cell, target)]
            is_open = crowded.__contains__ if crowded else moves.can_stop
            if cells := [cell for cell in cells if is_open(cell)]:
                found.append((target, _thinned(cells)))
            if len(found) == _MOST_TARGETS:
                break
        return found

    def loans(self) -> list[tuple[Unit, Cell]]:
        """The friends that it may lend points to, each with the cell on which it has most left."""
        moves, battle, found = self.moves, self._battle, []
        for friend in battle.units_near(self.unit.at, moves.points + 1):
            if friend.team == self.unit.team and can_act_on(battle, self.unit, friend):
                cells = cells_to_act_from(moves, friend)
                if cells := [c for c in cells if moves.can_stop(c) and self.allows(c, friend)]:
                    found.append((friend, max(cells, key=moves.left_on)))
        return nsmallest(_MOST_LOANS, found, key=lambda loan: -moves.left_on(loan[1]))

    def places(self, way: Way) -> list[Cell]:
        """The cells that it may go to without striking."""
        moves = self.moves
        if isinstance(self.unit.orders, Await):
            return [self.unit.at]
        if len(moves.reach) <= _MOST_PLACES:
            return self._free() if self._bounds is None else list(self._bounds)
        cells = dict.fromkeys([*self._along(way), *self._spread()])
        cells = {cell: None for cell in cells if moves.can_stop(cell) and self.allows(cell)}
        return list(cells or _thinned(list(self._bounds or ())))

    def _free(self) -> list[Cell]:
        """The free cells of its range. ``Moves.destinations`` would be slow for a huge army."""
        taken, here = self._battle.taken_cells, self.unit.at
        return [cell for cell in self.moves.reach if cell not in taken or cell == here]

    def _targets(self) -> list[Unit]:
        """The units that it might act on. Where there are too many to try, only the likeliest."""
        unit, shape = self.unit, self._shape
        furthest = self.moves.points + unit.kind.reach[1]
        # Most units cannot heal, and need not ask about each of their friends.
        hostile, heals = self._battle.scenario.sides.enemies_of(unit.team), unit.remedies
        near = [
            each
            for each in self._battle.units_near(unit.at, furthest)
            if (heals or each.team in hostile) and can_act_on(self._battle, unit, each)
            if distance(shape, unit.at, each.at) <= furthest
        ]
        if len(near) <= _MOST_TARGETS:
            return near
        if self.moves.points * unit.kind.reach[1] > _MOST_STANDS:
            near = [each for each in near if each.at in self.moves.striking_range]
        return nsmallest(
            6 * _MOST_TARGETS, near, key=lambda u: u.health + 3 * distance(shape, unit.at, u.at)
        )

    @cached_property
    def _bounds(self) -> dict[Cell, None] | None:
        return self._held_to(leeway=0)

    @cached_property
    def _bounds_of_a_blow(self) -> dict[Cell, None] | None:
        return self._held_to(self._post.leeway) if self._post else self._bounds

    def _held_to(self, leeway: int) -> dict[Cell, None] | None:
        """The cells that its orders or its post hold it to; None for all."""
        moves, orders, field = self.moves, self.unit.orders, self._battle.field
        if not (self._post or isinstance(orders, Hold | Guard | MakeFor)):
            return None
        barred = barred_cells(moves)
        cells = [cell for cell in self._free() if cell not in barred]
        if isinstance(orders, Guard):
            near = [cell for cell in post_of(moves) & cells if field[cell].harm < self.unit.health]
            if near:
                return dict.fromkeys(near)
        post = Post(orders.cell, 0) if isinstance(orders, Guard | MakeFor) else self._post
        if post:
            way = self._way_to(post.flag)
            to_go = {cell: way(cell) + field[cell].harm * (cell != post.flag) for cell in cells}
            most = max(post.slack + leeway, min(to_go.values()))
            cells = [cell for cell in cells if to_go[cell] <= most]
        return dict.fromkeys(cells)

    def _along(self, way: Way) -> list[Cell]:
        """The cells of its way, for as far as it can go, and those round both ends of that."""
        path = [self.unit.at]
        while True:
            steps = [cell for cell in adjacent(self._shape, path[-1]) if cell in self.moves.reach]
            best = min(steps, key=way, default=path[-1])
            if way(best) >= way(path[-1]):
                ends = [c for end in (path[0], path[-1]) for c in around(self._shape, end, 0, 3)]
                return ends + _thinned(path)
            path.append(best)

    def _spread(self) -> list[Cell]:
        (x, y), points = self.unit.at, self.moves.points
        span = min(points, isqrt(len(self.moves.reach)))
        steps = range(-span, span + 1, 1 + span // 4)
        return [(x + dx, y + dy) for dy in steps for dx in steps]


def _thinned(cells: list[Cell]) -> list[Cell]:
    return cells[:: 1 + (len(cells) - 1) // _MOST_STANDS] if cells else cells
