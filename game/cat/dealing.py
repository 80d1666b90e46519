"""Starting boards, each proven winnable and graded by how many first blocks win."""

from dataclasses import dataclass
from datetime import date
from itertools import islice
from random import Random
from typing import Literal, get_args

from .board import Board
from .solver import Solver
from .work_budget import OutOfWorkError

Grade = Literal["easy", "normal", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)
SIZES = (7, 9, 11)

_MOST_WINNING: dict[Grade, int] = {"hard": 3, "normal": 12}
_BLOCKS = {7: range(9, 15), 9: range(7, 13), 11: range(5, 10)}
_WORK = 6_000  # blocks that take more to grade are passed over


@dataclass(frozen=True)
class Deal:
    size: int = 9
    grade: Grade = "easy"
    seed: int = 0


def grade_of(winning_first_blocks: int) -> Grade:
    return next((g for g, most in _MOST_WINNING.items() if winning_first_blocks <= most), "easy")


def any_seed() -> int:
    return Random().randrange(10**9)


def of_the_day(day: date) -> Deal:
    return Deal(9, "normal", int(day.strftime("%Y%m%d")))


def deal(wanted: Deal) -> Board:
    """The same board for the same deal, on every machine."""
    size = wanted.size
    if size not in SIZES or wanted.grade not in GRADES:
        raise ValueError(f"boards are dealt in the sizes {SIZES} and the grades {GRADES}")
    dice = Random(f"{size} {wanted.grade} {wanted.seed}")
    empty = Board(size)
    free = [cell for cell in empty.cells if empty.is_free(cell)]
    while True:
        # Of all Random's methods, only random() promises the same numbers in every Python.
        shuffled = sorted(free, key=lambda _: dice.random())
        solver = Solver(size, _WORK)
        # Each block added makes the board easier, so one shuffle may pass through every grade.
        for count in _BLOCKS[size]:
            board = Board(size, frozenset(shuffled[:count]), empty.cat)
            try:
                winning = len(
                    list(islice(solver.winning_blocks(board), _MOST_WINNING["normal"] + 1))
                )
            except OutOfWorkError:
                break
            if winning and grade_of(winning) == wanted.grade and not board.trapped:
                return board
            if winning > _MOST_WINNING.get(wanted.grade, winning):
                break
