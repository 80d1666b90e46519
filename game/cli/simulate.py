"""``simulate``: computer against computer."""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Mapping
from contextlib import redirect_stdout
from pathlib import Path

from game.files.disk.places import typed_path
from game.files.disk.writing import write_atomically, write_new
from game.files.user.replays import UNFINISHED, Replay, Result, has_mark, outcome_of, record
from game.tactics.analysis.reachability import last_turn
from game.tactics.battle import Battle
from game.tactics.commands import Command
from game.tactics.computer import play_out
from game.tactics.model.scenario import LEVELS, Level, Scenario
from game.tactics.model.teams import Sides, Team
from game.tactics.session.history import History
from game.tactics.session.match import Match, usual_players
from game.text.phrases import phrase
from game.text.texts import Texts

from .arguments import Parser, add_json, add_map, add_number
from .common import DONE, write_file
from .names import load_battle

MOST_TURNS = 200


def add_arguments(parser: Parser) -> None:
    texts = parser.texts
    add_map(parser)
    parser.add_argument(
        "--blue", type=str.lower, choices=LEVELS, default="hard", help=texts("usage.blue")
    )
    parser.add_argument("--red", type=str.lower, choices=LEVELS, help=texts("usage.red"))
    parser.add_argument("--seed", type=int, default=0, metavar="N", help=texts("usage.game_seed"))
    add_number(parser, "--games", 1, 1_000_000, texts("usage.games"))
    add_number(parser, "--turns", 1, 1_000_000, texts("usage.turns", n=MOST_TURNS))
    parser.add_argument("--record", metavar="FILE", help=texts("usage.record"))
    add_json(parser)
    parser.set_defaults(games=1)


def run(options: Namespace, texts: Texts) -> int:
    if options.record is not None and options.games > 1:
        options.parser.error(texts("usage.record_one"))
    file = load_battle(options.map, texts)
    seeds = range(options.seed, options.seed + options.games)
    sides = file.content.sides
    players = {
        team: options.blue if player == "person" else player
        for team, player in usual_players(file.content).items()
    }
    players |= dict.fromkeys(sides.enemies_of("blue") if options.red else (), options.red)
    most = options.turns or _most_turns(file.content)
    results = []
    for seed in seeds:
        commands, battle = _game(file.content, players, seed, most)
        results.append(outcome_of(battle))
        if options.record is not None:
            match = Match(History.start(file.content, commands), players, seed)
            _write(typed_path(options.record), record(match, file.path), texts)
        if len(seeds) > 1:
            _show_progress(texts, len(results), len(seeds))
    print(json.dumps(as_json(results)) if options.json else as_text(texts, results, sides))
    return DONE


def _most_turns(scenario: Scenario) -> int:
    """The default limit on turns, which is higher for a map that sets itself a longer time."""
    return max(MOST_TURNS, last_turn(scenario) or scenario.draw_after)


def _game(
    scenario: Scenario, players: Mapping[Team, Level], seed: int, most: int
) -> tuple[list[Command], Battle]:
    commands, battle = [], Battle.start(scenario)
    for command, after in play_out(battle, players, seed):
        if after.turn > most:
            break
        commands.append(command)
        battle = after
    return commands, battle


def _write(path: Path, replay: Replay, texts: Texts) -> None:
    """Write the replay over an earlier one, but over no other file: a slip could name the map."""
    with redirect_stdout(sys.stderr):  # standard output is for the result
        write_file(path, replay.data, write_atomically if has_mark(path) else write_new, texts)


def _show_progress(texts: Texts, done: int, total: int) -> None:
    line = texts("cli.progress", done=done, total=total)
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" if done == total else "", file=sys.stderr, flush=True)
    elif done * 10 // total > (done - 1) * 10 // total:  # a log gets ten lines at most
        print(line, file=sys.stderr, flush=True)


def _wins(results: list[Result]) -> Counter[str]:
    """The wins of blue, of red, which stands for all of blue's enemies, and of none."""
    winners = (result["winner"] or "none" for result in results)
    return Counter(winner if winner in ("blue", "none") else "red" for winner in winners)


def as_json(results: list[Result]) -> dict[str, object]:
    if len(results) == 1:
        return dict(results[0])
    wins = _wins(results)
    mean = round(sum(result["turns"] for result in results) / len(results), 1)
    tally = {"blue": wins["blue"], "red": wins["red"], "draws": wins["none"]}
    if unfinished := sum(result["how"] == UNFINISHED for result in results):
        tally[UNFINISHED] = unfinished  # they count among the draws too
    return {"games": len(results), **tally, "mean_turns": mean}


def as_text(texts: Texts, results: list[Result], sides: Sides) -> str:
    if len(results) > 1:
        wins = _wins(results)
        shares = {f"{name}_share": wins[name] / len(results) for name in ("blue", "red", "none")}
        counts = as_json(results)
        stopped = [texts("cli.unfinished", n=counts[UNFINISHED])] if UNFINISHED in counts else []
        enemy = phrase("cli.red" if sides.enemies_of("blue") == ("red",) else "cli.enemies")
        return " ".join([texts("cli.games", enemy=enemy, **counts, **shares), *stopped])
    [result] = results
    team = phrase(f"team.{result['winner'] or 'blue'}")
    if result["how"] == "rout" and result["winner"] != "blue" and sides.has_third_team:
        return texts("verdict.no_blue_left", n=result["turns"])
    return texts(f"ending.{result['how']}", team=team, n=result["turns"])
