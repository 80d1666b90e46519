"""Draws a session: the garden, with the hint, the coach's marks and the cat's lines on it."""

from pygame import Rect

from game.cat.clever import is_enclosed
from game.pathfinding import Cell
from game.ui.art.cat import sign
from game.ui.board.arrow import draw_arrow
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas

from .session import Session


def draw_session(
    canvas: Canvas,
    rect: Rect,
    session: Session,
    hovered: Cell | None = None,
    is_coached: bool = False,
    shows_lines: bool = False,
) -> None:
    garden, board = session.garden, session.shown
    is_busy = session.is_thinking or bool(session.to_play)
    can_block = hovered and session.chase.allows(hovered) and not is_busy
    garden.draw_ground(canvas, rect, board, hovered if can_block else None)
    is_at_rest = not (garden.is_moving or is_busy or session.chase.is_over)
    hint = session.hint() if is_at_rest else None
    shows_lines = shows_lines and is_at_rest and not hint  # whose way out would cross them
    if shows_lines:
        garden.draw_lines(canvas, board, session.cat == "classic")
    if is_at_rest and (is_coached or session.mistake):
        future = session.blocks()
        if blocks := future.result() if future.done() else None:
            garden.draw_verdicts(canvas, blocks)
    if hint:
        draw_arrow(canvas.surface, garden.camera, hint[1].route, theme.BAD)
        garden.put(canvas, sign("hint", garden.size), hint[0])
    if session.mistake:
        garden.put(canvas, sign("stop", round(garden.size * 1.4)), session.mistake)
    garden.draw_pieces(canvas, board, is_enclosed(board), hovered)
    if shows_lines:
        garden.draw_stops(canvas, board)
