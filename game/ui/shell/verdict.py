"""How a battle ended, in words, from the side of the person who played it."""

from collections.abc import Mapping
from typing import Literal

from game.tactics.battle import Battle
from game.tactics.model.goals import All, Defeat, Falls, Rout, Seize, Seized
from game.tactics.model.names import in_essence, is_of_flags, name_of, team_name
from game.tactics.model.scenario import Player
from game.tactics.model.teams import Sides, Team
from game.text.phrases import Phrase, phrase

Players = Mapping[Team, Player]
View = Literal["won", "lost", "told"]  # told: of both sides alike
# The enemy's ways to win that read just as one of blue's does.
_WORDED_AS = {Falls.key: Defeat.key, Seized.key: Seize.key}


def _people(players: Players) -> list[Team]:
    return [team for team, player in players.items() if player == "person"]


def own_team(players: Players) -> Team | None:
    """The team of the only person playing; None between several people, or only computers."""
    people = _people(players)
    return people[0] if len(people) == 1 else None


def view_of(sides: Sides, winner: Team | None, players: Players) -> View:
    """How it has ended for the people playing, if it has ended alike for all of them."""
    results = {sides.win_together(team, winner) for team in _people(players) if winner}
    return "told" if len(results) != 1 else "won" if True in results else "lost"


def headline(sides: Sides, winner: Team | None, players: Players) -> Phrase:
    if winner is None:
        return phrase("ending.title_draw")
    view = view_of(sides, winner, players)
    if view == "told":
        return phrase("ending.title_team", team=team_name(winner))
    return phrase(f"ending.title_{view}")


def verdict(battle: Battle, players: Players) -> Phrase:
    outcome, sides = battle.outcome, battle.scenario.sides
    if outcome is None:
        return phrase("replay.unfinished", n=battle.turn)
    if outcome.winner is None:
        return phrase("ending.draw", n=battle.turn)
    winner, cause = outcome.winner, outcome.cause and in_essence(outcome.cause)
    how = cause.key if cause else outcome.how
    how, view = _WORDED_AS.get(how, how), view_of(sides, winner, players)
    if sides.has_third_team and players["blue"] != "person":  # "you" may have had no part in it
        view = "told"
    losers = sides.enemies_of("blue") if winner == "blue" else ("blue",)
    values: dict[str, object] = {"winner": team_name(winner), "loser": team_name(losers[0])}
    if isinstance(cause, Defeat | Falls):
        values["who"] = name_of(battle.scenario, cause.who)
    elif isinstance(cause, All):
        how, parts = ("flags", cause.flags) if is_of_flags(cause) else ("all", cause.parts)
        values |= {"met": len(battle.achieved.intersection(parts)), "total": len(parts)}
        if winner != "blue" and sides.enemies_of("blue")[1:]:
            values["winner"] = phrase("verdict.blues_enemies")
    elif how == Rout.key and ((view == "told" and losers[1:]) or _has_any_departed(battle)):
        return phrase(f"verdict.no_{'enemy' if winner == 'blue' else 'blue'}_left", n=battle.turn)
    return phrase(f"verdict.{how}_{view}", n=battle.turn, **values)


def _has_any_departed(battle: Battle) -> bool:
    """Whether a unit may have left its team without falling."""
    events = battle.scenario.events
    return any(events[index].join or events[index].leave for index in battle.happened)
