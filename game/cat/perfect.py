"""The perfect cat: it escapes whenever it can, and otherwise makes the win hardest to find."""

from itertools import islice

from game.pathfinding import Cell

from .board import Board
from .clever import best_steps_first
from .solver import Solver


def perfect(board: Board, solver: Solver | None = None) -> Cell | None:
    """The cat's next cell. Among equally good steps, it takes the clever cat's choice."""
    solver = solver or Solver(board.size)
    steps = best_steps_first(board)
    for step in steps:
        if not solver.player_wins(board.with_cat(step)):
            return step
    best, fewest = None, board.size**2
    for step in steps:
        replies = sum(1 for _ in islice(solver.winning_blocks(board.with_cat(step)), fewest))
        if replies < fewest:
            best, fewest = step, replies
    return best
