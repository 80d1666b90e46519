"""A short win against one cat, where the shortest is too hard to find.

A beam search plays many games side by side. Each move, it tries the winning blocks near the cat
in all of them, and goes on with only the few in which the cat has least room.
"""

from collections.abc import Iterable
from heapq import nsmallest
from itertools import islice

from .bits import each
from .replies import Reply
from .solver import Solver
from .work_budget import RING

Position = tuple[int, int]  # the cat's cell, and the blocks
_ASKED = 3  # for each game that goes on, the cat is asked for its reply in so many


def beam(
    solver: Solver, reply: Reply, start: Position, width: int, reach: int, is_safe: bool = True
) -> list[int] | None:
    """The blocks of a win, or None. If ``is_safe``, it tries only blocks that beat any cat.

    It then always wins where such blocks do.
    """
    bits = solver.bits

    def tightest(positions: Iterable[Position], count: int) -> list[Position]:
        return nsmallest(count, positions, key=lambda position: bits.room(*position))

    games: dict[Position, list[int]] = {start: []}
    while games:
        tried: dict[Position, list[int]] = {}
        for (cat, blocked), line in games.items():
            winning = sum(solver.holding(cat, blocked)) if is_safe else bits.every & ~blocked & ~cat
            near = sum(islice(bits.rings(cat, blocked), 1, reach + 1))
            for block in each(winning & near or winning):
                if not bits.touching[cat] & ~(blocked | block):
                    return [*line, block]
                tried.setdefault((cat, blocked | block), [*line, block])
        solver.spend(len(tried) * RING * bits.size)
        answered = {
            (reply(cat, blocked)[0], blocked): tried[cat, blocked]
            for cat, blocked in tightest(tried, width * _ASKED if is_safe else len(tried))
        }
        inside = (position for position in answered if not position[0] & bits.border)
        games = {position: answered[position] for position in tightest(inside, width)}
    return None
