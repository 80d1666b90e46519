"""Measures battles: how each player fares as blue against the map's own opponent.

Prints a Markdown table. A campaign's battle is played with no improvements to its heroes.
`farstep simulate MAP --blue LEVEL --seed N --record FILE` gives game N as a replay.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import cache, partial
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from game.files.maps.catalog import short_name
from game.files.maps.load import load_map
from game.files.yamltext.problems import BadFileError
from game.tactics.battle import Battle
from game.tactics.commands import EndTurn, Struck
from game.tactics.computer import plan_turn
from game.tactics.model.goals import OnTurn
from game.tactics.model.scenario import LEVELS, Scenario
from game.tactics.rules import perform

from .battles import named

PLAYERS = ("idle", *LEVELS)
GAMES = {"idle": 4, "easy": 12, "hard": 12, "master": 4}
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
    battle, orders, first_blow, mopping_up = Battle.start(scenario), [], None, 0
    while battle.outcome is None:
        if battle.team == "blue":
            mopping_up = mopping_up + 1 if is_plain(battle) else 0
        level = player if battle.team == "blue" else scenario.opponent
        for command in [EndTurn()] if level == "idle" else plan_turn(battle, level, seed):
            turn = battle.turn
            battle, events = perform(battle, command)
            orders.append(tuple(vars(command).values()))
            if first_blow is None and any(isinstance(event, Struck) for event in events):
                first_blow = turn
    is_won = battle.outcome.winner == "blue"
    return Game(is_won, battle.turn, first_blow, mopping_up, hash(tuple(orders)))


def is_plain(battle: Battle) -> bool:
    """Blue has far more health than red, even with the red units that later turns will bring."""
    due = (u for e in battle.pending if isinstance(e.when, OnTurn) for u in e.arrive)
    red = sum(unit.health for unit in (*battle.units, *due) if unit.team == "red")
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
