"""``new``: a starter map, or a cat board."""

from argparse import Namespace
from pathlib import Path

from game.files.disk.writing import write_new
from game.files.maps.catalog import starter_map
from game.text.texts import Texts

from .arguments import Parser
from .common import write_file
from .names import as_map_file


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help=parser.texts("usage.new_file"))
    parser.add_argument("--cat", action="store_true", help=parser.texts("usage.new_cat"))


def run(options: Namespace, texts: Texts) -> int:
    path = as_map_file(Path(options.file))
    return write_file(path, starter_map(texts.language, options.cat), write_new, texts)
