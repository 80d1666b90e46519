"""Build Farstep as a program that needs no Python: dist/farstep/, and an archive of that folder.

It needs the `app` extra, and builds for the system that it runs on.
"""

import argparse
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game import __version__
from game.ui.art.cat import cat

from .app_licences import write_licences

ROOT = Path(__file__).resolve().parents[1]
MOST_MEGABYTES = 40


def write_icon(path: Path) -> None:
    picture = cat("sly", 256)
    Image.frombytes("RGBA", picture.get_size(), pygame.image.tobytes(picture, "RGBA")).save(path)


def build(into: Path, work: Path) -> Path:
    """Have PyInstaller follow farstep.spec, and return the folder that it made."""
    write_icon(icon := work / "farstep.ico")
    options = ["--noconfirm", "--log-level", "WARN", "--distpath", into, "--workpath", work]
    spec = Path(__file__).with_name("farstep.spec")
    command = [sys.executable, "-m", "PyInstaller", *options, spec, "--", icon]
    subprocess.run(command, cwd=ROOT, check=True)
    return into / "farstep"


def pack(folder: Path) -> Path:
    """Archive the folder. Unlike a zip, a tar keeps links and the right to run a file."""
    name = f"farstep-{__version__}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "xztar"
    return Path(shutil.make_archive(str(folder.with_name(name)), kind, folder.parent, folder.name))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.build_app", description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="FOLDER")
    into = parser.parse_args().into.resolve()
    with tempfile.TemporaryDirectory() as work:
        folder = build(into, Path(work))
        write_licences(folder, Path(work))
    if sys.platform != "win32":  # where a program cannot hold its icon, a launcher can point to it
        write_icon(folder / "farstep.png")
    archive = pack(folder)
    megabytes = archive.stat().st_size / 1e6
    print(f"Wrote {folder}\nWrote {archive} ({megabytes:.1f} MB)")
    if megabytes >= MOST_MEGABYTES:
        sys.exit(f"The archive should be under {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
