"""A start by a double click or a drop, where nobody reads what is printed."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr

from game.text.texts import printable

_MOST_LINES = 20  # or the box's button would be off the screen


def are_dropped(arguments: Sequence[str]) -> bool:
    """Whether these are what a desktop passes: the full paths of the files dropped, or nothing."""
    return all(map(os.path.isabs, arguments))


def lacks_console(arguments: Sequence[str]) -> bool:
    """Whether nobody would see what the program prints on standard error."""
    if sys.platform == "win32":
        return sys.stderr is None
    # Other desktops send it to a log. So may a script, but that names a command.
    return hasattr(sys, "frozen") and are_dropped(arguments) and not os.isatty(2)


def with_errors_shown(command: Callable[[], int], title: str) -> int:
    """Run the command. If it fails, show what it said on standard error in a box as well."""
    with redirect_stderr(io.StringIO()) as said:
        try:
            status = command()
        except SystemExit as stop:  # argparse's way to end
            status = int(stop.code or 0)
    sys.stderr.write(said.getvalue())
    if status and said.getvalue().strip():
        _show_in_a_box(title, said.getvalue())
    return status


def _show_in_a_box(title: str, text: str) -> None:
    import textwrap

    from game.ui.system.sdl_window import show_error

    lines = [part for line in text.splitlines() for part in textwrap.wrap(printable(line), 100)]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = ["..."]
    show_error(title, "\n".join(lines))
