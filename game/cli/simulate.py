"""``simulate``: computer against computer, on one map or many."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

from game.balance.gains import likely_heroes
from game.balance.games import BLUE_STRATEGIES, MOST_TURNS, RED_STRATEGIES, Setup, play
from game.balance.trial import Game, Results, Trial, play_trials
from game.balance.verdicts import games_to_judge, verdicts
from game.balance.workers import CORES, MOST_WORKERS
from game.files.campaigns.load import Campaign
from game.files.disk.places import typed_path
from game.files.disk.writing import write_atomically, write_new
from game.files.maps.load import MapFile, load_map
from game.files.user.replays import has_mark, outcome_of, record
from game.files.yamltext.problems import columns
from game.tactics.model.scenario import LEVELS, Player, Scenario
from game.tactics.model.teams import Team
from game.tactics.session.history import History
from game.tactics.session.match import Match
from game.text.texts import Texts

from .arguments import Parser, add_json, add_number
from .battle_list import load_trials, several_named
from .common import BAD_INPUT, DONE, fail, write_file
from .names import load_battle, load_named
from .simulate_report import Table, json_row, summary, tally


def add_arguments(parser: Parser) -> None:
    texts = parser.texts
    parser.add_argument("paths", metavar="PATH", nargs="+", help=texts("usage.paths"))
    blue = parser.add_mutually_exclusive_group()
    blue.add_argument("--blue", type=str.lower, choices=BLUE_STRATEGIES, help=texts("usage.blue"))
    blue.add_argument("--verdict", action="store_true", help=texts("usage.verdict"))
    parser.add_argument("--red", type=str.lower, choices=RED_STRATEGIES, help=texts("usage.red"))
    parser.add_argument("--seed", type=int, default=0, metavar="N", help=texts("usage.game_seed"))
    add_number(parser, "--games", 1, 1_000_000, texts("usage.games"))
    add_number(parser, "--turns", 1, 1_000_000, texts("usage.turns", n=MOST_TURNS))
    add_number(parser, "--jobs", 1, MOST_WORKERS, texts("usage.jobs"))
    parser.add_argument("--record", metavar="FILE", help=texts("usage.record"))
    add_json(parser)


def run(options: Namespace, texts: Texts) -> int:
    name, *others = options.paths
    is_one_map = not (others or several_named(name))
    if options.record is not None and (
        options.verdict or not is_one_map or (options.games or 1) > 1
    ):
        options.parser.error(texts("usage.record_one"))
    if not is_one_map:
        trials, failed = load_trials(options.paths, texts, partial(_trial, options))
        if not (trials or failed):
            return fail(texts("cli.no_battles"))
        _print_rows(trials, failed, options, texts)
        return BAD_INPUT if failed else DONE
    if options.verdict:
        file = load_named(name, texts, load_map)
        _print_rows([_trial(options, file, file.path)], [], options, texts)
    else:
        _print_summary(load_battle(name, texts), options, texts)
    return DONE


def _trial(
    options: Namespace, file: MapFile[Scenario], on_disk: Path, campaign: Campaign | None = None
) -> Trial:
    first = Setup(options.blue or "hard", options.red, options.seed, options.turns)
    if options.verdict:
        games = games_to_judge(file.content, options.games)
        return Trial(file, games, first, likely_heroes(on_disk, file.content, campaign))
    return Trial(file, {first.blue: options.games or 1}, first)


def _print_summary(file: MapFile[Scenario], options: Namespace, texts: Texts) -> None:
    trial = _trial(options, file, file.path)
    if options.record is None:
        [results] = _played([trial], options.jobs, texts)
        games = results[trial.first.blue]
    else:
        games = [_recorded_game(trial, typed_path(options.record), texts)]
    if options.json:
        print(json.dumps(tally(games) if games[1:] else games[0].result))
    else:
        print(summary(texts, games, file.content.sides))


def _print_rows(
    trials: Sequence[Trial], failed: Sequence[str], options: Namespace, texts: Texts
) -> None:
    """Print a row for each map as soon as its games are over, or else all of them as JSON."""
    table, rows = Table(texts, trials), []
    if table.players and not options.json:
        print(table.heading, flush=True)
    for trial, results in zip(trials, _played(trials, options.jobs, texts), strict=True):
        found = verdicts(trial, results) if options.verdict else []
        if options.json:
            rows.append(json_row(texts, trial.file, results, found))
        else:
            print(table.row(trial.file, results, found), flush=True)
    if options.json:
        print(json.dumps({"maps": rows, "failed": failed} if failed else {"maps": rows}))


def _played(trials: Sequence[Trial], jobs: int | None, texts: Texts) -> Iterator[Results]:
    """Yield each trial's results. Meanwhile a terminal shows the count, which is wiped for each."""
    total = sum(trial.size for trial in trials)
    workers = min(jobs or CORES, total)
    blank = " " * columns(texts("cli.progress", done=total, total=total))

    def show(done: int | None) -> None:
        if sys.stderr.isatty() and total > 1:
            line = blank if done is None else texts("cli.progress", done=done, total=total)
            print(f"\r{line}", end="\r", file=sys.stderr, flush=True)

    try:
        for results in play_trials(trials, workers if workers > 1 else 0, show):
            show(None)
            yield results
    finally:
        show(None)


def _recorded_game(trial: Trial, path: Path, texts: Texts) -> Game:
    """Play the first game, and write it over an earlier replay but no other file, such as a map."""
    setup, file = trial.first, trial.file
    commands, end = play(file.content, setup)
    players: dict[Team, Player] = {
        team: player if player in LEVELS else "person"  # a replay knows no other players
        for team, player in setup.players(file.content).items()
    }
    replay = record(Match(History.start(end.scenario, commands), players, setup.seed), file.path)
    with redirect_stdout(sys.stderr):  # standard output is for the result
        write_file(path, replay.data, write_atomically if has_mark(path) else write_new, texts)
    return Game(outcome_of(end))
