"""Runs the command that the arguments name. Only those that draw import pygame."""

import multiprocessing
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from game import __version__
from game.files.disk.places import typed_path
from game.files.disk.writing import system_reason
from game.files.user.crashes import write_log
from game.files.user.replays import is_replay
from game.files.user.settings import preferred_language
from game.files.user.stored import StoreError
from game.files.yamltext.problems import BadFileError
from game.text.texts import LANGUAGES, Texts, printable

from . import cat, check, edit, new, pack, play, replay, screenshot, simulate, skirmish, solve
from . import range as range_command
from .arguments import Parser
from .common import BAD_INPUT, INTERRUPTED, fail, in_window, print_problems
from .console import safe_console

_COMMANDS = (
    play,
    skirmish,
    replay,
    cat,
    new,
    edit,
    check,
    pack,
    range_command,
    screenshot,
    simulate,
    solve,
)


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()  # in a built app, a worker of `simulate` starts here too
    arguments = list(sys.argv[1:] if argv is None else argv)
    with safe_console() as out:
        texts = Texts(_language_in(arguments) or preferred_language())
        status = _run(_parse(arguments, texts), texts)
        out.flush()
        if out.failure:
            return fail(texts("cli.output_lost", reason=system_reason(out.failure)))
        return status


def _run(options: Namespace, texts: Texts) -> int:
    try:
        status: int = options.run(options, texts)
    except BadFileError as error:
        print_problems(error.problems, texts)
        return BAD_INPUT
    except StoreError as error:
        return fail(printable(texts.say(error.cause)))
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        return fail(texts.say(write_log(error)))
    return status


def _language_in(arguments: Sequence[str]) -> str | None:
    """The language that ``--lang`` asks for, read first so that bad usage is explained in it."""
    parser = ArgumentParser(add_help=False)
    parser.add_argument("--lang", type=str.lower, nargs="?", action="append", default=[])
    asked = parser.parse_known_args(arguments)[0].lang
    return next((language for language in reversed(asked) if language in LANGUAGES), None)


def _parse(arguments: list[str], texts: Texts) -> Namespace:
    """Exits with status 2 on bad usage."""
    parser = Parser(
        texts, prog="farstep", description=texts("usage.farstep"), epilog=texts("usage.epilog")
    )
    version = f"farstep {__version__}"
    parser.add_argument("--version", action="version", version=version, help=texts("usage.version"))
    parser.add_argument("--lang", type=str.lower, choices=LANGUAGES, help=texts("usage.lang"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    parser.set_defaults(run=lambda _, texts: in_window(texts, None))
    for module in _COMMANDS:
        name = module.__name__.rpartition(".")[2]
        summary = texts(f"usage.command_{name}")
        added = commands.add_parser(name, help=summary, description=summary, texts=texts)
        added.set_defaults(run=module.run, parser=added)
        module.add_arguments(added)
    return parser.parse_args(_with_play(arguments, list(commands.choices)))


def _with_play(arguments: list[str], commands: list[str]) -> list[str]:
    """Put ``play`` or ``replay`` before a file that stands where the command should."""
    at = 0
    while at < len(arguments) and arguments[at].startswith("-"):
        at += 2 if arguments[at] in ("--l", "--la", "--lan", "--lang") else 1
    if at == len(arguments) - 1 and arguments[at] not in commands:
        arguments.insert(at, "replay" if is_replay(typed_path(arguments[at])) else "play")
    return arguments
