"""The card at the end of a battle."""

from functools import partial

from game.tactics.match import Match
from game.text.phrases import phrase
from game.ui.art.figures import figure
from game.ui.toolkit.canvas import Action
from game.ui.toolkit.dialog import Choices, Dialog


def ending_dialog(
    match: Match, again: Action, leave: Action, undo: Action, onward: Action | None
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
    if title == "ending.title_won" and onward:
        choices.insert(0, ("ending.next", onward))
    elif title == "ending.title_lost":
        choices.insert(0, ("ending.undo", undo))
    hero = battle.army(winner or "blue")[0]
    text = phrase(f"ending.{battle.outcome.how}", team=team, n=battle.turn)
    return Dialog(
        phrase(title, team=team), text, choices, partial(figure, hero.kind.look, hero.team)
    )
