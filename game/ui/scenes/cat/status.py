"""The card at the top of the panel: the moves, par, and how the game stands."""

from game.cat.par_search import stars
from game.text.phrases import Phrase, phrase
from game.ui.art.awards import row_of_stars
from game.ui.garden.advice import about_marks, outlook
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space
from game.ui.toolkit.theme import BAD, GOLD, GOOD, MUTED, SMALL, Color

from .controls import Controls
from .ending import result
from .session import Session

Words = tuple[Phrase, Color]
_THINKING: Words = phrase("cat.thinking"), MUTED


def draw_status(canvas: Canvas, space: Space, controls: Controls, streak: int) -> None:
    session, texts = controls.session, canvas.texts
    card = widgets.card(canvas, space.top(min(space.rest.height, 216)), 10)
    if controls.day:
        row = card.top(18, 0)
        canvas.text(controls.day.isoformat(), row.midleft, SMALL, GOLD, bold=True)
        canvas.text(texts("cat.streak", n=streak), row.midright, SMALL, GOLD, align=1)
    shown = controls.demo or session
    moves, row = shown.chase.moves if shown else 0, card.top(30, 0)
    canvas.text(texts("cat.moves", n=moves), row.midleft, 22, bold=True)
    line = card.top(20, 4)
    if session and shown and (par := session.par):
        # The most that can still be earned.
        earned = stars(moves + (not shown.chase.is_over), len(par.blocks))
        earned *= not shown.chase.board.escaped
        canvas.place(row_of_stars(canvas.px(22), earned), (row.right - 33, row.centery))
        end = canvas.text(texts("cat.par", n=len(par.blocks)), line.midleft, bold=True)
        how = texts("cat.par_fewest" if par.is_fewest else "cat.par_found")
        canvas.label(how, Space(line).right(line.right - end - 8), SMALL, MUTED)
    name = "cat.best" if controls.live else "cat.best_alike"
    for is_helped in (True, False):
        if best := controls.best(is_helped):
            words_of_best = texts(name + "_helped" * is_helped, n=best)
            height = canvas.height_of(words_of_best, line.width, SMALL)
            canvas.paragraph(words_of_best, card.bottom(height, 0), SMALL, GOLD)
    words, color = _words(controls, session) if session else (phrase("cat.dealing"), MUTED)
    widgets.note(canvas, card, texts.say(words), 14, color)


def _words(controls: Controls, session: Session) -> Words:
    chase = session.chase
    if controls.demo:
        return phrase("cat.watching"), MUTED
    if session.to_play:
        return phrase("cat.finishing"), GOOD
    if session.is_thinking:
        return _THINKING
    if chase.board.escaped:
        return phrase("cat.lost_text", n=chase.moves), BAD
    if chase.board.trapped:
        return result(chase.moves, session.par), GOOD
    if session.is_sealed:
        if not (line := session.line()):
            return phrase("cat.sealed"), GOOD
        key = "cat.sealed_fewest" if line.is_fewest else "cat.sealed_found"
        return phrase(key, n=len(line.blocks)), GOOD
    if session.wants_hint:
        return _about_the_hint(session)
    if controls.is_coached or session.mistake:
        return _about_the_blocks(session)
    words, is_winnable = session.advice.verdict(session.start, session.cat)
    if is_winnable:
        return (phrase("cat.was_proven"), MUTED) if chase.moves else (words, GOOD)
    return words, MUTED if is_winnable is None else BAD


def _about_the_hint(session: Session) -> Words:
    if (hint := session.hint()) and (line := session.line()):
        return phrase(f"cat.why_{hint[1].kind}", n=len(line.blocks)), GOLD
    if session.line():
        return _THINKING
    future = session.advice.about(outlook, session.chase.board, session.cat)
    if not future.done() or ((found := future.result()) and found.par):
        return _THINKING
    return _lost(session) if found else (phrase("cat.unknown"), MUTED)


def _about_the_blocks(session: Session) -> Words:
    if not (future := session.blocks()).done():
        return _THINKING
    if not (blocks := future.result()) or (blocks.unknown and not blocks.winning):
        return phrase("cat.unknown"), MUTED
    if not blocks.winning:
        return _lost(session)
    marks = about_marks(blocks)
    if session.mistake:
        return phrase("cat.mistake", n=session.chase.moves + 1, marks=marks), GOLD
    return phrase("cat.still_won", marks=marks), GOOD


def _lost(session: Session) -> Words:
    key = "cat.hopeless" if session.chase.moves else "cat.unwinnable"
    return phrase(key, cat=phrase(f"cat.the_{session.cat}")), BAD
