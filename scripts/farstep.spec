# What PyInstaller puts in the app. `python -m scripts.build_app` runs this, and gives it the icon.

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

root = Path.cwd()
# The game imports these by name.
commands = [f"game.cli.{path.stem}" for path in (root / "game" / "cli").glob("[a-z]*.py")]
# The libraries would bring these along wherever they are installed, but the game uses none.
unused = [
    *("numpy", "setuptools", "pkg_resources", "typing_extensions", "packaging", "tkinter"),
    *("ssl", "_ssl", "_hashlib", "sqlite3", "readline", "curses", "unittest", "pydoc", "pdb"),
    *("pygame.midi", "pygame.pypm", "pygame.camera", "PIL._avif", "PIL._imagingft", "PIL.ImageQt"),
]
found = Analysis(
    [root / "main.py"],
    datas=[(root / name, name) for name in ("assets", "maps")],
    hiddenimports=commands,
    excludes=unused,
)
# Every Linux desktop has these, and an older copy would keep its graphics drivers from loading.
desktops = "stdc++ gcc_s z X11 Xau Xdmcp bsd md glib-2.0 gthread-2.0 pcre2-8"
left_out = tuple(f"lib{name}.so" for name in desktops.split())
binaries = [entry for entry in found.binaries if not entry[0].startswith(left_out)]
modules = PYZ(found.pure)

# On Windows a program either opens a console or cannot print to one, so there are two.
is_windows = sys.platform == "win32"
has_console = {"farstep": False, "farstep-cli": True} if is_windows else {"farstep": True}
icon = sys.argv[1] if is_windows else None
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in has_console.items()
]
COLLECT(*programs, binaries, found.datas, name="farstep")
