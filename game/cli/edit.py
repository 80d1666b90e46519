"""``edit``: a map or a cat board, in the editor."""

from argparse import Namespace

from game.files.campaigns.edited_landscape import open_with_places
from game.text.texts import Texts
from game.ui.shell.requests import EditMap

from .arguments import Parser, add_map
from .common import in_window, print_problems
from .names import named_map


def add_arguments(parser: Parser) -> None:
    add_map(parser)


def run(options: Namespace, texts: Texts) -> int:
    edited = open_with_places(named_map(options.map, texts))
    print_problems(edited.live.problems, texts)
    return in_window(texts, EditMap(edited))
