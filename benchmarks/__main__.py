"""Pathfinding beside its peers, and the window's frame times. Needs the `bench` extra."""

import argparse
import platform
from importlib.metadata import version
from pathlib import Path

from . import frames, growth, paths, ranges, roguelike

PARTS = ("ranges", "paths", "roguelike", "growth", "frames")
PEERS = ("tcod", "pyastar2d", "w9-pathfinding", "scipy", "networkx")

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("--only", choices=PARTS, action="append")
parser.add_argument("--movingai", type=Path, metavar="FOLDER", help="of .map and .map.scen files")
options = parser.parse_args()
parts = options.only or PARTS
peers = (f"{name} {version(name)}" for name in PEERS)
print(f"Python {platform.python_version()}", *peers, sep=", ")
if "ranges" in parts:
    ranges.main()
if "paths" in parts:
    paths.main(options.movingai)
if "roguelike" in parts:
    roguelike.main()
if "growth" in parts:
    growth.main()
if "frames" in parts:
    frames.main()
