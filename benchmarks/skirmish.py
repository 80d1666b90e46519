"""Generated battles: how soon they appear, whether they are fair, and whether the prices are.

The generator and the prices were tuned on seeds from 10,000 up; those from 0 are for reporting.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections import Counter
from itertools import cycle, islice, product

import pygame

from game.files.maps.skirmish import new_muster, scenario_of
from game.tactics.battle import Battle
from game.tactics.computer import plan_turn
from game.tactics.model.teams import TWO_TEAMS
from game.tactics.rules import perform
from game.tactics.skirmish.army import drawn_up, price_of
from game.tactics.skirmish.setup import SHAPES, SIZES, Setup
from game.text.texts import Texts
from game.ui.loop import off_screen
from game.ui.shell.requests import PlaySkirmish

from .scripted_players import SCRIPTED

_ARMIES = ("soldier", "archer", "guard", "rider", "flyer", "guard+archer")


def play(muster, players):
    battle = Battle.start(scenario_of(muster))
    while battle.outcome is None:
        player = players.get(battle.team, "hard")
        plan = SCRIPTED.get(player)
        for command in plan(battle) if plan else plan_turn(battle, player, muster.setup.seed):
            battle, _ = perform(battle, command)
    return battle


def report(title, battles, sides):
    """``sides`` has, for each battle, the team whose wins come first."""
    winners = [battle.outcome.winner for battle in battles]
    tally = Counter(winner and winner == side for winner, side in zip(winners, sides, strict=True))
    shares = " | ".join(f"{tally[result] / len(battles):.0%}" for result in (True, False, None))
    turns = statistics.median(battle.turn for battle in battles)
    by_keep = sum(battle.outcome.how in ("seize", "seized") for battle in battles) / len(battles)
    print(f"| {title} | {len(battles)} | {shares} | {turns:g} | {by_keep:.0%} |", flush=True)


def speed(options, seeds):
    """From asking for a map to its last cell being drawn, at 1920x1080, in processor time."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    print("| Map | Seeds | Median, ms | Slowest, ms |")
    with tempfile.TemporaryDirectory() as os.environ["FARSTEP_HOME"]:
        for size, shape in product(options.size or SIZES, options.shape or SHAPES):
            app = off_screen(Texts(), (1920, 1080))
            app.go(PlaySkirmish(Setup(seeds.stop, size, shape)))
            times = [_time_to_show(app, seed) for seed in seeds]
            median, slowest = statistics.median(times), max(times)
            print(f"| {size} {shape} | {len(seeds)} | {median:.0f} | {slowest:.0f} |", flush=True)


def _time_to_show(app, seed):
    began = time.process_time()
    app.scene.go_to(seed)
    app.draw()
    while app.scene.board.is_busy:
        app.draw()
    return 1000 * (time.process_time() - began)


def fairness(options, seeds):
    print("| Map | Games | Blue | Red | Draws | Median turns | Won at a keep |")
    for size, shape in product(options.size or SIZES, options.shape or SHAPES):
        battles = [play(new_muster(Setup(seed, size, shape)), {}) for seed in seeds]
        report(f"{size} {shape}", battles, ["blue"] * len(seeds))


def _challenges(options, seeds):
    """The challenger takes each side and each shape equally often."""
    kinds = cycle(product(options.size or ["small"], SHAPES, TWO_TEAMS))
    return [
        (new_muster(Setup(seed, size, shape)), team)
        for seed, (size, shape, team) in zip(seeds, kinds, strict=False)
    ]


def prices(options, seeds):
    print("| Army | Games | Won | Lost | Draws | Median turns | Won at a keep |")
    for army in options.army or _ARMIES:
        challenges = _challenges(options, seeds)
        for muster, team in challenges:
            classes = []
            for kind in islice(cycle(army.split("+")), 30):
                classes += [kind] * (price_of([*classes, kind]) <= muster.setup.budget)
            muster.set_army(team, drawn_up(muster.land, team, classes))
        report(army, [play(muster, {}) for muster, _ in challenges], [t for _, t in challenges])


def scripts(options, seeds):
    print("| Player | Games | Won | Lost | Draws | Median turns | Won at a keep |")
    for player in SCRIPTED:
        challenges = _challenges(options, seeds)
        battles = [play(muster, {team: player}) for muster, team in challenges]
        report(player, battles, [team for _, team in challenges])


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, fairness, prices, scripts)}
    parser = argparse.ArgumentParser(prog="python -m benchmarks.skirmish", description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, metavar="SEED")
    parser.add_argument("--size", choices=SIZES, action="append")
    parser.add_argument("--shape", choices=SHAPES, action="append")
    parser.add_argument("--army", action="append", help="classes to buy in turn, like guard+archer")
    options = parser.parse_args()
    parts[options.part](options, range(options.first, options.first + options.seeds))
