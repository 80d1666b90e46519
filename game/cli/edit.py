"""``edit``: a map, in the editor."""

from argparse import ArgumentParser, Namespace

from game.files.maps.catalog import find_map
from game.files.maps.editing.edited_map import EditedMap
from game.text.texts import Texts

from .arguments import add_map
from .common import in_window, tell

SUMMARY = "open a map in the editor"


def add_arguments(parser: ArgumentParser) -> None:
    add_map(parser)


def run(options: Namespace, texts: Texts) -> int:
    from game.ui.shell.requests import EditMap

    edited = EditedMap.open(find_map(options.map))
    tell(edited.live.problems, texts)
    return in_window(texts, EditMap(edited))
