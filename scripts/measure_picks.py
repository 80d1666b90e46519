"""Measures picks: how `hard` fares as blue with each offer to each hero, and with none.

Prints a Markdown table. Every row plays the same battles and seeds, so a hero should be in all of
those battles. The margin is the damage that blue's side deals in a game, less what it takes.
"""

import argparse
from collections.abc import Sequence
from statistics import mean, stdev

from game.tactics.battle import Battle
from game.tactics.computer import play_out
from game.tactics.model.scenario import Scenario
from game.tactics.session.heroes import Gain, as_heroes, names_of, offers, with_gains
from game.tactics.session.match import usual_players

from .battles import named, scenario_at


def play(scenario: Scenario, seed: int) -> tuple[bool, int]:
    """Whether `hard` wins as blue, and its margin."""
    levels = {**usual_players(scenario), "blue": "hard"}
    *_, (_, end) = play_out(Battle.start(scenario), levels, seed)
    hostile = scenario.sides.enemies_of("blue")
    lost = [(u, u.wounds) for u in end.units] + [(u, u.kind.health) for u in end.fallen]
    return end.winner == "blue", sum(n if unit.team in hostile else -n for unit, n in lost)


def games(scenarios: Sequence[Scenario], gains: list[Gain], seeds: range) -> list[tuple[bool, int]]:
    return [play(with_gains(each, gains), seed) for each in scenarios for seed in seeds]


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="+", metavar="MAP", help="the first one's heroes pick")
    parser.add_argument("--games", type=int, default=6, metavar="N", help="on each map")
    parser.add_argument("--first-seed", type=int, default=0, metavar="N")
    options = parser.parse_args(arguments)
    scenarios = [scenario_at(path) for path in named(options.maps)]
    seeds = range(options.first_seed, options.first_seed + options.games)
    plain = games(scenarios, [], seeds)
    print("| Hero | Pick | Wins | Gain in margin | Its standard error |\n" + "|---" * 5 + "|")
    print(f"| | none | {sum(is_won for is_won, _ in plain)}/{len(plain)} | | |")
    for hero in filter(names_of, as_heroes(scenarios[0])):
        for pick in offers(hero.kind).values():
            played = games(scenarios, [Gain(names_of(hero), pick)], seeds)
            gains = [after - before for (_, after), (_, before) in zip(played, plain, strict=True)]
            error = stdev(gains) / len(gains) ** 0.5 if gains[1:] else 0
            wins = f"{sum(is_won for is_won, _ in played)}/{len(played)}"
            cells = hero.name.get("en"), pick, wins, f"{mean(gains):+.0f}", f"{error:.0f}"
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
