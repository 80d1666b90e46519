"""Runs the command that the arguments name. Only that one is imported, for a quick start."""

import atexit
import gc
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from importlib import import_module

from game import __version__
from game.files.disk.places import typed_path
from game.files.disk.writing import system_reason
from game.files.user.settings import preferred_language
from game.files.user.stored import StoreError
from game.files.yamltext.problems import BadFileError
from game.text.texts import LANGUAGES, Texts, printable

from .arguments import Parser
from .common import BAD_INPUT, INTERRUPTED, fail, in_window, print_problems
from .console import safe_console
from .no_console import are_dropped, lacks_console, with_errors_shown

_COMMANDS = (
    *("play", "skirmish", "replay", "cat", "new", "edit"),
    *("check", "pack", "range", "screenshot", "simulate", "solve"),
)


def main(argv: Sequence[str] | None = None) -> int:
    if hasattr(sys, "frozen"):  # in a built app, a worker of `simulate` starts here too
        import multiprocessing

        multiprocessing.freeze_support()
    if argv is None:
        _set_up_process()
    arguments = list(sys.argv[1:] if argv is None else argv)
    is_unseen = lacks_console(arguments)
    with safe_console() as out:
        texts = Texts(_language_in(arguments) or preferred_language())
        command = partial(_run, arguments, texts, is_unseen)
        status = with_errors_shown(command, texts("menu.title")) if is_unseen else command()
        out.flush()
        if out.failure:
            return fail(texts("cli.output_lost", reason=system_reason(out.failure)))
        return status


def _set_up_process() -> None:
    """Make the start and the end quicker, in ways that a program which calls us might not want."""
    gc.set_threshold(50_000)  # importing and loading make many objects, and hardly any garbage
    atexit.register(gc.freeze)  # or Python looks through them all once more as it ends
    # pygame imports these two wherever they are installed, for nothing that the game uses.
    for name in ("numpy", "pkg_resources"):
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]


def _run(arguments: list[str], texts: Texts, is_unseen: bool) -> int:
    try:
        if is_unseen and are_dropped(arguments):  # the window itself tells what is wrong with one
            return in_window(texts, None, arguments)
        options = _parse(arguments, texts)
        status: int = options.run(options, texts)
    except BadFileError as error:
        print_problems(error.problems, texts)
        return BAD_INPUT
    except StoreError as error:
        return fail(printable(texts.say(error.cause)))
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        from game.files.user.crashes import write_log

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
    arguments = _with_play(arguments)
    for name in _COMMANDS:
        summary = texts(f"usage.command_{name}")
        added = commands.add_parser(name, help=summary, description=summary, texts=texts)
        if name in arguments:
            module = import_module(f"game.cli.{name}")
            added.set_defaults(run=module.run, parser=added)
            module.add_arguments(added)
    return parser.parse_args(arguments)


def _with_play(arguments: list[str]) -> list[str]:
    """Put ``play`` or ``replay`` before a file that stands where the command should."""
    at = 0
    while at < len(arguments) and arguments[at].startswith("-"):
        at += 2 if arguments[at] in ("--l", "--la", "--lan", "--lang") else 1
    if at == len(arguments) - 1 and arguments[at] not in _COMMANDS:
        from game.files.user.replays import is_replay

        arguments.insert(at, "replay" if is_replay(typed_path(arguments[at])) else "play")
    return arguments
