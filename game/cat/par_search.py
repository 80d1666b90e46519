"""Par: the shortest win that can be found against one cat.

The exact search of ``fewest`` asks for a win in one move, then two, and so on. Against the classic
cat it nearly always gets one. Where its work runs out, ``beam`` finds a short win instead.
"""

from contextlib import suppress
from itertools import count
from typing import NamedTuple

from game.pathfinding import Cell

from .beam import Position, beam
from .board import Board
from .cats import Cat, cat_named
from .classic import classic
from .clever import clever
from .fewest import ExactSearch
from .replies import Reply, reply_of
from .solver import Solver
from .verdict import lure
from .work_budget import OutOfWorkError


class _SearchSizes(NamedTuple):
    cases: int  # for the exact search
    beams: tuple[tuple[int, int], ...]  # the width of each, and how far from the cat it blocks


_SIZES_BY_CAT: dict[Cat, _SearchSizes] = {
    classic: _SearchSizes(50_000, ((24, 2), (24, 4))),
    clever: _SearchSizes(15_000, ((16, 2), (64, 3))),
}
_SLOW_CAT = _SearchSizes(1_500, ((6, 2), (14, 3)))
_GAMBLE = 150, 4
_TO_FINISH = 6_000  # cases, once the cat is sealed in


class Par(NamedTuple):
    blocks: tuple[Cell, ...]
    is_fewest: bool  # proven


def stars(moves: int, par: int) -> int:
    """The stars, from 1 to 3, that a win in so many moves earns."""
    return 3 if moves <= par else 2 if moves <= par + 3 else 1


def par(board: Board, cat: str = "classic") -> list[Cell] | None:
    """The shortest list of blocks found that traps that cat; None if nothing does.

    >>> len(par(Board(9, {(3, 3), (5, 4), (3, 6), (6, 2), (4, 6)}), "classic"))
    7
    """
    found = find_par(board, cat_named(cat), Solver(board.size))
    return None if found is None else list(found.blocks)


def find_par(board: Board, cat: Cat, solver: Solver, patience: int = 1) -> Par | None:
    """The shortest win found, or None. ``patience`` multiplies the work of the exact search."""
    if board.trapped:
        return Par((), True)
    if (opening := lure(board, cat, solver)) is None:
        return None
    bits, reply = solver.bits, reply_of(cat, solver)
    start = bits.one(board.cat), bits.of(board.blocked)
    sizes = _SIZES_BY_CAT.get(cat, _SLOW_CAT)
    cases = max(sizes.cases, 2 * _TO_FINISH * bits.is_sealed(*start))
    line, at_least = _fewest(ExactSearch(solver, reply, cases * patience), start)
    if line is None:
        line = _short_win(solver, reply, start, opening, sizes)
    return Par(tuple(map(bits.cell, line)), len(line) <= at_least)


def _fewest(search: ExactSearch, start: Position) -> tuple[list[int] | None, int]:
    """The shortest win, unless the work runs out; and the moves that any win must take."""
    for moves in count(1):
        try:
            if line := search.within(*start, moves):
                return line, moves
        except OutOfWorkError:
            break
    return None, moves


def _short_win(
    solver: Solver, reply: Reply, start: Position, opening: list[int], sizes: _SearchSizes
) -> list[int]:
    lured = _positions(reply, start, opening)[-1]
    if not lured[0]:  # the lure has trapped it
        return opening

    def safely(width: int, reach: int) -> list[int]:
        line = beam(solver, reply, lured, width, reach)
        assert line is not None
        return opening + line

    best = safely(1, 3)
    with suppress(OutOfWorkError):  # on a large board, the narrowest may be all there is time for
        for width, reach in sizes.beams:
            best = min(best, safely(width, reach), key=len)
        if opening:  # a lure dawdles, and a weak cat often falls sooner to a gamble
            best = min(best, beam(solver, reply, start, *_GAMBLE, is_safe=False) or best, key=len)
        positions = _positions(reply, start, best)
        sealed = next(n for n, each in enumerate(positions) if solver.bits.is_sealed(*each))
        if sealed < len(best):
            finish, _ = _fewest(ExactSearch(solver, reply, _TO_FINISH), positions[sealed])
            best = best[:sealed] + finish if finish else best
    return best


def _positions(reply: Reply, start: Position, line: list[int]) -> list[Position]:
    """The position before each block, and after the last. A trapped cat's cell is 0."""
    positions = [start]
    for block in line:
        cat, blocked = positions[-1]
        positions.append((reply(cat, blocked | block)[0], blocked | block))
    return positions
