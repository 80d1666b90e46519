"""Gives each bidder a place of its own, so that together they gain the most.

This is the Hungarian method. Bidders come one at a time. A newcomer may turn another out of its
place, who may turn out a third; Dijkstra's search finds the chain of moves that loses least. The
places fought over then go up in price, which keeps every step of the next search from gaining.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from heapq import heappop, heappush

Place = tuple[int, int]
_NOWHERE = -(1 << 30)


def best_assignment(bids: Sequence[Mapping[Place, int]]) -> list[Place | None]:
    """Each bidder's place, or None for one left without. ``bids`` are its gains by place.

    >>> best_assignment([{(0, 0): 5, (1, 0): 4}, {(0, 0): 3}, {(0, 0): 1}])
    [(1, 0), (0, 0), None]
    """
    gains = [{**bid, (_NOWHERE, bidder): 0} for bidder, bid in enumerate(bids)]
    prices: defaultdict[Place, int] = defaultdict(int)
    owners: dict[Place, int] = {}
    for newcomer in range(len(bids)):
        _admit(newcomer, gains, prices, owners)
    places = {bidder: place for place, bidder in owners.items() if place[0] != _NOWHERE}
    return [places.get(bidder) for bidder in range(len(bids))]


def _admit(
    newcomer: int,
    gains: Sequence[Mapping[Place, int]],
    prices: defaultdict[Place, int],
    owners: dict[Place, int],
) -> None:
    queue: list[tuple[int, bool, Place]] = []  # of equal losses, a free place comes first
    losses: dict[Place, int] = {}
    came_from: dict[Place, Place | None] = {}
    contested: set[Place] = set()
    bidder, so_far = newcomer, 0
    leaving: Place | None = None
    while True:
        for place, gain in gains[bidder].items():
            loss = so_far - gain + prices[place]
            if place not in losses or loss < losses[place]:
                losses[place], came_from[place] = loss, leaving
                heappush(queue, (loss, place in owners, place))
        while (best := heappop(queue)[2]) in contested:
            pass
        if best not in owners:
            break
        contested.add(best)
        bidder, leaving = owners[best], best
        so_far = losses[best] + gains[bidder][best] - prices[best]
    for place in contested:
        prices[place] += losses[best] - losses[place]
    while before := came_from[best]:
        owners[best], best = owners[before], before
    owners[best] = newcomer
