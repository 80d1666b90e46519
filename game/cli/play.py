"""``play``: a map or a cat board, in the window."""

from argparse import Namespace

from game.files.maps.live_file import open_live
from game.files.maps.load import load_any
from game.text.texts import Texts

from .arguments import Parser, add_map
from .common import in_window, tell
from .map_names import named_map


def add_arguments(parser: Parser) -> None:
    add_map(parser)


def run(options: Namespace, texts: Texts) -> int:
    from game.ui.shell.requests import PlayMap

    live = open_live(named_map(options.map, texts), load_any)
    tell(live.problems, texts)
    return in_window(texts, PlayMap(live))
