"""Generated battles: how soon they appear, whether they are fair, and whether the prices are.

The generator and the prices were tuned on seeds from 10,000 up; those from 0 are for reporting.
"""

import argparse
import math
import operator
import os
import statistics
import tempfile
import time
from collections import Counter
from itertools import cycle, product

import pygame

from game.files.maps.skirmish import new_muster, scenario_of
from game.tactics.battle import Battle
from game.tactics.commands import EndTurn
from game.tactics.computer import plan_turn
from game.tactics.dice import Dice
from game.tactics.model.scenario import LEVELS
from game.tactics.model.teams import TWO_TEAMS
from game.tactics.rules import perform
from game.tactics.skirmish.army import PRICES, drawn_up, price_of
from game.tactics.skirmish.setup import SHAPES, SIZES, Setup
from game.text.texts import Texts
from game.ui.loop import off_screen
from game.ui.shell.requests import PlaySkirmish

from .scripted_players import SCRIPTED

_COLUMNS = "Blows by turn 2 | Median turns | Routs | Fallen |"
_LEAST_BUDGET, _MOST_BUDGET, _MOST_OF_A_CLASS = 54, 70, 3  # of a random army
_FITTING_STEPS = 3_000


def late(battle):
    """Does nothing until three turns are left, and then plays as ``hard``."""
    is_time = battle.scenario.counting_turn - battle.turn < 3
    return plan_turn(battle, "hard", 0) if is_time else [EndTurn()]


_SCRIPTS = {**SCRIPTED, "late": late}


def play(muster, players):
    """The finished battle, and the turn of its first wound, or 0."""
    battle, first_wound = Battle.start(scenario_of(muster)), 0
    while battle.outcome is None:
        player = players.get(battle.team, "hard")
        plan = _SCRIPTS.get(player)
        for command in plan(battle) if plan else plan_turn(battle, player, muster.setup.seed):
            battle, _ = perform(battle, command)
        first_wound = first_wound or battle.last_damage
    return battle, first_wound


def report(title, games, sides):
    """``sides`` has, for each game, the team whose wins come first."""
    battles, first_wounds = zip(*games, strict=True)
    early = statistics.mean(turn in (1, 2) for turn in first_wounds)
    winners = [battle.outcome.winner for battle in battles]
    tally = Counter(winner and winner == side for winner, side in zip(winners, sides, strict=True))
    shares = " | ".join(f"{tally[result] / len(battles):.0%}" for result in (True, False, None))
    turns = statistics.median(battle.turn for battle in battles)
    routs = statistics.mean(battle.outcome.how == "rout" for battle in battles)
    fallen = statistics.mean(len(battle.fallen) / len(battle.scenario.units) for battle in battles)
    course = f"{early:.0%} | {turns:g} | {routs:.0%} | {fallen:.0%}"
    print(f"| {title} | {len(battles)} | {shares} | {course} |", flush=True)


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
    print(f"| Map | Games | Blue | Red | Draws | {_COLUMNS}")
    players = dict.fromkeys(TWO_TEAMS, options.level)
    for size, shape in product(options.size or SIZES, options.shape or SHAPES):
        games = [play(new_muster(Setup(seed, size, shape)), players) for seed in seeds]
        report(f"{size} {shape}", games, ["blue"] * len(seeds))


def _challenges(options, seeds):
    """The challenger takes each side and each shape equally often."""
    kinds = cycle(product(options.size or ["small"], options.shape or SHAPES, TWO_TEAMS))
    return [
        (new_muster(Setup(seed, size, shape, opponent="person")), team)
        for seed, (size, shape, team) in zip(seeds, kinds, strict=False)
    ]


def _buy(muster, team, wanted, budget):
    """Give the team each of the wanted classes, in turn, that the budget still allows."""
    classes = []
    for kind in wanted:
        classes += [kind] * (price_of([*classes, kind]) <= budget)
    muster.set_army(team, drawn_up(muster.land, team, classes))


def prices(options, seeds):
    print(f"| Army | Games | Won | Lost | Draws | {_COLUMNS}")
    on_sale = {kind.key: kind for kind in new_muster(Setup()).on_sale}
    for army in options.army or [key for key, kind in on_sale.items() if kind.attack]:
        challenges = _challenges(options, seeds)
        for muster, team in challenges:
            _buy(muster, team, map(on_sale.get, army.split("+") * 30), muster.setup.budget)
        report(army, [play(muster, {}) for muster, _ in challenges], [t for _, t in challenges])


def with_random_armies(muster):
    """The budgets differ too, or no game would tell what one more unit is worth."""
    dice = Dice(f"worth {muster.setup.seed}")
    for team in TWO_TEAMS:
        wanted = []
        for kind in dice.shuffled(muster.on_sale):
            wanted += [kind] * dice.pick((1, 1, 2, _MOST_OF_A_CLASS) if kind.attack else (0, 1, 2))
        _buy(muster, team, wanted, dice.whole(_LEAST_BUDGET, _MOST_BUDGET))
    return muster


def worth(options, seeds):
    """What one unit of each class adds to the odds of a win, on the scale of the prices."""
    games = []
    for muster, _ in _challenges(options, seeds):
        battle, _ = play(with_random_armies(muster), {})
        count = Counter((unit.team, unit.kind.key) for unit in battle.scenario.units)
        leads = [count["blue", key] - count["red", key] for key in PRICES]
        games.append(([*leads, 1], {"blue": 1, None: 0.5, "red": 0}[battle.winner]))
    *weights, _ = _logistic_fit(games)  # the last is the worth of going first
    print("| Class | Price | Worth |")
    for (key, price), weight in zip(PRICES.items(), weights, strict=True):
        print(f"| {key} | {price} | {weight * sum(PRICES.values()) / sum(weights):.1f} |")


def _logistic_fit(games):
    """The weights that best foretell each game's result from its facts, by gradient ascent."""
    weights = [0.0] * len(games[0][0])
    for _ in range(_FITTING_STEPS):
        slopes = [0.0] * len(weights)
        for facts, result in games:
            miss = result - 1 / (1 + math.exp(-sum(map(operator.mul, weights, facts))))
            slopes = [slope + miss * fact for slope, fact in zip(slopes, facts, strict=True)]
        weights = [w + 2 * slope / len(games) for w, slope in zip(weights, slopes, strict=True)]
    return weights


def scripts(options, seeds):
    print(f"| Player | Games | Won | Lost | Draws | {_COLUMNS}")
    for player in options.player or _SCRIPTS:
        challenges = _challenges(options, seeds)
        games = [play(muster, {team: player}) for muster, team in challenges]
        report(player, games, [team for _, team in challenges])


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, fairness, prices, worth, scripts)}
    parser = argparse.ArgumentParser(prog="python -m benchmarks.skirmish", description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, metavar="SEED")
    parser.add_argument("--size", choices=SIZES, action="append")
    parser.add_argument("--shape", choices=SHAPES, action="append")
    parser.add_argument("--army", action="append", help="classes to buy in turn, like guard+archer")
    parser.add_argument("--level", choices=LEVELS, default="hard", help="of both, in `fairness`")
    parser.add_argument("--player", choices=[*_SCRIPTS, *LEVELS], action="append")
    options = parser.parse_args()
    parts[options.part](options, range(options.first, options.first + options.seeds))
