"""``play``: a map or a cat board, in the window."""

from argparse import ArgumentParser, Namespace

from game.files.maps.catalog import find_map
from game.files.maps.live_file import open_live
from game.files.maps.load import load_any
from game.text.texts import Texts

from .arguments import add_map
from .common import in_window, tell

SUMMARY = "play a map or a cat board"


def add_arguments(parser: ArgumentParser) -> None:
    add_map(parser)


def run(options: Namespace, texts: Texts) -> int:
    from game.ui.shell.requests import PlayMap

    live = open_live(find_map(options.map), load_any)
    tell(live.problems, texts)
    return in_window(texts, PlayMap(live))
