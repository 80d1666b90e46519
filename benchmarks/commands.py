"""The time of each command from start to exit, and of the launch to the window's first frame.

Give it the folder of another checkout, and it runs there too whatever that one can, by turns.
The launch needs a display.
"""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.files.maps import load_map
from game.files.sharing.packing import packed

from .generated import playable_text
from .large_inputs import fill_home, write_largest

HERE = Path(__file__).parents[1]
# The window's loop first sleeps once it has shown a frame.
UNTIL_FIRST_FRAME = """
import os, runpy, time
time.sleep = lambda _: os._exit(0)
runpy.run_path("main.py", run_name="__main__")
"""
# `{out}` is a new folder for each run.
COMPARED = {
    "`--version`": "--version",
    "`range`": "range {small} --unit {small_unit}",
    "`check`": "check {small}",
    "`screenshot`": "screenshot {small} {out}/a.png",
    "Launch to the first frame": "",
    "The same, in Chinese": "--lang zh",
    "`play`, to the first frame": "play {small}",
    "`new`": "new {out}/a.yaml",
    "`simulate`, one game": "simulate {small} --blue easy --red easy",
    "`range` on 1000x1000, with 2,000 units": "range {largest} --from 0,0 --points 30",
    "`check` of that map": "check {largest}",
}
ALONE = {
    "`range --danger` on that map": "range {largest} --unit {unit} --danger",
    "`play` of that map": "play {largest}",
    "`check` of 300 maps": "check {home}/maps/many",
    "`check` of a campaign of 100 battles": "check {home}/maps/long",
    "`check` of its zip": "check {zip}",
    "`pack` of it": "pack {home}/maps/long {out}/a.zip",
    "`simulate` of it, idle": "simulate {home}/maps/long --blue idle --red idle --turns 1",
    "`check` of a cat board": "check the-gate",
    "`solve`": "solve the-hostage",
}


def seconds_for(checkout, command, places):
    with tempfile.TemporaryDirectory() as out:
        arguments = [word.format(**places, out=out) for word in command.split()]
        opens_window = arguments[:1] in ([], ["--lang"], ["play"])
        program = ["-c", UNTIL_FIRST_FRAME] if opens_window else ["main.py"]
        began = time.perf_counter()
        subprocess.run(
            [sys.executable, *program, *arguments],
            cwd=checkout,
            env=os.environ | {"FARSTEP_HOME": out, "PYTHONPATH": str(checkout)},
            capture_output=True,
            check=True,
        )
        return time.perf_counter() - began


def best_times(checkouts, command, places, runs):
    """The least time in each checkout, of that many runs or as many as start within 4 seconds."""
    rounds, deadline = [], time.perf_counter() + 4
    while len(rounds) < runs and time.perf_counter() < deadline:
        rounds.append([seconds_for(checkout, command, places) for checkout in checkouts])
    return [min(times) for times in zip(*rounds, strict=True)]


def write_inputs(folder, seed):
    fill_home(folder, seed)
    small = playable_text(seed)
    (folder / "small.yaml").write_text(small)
    largest = write_largest(folder / "largest.yaml", seed)
    (folder / "long.zip").write_bytes(packed(folder / "maps" / "long" / "campaign.yaml"))
    return {
        "home": folder,
        "small": folder / "small.yaml",
        "small_unit": first_unit(folder / "small.yaml"),
        "largest": largest,
        "unit": first_unit(largest),
        "zip": folder / "long.zip",
    }


def first_unit(path):
    return "{},{}".format(*load_map(path).content.units[0].at)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", type=Path, help="the folder of another checkout")
    parser.add_argument("--only", default="", help="words that a row's name must hold")
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    both = [HERE, *([options.other.resolve()] if options.other else [])]
    for checkout in both:
        compileall.compile_dir(checkout / "game", quiet=1)
    print("| Command | Farstep, s | The other checkout, s | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        places = write_inputs(Path(folder), options.seed)
        for name, command in (COMPARED | ALONE).items():
            if options.only in name:
                checkouts = both if name in COMPARED else [HERE]
                ours, *theirs = best_times(checkouts, command, places, options.runs)
                beside = f"{theirs[0]:.2f} | {ours / theirs[0]:.2f}" if theirs else "|"
                print(f"| {name} | {ours:.2f} | {beside} |", flush=True)


if __name__ == "__main__":
    main()
