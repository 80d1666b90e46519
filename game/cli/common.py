"""What commands have in common: telling of problems, writing a file, and opening the window."""

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.disk.writing import system_reason
from game.files.yamltext.problems import Problem, file_error
from game.text.phrases import phrase
from game.text.texts import Texts, printable

if TYPE_CHECKING:
    from game.ui.shell.requests import Request

DONE, BAD_INPUT, INTERRUPTED = 0, 1, 130


def print_problems(problems: Iterable[Problem], texts: Texts) -> None:
    for problem in problems:
        print(problem.for_terminal(texts), file=sys.stderr)


def fail(cause: str) -> int:
    """Tell why the command cannot go on, and return its exit status."""
    print(f"farstep: {cause}", file=sys.stderr)
    return BAD_INPUT


def write_file(path: Path, data: bytes, write: Callable[[Path, bytes], None], texts: Texts) -> int:
    try:
        write(path, data)
    except OSError as error:
        is_taken = isinstance(error, FileExistsError) and os.path.lexists(path)
        key = "cli.exists" if is_taken else "cli.cannot_write"
        raise file_error(path, phrase(key, reason=system_reason(error))) from None
    print(printable(texts("cli.written", file=path)))
    return DONE


def in_window(texts: Texts, first: "Request | None", dropped: Iterable[str] = ()) -> int:
    from game.ui.loop import run
    from game.ui.system.window import NoDisplayError

    try:
        run(texts, first, dropped)
    except NoDisplayError:
        return fail(texts("cli.no_display"))
    return DONE
