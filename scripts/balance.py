"""Measures battles: how each player fares as blue against the map's own opponent.

Prints a Markdown table. A campaign's battle is played with no improvements to its heroes.
`farstep simulate MAP --blue LEVEL --seed N --record FILE` gives game N as a replay.

Besides the computer's levels, `idle` only ends its turns; `camp` does so after the best first turn
that a search finds; and `plain` is `hard` with the heroes' traits taken away.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from game.files.maps.catalog import short_name
from game.files.maps.load import load_map
from game.files.yamltext.problems import BadFileError
from game.tactics.battle import Battle
from game.tactics.commands import Command, EndTurn, Event, Struck
from game.tactics.computer import plan_turn
from game.tactics.model.goals import OnTurn
from game.tactics.model.scenario import LEVELS, Scenario
from game.tactics.model.units import Unit
from game.tactics.rules import perform
from game.tactics.session.heroes import as_heroes, names_of
from game.tactics.session.match import usual_players

from .battles import named
from .camping import Opening, best_opening

GAMES = {"idle": 4, "camp": 2, "easy": 12, "plain": 12, "hard": 12, "master": 4}
PLAYERS = tuple(GAMES)
PLAIN_ODDS = 3  # times red's health


class Game(NamedTuple):
    is_won: bool
    turns: int
    first_blow: int | None  # its turn
    mopping_up: int  # the last turns, that blue began with the result plain
    course: int  # the same for two games only if all their orders are


@cache
def scenario_at(path: Path) -> Scenario:
    return load_map(path).content


def play(scenario: Scenario, player: str, seed: int) -> Game:
    if player == "plain":
        return play(without_traits(scenario), "hard", seed)
    start, opening = Battle.start(scenario), Opening()
    if player == "camp":
        opening = best_opening(start, partial(_idle_after, start, seed), seed)
    battle, orders, first_blow, mopping_up, turn = start, [], None, 0, 0
    for command, after, events in _course(start, player, seed, opening):
        if battle.turn > turn:
            turn, mopping_up = battle.turn, mopping_up + 1 if is_plain(battle) else 0
        if first_blow is None and any(isinstance(event, Struck) for event in events):
            first_blow = turn
        battle = after
        orders.append(tuple(vars(command).values()))
    return Game(battle.winner == "blue", battle.turn, first_blow, mopping_up, hash(tuple(orders)))


def _course(
    battle: Battle, player: str, seed: int, opening: Opening
) -> Iterator[tuple[Command, Battle, list[Event]]]:
    """Each order of a game that begins with ``opening``, and what came of it."""
    orders: Sequence[Command] = opening
    players = {**usual_players(battle.scenario), "blue": player}
    while battle.outcome is None:
        if not orders:
            level = players[battle.team]
            orders = plan_turn(battle, level, seed) if level in LEVELS else [EndTurn()]
        command, *orders = orders
        battle, events = perform(battle, command)
        yield command, battle, events


def _idle_after(start: Battle, seed: int, opening: Opening) -> Battle:
    *_, (_, end, _) = _course(start, "idle", seed, opening)
    return end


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


def is_plain(battle: Battle) -> bool:
    """Blue has far more health than its enemies, even with those that later turns will bring."""
    due = (u for e in battle.pending if isinstance(e.when, OnTurn) for u in e.arrive)
    hostile = battle.scenario.sides.enemies_of("blue")
    red = sum(unit.health for unit in (*battle.units, *due) if unit.team in hostile)
    return sum(unit.health for unit in battle.army("blue")) >= PLAIN_ODDS * red


def span(numbers: list[int]) -> str:
    """The median, with the least and the most if they differ."""
    if not numbers:
        return "–"
    low, high = min(numbers), max(numbers)
    return f"{median_low(numbers)}" + f" ({low}–{high})" * (low != high)


def row(name: str, opponent: str, games: dict[str, list[Game]]) -> list[str]:
    """The pace is that of `hard` and `master`, where they played: a person is more like them."""
    every = [game for played in games.values() for game in played]
    able = [*games.get("hard", ()), *games.get("master", ())] or every
    wins = [game for game in able if game.is_won]
    distinct = sum(len({game.course for game in played}) for played in games.values())
    return [
        name,
        opponent,
        *(f"{sum(game.is_won for game in played)}/{len(played)}" for played in games.values()),
        span([game.turns for game in wins]),
        span([game.first_blow for game in able if game.first_blow]),
        span([game.mopping_up for game in wins]),
        f"{distinct}/{len(every)}",
    ]


def play_at(path: Path, player: str, seed: int) -> Game:
    return play(scenario_at(path), player, seed)


def parse(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", metavar="MAP", help="or a folder; all shipped battles")
    parser.add_argument("--games", type=int, metavar="N", help=f"for each player; {GAMES}")
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=PLAYERS)
    parser.add_argument("--first-seed", type=int, default=0, metavar="N")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="processes")
    options = parser.parse_args(arguments)
    if options.jobs < 1 or (options.games is not None and options.games < 1):
        parser.error("--games and --jobs must be at least 1")
    return options


def main(arguments: list[str] | None = None) -> None:
    options = parse(arguments)
    try:
        scenarios = {path: scenario_at(path) for path in named(options.maps)}
    except BadFileError as error:
        sys.exit(str(error))
    if sandboxes := [str(path) for path, scenario in scenarios.items() if scenario.is_sandbox]:
        sys.exit(f"A battle needs both teams: {', '.join(sandboxes)}")
    players = list(dict.fromkeys(options.players))
    heads = ["Battle", "Red", *players, "Turns of wins", "First blow", "Mopping up", "Distinct"]
    print("|", " | ".join(heads), "|\n" + "|---" * len(heads) + "|")
    with ProcessPoolExecutor(options.jobs) if options.jobs > 1 else nullcontext() as pool:
        for path, scenario in scenarios.items():
            games = {}
            for player in players:
                first = options.first_seed
                seeds = range(first, first + (options.games or GAMES[player]))
                one = partial(play_at, path, player)
                games[player] = list(pool.map(one, seeds) if pool else map(one, seeds))
            cells = row(scenario.name.get("en") or short_name(path), scenario.opponent, games)
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
