"""The question before a turn ends with a flag left open, or an attack unused."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from pygame import Surface

from game.pathfinding import Cell
from game.tactics.analysis.turn_reminders import open_flag, with_attacks_unused
from game.tactics.combat import targets
from game.tactics.model.names import unit_name
from game.tactics.model.units import Unit
from game.tactics.movement import moves_of
from game.tactics.session.match import Match
from game.text.phrases import phrase
from game.ui.shell.preferences import Preferences
from game.ui.toolkit.canvas import Action
from game.ui.toolkit.dialog import Choices, Dialog


def end_turn_warning(
    match: Match,
    preferences: Preferences,
    figure_of: Callable[[Unit, int], Surface],
    look: Callable[[Unit, Cell], None],
    end: Action,
) -> Dialog | None:
    """The warning to show, if any. That of an open flag cannot be turned off, as it would lose."""
    battle = match.battle
    if threat := open_flag(battle, match.enemies_obey_orders(battle.team)):
        choices: Choices = [("unused.look", partial(look, *threat)), ("unused.end", end)]
        text = phrase("unused.flag", unit=unit_name(threat[0]))
        return Dialog(phrase("unused.flag_title"), text, choices, partial(figure_of, threat[0]))
    warns = preferences.settings.end_turn_warning
    if not (idle := list(islice(with_attacks_unused(battle), 2)) if warns else []):
        return None

    def never_ask() -> None:
        preferences.change(end_turn_warning=False)
        end()

    unit = idle[0]
    target = next(
        each for each, _ in targets(moves_of(battle, unit)) if battle.are_enemies(unit, each)
    )
    key = "unused.several" if idle[1:] else "unused.one"
    text = phrase(key, unit=unit_name(unit), target=unit_name(target))
    choices = [("unused.look", partial(look, unit, unit.at)), ("unused.end", end)]
    choices.append(("unused.never", never_ask))
    return Dialog(phrase("unused.title"), text, choices, partial(figure_of, unit))
