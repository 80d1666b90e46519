"""The most points that a unit could have in its next go, if friends hand it theirs.

It is exact for one lender. Several may pass points along, so each is taken to walk only as far as
the nearest taker.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent, distance
from game.tactics.battle import Battle
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit
from game.tactics.movement import Moves, search
from game.tactics.script.obey_orders import barred_cells
from game.tactics.traits import traits_in, traits_of

_MOST_WEIGHED = 6  # lenders near one unit; of more, each counts with all its points
_search = lru_cache(maxsize=64)(search)  # one lender's range serves all of its friends


@dataclass(frozen=True, eq=False)
class _Chain:
    lenders: list[Unit]
    pool: int  # the most points that they could gather in one of them


class Relays:
    def __init__(self, battle: Battle, obeys_orders: bool) -> None:
        self.battle, self._obeys_orders = battle, obeys_orders
        self._chains, self._has_any = cache(self._find_chains), traits_in(battle.scenario).lends

    def lent_to(self, unit: Unit, ignoring: frozenset[Cell]) -> Unit:
        """The unit, with all that it could be lent added to the points of its next go.

        Any enemies on the cells of ``ignoring`` are not in a lender's way.
        """
        if not self._has_any:
            return unit
        lenders = [
            lender
            for chain in self._chains(unit.team)
            if any(self._walk(each, unit) < chain.pool for each in chain.lenders)
            for lender in chain.lenders
            if lender.id != unit.id
        ]

        def left_beside(lender: Unit, points: int, takers: list[Unit]) -> int:
            moves = Moves(self.battle, lender, points, _search, ignoring)
            shape, barred = self.battle.field.shape, barred_cells(moves, self._obeys_orders)
            cells = {at for each in takers if each is not lender for at in adjacent(shape, each.at)}
            return max((moves.reach.get(at, 0) for at in cells if at not in barred), default=0)

        if len(lenders) > _MOST_WEIGHED:
            most = sum(each.points_next for each in lenders)
        else:
            gifts = {u.id: left_beside(u, u.points_next, [unit, *lenders]) for u in lenders}
            pools = ((u, u.points_next + sum(gifts.values()) - gifts[u.id]) for u in lenders)
            most = max((left_beside(last, pool, [unit]) for last, pool in pools), default=0)
        return unit.changed(next_points=unit.points_next + most) if most else unit

    def _find_chains(self, team: Team) -> set[_Chain]:
        """The team's lenders, in groups of which none could pass any points to another."""
        lenders = [u for u in self.battle.army(team) if u.kind.traits and traits_of(u).lends]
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
        return set(chain_of.values())

    def _walk(self, lender: Unit, taker: Unit) -> int:
        """The fewest points that would bring the lender beside the taker."""
        return distance(self.battle.field.shape, lender.at, taker.at) - 1
