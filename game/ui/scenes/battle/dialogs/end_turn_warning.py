"""The questions before a turn ends: the enemy could win, or an attack is unused."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from pygame import Surface

from game.tactics.analysis.turn_reminders import with_attacks_unused
from game.tactics.battle import Battle
from game.tactics.coach.threats import Threat
from game.tactics.combat import targets
from game.tactics.model.names import unit_name
from game.tactics.model.units import Unit
from game.tactics.movement import moves_of
from game.text.phrases import phrase
from game.ui.shell.preferences import Preferences
from game.ui.toolkit.canvas import Action
from game.ui.toolkit.dialog import Choices, Dialog

FigureOf = Callable[[Unit, int], Surface]


def threat_warning(threat: Threat, figure_of: FigureOf, look: Action, end: Action) -> Dialog:
    """The warning that ending the turn could lose the battle. It cannot be turned off."""
    unit, cause = threat.cause.unit, threat.cause.in_words("threat")
    case = "can" if threat.steps else "now" if threat.is_proven else "might"
    text = phrase(f"threat.{case}_text", cause=cause)
    choices: Choices = [("threat.look", look) if threat.steps else ("threat.stay", None)]
    choices.append(("unused.end", end))
    return Dialog(
        phrase(f"threat.{case}"), text, choices, partial(figure_of, unit) if unit else None
    )


def unused_attack_warning(
    battle: Battle,
    preferences: Preferences,
    figure_of: FigureOf,
    look: Callable[[Unit], None],
    end: Action,
) -> Dialog | None:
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
    choices: Choices = [("unused.look", partial(look, unit)), ("unused.end", end)]
    choices.append(("unused.never", never_ask))
    return Dialog(phrase("unused.title"), text, choices, partial(figure_of, unit))
