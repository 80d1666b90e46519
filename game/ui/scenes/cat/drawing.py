"""Draws a session: the garden, with the hint, the coach's marks and the cat's lines on it."""

from pygame import Rect

from game.cat.clever import is_enclosed
from game.pathfinding import Cell
from game.ui.art.cat import sign
from game.ui.toolkit.canvas import Canvas

from .session import Session


def draw_session(
    canvas: Canvas,
    rect: Rect,
    session: Session,
    hovered: Cell | None,
    is_coached: bool,
    shows_lines: bool,
) -> None:
    garden, board = session.garden, session.shown
    can_block = hovered and session.chase.allows(hovered) and not session.is_thinking
    garden.draw_ground(canvas, rect, board, hovered if can_block else None)
    is_at_rest = not (garden.is_moving or session.is_thinking or session.chase.is_over)
    if shows_lines and is_at_rest:
        garden.draw_lines(canvas, board, session.cat == "classic")
    if is_at_rest and (is_coached or session.wants_hint or session.mistake):
        future = session.advice()
        if analysis := future.result() if future.done() else None:
            for cell in analysis.winning if is_coached or session.mistake else ():
                garden.put(canvas, sign("wins", garden.size), cell)
            if session.wants_hint and analysis.hint:
                garden.put(canvas, sign("hint", garden.size), analysis.hint)
    if session.mistake:
        garden.put(canvas, sign("stop", round(garden.size * 1.4)), session.mistake)
    garden.draw_pieces(canvas, board, is_enclosed(board), hovered)
    if shows_lines and is_at_rest:
        garden.draw_stops(canvas, board)
