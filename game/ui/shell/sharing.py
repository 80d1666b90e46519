"""Puts text on the clipboard, such as the line that tells how a daily was won."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from game.text.phrases import phrase
from game.ui.system import clipboard
from game.ui.toolkit.dialog import Choice

from .services import Services


def copy(services: Services, text: str) -> None:
    shown = text.replace("★", "*").replace("☆", "")  # few fonts have them
    key = "share.copied" if clipboard.copy(text) else "share.not_copied"
    services.notices.show(phrase(key, text=shown), seconds=8)


def copy_result_button(
    services: Services, game: str, day: date, result: Sequence[str], is_helped: bool, code: str = ""
) -> Choice:
    """The button that copies a daily's date, its result, the streak and any code, as one line."""
    texts = services.texts
    streak = texts("share.streak", n=services.records.streak(game, day))
    parts = filter(None, [*result, texts("share.with_help") if is_helped else "", streak, code])
    line = texts("share.line", day=day, result=" · ".join(parts))
    return "share.copy_result", partial(copy, services, line)
