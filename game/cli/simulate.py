"""``simulate``: computer against computer."""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence

from game.files.maps.load import load_map
from game.files.yamltext.problems import BadFileError, Problem
from game.tactics.battle import Battle
from game.tactics.computer import play_out
from game.tactics.scenario import LEVELS, Level, Scenario
from game.tactics.units import TEAMS, Team
from game.text.phrases import phrase
from game.text.texts import Texts

from .arguments import Parser, add_json, add_map, number
from .common import DONE
from .map_names import load_named

Result = tuple[Team | None, str, int]  # the winner, how, and in which turn


def add_arguments(parser: Parser) -> None:
    texts = parser.texts
    add_map(parser)
    parser.add_argument(
        "--blue", type=str.lower, choices=LEVELS, default="hard", help=texts("usage.blue")
    )
    parser.add_argument("--red", type=str.lower, choices=LEVELS, help=texts("usage.red"))
    parser.add_argument("--seed", type=int, default=0, metavar="N", help=texts("usage.game_seed"))
    parser.add_argument(
        "--games",
        type=number(texts, 1, 1_000_000),
        default=1,
        metavar="N",
        help=texts("usage.games"),
    )
    add_json(parser)


def run(options: Namespace, texts: Texts) -> int:
    file = load_named(options.map, texts, load_map)
    if file.content.is_sandbox:
        raise BadFileError([Problem(str(file.path), phrase("cli.sandbox"))])
    seeds = range(options.seed, options.seed + options.games)
    levels = (options.blue, options.red or file.content.opponent)
    results = play(texts, file.content, levels, seeds)
    print(json.dumps(as_json(results)) if options.json else as_text(texts, results))
    return DONE


def play(texts: Texts, scenario: Scenario, levels: Sequence[Level], seeds: range) -> list[Result]:
    """``levels`` are blue's and red's. Several games show their progress on standard error."""
    results = []
    for seed in seeds:
        battle = Battle.start(scenario)
        for _, after in play_out(battle, dict(zip(TEAMS, levels, strict=True)), seed):
            battle = after
        assert battle.outcome is not None
        results.append((battle.outcome.winner, str(battle.outcome.how), battle.turn))
        if len(seeds) > 1:
            _show_progress(texts, len(results), len(seeds))
    return results


def _show_progress(texts: Texts, done: int, total: int) -> None:
    line = texts("cli.progress", done=done, total=total)
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" if done == total else "", file=sys.stderr, flush=True)
    elif done * 10 // total > (done - 1) * 10 // total:  # a log gets ten lines at most
        print(line, file=sys.stderr, flush=True)


def as_json(results: list[Result]) -> dict[str, object]:
    if len(results) == 1:
        return dict(zip(("winner", "how", "turns"), results[0], strict=True))
    wins = Counter(winner for winner, _, _ in results)
    mean = round(sum(turns for _, _, turns in results) / len(results), 1)
    tally = {"blue": wins["blue"], "red": wins["red"], "draws": wins[None]}
    return {"games": len(results), **tally, "mean_turns": mean}


def as_text(texts: Texts, results: list[Result]) -> str:
    if len(results) > 1:
        wins = Counter[str](winner or "none" for winner, _, _ in results)
        shares = {f"{name}_share": wins[name] / len(results) for name in (*TEAMS, "none")}
        return texts("cli.games", **as_json(results), **shares)
    [(winner, how, turns)] = results
    return texts(f"ending.{how}", team=phrase(f"team.{winner or 'blue'}"), n=turns)
