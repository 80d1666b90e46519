"""A board's code, to give or to enter; and a line of text about a win, for the clipboard."""

from datetime import date
from functools import partial

from game.cat import Board, codes
from game.cat.par_search import stars
from game.text.phrases import Phrase, phrase
from game.ui.shell.services import Services
from game.ui.shell.sharing import copy, copy_result_button
from game.ui.toolkit.dialog import Choice, Choices, Dialog
from game.ui.toolkit.prompt import Prompt

from .controls import Controls
from .session import Session


def show_code(services: Services, board: Board) -> None:
    code = codes.encode(board)
    choices: Choices = [("cat.copy", partial(copy, services, code))]
    services.ask(Dialog(phrase("cat.code_title", code=code), phrase("cat.code_text"), choices))


def ask_for_code(services: Services, controls: Controls, cat: str) -> None:
    def play(typed: str) -> Phrase | None:
        try:
            controls.play_shared(codes.decode(typed), cat)
        except ValueError:
            return phrase("cat.bad_code")
        return None

    services.ask(Prompt(phrase("cat.enter_code"), play, keypad=codes.ALPHABET))


def result_button(services: Services, day: date, session: Session) -> Choice:
    """The button that copies a line about a win of the Daily. The line gives away no block."""
    texts, moves, par = services.texts, session.chase.moves, session.par
    parts = [texts("cat.share", cat=phrase(f"cat.the_{session.cat}"), n=moves)]
    if par:
        earned = stars(moves, len(par.blocks))
        parts += [texts("cat.par", n=len(par.blocks)), "★" * earned + "☆" * (3 - earned)]
    code = codes.encode(session.start)
    return copy_result_button(services, "cat", day, parts, session.is_helped, code)
