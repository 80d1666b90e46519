"""The classic cat, which sees only along six straight lines.

A line is *clear* if it reaches the border with no block on it. The cat takes the shortest clear
line; with none clear, the line with the longest run of free cells. Ties go to the earlier of NW,
NE, W, E, SW, SE. Here NW is blocked, so the cat goes NE::

    . . . o .
     . # o . .
    . . C . .
     . . . . .
    . . . . .
"""

from dataclasses import dataclass

from game.pathfinding import Cell
from game.pathfinding.geometry import step

from .board import Board
from .work_budget import OutOfWorkError

_FARTHEST = 1_000_000  # cells along one line


@dataclass(frozen=True)
class SightLine:
    run: tuple[Cell, ...]  # the free cells, outward from the cat
    stopped_by: Cell | None  # None if the line is clear


def sight_lines(board: Board) -> list[SightLine]:
    return [] if board.escaped else [_look(board, direction) for direction in range(6)]


def chosen_line(board: Board) -> SightLine | None:
    """The line that the cat will take. Of equals, ``min`` and ``max`` both keep the first."""
    open_lines = [line for line in sight_lines(board) if line.run]
    if clear := [line for line in open_lines if line.stopped_by is None]:
        return min(clear, key=lambda line: len(line.run))
    return max(open_lines, key=lambda line: len(line.run), default=None)


def classic(board: Board) -> Cell | None:
    line = chosen_line(board)
    return line.run[0] if line else None


def _look(board: Board, direction: int) -> SightLine:
    run: list[Cell] = []
    cell = board.cat
    while not board.is_border(cell):
        cell = step("hex", cell, direction)
        if cell in board.blocked:
            return SightLine(tuple(run), cell)
        run.append(cell)
        if len(run) > _FARTHEST:
            raise OutOfWorkError("the board is too big to see across")
    return SightLine(tuple(run), None)
