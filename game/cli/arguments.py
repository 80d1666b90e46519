"""The commands and their flags."""

import argparse
import re
import unicodedata
from collections.abc import Callable, Sequence

from game import __version__
from game.cat import CATS
from game.cat.dealing import GRADES, SIZES
from game.files.maps import limits
from game.tactics.scenario import LEVELS
from game.text.texts import LANGUAGES

_MAP_HELP = "a map file, or the name of a shipped map"


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Exits with status 2 on bad usage."""
    parser = argparse.ArgumentParser(
        prog="farstep",
        description="A tactics game whose maps are YAML files, with Circle the Cat.",
        epilog="With no command, the menu opens. `farstep MAP` is short for `farstep play MAP`.",
    )
    parser.add_argument("--version", action="version", version=f"farstep {__version__}")
    parser.add_argument(
        "--lang",
        type=str.lower,
        choices=LANGUAGES,
        help="the language of the game and its messages",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str, takes_map: bool = True) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        if takes_map:
            added.add_argument("map", metavar="MAP", help=_MAP_HELP)
        return added

    command("play", "play a map or a cat board")

    cat = command("cat", "play Circle the Cat", takes_map=False)
    cat.add_argument(
        "--level",
        type=str.lower,
        choices=[*CATS, *GRADES],
        action="append",
        default=[],
        metavar="L",
        help="the cat (classic, clever, perfect) or the board (easy, normal, hard); "
        "give it twice to choose both",
    )
    cat.add_argument("--size", type=int, choices=SIZES, default=9)
    board = cat.add_mutually_exclusive_group()
    board.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same board")
    board.add_argument("--daily", action="store_true", help="the board of the day")
    board.add_argument("--code", help="the board that has this code")

    new = command("new", "write a commented starter map; never overwrites", takes_map=False)
    new.add_argument("file", metavar="FILE")

    command("edit", "open a map in the editor")

    check = command("check", "check maps, and explain every problem", takes_map=False)
    check.add_argument("maps", metavar="MAP", nargs="+", help=_MAP_HELP)

    reach = command("range", "print how far a unit can go")
    start = reach.add_mutually_exclusive_group(required=True)
    start.add_argument("--unit", metavar="NAME", help="a unit's name, its class, or its cell X,Y")
    start.add_argument(
        "--from",
        dest="origin",
        type=_pair(",", "3,4"),
        metavar="X,Y",
        help="move on foot from this cell, ignoring units; needs --points",
    )
    reach.add_argument(
        "--points", type=_number(0, limits.POINTS), metavar="N", help="movement points"
    )
    reach.add_argument("--json", action="store_true", help="print JSON instead of a grid")

    shot = command("screenshot", "draw a map as the window would, to a PNG file")
    shot.add_argument("out", metavar="OUT.png")
    shot.add_argument("--unit", metavar="NAME", help="select this unit")
    shot.add_argument(
        "--size",
        type=_pair("x", "1280x720"),
        default=(1280, 720),
        metavar="WxH",
        help="in pixels (default: 1280x720)",
    )

    simulate = command("simulate", "play computer against computer")
    simulate.add_argument(
        "--blue", type=str.lower, choices=LEVELS, default="hard", help="default: hard"
    )
    simulate.add_argument(
        "--red", type=str.lower, choices=LEVELS, help="default: the map's `opponent`"
    )
    simulate.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed plays the same game"
    )
    simulate.add_argument(
        "--games",
        type=_number(1, 1_000_000),
        default=1,
        metavar="N",
        help="play N games, on seeds from --seed up, and print win rates",
    )
    simulate.add_argument("--json", action="store_true", help="print JSON")

    options = parser.parse_args(_with_play(list(arguments), list(commands.choices)))
    if options.command == "range" and options.origin and options.points is None:
        reach.error("--from needs --points")
    if options.command == "screenshot" and not all(200 <= side <= 8000 for side in options.size):
        shot.error("each side of --size must be from 200 to 8000")
    return options


def _with_play(arguments: list[str], commands: list[str]) -> list[str]:
    """Put ``play`` before a map that stands where the command should."""
    at = 0
    while at < len(arguments) and arguments[at].startswith("-"):
        at += 2 if arguments[at] == "--lang" else 1
    if at == len(arguments) - 1 and arguments[at] not in commands:
        arguments.insert(at, "play")
    return arguments


def _pair(between: str, example: str) -> Callable[[str], tuple[int, int]]:
    def read(text: str) -> tuple[int, int]:
        typed = unicodedata.normalize("NFKC", text).strip("[]() ").lower()
        if found := re.fullmatch(rf"(-?\d{{1,9}}) *{between} *(-?\d{{1,9}})", typed):
            return int(found[1]), int(found[2])
        raise argparse.ArgumentTypeError(f"expected two whole numbers, like {example}")

    return read


def _number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if re.fullmatch(r"\d{1,9}", text.strip()) and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"expected a whole number from {least} to {most}")

    return read
