"""How often `hard` beats `easy`, and how long it thinks.

The weights were tuned on maps from seed 10,000 up; the default seeds are kept for reporting.
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from game.tactics.battle import Battle
from game.tactics.computer import plan_turn, play_out
from game.tactics.rules import perform
from game.tactics.units import TEAMS, other

from .generated import mirrored


def result(game):
    """Each map is played twice, with `hard` on either side."""
    seed, side = divmod(game, 2)
    levels = {TEAMS[side]: "hard", other(TEAMS[side]): "easy"}
    *_, (_, battle) = play_out(Battle.start(mirrored(seed)), levels, seed)
    return levels.get(battle.outcome.winner, "draw")


def thinking_times(army, side, maps, turns):
    for seed in range(maps):
        battle = Battle.start(mirrored(seed, width=side, height=side, army=army))
        while battle.outcome is None and battle.turn <= turns:
            began = time.perf_counter()
            commands = plan_turn(battle, "hard", seed)
            yield time.perf_counter() - began
            for command in commands:
                battle, _ = perform(battle, command)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    games = range(2 * options.first_seed, 2 * options.first_seed + options.games)
    with ProcessPoolExecutor() as pool:
        tally = Counter(pool.map(result, games))
    print(f"hard {tally['hard']}, easy {tally['easy']}, drawn {tally['draw']} of {options.games}")
    for army, side, maps in ((12, 30, 5), (100, 40, 1)):
        times = sorted(thinking_times(army, side, maps, turns=12))
        median, worst = times[len(times) // 2], times[-1]
        print(
            f"{army} a side on {side}x{side}, {len(times)} turns:",
            f"median {median:.2f} s, worst {worst:.2f} s",
        )


if __name__ == "__main__":
    main()
