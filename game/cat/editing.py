"""Changes to a starting board. Each leaves a game that can be played, or else gives None."""

from game.pathfinding import Cell

from .board import Board


def toggled(board: Board, cell: Cell) -> Board | None:
    if cell == board.cat:
        return None
    return _playable(Board(board.size, board.blocked ^ {cell}, board.cat))


def with_cat_on(board: Board, cell: Cell) -> Board | None:
    return _playable(Board(board.size, board.blocked - {cell}, cell))


def resized(board: Board, size: int) -> Board | None:
    """The board grown or cut at the right and the bottom, so that its rows keep their stagger."""
    cat = min(board.cat[0], size - 2), min(board.cat[1], size - 2)
    return _playable(Board(size, {c for c in board.blocked if max(c) < size} - {cat}, cat))


def _playable(board: Board) -> Board | None:
    return None if board.escaped or board.trapped else board
