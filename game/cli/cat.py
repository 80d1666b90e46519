"""``cat``: Circle the Cat, in the window."""

import sys
from argparse import ArgumentParser, Namespace
from datetime import date

from game.cat import codes
from game.cat.board import Board
from game.cat.cats import CATS
from game.cat.dealing import GRADES, SIZES, Deal, any_seed, of_the_day
from game.text.texts import Texts

from .common import BAD_INPUT, in_window

SUMMARY = "play Circle the Cat"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=[*CATS, *GRADES],
        action="append",
        default=[],
        metavar="L",
        help="the cat (classic, clever, perfect) or the board (easy, normal, hard); "
        "give it twice to choose both",
    )
    parser.add_argument("--size", type=int, choices=SIZES, default=9)
    board = parser.add_mutually_exclusive_group()
    board.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same board")
    board.add_argument("--daily", action="store_true", help="the board of the day")
    board.add_argument("--code", help="the board that has this code")


def run(options: Namespace, texts: Texts) -> int:
    from game.ui.shell.requests import PlayCat

    levels = options.level[::-1]
    cat = next((level for level in levels if level in CATS), "classic")
    grade = next((level for level in levels if level in GRADES), Deal.grade)
    start: Deal | Board
    if options.code is not None:
        try:
            start = codes.decode(options.code)
        except ValueError:
            print(f"farstep: {texts('cat.bad_code')}", file=sys.stderr)
            return BAD_INPUT
    elif options.daily:
        start = of_the_day(date.today())
    else:
        start = Deal(options.size, grade, any_seed() if options.seed is None else options.seed)
    return in_window(texts, PlayCat(start, cat))
