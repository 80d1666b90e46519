"""``play``: a map, a cat board, a campaign or a zip, in the window."""

from argparse import Namespace

from game.files.campaigns.load import load_campaign
from game.files.disk.places import typed_path
from game.files.maps.live_file import open_live
from game.files.maps.load import load_any
from game.files.sharing.unpacking import contents_of
from game.files.sharing.zips import is_zip, read_zip
from game.text.texts import Texts
from game.ui.shell.requests import PlayMap, PlayZip

from .arguments import Parser, add_map
from .common import in_window, print_problems
from .names import named_campaign, playable_map


def add_arguments(parser: Parser) -> None:
    add_map(parser)


def run(options: Namespace, texts: Texts) -> int:
    if is_zip(path := typed_path(options.map)):
        contents = contents_of(read_zip(path))
        print_problems(contents.problems, texts)
        return in_window(texts, PlayZip(contents))
    if campaign := named_campaign(options.map, texts):
        print_problems(load_campaign(campaign).problems, texts)
        return in_window(texts, PlayMap(campaign))
    live = open_live(playable_map(options.map, texts), load_any)
    print_problems(live.problems, texts)
    return in_window(texts, PlayMap(live))
