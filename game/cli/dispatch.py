"""Runs the command that the arguments name. Only those that draw import pygame."""

import argparse
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from game import __version__
from game.files.user.crashes import write_log
from game.files.user.settings import preferred_language
from game.files.yamltext.problems import BadFileError
from game.text.texts import LANGUAGES, Texts

from . import cat, check, edit, new, play, screenshot, simulate
from . import range as range_command
from .common import BAD_INPUT, DONE, INTERRUPTED, in_window, tell

_COMMANDS = (play, cat, new, edit, check, range_command, screenshot, simulate)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # not every console has every letter
    options = _parse(sys.argv[1:] if argv is None else argv)
    texts = Texts(options.lang or preferred_language())
    try:
        status: int = options.run(options, texts)
        print(end="", flush=True)
    except BadFileError as error:
        tell(error.problems, texts)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as after `| head`; Python would complain again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return DONE
    except Exception as error:
        print(f"farstep: {texts.say(write_log(error))}", file=sys.stderr)
        return BAD_INPUT
    return status


def _parse(arguments: Sequence[str]) -> Namespace:
    """Exits with status 2 on bad usage."""
    parser = argparse.ArgumentParser(
        prog="farstep",
        description="A tactics game whose maps are YAML files, with Circle the Cat.",
        epilog="With no command, the menu opens. `farstep MAP` is short for `farstep play MAP`.",
    )
    parser.add_argument("--version", action="version", version=f"farstep {__version__}")
    parser.add_argument(
        "--lang",
        type=str.lower,
        choices=LANGUAGES,
        help="the language of the game and its messages",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    parser.set_defaults(run=lambda _, texts: in_window(texts, None))
    for module in _COMMANDS:
        name, summary = module.__name__.rpartition(".")[2], module.SUMMARY
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=module.run, parser=added)
        module.add_arguments(added)
    return parser.parse_args(_with_play(list(arguments), list(commands.choices)))


def _with_play(arguments: list[str], commands: list[str]) -> list[str]:
    """Put ``play`` before a map that stands where the command should."""
    at = 0
    while at < len(arguments) and arguments[at].startswith("-"):
        at += 2 if arguments[at] == "--lang" else 1
    if at == len(arguments) - 1 and arguments[at] not in commands:
        arguments.insert(at, "play")
    return arguments
