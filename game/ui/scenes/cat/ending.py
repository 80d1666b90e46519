"""The end of a game: its records, and the card that tells it."""

from functools import partial

from pygame import SRCALPHA, Surface

from game.cat.par_search import Par, stars
from game.text.phrases import Phrase, phrase
from game.ui.art.awards import row_of_stars
from game.ui.art.cat import cat
from game.ui.shell.services import Services
from game.ui.toolkit.canvas import put
from game.ui.toolkit.dialog import Choices, Dialog

from . import sharing
from .controls import Controls
from .session import Session


def result(moves: int, par: Par | None) -> Phrase:
    if par is None:
        return phrase("cat.won_text", n=moves)
    over = moves - len(par.blocks)
    kind = "under" if over < 0 else "over" if over else "fewest" if par.is_fewest else "level"
    return phrase(f"cat.won_{kind}", n=moves, par=len(par.blocks))


def card(services: Services, controls: Controls, session: Session) -> Dialog:
    moves, par = session.chase.moves, session.par
    choices: Choices = [controls.next_step, ("cat.retry", controls.retry)]
    if session.chase.board.escaped:
        choices.insert(0, ("cat.review", session.review))
        text = phrase("cat.lost_text", n=moves)
        return Dialog(phrase("cat.lost"), text, choices, partial(cat, "glee"))
    text, title = result(moves, par), "cat.won"
    if par and moves > len(par.blocks):
        choices.append(("cat.watch", controls.watch_par))
    elif par and moves < len(par.blocks):
        title = "cat.beat_par"
    if controls.day:
        choices.insert(0, sharing.result_button(services, controls.day, session))
        streak = phrase("share.streak", n=services.records.streak("cat", controls.day))
        text = phrase("cat.won_daily", text=text, streak=streak)
    earned = stars(moves, len(par.blocks)) if par else None
    return Dialog(phrase(title), text, choices, partial(_sulking, earned))


def _sulking(earned: int | None, size: int) -> Surface:
    if earned is None:
        return cat("sulk", size)
    picture = Surface((size * 5 // 4, size * 5 // 4), SRCALPHA)
    x, y = picture.get_rect().center
    put(picture, cat("sulk", size * 4 // 5), (x, y - size * 0.14))
    put(picture, row_of_stars(size // 3, earned), (x, y + size * 0.42))
    return picture
