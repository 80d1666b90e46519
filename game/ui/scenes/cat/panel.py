"""The cat scene's side panel."""

from functools import partial

from game.cat import CATS
from game.cat.dealing import GRADES, SIZES
from game.text.phrases import Phrase, phrase
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.scroll import Passage, Scroll
from game.ui.toolkit.theme import Color

from .controls import Controls
from .session import Session


def draw_panel(canvas: Canvas, space: Space, controls: Controls, briefing: Scroll) -> None:
    session = controls.session
    if controls.live is None:
        sizes = {size: f"{size} × {size}" for size in SIZES}
        widgets.choice(
            canvas, space.bottom(32, 5), "cat.size", sizes, controls.size, controls.choose_size
        )
        grades = widgets.named(canvas, "cat.grade", GRADES)
        widgets.choice(
            canvas, space.bottom(32, 2), "cat.grade", grades, controls.grade, controls.choose_grade
        )
        widgets.caption(canvas, space.bottom(20, 4), "cat.board_caption")
    cats = widgets.named(canvas, "cat.level", tuple(CATS))
    widgets.choice(
        canvas, space.bottom(32, 2), "cat.level", cats, controls.cat, controls.choose_cat
    )
    widgets.caption(canvas, space.bottom(20, 2), "cat.cat_caption")
    widgets.switch(
        canvas, space.bottom(30, 0), "cat.lines", controls.shows_lines, controls.toggle_lines, "l"
    )
    widgets.switch(
        canvas, space.bottom(30, 4), "cat.coach", controls.is_coached, controls.toggle_coach, "c"
    )

    has_past = session and (session.chase.moves or session.pending_block)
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
    rect = space.bottom(40)
    if session and session.chase.board.escaped:
        widgets.button(canvas, rect, "cat.review", session.review, key="h", primary=True)
    else:
        hint = (
            partial(setattr, session, "wants_hint", True)
            if session and not session.chase.is_over
            else None
        )
        widgets.button(canvas, rect, "cat.hint", hint, icon="bulb", key="h", primary=True)
    _draw_status(canvas, space, controls)
    if controls.live and space.rest.height > 0:
        text = canvas.texts.say(controls.live.file.content.description)
        briefing.show_text(canvas, space.rest, [Passage(text, 14, theme.MUTED)])


def _draw_status(canvas: Canvas, space: Space, controls: Controls) -> None:
    session, texts = controls.session, canvas.texts
    words, color = (
        _verdict(session, controls.is_coached) if session else (phrase("cat.dealing"), theme.MUTED)
    )
    card = widgets.card(canvas, space.top(min(space.rest.height, 196)), 12)
    row = card.top(30, 2)
    canvas.text(
        texts("cat.moves", n=session.chase.moves if session else 0), row.midleft, 24, bold=True
    )
    for is_helped, name in ((True, "cat.best_helped"), (False, "cat.best")):
        if best := controls.best(is_helped):
            at = card.bottom(18, 0).midleft
            canvas.text(texts(name, n=best), at, theme.SMALL, theme.GOLD)
    widgets.note(canvas, card, texts.say(words), 14, color)


def _verdict(session: Session, is_coached: bool) -> tuple[Phrase, Color]:
    chase = session.chase
    if session.is_thinking:
        return phrase("cat.thinking"), theme.MUTED
    if chase.is_over:
        end = "won" if chase.board.trapped else "lost"
        return phrase(f"cat.{end}_text", n=chase.moves), theme.GOOD if end == "won" else theme.BAD
    if session.mistake:
        return phrase("cat.mistake", n=chase.moves + 1), theme.GOLD
    is_now = is_coached or session.wants_hint
    future = session.advice() if is_now else session.opening
    if not future.done():
        return phrase("cat.thinking"), theme.MUTED
    analysis = future.result()
    if analysis is None:
        return phrase("cat.unknown"), theme.MUTED
    if not analysis.winning:
        if not is_now:
            return phrase("cat.unwinnable"), theme.BAD
        return phrase("cat.hopeless" if session.cat == "perfect" else "cat.may_slip"), theme.BAD
    if chase.moves and not is_now:
        return phrase("cat.was_proven"), theme.MUTED
    return phrase("cat.still_won" if is_now else "cat.proven", n=len(analysis.winning)), theme.GOOD
