"""One game of Circle the Cat, with all its earlier positions."""

from dataclasses import dataclass
from typing import Self

from game.pathfinding import Cell

from .board import Board
from .cats import Cat


@dataclass(frozen=True)
class Chase:
    """``boards[n]`` is the position after ``n`` blocks and the cat's replies."""

    boards: tuple[Board, ...]

    @property
    def board(self) -> Board:
        return self.boards[-1]

    @property
    def moves(self) -> int:
        return len(self.boards) - 1

    @property
    def is_over(self) -> bool:
        return self.board.escaped or self.board.trapped

    def allows(self, cell: Cell) -> bool:
        return not self.is_over and self.board.is_free(cell)

    def after_block(self, cell: Cell, cat: Cat) -> Self:
        """The game after the block and the cat's reply. One that is not allowed costs no turn."""
        if not self.allows(cell):
            return self
        board = self.board.with_block(cell)
        step = cat(board)
        return type(self)((*self.boards, board.with_cat(step) if step else board))

    def back_to(self, moves: int) -> Self:
        return type(self)(self.boards[: max(moves, 0) + 1])
