"""Handing a folder to the desktop's file manager."""

import os
import subprocess
import sys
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
        subprocess.Popen([opener, real], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
