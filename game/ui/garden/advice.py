"""Asks about a cat's board in the background, and never for longer than a player would wait."""

from collections.abc import Callable, Collection
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

from game.cat import CATS, Board
from game.cat.cats import Cat
from game.cat.par_search import Par, find_par
from game.cat.perfect import perfect
from game.cat.solver import Solver
from game.cat.verdict import Blocks
from game.cat.work_budget import OutOfWorkError
from game.text.phrases import Phrase, phrase
from game.ui.system.background import in_background

T = TypeVar("T")
Question = Callable[[Board, Cat, Solver], T]
WORK = 60_000  # positions: some seconds. Only 11x11 boards come near it.
_PATIENCE = 6  # times the usual work, to prove a par that is already on the screen


class Outlook(NamedTuple):
    par: Par | None  # None: this cat cannot be beaten
    safe_blocks: int  # that win against any cat


def outlook(board: Board, cat: Cat, solver: Solver) -> Outlook:
    safe_blocks = sum(1 for _ in solver.winning_blocks(board))
    return Outlook(find_par(board, cat, solver), safe_blocks)


def patient_par(board: Board, cat: Cat, solver: Solver) -> Par | None:
    return find_par(board, cat, solver, _PATIENCE)


def about_marks(blocks: Blocks) -> Phrase:
    if not (blocks.losing or blocks.unknown):
        return phrase("cat.all_win")
    if blocks.are_mostly_winning:
        marks = phrase("cat.crosses" if blocks.losing else "cat.no_crosses")
    else:
        marks = phrase("cat.ticks")
    return phrase("cat.some_unknown", marks=marks) if blocks.unknown else marks


def ask(size: int, work: Callable[[Solver], T]) -> Future[T | None]:
    """Start ``work`` in the background. Its answer is None if the solver's work runs out."""

    def answer() -> T | None:
        try:
            return work(Solver(size, WORK))
        except OutOfWorkError:
            return None

    return in_background(answer)


class Advice:
    """Answers each question once for a board and a cat."""

    def __init__(self) -> None:
        self._asked: dict[tuple[Question[Any], Board, str], Future[Any]] = {}
        self._unseen: list[Future[Any]] = []

    def about(self, question: Question[T], board: Board, cat: str) -> Future[T | None]:
        key = question, board, cat
        if key not in self._asked:
            self._asked[key] = ask(board.size, lambda solver: question(board, CATS[cat], solver))
            self._unseen.append(self._asked[key])
        return self._asked[key]

    def answer(self, question: Question[T], board: Board, cat: str) -> T | None:
        """The answer to a question; None while it is being worked out, or if the work ran out."""
        future = self.about(question, board, cat)
        return future.result() if future.done() else None

    def par(self, board: Board, cat: str) -> Par | None:
        """The board's par, if known. An unproven one may still fall, as the search goes on."""
        found = self.answer(outlook, board, cat)
        if found and found.par and not found.par.is_fewest:
            return self.answer(patient_par, board, cat) or found.par
        return found.par if found else None

    def verdict(self, board: Board, cat: str) -> tuple[Phrase, bool | None]:
        """The verdict on a board in words, and whether it can be won: None if that is unknown."""
        if not self.about(outlook, board, cat).done():
            return phrase("cat.thinking"), None
        if not (found := self.answer(outlook, board, cat)):
            return phrase("cat.unknown"), None
        name = phrase(f"cat.the_{cat}")
        if not found.par:
            return phrase("cat.unwinnable", cat=name), False
        if CATS[cat] is perfect:
            key = "cat.beats_perfect" if found.safe_blocks > 1 else "cat.one_way"
            return phrase(key, n=found.safe_blocks), True
        return phrase("cat.beats_any" if found.safe_blocks else "cat.beats_this", cat=name), True

    def update(self) -> bool:
        """Return True until every answer has come."""
        was_waiting = bool(self._unseen)
        self._unseen = [future for future in self._unseen if not future.done()]
        return was_waiting

    def keep_only(self, boards: Collection[Board], cat: str = "") -> None:
        """Forget the other boards and cats, and stop any work on them."""
        for key in [key for key in self._asked if key[1] not in boards or key[2] != cat]:
            self._asked.pop(key).cancel()
