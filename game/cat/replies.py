"""The cats as a search needs them: on bits, and with the cells that each step rests on.

A step *rests on* some free cells if the cat takes it for as long as they stay free, whatever else
is blocked. The classic cat's rests on the one line that it chose::

    . . . o .        blocking any other cell only spoils
     . # o . .       a line that it did not want
    . . C . .
"""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial

from .bits import Bits, each
from .cats import Cat
from .classic import classic, sight_lines
from .clever import clever
from .perfect import perfect
from .solver import Solver

# From the cat's cell and the blocks: its step, or 0 if it has none; and what that rests on.
Reply = Callable[[int, int], tuple[int, int]]


def reply_of(cat: Cat, solver: Solver) -> Reply:
    if cat is classic:
        return _classic(solver.bits)
    if cat is clever:
        return partial(_clever, solver.bits)
    if cat is perfect:
        return cache(partial(_perfect, solver))
    return cache(partial(_asked, cat, solver.bits))


def _classic(bits: Bits) -> Reply:
    @cache
    def sight(cat: int) -> tuple[list[list[int]], list[tuple[int, int]]]:
        """The six lines, cell by cell; and each one's first cell and whole set, shortest first."""
        runs = [list(map(bits.one, line.run)) for line in sight_lines(bits.board(cat, 0))]
        return runs, [(run[0], sum(run)) for run in sorted(runs, key=len)]

    def reply(cat: int, blocked: int) -> tuple[int, int]:
        runs, shortest_first = sight(cat)
        for step, line in shortest_first:
            if not line & blocked:
                return step, line
        step = longest = 0
        for run in runs:
            free = 0
            for cell in run:
                if cell & blocked:
                    break
                free |= cell
            if free.bit_count() > longest.bit_count():
                step, longest = run[0], free
        return step, longest

    return reply


def _clever(bits: Bits, cat: int, blocked: int) -> tuple[int, int]:
    """The clever cat's reply. Its step rests on all the shortest routes out from there."""
    steps, rings = bits.touching[cat] & ~blocked, list[int]()
    for ring in bits.rings(bits.border & ~blocked, blocked):
        if nearest := ring & steps:
            ways = [(step, *_routes(bits, step, rings)) for step in each(nearest)]
            step, _, cells = max(ways, key=lambda way: way[1])
            return step, cells
        rings.append(ring)
    step = max(each(steps), key=lambda step: bits.room(step, blocked), default=0)
    return step, sum(bits.rings(cat, blocked)) ^ cat


def _routes(bits: Bits, start: int, rings: list[int]) -> tuple[int, int]:
    """The number of routes from ``start`` out through the rings, and every cell on them."""
    ends, cells = Counter({start: 1}), start
    for ring in reversed(rings):
        before, ends = ends, Counter[int]()
        for cell, routes in before.items():
            for near in each(bits.touching[cell] & ring):
                ends[near] += routes
        cells |= sum(ends)
    return ends.total(), cells


def _perfect(solver: Solver, cat: int, blocked: int) -> tuple[int, int]:
    """The perfect cat's reply. A sure escape is a step onto the border, resting on its proof."""
    if solver.bits.is_sealed(cat, blocked):  # every step loses alike, so it goes as the clever one
        return _clever(solver.bits, cat, blocked)
    if proof := solver.escape(cat, blocked):
        return solver.bits.border, proof
    return _asked(partial(perfect, solver=solver), solver.bits, cat, blocked)


def _asked(choose: Cat, bits: Bits, cat: int, blocked: int) -> tuple[int, int]:
    """The reply of a cat whose reasons are unknown, so that its step rests on every free cell."""
    step = choose(bits.board(cat, blocked))
    return (bits.one(step), bits.every & ~blocked & ~cat) if step else (0, 0)
