"""One board being played: the chase, the help taken, and the thinking that is under way."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple

from game.cat import CATS, Board
from game.cat.cats import Cat
from game.cat.chase import Chase
from game.cat.clever import is_enclosed
from game.cat.dealing import Grade, grade_of
from game.cat.hints import Reason, reason_for
from game.cat.par_search import Par
from game.cat.perfect import perfect
from game.cat.solver import Solver
from game.cat.verdict import Blocks, can_beat, judge_blocks
from game.pathfinding import Cell
from game.text.phrases import Phrase, phrase
from game.ui.garden.advice import Advice, Question, ask, outlook
from game.ui.garden.view import Garden

_BETWEEN_BLOCKS = 0.8  # seconds, where the game plays itself


class Reply(NamedTuple):
    step: Cell | None


class Review(NamedTuple):
    """``moves`` led to the last position that was still won; None if none ever was."""

    moves: int | None


class Session:
    def __init__(self, chase: Chase, cat: str, tell: Callable[[Phrase], object]) -> None:
        self.chase, self.cat = chase, cat
        self.garden, self.advice = Garden(), Advice()
        self.is_helped = False  # by a hint, the coach, watching par or going back
        self.wants_hint = False
        self.mistake: Cell | None = None  # shown after a review, until the next block
        self.pending_block: Cell | None = None  # the cat is still thinking about it
        self.to_play: list[Cell] = []  # by itself
        self._tell, self._rested = tell, 0.0
        self._waiting: tuple[Future[Any], Callable[[Any], None]] | None = None
        self._followed: Par | None = None  # the rest of a line that the player has kept to
        self._why: tuple[Cell, Question[Reason]] | None = None

    @property
    def start(self) -> Board:
        return self.chase.boards[0]

    @property
    def shown(self) -> Board:
        board = self.chase.board
        return board.with_block(self.pending_block) if self.pending_block else board

    @property
    def is_thinking(self) -> bool:
        return self._waiting is not None

    @property
    def is_sealed(self) -> bool:
        return not self.chase.is_over and is_enclosed(self.chase.board)

    @property
    def par(self) -> Par | None:
        return self.advice.par(self.start, self.cat)

    @property
    def grade(self) -> Grade | None:
        """The board's grade; None if it is not known to be winnable against any cat."""
        found = self.advice.answer(outlook, self.start, self.cat)
        return grade_of(found.safe_blocks) if found and found.safe_blocks else None

    def line(self) -> Par | None:
        """The shortest win found from here; None if there is none, or while it is looked for."""
        if not self.chase.moves:
            return self.par
        if self._followed and (self._followed.is_fewest or not self.is_sealed):
            return self._followed
        found = self.advice.answer(outlook, self.chase.board, self.cat)
        lines = filter(None, (found and found.par, self._followed))
        return min(lines, key=lambda line: len(line.blocks), default=None)

    def hint(self) -> tuple[Cell, Reason] | None:
        if not (self.wants_hint and (line := self.line()) and line.blocks):
            return None
        block = line.blocks[0]
        if not (self._why and self._why[0] == block):
            self._why = block, partial(_reason_for, block)
        reason = self.advice.answer(self._why[1], self.chase.board, self.cat)
        return (block, reason) if reason else None

    def ask_for_hint(self) -> None:
        self.wants_hint = self.is_helped = True

    def blocks(self) -> Future[Blocks | None]:
        """Ask which blocks win from here. Asking counts as taking help."""
        self.is_helped = True
        return self.advice.about(judge_blocks, self.chase.board, self.cat)

    def block(self, cell: Cell) -> bool:
        """Block a cell, and have the cat reply. Return False if the click counts for nothing."""
        if self.is_thinking or not self.chase.allows(cell):
            return False
        is_in_view = self.wants_hint or (self.is_sealed and not self.to_play)
        line = self.line() if is_in_view else self._followed
        is_kept_to = line and line.blocks[:1] == (cell,)
        self._followed = line._replace(blocks=line.blocks[1:]) if line and is_kept_to else None
        self.pending_block, self.wants_hint, self.mistake = cell, False, None
        board = self.shown
        if self.cat == "perfect":
            self._waiting = ask(board.size, partial(_perfect_reply, board)), self._move
        else:
            self._move(Reply(CATS[self.cat](board)))
        return True

    def play_out(self, blocks: Sequence[Cell]) -> None:
        self.to_play, self._rested = list(blocks), 0

    def change_cat(self, cat: str) -> None:
        """A game under way goes on with the new cat, and then counts as helped."""
        self.cat, self._followed, self.to_play = cat, None, []
        self.is_helped |= self.chase.moves > 0 or self.is_thinking
        self.advice.keep_only([], cat)

    def back_to(self, moves: int) -> None:
        self.chase, self.to_play = self.chase.back_to(moves), []
        self.is_helped, self.wants_hint = True, False
        self._waiting = self._followed = self.pending_block = self.mistake = None
        self.garden.settle()

    def undo(self) -> None:
        self.back_to(self.chase.moves - (self.pending_block is None))

    def review(self) -> None:
        work = partial(_review, self.chase.boards, CATS[self.cat])
        self._waiting = ask(self.start.size, work), self._rewind

    def close(self) -> None:
        self.advice.keep_only([])

    def update(self, seconds: float, animated: float) -> bool:
        changed = self.advice.update() | bool(self._waiting or self.to_play)
        if self._waiting and self._waiting[0].done():
            (future, use), self._waiting = self._waiting, None
            use(future.result())
        if self.to_play and not (self.is_thinking or self.garden.is_moving):
            self._rested += seconds
            if self._rested >= _BETWEEN_BLOCKS:
                self._rested = 0
                self.block(self.to_play[0])
                del self.to_play[:1]
        return self.garden.update(animated) or changed

    def _move(self, answer: Reply | None) -> None:
        assert self.pending_block is not None
        if answer is None:
            self._followed, self.to_play = None, []
            self._tell(phrase("cat.guessed"))
        before = self.chase.board
        cat = (lambda _: answer.step) if answer else CATS["clever"]
        self.chase, self.pending_block = self.chase.after_block(self.pending_block, cat), None
        self.garden.animate(before, self.chase.board)
        self.advice.keep_only([self.start, self.chase.board], self.cat)

    def _rewind(self, answer: Review | None) -> None:
        if answer is None or answer.moves is None:
            self._tell(phrase("cat.never_won" if answer else "cat.unknown"))
            return
        won, lost = self.chase.boards[answer.moves : answer.moves + 2]
        self.back_to(answer.moves)
        [self.mistake] = lost.blocked - won.blocked


def _perfect_reply(board: Board, solver: Solver) -> Reply:
    return Reply(perfect(board, solver))


def _review(boards: Sequence[Board], cat: Cat, solver: Solver) -> Review:
    """Find the last position that was won. It looks from the end, as the cat may have changed."""
    won = (n for n in reversed(range(len(boards))) if can_beat(boards[n], cat, solver))
    return Review(next(won, None))


def _reason_for(block: Cell, board: Board, cat: Cat, solver: Solver) -> Reason:
    return reason_for(board, block, cat)
