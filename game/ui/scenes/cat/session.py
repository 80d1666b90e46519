"""One board being played: the chase, the help taken, and the thinking that is under way."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any

from game.cat import CATS, Board
from game.cat.chase import Chase
from game.cat.dealing import Grade, grade_of
from game.pathfinding import Cell
from game.text.phrases import Phrase, phrase
from game.ui.board.garden import Garden

from . import coach
from .coach import Analysis, Coach, Reply, Review


class Session:
    def __init__(self, board: Board, cat: str, tell: Callable[[Phrase], object]) -> None:
        self.chase = Chase((board,))
        self.cat = cat
        self.garden = Garden()
        self.is_helped = False  # by a hint, the coach or going back
        self.wants_hint = False
        self.mistake: Cell | None = None  # shown after a review, until the next block
        self.pending_block: Cell | None = None  # the cat is still thinking about it
        self._tell = tell
        self._coach = Coach()
        self._waiting: tuple[Future[Any], Callable[[Any], None]] | None = None
        self._unseen: list[Future[Any]] = [self._coach.about(board)]

    @property
    def shown(self) -> Board:
        board = self.chase.board
        return board.with_block(self.pending_block) if self.pending_block else board

    @property
    def is_thinking(self) -> bool:
        return self._waiting is not None

    @property
    def opening(self) -> Future[Analysis | None]:
        return self._coach.about(self.chase.boards[0])

    @property
    def grade(self) -> Grade | None:
        """None for a board that is not known to be winnable."""
        analysis = self.opening.result() if self.opening.done() else None
        return grade_of(len(analysis.winning)) if analysis and analysis.winning else None

    def advice(self) -> Future[Analysis | None]:
        """About the present position. Asking counts as taking help."""
        self.is_helped = True
        future = self._coach.about(self.chase.board)
        if not future.done() and future not in self._unseen:
            self._unseen.append(future)
        return future

    def block(self, cell: Cell) -> bool:
        """False if the click counts for nothing."""
        if self.is_thinking or not self.chase.allows(cell):
            return False
        self.pending_block, self.wants_hint, self.mistake = cell, False, None
        board = self.shown
        if self.cat == "perfect":
            self._waiting = (
                coach.ask(board.size, partial(coach.perfect_reply, board))[0],
                self._move,
            )
        else:
            self._move(Reply(CATS[self.cat](board)))
        return True

    def back_to(self, moves: int) -> None:
        self.chase = self.chase.back_to(moves)
        self.is_helped, self.wants_hint = True, False
        self._waiting = self.pending_block = self.mistake = None
        self.garden.settle()

    def undo(self) -> None:
        self.back_to(self.chase.moves - (self.pending_block is None))

    def review(self) -> None:
        boards = self.chase.boards
        self._waiting = coach.ask(boards[0].size, partial(coach.review, boards))[0], self._rewind

    def close(self) -> None:
        self._coach.keep_only([])

    def update(self, seconds: float) -> bool:
        changed = bool(self._unseen or self._waiting)
        self._unseen = [future for future in self._unseen if not future.done()]
        if self._waiting and self._waiting[0].done():
            (future, use), self._waiting = self._waiting, None
            use(future.result())
        return self.garden.update(seconds) or changed

    def _move(self, answer: Reply | None) -> None:
        assert self.pending_block is not None
        if answer is None:
            self._tell(phrase("cat.guessed"))
        before = self.chase.board
        cat = (lambda _: answer.step) if answer else CATS["clever"]
        self.chase, self.pending_block = self.chase.after_block(self.pending_block, cat), None
        self.garden.animate(before, self.chase.board)
        self._coach.keep_only([self.chase.boards[0], self.chase.board])

    def _rewind(self, answer: Review | None) -> None:
        if answer is None or answer.moves is None:
            self._tell(phrase("cat.never_won" if answer else "cat.unknown"))
            return
        won, lost = self.chase.boards[answer.moves : answer.moves + 2]
        self.back_to(answer.moves)
        [self.mistake] = lost.blocked - won.blocked
