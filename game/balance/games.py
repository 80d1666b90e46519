"""One game of computer against computer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from game.tactics.analysis.reachability import last_turn
from game.tactics.battle import Battle
from game.tactics.commands import Command, EndTurn
from game.tactics.computer import plan_turn
from game.tactics.model.scenario import LEVELS, Level, Scenario
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit
from game.tactics.rules import perform
from game.tactics.session.heroes import as_heroes, names_of
from game.tactics.session.match import usual_players

from .camping import Opening, best_opening

# `idle` only ends its turns, and `camp` does so after the best first go that a search finds.
# `plain`, which is for blue alone, is `hard` with the heroes' traits taken away.
Strategy = Level | Literal["idle", "camp", "plain"]
RED_STRATEGIES: tuple[Strategy, ...] = (*LEVELS, "idle", "camp")
BLUE_STRATEGIES: tuple[Strategy, ...] = (*RED_STRATEGIES, "plain")
MOST_TURNS = 200


@dataclass(frozen=True)
class Setup:
    """All that decides a game, besides its map."""

    blue: Strategy = "hard"
    red: Strategy | None = None  # for every enemy of blue, in place of the map's opponent
    seed: int = 0
    most_turns: int | None = None

    def players(self, scenario: Scenario) -> dict[Team, Strategy]:
        blue = "hard" if self.blue == "plain" else self.blue
        players: dict[Team, Strategy] = {
            team: blue if player == "person" else player
            for team, player in usual_players(scenario).items()
        }
        if self.red:
            players |= dict.fromkeys(scenario.sides.enemies_of("blue"), self.red)
        return players


def play(scenario: Scenario, setup: Setup) -> tuple[list[Command], Battle]:
    """Every command of the game, and the battle as it ended or reached the limit of turns."""
    start = Battle.start(without_traits(scenario) if setup.blue == "plain" else scenario)
    most = setup.most_turns or max(MOST_TURNS, last_turn(scenario) or scenario.draw_after)
    return _play_on(start, setup.players(scenario), setup.seed, most)


def _play_on(
    battle: Battle,
    players: Mapping[Team, Strategy],
    seed: int,
    most_turns: int,
    orders: Sequence[Command] = (),
) -> tuple[list[Command], Battle]:
    """Play on from the battle, beginning with ``orders``."""
    commands = []
    while battle.outcome is None:
        player = players[battle.team]
        if player == "camp":
            players = {**players, battle.team: "idle"}
            orders = best_opening(
                battle, partial(_end_after, battle, players, seed, most_turns), seed
            )
        elif not orders:
            orders = plan_turn(battle, player, seed) if player in LEVELS else ()
        command, *orders = orders or [EndTurn()]
        after, _ = perform(battle, command)
        if after.turn > most_turns:
            break
        commands.append(command)
        battle = after
    return commands, battle


def _end_after(
    battle: Battle, players: Mapping[Team, Strategy], seed: int, most_turns: int, opening: Opening
) -> Battle:
    """How the game ends after that opening. Other campers idle, so that searches do not nest."""
    others: dict[Team, Strategy] = {t: "idle" if p == "camp" else p for t, p in players.items()}
    return _play_on(battle, others, seed, most_turns, opening)[1]


def without_traits(scenario: Scenario) -> Scenario:
    """The scenario with no traits for any hero, whether it starts, arrives or is recruited."""
    cast = zip(scenario.cast, as_heroes(scenario), strict=True)
    heroes = [unit for unit, as_hero in cast if names_of(as_hero)]

    def plain(units: tuple[Unit, ...]) -> tuple[Unit, ...]:
        return tuple(
            replace(u, kind=replace(u.kind, traits=())) if u in heroes else u for u in units
        )

    events = tuple(replace(event, arrive=plain(event.arrive)) for event in scenario.events)
    return replace(scenario, units=plain(scenario.units), events=events)
