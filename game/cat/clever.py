"""The clever cat, which finds its way round the blocks but does not think of the player's reply.

Count steps inward from the border, and with them the number of shortest routes out. The cat takes
the step nearest to the border; among equals, the one with most routes, which is hardest to cut.
"""

from collections import Counter

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent

from .bits import bits_for
from .board import Board


def clever(board: Board) -> Cell | None:
    return next(iter(best_steps_first(board)), None)


def best_steps_first(board: Board) -> list[Cell]:
    """The cat's steps, nearest to the border first; or if it is enclosed, most room first."""
    bits = bits_for(board.size)  # first, as it refuses a board that is too big
    ways = ways_out(board)
    if board.cat in ways:
        return sorted(board.steps(), key=lambda step: (ways[step][0], -ways[step][1]))
    blocked = bits.of(board.blocked)
    return sorted(board.steps(), key=lambda step: -bits.room(bits.one(step), blocked))


def ways_out(board: Board) -> dict[Cell, tuple[int, int]]:
    """For each cell with a way out: the steps to the border, and how many routes are that short."""
    ring = Counter(
        cell for cell in board.cells if board.is_border(cell) and cell not in board.blocked
    )
    ways: dict[Cell, tuple[int, int]] = {}
    steps = 0
    while ring:
        ways |= {cell: (steps, routes) for cell, routes in ring.items()}
        inner: Counter[Cell] = Counter()
        for cell, routes in ring.items():
            for near in adjacent("hex", cell):
                if near in board and near not in board.blocked and near not in ways:
                    inner[near] += routes
        ring, steps = inner, steps + 1
    return ways


def is_enclosed(board: Board) -> bool:
    bits = bits_for(board.size)
    return bits.is_sealed(bits.one(board.cat), bits.of(board.blocked))
