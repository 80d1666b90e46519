"""Everything that docs/performance.md gives a time for, in one run. Needs the `bench` extra."""

import argparse
import platform
import subprocess
import sys
from functools import partial
from importlib.metadata import version
from pathlib import Path

from . import growth, paths, ranges, roguelike

PEERS = ("tcod", "pyastar2d", "w9-pathfinding", "scipy", "networkx")
SEARCHES = ("ranges", "paths", "roguelike", "growth")
# Each of these has a process of its own, so that its memory is its own.
OTHERS = ("commands", "loading", "saves", "menu", "battles", "frames", "thinking", "cat")

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("--only", choices=SEARCHES + OTHERS, action="append")
parser.add_argument("--movingai", type=Path, metavar="FOLDER", help="of .map and .map.scen files")
parser.add_argument("--against", metavar="FOLDER", help="a checkout to compare the commands with")
options = parser.parse_args()
searches = ranges.main, partial(paths.main, options.movingai), roguelike.main, growth.main
peers = (f"{name} {version(name)}" for name in PEERS)
print(f"Python {platform.python_version()}", *peers, sep=", ")
for part in options.only or SEARCHES + OTHERS:
    print(f"\n# {part}\n", flush=True)
    if part in SEARCHES:
        searches[SEARCHES.index(part)]()
    else:
        other = [options.against] if part == "commands" and options.against else []
        subprocess.run([sys.executable, "-m", f"benchmarks.{part}", *other], check=True)
