"""Who wins Circle the Cat with best play. Exact, and a few milliseconds on 9x9.

It is minimax: the cat escapes if some step escapes, and the player wins if some block wins.
Three ideas make that quick.

1. *No turning back.* Extra blocks never help the cat. So a cat that escapes as fast as it can
   never enters a cell that it stood on, or could have stepped to, earlier: it would have done
   better to go there then. Inside the search, those cells count as blocked::

        . x x .          the cat has stepped from c to C
       . x c C .         and will never want c or an x
        . x x .

2. *Proofs.* Each result comes with the cells that it rests on: for an escape, those that must be
   free; for a trap, those that must be blocked. A block outside an escape's proof cannot stop
   that escape, so the player need only try the cells that lie in every escape found so far.

3. *Memory.* A proof says nothing about the other cells. Remembered for the cat's cell, it
   settles every later position that it fits.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from operator import length_hint

from game.checkpoints import checkpoint
from game.pathfinding import Cell

from .bits import bits_for, each
from .board import Board
from .work_budget import RING, OutOfWorkError, budget_for

Verdict = tuple[bool, int]  # whether the cat escapes, and the proof
_NEW_POSITION = 200  # the effort of searching one, apart from reading proofs and spreading rings


class Solver:
    """Keeps its proofs from one question to the next, and takes them with it when it goes.

    Raises ``OutOfWorkError`` once ``work``, or the effort that any solver is allowed, runs out.
    """

    def __init__(self, size: int, work: float = float("inf")) -> None:
        self.bits = bits_for(size)
        self.work = work  # positions that it may still search
        self._effort = budget_for(size)
        self._escapes: dict[int, list[int]] = defaultdict(list)
        self._traps: dict[int, list[int]] = defaultdict(list)

    def player_wins(self, board: Board, cat_to_move: bool = False) -> bool:
        search = self._cat_moves if cat_to_move else self._player_moves
        cat, blocked = self.bits.one(board.cat), self.bits.of(board.blocked)
        return not board.escaped and not _verdict(search, cat, blocked)[0]

    def winning_blocks(self, board: Board) -> Iterator[Cell]:
        cat, blocked = self.bits.one(board.cat), self.bits.of(board.blocked)
        if self.player_wins(board):
            yield from map(self.bits.cell, self.holding(cat, blocked))

    def spend(self, effort: int) -> None:
        """For a search that goes through this solver, and so ends when it does."""
        checkpoint()
        self._effort -= effort
        if self.work <= 0 or self._effort < 0:
            raise OutOfWorkError

    def escape(self, cat: int, blocked: int) -> int:
        """On bits, with the cat to move: the proof of its escape, or 0 if it has none."""
        escapes, proof = _verdict(self._cat_moves, cat, blocked)
        return proof if escapes else 0

    def holding(self, cat: int, blocked: int) -> Iterator[int]:
        """The winning blocks, on bits. Only one that is in the cat's escape can stop it."""
        if proof := self.escape(cat, blocked):
            return (block for block in each(proof) if not self.escape(cat, blocked | block))
        return each(self.bits.every & ~blocked & ~cat)

    def _cat_moves(self, cat: int, blocked: int) -> Verdict:
        near = self.bits.touching[cat]
        steps = near & ~blocked
        if way_out := steps & self.bits.border:
            return True, way_out & -way_out
        # A long search is nearly all reading of proofs, so each that is read costs effort.
        known = self._escapes[cat]
        for proof in (unread := reversed(known)):
            if not proof & blocked:
                self._effort -= len(known) - length_hint(unread)
                return True, proof
        self._effort -= len(known)
        known, free = self._traps[cat], ~blocked
        for proof in (unread := reversed(known)):
            if not proof & free:
                self._effort -= len(known) - length_hint(unread)
                return False, proof
        self._effort -= len(known) + _NEW_POSITION
        self.work -= 1
        checkpoint()
        if self.work < 0 or self._effort < 0:
            raise OutOfWorkError

        passed_over = cat | near
        needed = 0
        for step in self._nearest_border_first(steps, blocked | passed_over):
            escapes, proof = self._player_moves(step, blocked | passed_over)
            if escapes:
                self._escapes[cat].append(proof | step)
                return True, proof | step
            needed |= proof
        proof = needed & ~passed_over | near & blocked
        self._traps[cat].append(proof)
        return False, proof

    def _player_moves(self, cat: int, blocked: int) -> Verdict:
        # First let the cat move for nothing, to learn which blocks could matter at all.
        escapes, proof = self._cat_moves(cat, blocked)
        if not escapes:
            return False, proof
        worth_trying = needed = proof
        for ring in self.bits.by_distance[cat]:
            while nearest := worth_trying & ring:
                block = nearest & -nearest
                escapes, proof = self._cat_moves(cat, blocked | block)
                if not escapes:
                    return False, proof & ~block
                worth_trying &= proof
                needed |= proof
            if not worth_trying:
                break
        return True, needed

    def _nearest_border_first(self, steps: int, blocked: int) -> Iterator[int]:
        """A short escape has a small proof, and a small proof fits more positions."""
        for ring in self.bits.rings(self.bits.border & ~blocked, blocked):
            if not steps:
                return
            self._effort -= RING
            nearest = steps & self.bits.spread(ring)
            steps ^= nearest
            yield from each(nearest)
        yield from each(steps)


def _verdict(search: Callable[[int, int], Verdict], cat: int, blocked: int) -> Verdict:
    try:
        return search(cat, blocked)
    except RecursionError:  # a chase of hundreds of steps
        raise OutOfWorkError from None


def player_wins(board: Board, cat_to_move: bool = False) -> bool:
    """Whether the player traps the cat, with best play on both sides.

    >>> player_wins(Board())
    False
    """
    return Solver(board.size).player_wins(board, cat_to_move)


def winning_blocks(board: Board) -> frozenset[Cell]:
    """Every block that keeps the win. Empty where the game is lost."""
    return frozenset(Solver(board.size).winning_blocks(board))
