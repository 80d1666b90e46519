"""The two cards that end an attempt at a puzzle."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import SRCALPHA, Surface

from game.files.maps.win_in_one import NAME
from game.tactics.battle import Battle
from game.tactics.commands import Act, Move
from game.tactics.model.goals import After, Defeat, Falls, Rout
from game.tactics.model.names import in_words, unit_name
from game.tactics.model.units import Unit
from game.tactics.session.match import Match
from game.text.phrases import Phrase, phrase
from game.ui.art.awards import rays
from game.ui.shell.services import Services
from game.ui.shell.sharing import copy_result_button
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Action, Canvas, put
from game.ui.toolkit.dialog import Choice, Choices, Dialog, close_then

FigureOf = Callable[[Unit, int], Surface]


def daily_result(services: Services, day: date, text: Phrase) -> tuple[Phrase, Choice]:
    """The text with a solved daily's attempts and streak; and the button that copies those."""
    records, texts = services.records, services.texts
    result = [texts("win_in_one.share")]
    if attempts := records.attempts(NAME, day):
        text = phrase("win_in_one.on_attempt", text=text, n=attempts)
        result.append(texts("win_in_one.attempts", n=attempts))
    text = phrase("win_in_one.with_streak", text=text, n=records.streak(NAME, day))
    return text, copy_result_button(services, NAME, day, result, records.was_helped(NAME, day))


def solved_card(match: Match, figure_of: FigureOf, text: Phrase, choices: Choices) -> Dialog:
    battle, history = match.battle, match.history
    orders = [order for order in history.commands[: history.at] if isinstance(order, Move | Act)]
    last = (battle.unit(orders[-1].unit) if orders else None) or battle.scenario.cast[0]

    def picture(size: int) -> Surface:
        surface = Surface((size * 5 // 4,) * 2, SRCALPHA)
        for layer in (rays(surface.get_width(), theme.GOLD), figure_of(last, size)):
            put(surface, layer, surface.get_rect().center)
        return surface

    return Dialog(phrase("win_in_one.solved_title"), text, choices, picture)


class FailedCard:
    """The card after a failed attempt. The keys that start again and undo work through it."""

    def __init__(
        self, battle: Battle, figure_of: FigureOf, again: Action, undo: Action, hint: Action
    ) -> None:
        self.again, self.undo = again, undo
        text, unit = _shortfall(battle)
        choices = [("win_in_one.retry", again), ("ending.undo", undo), ("coach.hint", hint)]
        picture = partial(figure_of, unit) if unit else None
        self.dialog = Dialog(phrase("win_in_one.failed_title"), text, choices, picture)

    def draw(self, canvas: Canvas, close: Action) -> None:
        self.dialog.draw(canvas, close)
        canvas.shortcut("r", partial(close_then, close, self.again))
        canvas.shortcut("ctrl+z", partial(close_then, close, self.undo))


def _shortfall(battle: Battle) -> tuple[Phrase, Unit | None]:
    """What went wrong, in words, and the unit that it was about."""
    cause, scenario = battle.outcome and battle.outcome.cause, battle.scenario
    if not isinstance(cause, After) and battle.fallen:
        unit = scenario.called(cause.who) if isinstance(cause, Falls) else None
        return phrase("win_in_one.fell", unit=unit_name(unit or battle.fallen[-1])), unit
    goal, left = scenario.goals[0], battle.enemies_of("blue")
    left = [unit for unit in left if unit.is_called(goal.who)] if isinstance(goal, Defeat) else left
    if not (isinstance(goal, Rout | Defeat) and left):
        return phrase("win_in_one.unmet", goal=in_words(scenario, goal)), next(iter(left), None)
    if left[1:]:
        return phrase("win_in_one.several_left", n=len(left)), left[0]
    return phrase("win_in_one.one_left", unit=unit_name(left[0]), n=left[0].health), left[0]
