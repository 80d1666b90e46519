"""The buttons beside the cat's board."""

from functools import partial

from pygame import Rect

from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns

from .controls import Controls

_HEIGHT = 172


def draw_buttons(canvas: Canvas, column: Space, controls: Controls) -> None:
    """Draw the buttons on a card, and take its room from the bottom of ``column``."""
    rect, session = column.bottom(_HEIGHT), controls.session
    canvas.fill(rect, theme.PANEL, 10)
    card = Space(rect, 10)
    _draw_help(canvas, card.top(42, 6), controls)
    undo = retry = None
    if session and (session.chase.moves or session.pending_block) and not controls.demo:
        undo, retry = session.undo, controls.retry
    left, right = columns(card.top(36), 2, 6)
    widgets.button(canvas, left, "common.undo", undo, key="ctrl+z")
    widgets.button(canvas, right, "cat.retry", retry, key="r")
    if session and session.chase.is_over:
        widgets.button(canvas, card.bottom(42), *controls.next_step, key="n")
    else:
        coach, lines = card.top(30, 0), card.top(30, 0)
        widgets.switch(canvas, coach, "cat.coach", controls.is_coached, controls.toggle_coach, "c")
        widgets.switch(canvas, lines, "cat.lines", controls.shows_lines, controls.toggle_lines, "l")


def _draw_help(canvas: Canvas, row: Rect, controls: Controls) -> None:
    """Draw the one button that is of most help as the game stands."""
    session = controls.session
    if controls.demo:
        widgets.button(canvas, row, "cat.stop", controls.stop_watching, primary=True)
    elif session and session.chase.board.escaped:
        widgets.button(canvas, row, "cat.review", session.review, key="h", primary=True)
    elif session and session.chase.board.trapped:
        watch = controls.watch_par if session.par else None
        widgets.button(canvas, row, "cat.watch", watch, icon="play", key="w")
    elif session and session.is_sealed:
        line = None if session.to_play or session.is_thinking else session.line()
        finish = partial(session.play_out, line.blocks) if line else None
        widgets.button(canvas, row, "cat.finish", finish, icon="fast", key="h", primary=True)
    else:
        hint = session.ask_for_hint if session else None
        widgets.button(canvas, row, "cat.hint", hint, icon="bulb", key="h", primary=True)
