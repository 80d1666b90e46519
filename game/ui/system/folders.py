"""Handing a folder to the desktop's file manager, and a file to its text editor."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


def show_folder(folder: Path) -> None:
    """Open a folder, making it if need be. Raises ``OSError`` where nothing can open it."""
    folder.mkdir(parents=True, exist_ok=True)
    # The Microsoft Store's Python keeps it elsewhere than its path says, and Explorer is not told.
    real = os.fspath(folder.resolve())
    if sys.platform == "win32":
        os.startfile(real)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        _start([opener, real])


def opening_as_text(file: Path) -> Iterator[None]:
    """Open a file with the program for YAML, or else the one for plain text.

    It never waits: it yields for as long as the outcome is open, and raises ``OSError`` on failure.
    """
    real = os.fspath(file.resolve())
    is_yaml = Path(real).suffix.lower() in (".yaml", ".yml")  # another kind might be run
    if sys.platform == "win32":
        with suppress(OSError):
            if is_yaml:
                os.startfile(real)
                return
        commands = [["notepad.exe"]]
    elif sys.platform == "darwin":
        commands = [["open"]] * is_yaml + [["open", "-t"]]
    else:
        commands = [["xdg-open"]]
    for command in commands:
        process = _start([*command, real])
        while process.poll() is None:
            yield
        if process.returncode == 0:
            return
    raise OSError(f"no program opens {real}")


def _start(command: list[str]) -> subprocess.Popen[bytes]:
    environment = dict(os.environ)
    if hasattr(sys, "frozen"):  # or the program would load the built app's libraries, not its own
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return subprocess.Popen(
        command,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # so that it outlives the game's terminal
    )
