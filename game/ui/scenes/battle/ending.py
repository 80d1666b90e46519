"""The card at the end of a battle."""

from functools import partial
from typing import TYPE_CHECKING

from game.files.maps.catalog import following_map
from game.text.texts import phrase
from game.ui.art.figures import figure
from game.ui.toolkit.dialog import Choices, Dialog

if TYPE_CHECKING:
    from .scene import BattleScene


def ending_dialog(scene: "BattleScene") -> Dialog:
    battle, save = scene.battle, scene.match.save
    assert battle.outcome is not None
    winner = battle.outcome.winner
    team = phrase(f"team.{winner or 'blue'}")
    people = [side for side, player in save.players.items() if player == "person"]
    if winner is None:
        title = "ending.title_draw"
    elif len(people) == 1:
        title = "ending.title_won" if winner in people else "ending.title_lost"
    else:
        title = "ending.title_team"
    choices: Choices = [
        ("battle.again", scene.restart),
        ("ending.leave", scene.app.back),
    ]
    following = None if scene.is_trial else following_map(save.map_path)
    if title == "ending.title_won" and following:
        choices.insert(0, ("ending.next", partial(scene.app.go.map, following, instead=True)))
    elif title == "ending.title_lost":
        choices.insert(0, ("ending.undo", partial(scene.step, -1)))
    hero = battle.army(winner or "blue")[0]
    text = phrase(f"ending.{battle.outcome.how}", team=team, n=battle.turn)
    return Dialog(
        phrase(title, team=team), text, choices, partial(figure, hero.kind.look, hero.team)
    )
