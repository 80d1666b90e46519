"""What a game in progress asks in the background."""

from collections.abc import Sequence
from typing import NamedTuple

from game.cat import Board
from game.cat.cats import Cat
from game.cat.hints import Reason, reason_for
from game.cat.perfect import perfect
from game.cat.solver import Solver
from game.cat.verdict import can_beat
from game.pathfinding import Cell


class Reply(NamedTuple):
    step: Cell | None


class Review(NamedTuple):
    """``moves`` led to the last position that was still won; None if none ever was."""

    moves: int | None


def perfect_reply(board: Board, solver: Solver) -> Reply:
    return Reply(perfect(board, solver))


def review(boards: Sequence[Board], cat: Cat, solver: Solver) -> Review:
    """From the end: the game may have begun against another cat, and been lost against that."""
    won = (n for n in reversed(range(len(boards))) if can_beat(boards[n], cat, solver))
    return Review(next(won, None))


def reason(block: Cell, board: Board, cat: Cat, solver: Solver) -> Reason:
    return reason_for(board, block, cat)
