"""``cat``: Circle the Cat, in the window."""

from argparse import Namespace
from datetime import date

from game.cat import codes
from game.cat.board import Board
from game.cat.cats import CATS
from game.cat.dealing import GRADES, SIZES, Deal, any_seed, of_the_day
from game.text.texts import Texts
from game.ui.shell.requests import PlayCat

from .arguments import Parser
from .common import fail, in_window


def add_arguments(parser: Parser) -> None:
    texts = parser.texts
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=[*CATS, *GRADES],
        action="append",
        default=[],
        metavar="L",
        help=texts("usage.level"),
    )
    parser.add_argument("--size", type=int, choices=SIZES, help=texts("usage.board_size"))
    board = parser.add_mutually_exclusive_group()
    board.add_argument("--seed", type=int, metavar="N", help=texts("usage.board_seed"))
    board.add_argument("--daily", action="store_true", help=texts("usage.daily"))
    board.add_argument("--code", help=texts("usage.code"))


def run(options: Namespace, texts: Texts) -> int:
    levels = options.level[::-1]
    names_a_board = options.daily or options.seed is not None or options.code is not None
    if not (levels or options.size or names_a_board):
        return in_window(texts, PlayCat())  # where the player left off
    cat = next((level for level in levels if level in CATS), "classic")
    grade = next((level for level in levels if level in GRADES), Deal.grade)
    start: Deal | Board
    if options.code is not None:
        try:
            start = codes.decode(options.code)
        except ValueError:
            return fail(texts("cat.bad_code"))
    elif options.daily:
        start = of_the_day(date.today())
    else:
        seed = any_seed() if options.seed is None else options.seed
        start = Deal(options.size or Deal.size, grade, seed)
    return in_window(texts, PlayCat(start, cat))
