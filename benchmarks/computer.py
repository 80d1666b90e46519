"""How often one player beats another, on mirrored maps, with each on either side equally often.

A player is a level, a scripted player, or the folder of another checkout, whose `master` plays.
Every second map has traits and harmful ground.
The weights were tuned on maps from seed 10,000 up; lower seeds are kept for reporting.
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from game.files.maps import load_map
from game.files.user.saves import command_entry, parse_command
from game.tactics.battle import Battle
from game.tactics.computer import plan_turn
from game.tactics.model.scenario import LEVELS
from game.tactics.model.teams import TWO_TEAMS
from game.tactics.rules import perform

from .generated import playable_text
from .released_player import OtherCheckout
from .scripted_players import SCRIPTED

checkout = cache(OtherCheckout)


class Game(NamedTuple):
    team: str  # the player's
    result: str
    turns: int
    is_wild: bool
    seconds: list[float]  # of processor time, for each go of the player
    opponents_seconds: list[float]


def turn_of(player, battle, text, commands, seed):
    """The player's next turn, and the processor time that it took."""
    if player not in (*LEVELS, *SCRIPTED):
        entries, seconds = checkout(player).plan(text, list(map(command_entry, commands)), seed)
        return [parse_command(entry) for entry in entries], seconds
    began = time.process_time()
    turn = plan_turn(battle, player, seed) if player in LEVELS else SCRIPTED[player](battle)
    return turn, time.process_time() - began


def play(player, opponent, game):
    """Play one game. Each map is played twice, so that the player has each team once."""
    seed, side = divmod(game, 2)
    team, is_wild = TWO_TEAMS[side], seed % 2 == 1
    text, commands, ours, theirs = playable_text(seed, is_wild=is_wild), [], [], []
    battle = Battle.start(load_map(Path("generated"), text.encode()).content)
    while battle.outcome is None:
        mover, times = (player, ours) if battle.team == team else (opponent, theirs)
        turn, seconds = turn_of(mover, battle, text, commands, seed)
        times.append(seconds)
        for command in turn:
            battle, _ = perform(battle, command)
            commands.append(command)
    result = {team: "won", None: "drawn"}.get(battle.outcome.winner, "lost")
    return Game(team, result, battle.turn, is_wild, ours, theirs)


def score(games):
    tally = Counter(game.result for game in games)
    wins = Counter(game.team for game in games if game.result == "won")
    return (
        f"{(tally['won'] + tally['drawn'] / 2) / max(1, len(games)):.1%};"
        f" won {wins['blue']} as blue and {wins['red']} as red,"
        f" drew {tally['drawn']}, lost {tally['lost']}"
    )


def pace(seconds):
    return f"mean {mean(seconds):.3f} s, worst {max(seconds):.2f} s"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player")
    parser.add_argument("opponents", nargs="+")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes; one for each core if left out")
    options = parser.parse_args()
    numbers = range(2 * options.first_seed, 2 * options.first_seed + options.games)
    for opponent in options.opponents:
        games = []
        with ProcessPoolExecutor(options.jobs) as pool:
            for game in pool.map(partial(play, options.player, opponent), numbers):
                games.append(game)
                print(game.result[0], end="", flush=True)
        print(
            f"\n{options.player} against {opponent}: {score(games)}",
            f"on plain maps: {score([game for game in games if not game.is_wild])}",
            f"with traits and harm: {score([game for game in games if game.is_wild])}",
            f"median {sorted(game.turns for game in games)[len(games) // 2]} turns",
            f"a go of the player: {pace([s for game in games for s in game.seconds])}",
            f"a go of the opponent: {pace([s for game in games for s in game.opponents_seconds])}",
            sep="\n  ",
            flush=True,
        )


if __name__ == "__main__":
    main()
