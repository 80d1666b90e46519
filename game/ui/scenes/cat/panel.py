"""The cat scene's side panel."""

from functools import partial

from pygame import Rect

from game.cat import CATS
from game.cat.dealing import GRADES, SIZES
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.scroll import Passage, Scroll

from .controls import Controls
from .status import draw_status


def draw_panel(
    canvas: Canvas, space: Space, controls: Controls, briefing: Scroll, streak: int
) -> None:
    session = controls.session
    if controls.live is None:
        sizes = {size: f"{size} × {size}" for size in SIZES}
        widgets.choice(
            canvas, space.bottom(32, 5), "cat.size", sizes, controls.size, controls.choose_size
        )
        widgets.choice(
            canvas, space.bottom(32, 2), "cat.grade", GRADES, controls.grade, controls.choose_grade
        )
        widgets.caption(canvas, space.bottom(20, 4), "cat.board_caption")
    widgets.choice(
        canvas, space.bottom(32, 2), "cat.level", tuple(CATS), controls.cat, controls.choose_cat
    )
    widgets.caption(canvas, space.bottom(20, 2), "cat.cat_caption")
    widgets.switch(
        canvas, space.bottom(30, 0), "cat.lines", controls.shows_lines, controls.toggle_lines, "l"
    )
    widgets.switch(
        canvas, space.bottom(30, 4), "cat.coach", controls.is_coached, controls.toggle_coach, "c"
    )

    has_past = session and (session.chase.moves or session.pending_block) and not controls.demo
    undo, retry, new = columns(space.bottom(36, 6), 3, 5)
    widgets.button(
        canvas,
        undo,
        "common.undo",
        session.undo if session and has_past else None,
        key="ctrl+z",
        size=14,
    )
    widgets.button(
        canvas, retry, "cat.retry", controls.retry if has_past else None, key="r", size=14
    )
    widgets.button(canvas, new, "cat.new_short", controls.next_board, key="n", size=14)
    _draw_help(canvas, space.bottom(40), controls)
    draw_status(canvas, space, controls, streak)
    if controls.live and space.rest.height > 0:
        text = canvas.texts.say(controls.live.file.content.description)
        briefing.show_text(canvas, space.rest, [Passage(text, 14, theme.MUTED)])


def _draw_help(canvas: Canvas, row: Rect, controls: Controls) -> None:
    session = controls.session
    if controls.demo:
        widgets.button(canvas, row, "cat.stop", controls.stop_watching, primary=True)
    elif session and session.chase.board.escaped:
        widgets.button(canvas, row, "cat.review", session.review, key="h", primary=True)
    elif session and session.is_sealed:
        line = None if session.to_play or session.is_thinking else session.line()
        finish = partial(session.play_out, line.blocks) if line else None
        widgets.button(canvas, row, "cat.finish", finish, icon="fast", key="h", primary=True)
    else:
        left, right = columns(row, 2, 5)
        hint = session.ask_for_hint if session and not session.chase.is_over else None
        widgets.button(canvas, left, "cat.hint", hint, icon="bulb", key="h", primary=True)
        watch = controls.watch_par if session and session.par else None
        widgets.button(canvas, right, "cat.watch", watch, key="w")
