"""A board's code, to give or to enter; and a line of text about a win, for the clipboard."""

from functools import partial

from game.cat import Board, codes
from game.cat.par_search import stars
from game.text.phrases import Phrase, phrase
from game.ui.shell.services import Services
from game.ui.system import clipboard
from game.ui.toolkit.dialog import Choices, Dialog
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


def daily_line(services: Services, controls: Controls, session: Session) -> str:
    """The line to share after a win of the Daily. It gives away no block."""
    assert controls.day is not None
    texts, moves, par = services.texts, session.chase.moves, session.par
    parts = [texts("cat.share", day=controls.day, cat=phrase(f"cat.the_{session.cat}"), n=moves)]
    if par:
        earned = stars(moves, len(par.blocks))
        parts += [texts("cat.par", n=len(par.blocks)), "★" * earned + "☆" * (3 - earned)]
    if session.is_helped:
        parts.append(texts("cat.with_help"))
    streak = services.records.streak("cat", controls.day)
    return " · ".join([*parts, texts("cat.streak", n=streak), codes.encode(session.start)])


def copy(services: Services, text: str) -> None:
    shown = text.replace("★", "*").replace("☆", "")  # few fonts have them
    key = "cat.copied" if clipboard.copy(text) else "cat.not_copied"
    services.notices.show(phrase(key, code=shown), seconds=8)
