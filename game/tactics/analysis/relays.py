"""The most points that a unit could have in its next go, if friends hand it theirs."""

from functools import lru_cache

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent, distance
from game.tactics.battle import Battle
from game.tactics.model.units import Unit
from game.tactics.movement import Moves, search
from game.tactics.script.obey_orders import barred_cells
from game.tactics.traits import traits_in, traits_of

_MOST_WEIGHED = 6  # lenders near one unit; of more, each counts with all its points
_search = lru_cache(maxsize=64)(search)  # one lender's range serves all of its friends


def with_relays(
    battle: Battle, unit: Unit, obeys_orders: bool, ignoring: frozenset[Cell] = frozenset()
) -> Unit:
    """The unit, with all that it could be lent added to the points of its next go.

    Any enemies on the cells of ``ignoring`` are not in a lender's way. It is exact for one lender.
    Several may pass points along, so each is taken to walk only as far as the nearest taker.
    """
    if not traits_in(battle.scenario).lends:
        return unit
    army = (each for each in battle.army(unit.team) if each.kind.traits and each.id != unit.id)
    lenders = [each for each in army if traits_of(each).lends]
    far, shape = sum(each.points_next + 1 for each in lenders), battle.field.shape
    lenders = [each for each in lenders if distance(shape, each.at, unit.at) <= far]

    def left_beside(lender: Unit, points: int, takers: list[Unit]) -> int:
        moves = Moves(battle, lender, points, _search, ignoring)
        cells = {at for each in takers if each is not lender for at in adjacent(shape, each.at)}
        barred = barred_cells(moves, obeys_orders)
        return max((moves.reach.get(at, 0) for at in cells if at not in barred), default=0)

    if len(lenders) > _MOST_WEIGHED:
        most = sum(each.points_next for each in lenders)
    else:
        gifts = [left_beside(each, each.points_next, [unit, *lenders]) for each in lenders]
        pools = [
            each.points_next + sum(gifts) - own for each, own in zip(lenders, gifts, strict=True)
        ]
        most = max(map(left_beside, lenders, pools, [[unit]] * len(pools)), default=0)
    return unit.changed(next_points=unit.points_next + most) if most else unit
