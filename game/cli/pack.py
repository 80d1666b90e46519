"""``pack``: a map or a campaign as a zip, with just the files that it needs."""

from argparse import Namespace

from game.files.disk.places import typed_path
from game.files.disk.writing import write_new
from game.files.sharing.packing import packed
from game.files.sharing.zips import SUFFIX
from game.files.yamltext.problems import file_error
from game.text.phrases import phrase
from game.text.texts import Texts

from .arguments import Parser
from .common import write_file
from .names import checked_name, named_campaign, playable_map


def add_arguments(parser: Parser) -> None:
    parser.add_argument("path", metavar="PATH", help=parser.texts("usage.pack_path"))
    parser.add_argument("out", metavar="OUT.zip", help=parser.texts("usage.new_file"))


def run(options: Namespace, texts: Texts) -> int:
    out = typed_path(options.out)
    if out.suffix.lower() != SUFFIX:
        raise file_error(options.out, phrase("cli.not_zip"))
    path = named_campaign(options.path, texts) or playable_map(options.path, texts)
    return write_file(checked_name(out), packed(path), write_new, texts)
