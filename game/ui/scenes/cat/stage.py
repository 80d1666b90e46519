"""Draws a sitting: the garden, with the hint, the coach's marks and the cat's lines on it."""

from pygame import Rect

from game.cat.clever import is_enclosed
from game.pathfinding import Cell

from ...art.cat import sign
from ...canvas import Canvas
from .sitting import Sitting


def draw_sitting(
    canvas: Canvas,
    rect: Rect,
    sitting: Sitting,
    hovered: Cell | None,
    is_coached: bool,
    shows_lines: bool,
) -> None:
    garden, board = sitting.garden, sitting.shown
    can_block = hovered and sitting.chase.allows(hovered) and not sitting.is_thinking
    garden.draw_ground(canvas, rect, board, hovered if can_block else None)
    is_at_rest = not (garden.is_moving or sitting.is_thinking or sitting.chase.is_over)
    if shows_lines and is_at_rest:
        garden.draw_lines(canvas, board, sitting.cat == "classic")
    if is_at_rest and (is_coached or sitting.wants_hint or sitting.mistake):
        future = sitting.advice()
        if analysis := future.result() if future.done() else None:
            for cell in analysis.winning if is_coached or sitting.mistake else ():
                garden.put(canvas, sign("wins", garden.size), cell)
            if sitting.wants_hint and analysis.hint:
                garden.put(canvas, sign("hint", garden.size), analysis.hint)
    if sitting.mistake:
        garden.put(canvas, sign("stop", round(garden.size * 1.4)), sitting.mistake)
    garden.draw_pieces(canvas, board, is_enclosed(board), hovered)
    if shows_lines and is_at_rest:
        garden.draw_stops(canvas, board)
