"""How often one player beats another, on mirrored maps, with each on either side equally often.

A player is a level, a scripted player, or the folder of another checkout, whose `hard` then plays.
The weights were tuned on maps from seed 10,000 up; the default seeds are kept for reporting.
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from game.files.maps import load_map
from game.files.user.saves import command_entry, parse_command
from game.tactics.battle import Battle
from game.tactics.computer import plan_turn
from game.tactics.model.scenario import LEVELS
from game.tactics.model.teams import TEAMS
from game.tactics.rules import perform

from .generated import playable_text
from .released_player import OtherCheckout
from .scripted_players import SCRIPTED

checkout = cache(OtherCheckout)


def turn_of(player, battle, text, commands, seed):
    if player in LEVELS:
        return plan_turn(battle, player, seed)
    if player in SCRIPTED:
        return SCRIPTED[player](battle)
    entries = checkout(player).plan(text, [command_entry(each) for each in commands], seed)
    return [parse_command(entry) for entry in entries]


def play(player, opponent, game):
    """Each map is played twice. Gives the player's team, its result, and the last turn."""
    seed, side = divmod(game, 2)
    text, commands = playable_text(seed), []
    battle = Battle.start(load_map(Path("generated"), text.encode()).content)
    while battle.outcome is None:
        mover = player if battle.team == TEAMS[side] else opponent
        for command in turn_of(mover, battle, text, commands, seed):
            battle, _ = perform(battle, command)
            commands.append(command)
    result = {TEAMS[side]: "won", None: "drawn"}.get(battle.outcome.winner, "lost")
    return TEAMS[side], result, battle.turn


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player")
    parser.add_argument("opponents", nargs="+")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    games = range(2 * options.first_seed, 2 * options.first_seed + options.games)
    for opponent in options.opponents:
        began = time.perf_counter()
        with ProcessPoolExecutor() as pool:
            results = list(pool.map(partial(play, options.player, opponent), games))
        tally = Counter(result for _, result, _ in results)
        wins = Counter(team for team, result, _ in results if result == "won")
        print(
            f"{options.player} against {opponent}:",
            f"{(tally['won'] + tally['drawn'] / 2) / len(games):.1%};",
            f"won {wins['blue']} as blue and {wins['red']} as red,",
            f"drew {tally['drawn']}, lost {tally['lost']};",
            f"median {sorted(turn for *_, turn in results)[len(games) // 2]} turns;",
            f"{time.perf_counter() - began:.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
