"""``new``: a starter map, perhaps with a copy of the bestiary; or a cat board."""

import os
import re
from argparse import Namespace
from pathlib import Path

from game.files.disk.places import typed_path
from game.files.disk.writing import write_new
from game.files.maps.catalog import bestiary, starter_map
from game.files.yamltext.quoting import in_line
from game.text.texts import Texts, printable

from .arguments import Parser
from .common import write_file
from .names import as_map_file


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help=parser.texts("usage.new_file"))
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--cat", action="store_true", help=parser.texts("usage.new_cat"))
    kind.add_argument("--bestiary", action="store_true", help=parser.texts("usage.new_bestiary"))


def run(options: Namespace, texts: Texts) -> int:
    path = as_map_file(typed_path(options.file))
    name = f"name: {in_line(_title_of(path))}".encode()
    data = re.sub(rb"(?m)^name: [^\r\n]*", lambda _: name, starter_map(texts.language, options.cat))
    if options.bestiary and not os.path.lexists(path):
        _copy_bestiary(path.parent / bestiary().name, texts)
        data += f"\n# {texts('cli.bestiary_comment')}\ninclude: {bestiary().name}\n".encode()
    return write_file(path, data, write_new, texts)


def _title_of(path: Path) -> str:
    """The file's name as a map's: ``1-old-ford.yaml`` gives ``Old ford``."""
    words = re.sub(r"^\d+-(?=\D)|[-_]", " ", printable(path.stem)).strip() or path.stem
    return words[0].upper() + words[1:]


def _copy_bestiary(copy: Path, texts: Texts) -> None:
    if os.path.lexists(copy):  # other maps may rest on its numbers
        print(printable(texts("cli.bestiary_kept", file=copy)))
    else:
        write_file(copy, bestiary().read_bytes(), write_new, texts)
