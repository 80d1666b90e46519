"""The card at the end of a battle."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.tactics.battle import Battle
from game.tactics.match import Match
from game.tactics.names import in_words, name_of
from game.tactics.script.goals import Defeat, Falls
from game.tactics.units import Unit
from game.text.phrases import Phrase, phrase
from game.ui.toolkit.canvas import Action
from game.ui.toolkit.dialog import Choices, Dialog


def ending_dialog(
    match: Match,
    again: Action,
    leave: Action,
    undo: Action,
    onward: Action | None,
    figure_of: Callable[[Unit, int], Surface],
) -> Dialog:
    battle = match.battle
    assert battle.outcome is not None
    winner = battle.outcome.winner
    team = phrase(f"team.{winner or 'blue'}")
    people = [side for side, player in match.players.items() if player == "person"]
    if winner is None:
        title = "ending.title_draw"
    elif len(people) == 1:
        title = "ending.title_won" if winner in people else "ending.title_lost"
    else:
        title = "ending.title_team"
    choices: Choices = [("battle.again", again), ("ending.leave", leave)]
    if onward:
        choices.insert(0, ("ending.next", onward))
    elif title == "ending.title_lost":
        choices.insert(0, ("ending.undo", undo))
    hero = next(iter(battle.army(winner or "blue")), battle.scenario.cast[0])
    return Dialog(
        phrase(title, team=team), _summary(battle, team), choices, partial(figure_of, hero)
    )


def _summary(battle: Battle, team: Phrase) -> Phrase:
    scenario, outcome = battle.scenario, battle.outcome
    assert outcome is not None
    text = phrase(f"ending.{outcome.how}", team=team, n=battle.turn)
    if isinstance(outcome.cause, Defeat | Falls):
        text = phrase(
            f"ending.{outcome.how}_named", who=name_of(scenario, outcome.cause.who), n=battle.turn
        )
    for medal in scenario.medals if outcome.winner == "blue" else ():
        key = "ending.medal_won" if medal in battle.medals else "ending.medal_missed"
        text = phrase(key, before=text, what=in_words(scenario, medal))
    return text
