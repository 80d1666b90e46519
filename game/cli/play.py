"""``play``: a map, a cat board or a campaign, in the window."""

from argparse import Namespace

from game.files.campaigns.load import load_campaign
from game.files.maps.catalog import find_campaign, kind_of
from game.files.maps.live_file import open_live
from game.files.maps.load import load_any
from game.files.yamltext.problems import file_error
from game.text.phrases import phrase
from game.text.texts import Texts

from .arguments import Parser, add_map
from .common import in_window, print_problems
from .names import named_map


def add_arguments(parser: Parser) -> None:
    add_map(parser)


def run(options: Namespace, texts: Texts) -> int:
    from game.ui.shell.requests import PlayMap

    if campaign := find_campaign(options.map):
        print_problems(load_campaign(campaign).problems, texts)
        return in_window(texts, PlayMap(campaign))
    path = named_map(options.map, texts)
    if kind_of(path) == "rules":
        raise file_error(path, phrase("campaign.rules_text", file=path.name))
    live = open_live(path, load_any)
    print_problems(live.problems, texts)
    return in_window(texts, PlayMap(live))
