"""Handing a folder to the desktop's file manager."""

import os
import subprocess
import sys
from pathlib import Path


def show_folder(folder: Path) -> None:
    """Makes the folder if need be. Raises ``OSError`` where nothing can open it."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        command = [opener, os.fspath(folder.resolve())]
        subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
