"""Who wins against the cat that is being played, which may be far from perfect."""

from typing import NamedTuple

from game.pathfinding import Cell

from .bits import each
from .board import Board
from .cats import Cat
from .fewest import Case, ExactSearch
from .perfect import perfect
from .replies import Reply, reply_of
from .solver import Solver
from .work_budget import OutOfWorkError

_FOR_A_BOARD, _FOR_A_BLOCK = 40_000, 2_000  # cases


class Blocks(NamedTuple):
    """Every free cell, by what blocking it now would come to."""

    winning: frozenset[Cell]
    losing: frozenset[Cell]
    unknown: frozenset[Cell]

    @property
    def are_mostly_winning(self) -> bool:
        return len(self.winning) > len(self.losing)


def can_beat(board: Board, cat: Cat, solver: Solver) -> bool:
    return lure(board, cat, solver) is not None


def lure(board: Board, cat: Cat, solver: Solver) -> list[int] | None:
    """Blocks that lead this cat to where no cat could escape; none, if it is there already."""
    if solver.player_wins(board):
        return []
    if board.escaped or cat is perfect:
        return None
    bits = solver.bits
    at, blocked = bits.one(board.cat), bits.of(board.blocked)
    return _lure(at, blocked, reply_of(cat, solver), solver, _FOR_A_BOARD)


def _lure(at: int, blocked: int, reply: Reply, solver: Solver, work: int) -> list[int] | None:
    room = (solver.bits.every & ~blocked).bit_count()

    def is_won(case: Case) -> bool:
        return not solver.escape(case.cat, case.blocked)

    return ExactSearch(solver, reply, work).first(
        at, blocked, lambda case: case.moves < room, is_won
    )


def judge_blocks(board: Board, cat: Cat, solver: Solver) -> Blocks:
    bits, reply = solver.bits, reply_of(cat, solver)
    at, before = bits.one(board.cat), bits.of(board.blocked)

    def wins(blocked: int) -> bool | None:
        if not solver.escape(at, blocked):
            return True
        if cat is perfect or (step := reply(at, blocked)[0]) & bits.border:
            return False
        try:
            return _lure(step, blocked, reply, solver, _FOR_A_BLOCK) is not None
        except OutOfWorkError:
            return None

    free = each(bits.every & ~before & ~at) if not board.escaped else ()
    found = {bits.cell(block): wins(before | block) for block in free}
    return Blocks(
        *(frozenset(c for c in found if found[c] is kind) for kind in (True, False, None))
    )
