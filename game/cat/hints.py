"""Which of the winning blocks to suggest.

Any of them wins, but most only mark time. The block that leaves the cat least room after its
best reply ends the game in a fraction of the moves.
"""

from collections.abc import Iterable

from game.pathfinding import Cell

from .bits import bits_for, each
from .board import Board
from .effort import RING, OutOfWorkError, budget_for
from .solver import winning_blocks


def hint(board: Board) -> Cell | None:
    """A block that keeps the win and ends the game soon, or ``None`` where the game is lost."""
    return briskest(board, winning_blocks(board))


def briskest(board: Board, blocks: Iterable[Cell]) -> Cell | None:
    bits = bits_for(board.size)
    near, before = bits.touching[bits.one(board.cat)], bits.of(board.blocked)
    blocks = sorted(blocks)
    rings = sum(1 for _ in bits.rings(bits.one(board.cat), before))
    if len(blocks) * len(board.steps()) * rings * RING > budget_for(board.size):
        raise OutOfWorkError

    def room_left(block: Cell) -> float:
        blocked = before | bits.one(block)
        return max((bits.room(step, blocked) for step in each(near & ~blocked)), default=0)

    return min(blocks, key=room_left, default=None)
