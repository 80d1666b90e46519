"""Asks the solver in the background, and never for longer than a player would wait."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import TypeVar

from game.cat import Board
from game.cat.effort import OutOfWorkError
from game.cat.hints import briskest
from game.cat.perfect import perfect
from game.cat.solver import Solver
from game.pathfinding import Cell
from game.ui.system.background import in_background

T = TypeVar("T")
WORK = 60_000  # positions: some seconds. Only 11x11 boards come near it.


@dataclass(frozen=True)
class Analysis:
    winning: frozenset[Cell]
    hint: Cell | None


@dataclass(frozen=True)
class Reply:
    step: Cell | None


@dataclass(frozen=True)
class Review:
    """``moves`` led to the last position that was still won; None if none ever was."""

    moves: int | None


def analyse(board: Board, solver: Solver) -> Analysis:
    winning = frozenset(solver.winning_blocks(board))
    return Analysis(winning, briskest(board, winning))


def perfect_reply(board: Board, solver: Solver) -> Reply:
    return Reply(perfect(board, solver))


def review(boards: Sequence[Board], solver: Solver) -> Review:
    """From the end, since a weaker cat may have handed back a win that was thrown away before."""
    won = (moves for moves in reversed(range(len(boards))) if solver.player_wins(boards[moves]))
    return Review(next(won, None))


def ask(size: int, question: Callable[[Solver], T]) -> tuple[Future[T | None], Solver]:
    """The answer is None, for unknown, if the work runs out or is set to 0."""
    solver = Solver(size, WORK)

    def work() -> T | None:
        try:
            return question(solver)
        except OutOfWorkError:
            return None

    return in_background(work), solver


class Coach:
    """Analyses the positions of one game, each once."""

    def __init__(self) -> None:
        self._asked: dict[Board, tuple[Future[Analysis | None], Solver]] = {}

    def about(self, board: Board) -> Future[Analysis | None]:
        if board not in self._asked:
            self._asked[board] = ask(board.size, lambda solver: analyse(board, solver))
        return self._asked[board][0]

    def keep_only(self, boards: Sequence[Board]) -> None:
        """Forget the other positions, and stop any work on them."""
        for board in self._asked.keys() - boards:
            self._asked.pop(board)[1].work = 0
