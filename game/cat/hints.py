"""Which block to suggest, and why.

Most winning blocks only mark time, so the hint is the first block of par.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.pathfinding import Cell, Grid, find_path

from .bits import bits_for, each
from .board import Board
from .cats import Cat, cat_named
from .classic import classic, sight_lines
from .par_search import find_par
from .solver import Solver, winning_blocks
from .verdict import can_beat
from .work_budget import RING, OutOfWorkError, budget_for


class Reason(NamedTuple):
    """What a block closes: the ``run`` that the cat is about to make, another ``way``, or none."""

    kind: Literal["traps", "run", "way", "room"]
    route: tuple[Cell, ...] = ()  # from the cat, through the block, to the border


def hint(board: Board, cat: str = "perfect") -> Cell | None:
    """A block that keeps the win against that cat and ends the game soon; None if it is lost."""
    solver, chosen = Solver(board.size), cat_named(cat)
    if not can_beat(board, chosen, solver):
        return None
    try:
        found = find_par(board, chosen, solver)
    except OutOfWorkError:
        if not (blocks := winning_blocks(board)):
            raise
        return tightest_block(board, blocks)
    return (
        found.blocks[0] if found and found.blocks else tightest_block(board, winning_blocks(board))
    )


def tightest_block(board: Board, blocks: Iterable[Cell]) -> Cell | None:
    """The block that leaves the cat least room after its best reply: a hint with no search."""
    bits = bits_for(board.size)
    near, before = bits.touching[bits.one(board.cat)], bits.of(board.blocked)
    blocks = sorted(blocks)
    rings = sum(1 for _ in bits.rings(bits.one(board.cat), before))
    if len(blocks) * len(board.steps()) * rings * RING > budget_for(board.size):
        raise OutOfWorkError

    def room_left(block: Cell) -> float:
        blocked = before | bits.one(block)
        return max((bits.room(step, blocked) for step in each(near & ~blocked)), default=0)

    return min(blocks, key=room_left, default=None)


def reason_for(board: Board, block: Cell, cat: Cat) -> Reason:
    if board.with_block(block).trapped:
        return Reason("traps")
    if block in (run := _run(board, cat)):
        return Reason("run", run)
    for line in sight_lines(board) if cat is classic else ():
        if line.stopped_by is None and block in line.run:
            return Reason("way", (board.cat, *line.run))
    route = _way_closed(board, block)
    return Reason("way", route) if route else Reason("room")


def _way_closed(board: Board, block: Cell) -> tuple[Cell, ...]:
    """The shortest way to an exit that the block puts farther off, or out of reach."""
    grid = Grid([[1] * board.size] * board.size, shape="hex")
    exits = [cell for cell in board.cells if board.is_border(cell) and board.is_free(cell)]

    def way(to: Cell, blocked: frozenset[Cell]) -> tuple[Cell, ...]:
        path = find_path(grid, board.cat, to, blocked=blocked | set(exits) - {to})
        return tuple(path.cells) if path else ()

    for route in sorted((way(to, board.blocked) for to in exits), key=len):
        if block in route:
            other = () if block == route[-1] else way(route[-1], board.blocked | {block})
            if not other or len(other) > len(route):
                return route
    return ()


def _run(board: Board, cat: Cat) -> tuple[Cell, ...]:
    """The cat's way out if nothing more were blocked; empty if it would only wander."""
    route = [board.cat]
    while not board.escaped:
        if (step := cat(board)) is None or step in route:
            return ()
        board = board.with_cat(step)
        route.append(step)
    return tuple(route)
