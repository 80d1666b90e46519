"""The card beside the cat's board: the moves, par, and how the game stands."""

from collections.abc import Iterator

from game.cat.par_search import stars
from game.text.phrases import Phrase, phrase
from game.ui.art.awards import row_of_stars
from game.ui.garden.advice import about_marks, outlook
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space
from game.ui.toolkit.scroll import Passage
from game.ui.toolkit.theme import BAD, GAP, GOLD, GOOD, MUTED, SMALL, Color

from .controls import Controls
from .ending import result
from .session import Session

Words = tuple[Phrase, Color]
_THINKING: Words = phrase("cat.thinking"), MUTED
_MARGIN, _SCORE_HEIGHT = 10, 50


def draw_status(canvas: Canvas, column: Space, controls: Controls, streak: int) -> None:
    """Draw the card, as tall as its words, and take its room from the top of ``column``."""
    session, texts = controls.session, canvas.texts
    words, color = _words(controls, session) if session else (phrase("cat.dealing"), MUTED)
    lines = [Passage(texts.say(each), SMALL, MUTED) for each in _background(controls, streak)]
    lines.append(Passage(texts.say(words), 14, color))
    width = column.rest.width - 2 * _MARGIN
    height = sum(canvas.height_of(line.text, width, line.size) + GAP for line in lines)
    height += _SCORE_HEIGHT + 2 * _MARGIN
    card = widgets.card(canvas, column.top(min(height, column.rest.height)), _MARGIN)
    _draw_score(canvas, Space(card.top(_SCORE_HEIGHT)), controls)
    for line in lines:
        widgets.note(canvas, card, *line)


def _draw_score(canvas: Canvas, space: Space, controls: Controls) -> None:
    session, texts = controls.session, canvas.texts
    shown = controls.demo or session
    moves, row = shown.chase.moves if shown else 0, Space(space.top(30, 0))
    for_stars = row.right(60, 4)
    canvas.label(texts("cat.moves", n=moves), row.rest, 20, bold=True)
    if session and shown and (par := session.par):
        # The most that can still be earned.
        earned = stars(moves + (not shown.chase.is_over), len(par.blocks))
        earned *= not shown.chase.board.escaped
        canvas.place(row_of_stars(canvas.px(20), earned), for_stars.center)
        line = space.rest
        end = canvas.text(texts("cat.par", n=len(par.blocks)), line.midleft, bold=True)
        how = texts("cat.par_fewest" if par.is_fewest else "cat.par_found")
        canvas.label(how, space.right(line.right - end - 8), SMALL, MUTED)


def _background(controls: Controls, streak: int) -> Iterator[Phrase]:
    """Yield the Daily's streak, and the best result: one with help only if there is no other."""
    if streak:
        yield phrase("share.streak", n=streak)
    name = "cat.best" if controls.live else "cat.best_alike"
    if best := controls.best(is_helped=False):
        yield phrase(name, n=best)
    elif best := controls.best(is_helped=True):
        yield phrase(f"{name}_helped", n=best)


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
        return (phrase("cat.your_move"), MUTED) if chase.moves else (words, GOOD)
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
