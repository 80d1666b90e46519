"""``replay``: watch a recorded battle, or print how it ended."""

import json
from argparse import Namespace

from game.files.disk.places import typed_path
from game.files.user.replays import outcome_of, read_replay
from game.text.texts import Texts

from .arguments import Parser
from .common import DONE, in_window


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help=parser.texts("usage.replay_file"))
    parser.add_argument("--json", action="store_true", help=parser.texts("usage.replay_json"))


def run(options: Namespace, texts: Texts) -> int:
    replay = read_replay(typed_path(options.file))
    if options.json:
        print(json.dumps(outcome_of(replay.match.battle)))
        return DONE
    from game.ui.shell.requests import Watch

    return in_window(texts, Watch(replay))
