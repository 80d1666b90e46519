"""The most points that a unit could have in its next go, if friends hand it theirs.

A lender walks up to a taker that has not moved, and hands over what it has left; the taker may be
a lender too. So what arrives in the end is the points of all who take part, less their walks.
Which of them should, and from which cells, takes a search that grows steeply with their number. It
is exact for up to ``MOST_WEIGHED`` lenders near one another, and never too small for more.
"""

from dataclasses import dataclass
from functools import cache, lru_cache, partial
from heapq import heappop, heappush
from itertools import combinations
from typing import NamedTuple

from game.pathfinding import Cell, Shape
from game.pathfinding.geometry import adjacent, distance
from game.tactics.battle import Battle
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit
from game.tactics.movement import Moves, remembered_search
from game.tactics.script.obey_orders import barred_cells
from game.tactics.traits import lenders_among, traits_in

MOST_WEIGHED = 6  # of more, each counts with all its points


@dataclass(frozen=True, eq=False)
class _Chain:
    lenders: list[Unit]
    pool: int  # the most points that they could gather in one of them


class _Lender(NamedTuple):
    at: Cell
    gifts: tuple[tuple[Cell, int], ...]  # on each cell beside a taker: its points, less the walk


class Relays:
    def __init__(self, battle: Battle, obeys_orders: bool) -> None:
        self.battle, self._obeys_orders = battle, obeys_orders
        self._chains, self._has_any = cache(self._find_chains), traits_in(battle.scenario).lends

    def at_most(self, team: Team) -> Battle:
        """The battle with all that each unit of another team could be lent, were the way clear."""
        if not self._has_any:
            return self.battle
        others, cells = (u for u in self.battle.units if u.team != team), self.battle.taken_cells
        return self.battle.updated(*map(partial(self.lent_to, ignoring=frozenset(cells)), others))

    def lent_to(self, unit: Unit, ignoring: frozenset[Cell]) -> Unit:
        """The unit, with all that it could be lent added to the points of its next go.

        Any enemies on the cells of ``ignoring`` are not in a lender's way.
        """
        if not self._has_any:
            return unit
        near = [
            lender
            for chain in self._chains(unit.team)
            if any(self._walk(each, unit) < chain.pool for each in chain.lenders)
            for lender in chain.lenders
            if lender.id != unit.id
        ]
        shape, most = self.battle.field.shape, sum(each.points_next for each in near)

        def with_gifts(lender: Unit) -> _Lender:
            moves = Moves(self.battle, lender, most, remembered_search, ignoring)
            left, barred = moves.reach, barred_cells(moves, self._obeys_orders)
            takers = (each for each in (unit, *near) if each is not lender)
            cells = {at for each in takers for at in adjacent(shape, each.at)} - {unit.at}
            free = sorted(at for at in cells if at in left and at not in barred)
            gifts = ((at, lender.points_next - (most - left[at])) for at in free)
            return _Lender(lender.at, tuple(gifts))

        if 0 < len(near) <= MOST_WEIGHED:
            most = _most_gathered(shape, unit.at, tuple(map(with_gifts, near)))
        return unit.changed(next_points=unit.points_next + most) if most else unit

    def _find_chains(self, team: Team) -> list[_Chain]:
        """The team's lenders, in groups of which none could pass any points to another."""
        lenders = lenders_among(self.battle.army(team))
        chain_of = {unit.id: _Chain([unit], unit.points_next) for unit in lenders}
        walks = sorted((self._walk(a, b), a.id, b.id) for a, b in combinations(lenders, 2))
        has_grown = True
        while has_grown:  # a chain that has grown may manage a walk that was too long before
            has_grown = False
            for walk, first, second in walks:
                one, other = chain_of[first], chain_of[second]
                if one is not other and walk < max(one.pool, other.pool):
                    pool = max(one.pool, other.pool, one.pool + other.pool - walk)
                    both, has_grown = _Chain(one.lenders + other.lenders, pool), True
                    chain_of |= {unit.id: both for unit in both.lenders}
        return list(dict.fromkeys(chain_of.values()))

    def _walk(self, lender: Unit, taker: Unit) -> int:
        """The fewest points that would bring the lender beside the taker."""
        return distance(self.battle.field.shape, lender.at, taker.at) - 1


@lru_cache(maxsize=256)
def _most_gathered(shape: Shape, taker: Cell, lenders: tuple[_Lender, ...]) -> int:
    """The greatest sum of gifts that can reach the unit on a cell, by an A* search back in time.

    It first places the lender that moves last. Each earlier one must stop beside a unit that has
    yet to move, and on no cell where such a unit stands or will stop. A gift below 0 pays only
    where others make up for it, so the best sum is one in which every lender can afford its walk.
    """
    hopes = [max([0, *(gift for _, gift in lender.gifts)]) for lender in lenders]
    queue = [(-sum(hopes), 0, frozenset[int](), frozenset([taker]))]
    best, seen = 0, set()
    while queue and -queue[0][0] > best:
        hope, spent, placed, taken = heappop(queue)
        if (placed, taken) in seen:
            continue
        seen.add((placed, taken))
        best = max(best, -spent)
        waiting = (taker, *(lenders[index].at for index in placed))
        stops = {at for each in waiting for at in adjacent(shape, each)} - taken
        for index, lender in enumerate(lenders):
            for cell, gift in () if index in placed else lender.gifts:
                if cell in stops:
                    after = placed | {index}, taken | {lender.at, cell}
                    heappush(queue, (hope + hopes[index] - gift, spent - gift, *after))
    return best
