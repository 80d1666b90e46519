"""How a battle ended, in words, from the side of the person who played it."""

from collections.abc import Mapping
from typing import Literal

from game.tactics.battle import Battle
from game.tactics.model.goals import Defeat, Falls, Seize, Seized
from game.tactics.model.names import name_of
from game.tactics.model.teams import Team
from game.tactics.session.match import Player
from game.text.phrases import Phrase, phrase

Players = Mapping[Team, Player]
View = Literal["won", "lost", "told"]  # told: of both sides alike
# Red's ways to win that read just as one of blue's does.
_WORDED_AS = {Falls.key: Defeat.key, Seized.key: Seize.key}


def own_team(players: Players) -> Team | None:
    """The team of the only person playing; None between two people, or two computers."""
    people = [team for team, player in players.items() if player == "person"]
    return people[0] if len(people) == 1 else None


def view_of(winner: Team | None, players: Players) -> View:
    own = own_team(players)
    return "told" if not (own and winner) else "won" if own == winner else "lost"


def headline(winner: Team | None, players: Players) -> Phrase:
    if winner is None:
        return phrase("ending.title_draw")
    view = view_of(winner, players)
    if view == "told":
        return phrase("ending.title_team", team=phrase(f"team.{winner}"))
    return phrase(f"ending.title_{view}")


def verdict(battle: Battle, players: Players) -> Phrase:
    outcome = battle.outcome
    if outcome is None:
        return phrase("replay.unfinished", n=battle.turn)
    if outcome.winner is None:
        return phrase("ending.draw", n=battle.turn)
    cause, how = outcome.cause, _WORDED_AS.get(outcome.how, outcome.how)
    return phrase(
        f"verdict.{how}_{view_of(outcome.winner, players)}",
        n=battle.turn,
        winner=phrase(f"team.{outcome.winner}"),
        loser=phrase(f"team.{battle.scenario.sides.main_enemy(outcome.winner)}"),
        who=name_of(battle.scenario, cause.who) if isinstance(cause, Defeat | Falls) else "",
    )
