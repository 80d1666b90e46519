"""How long the computer thinks, and in how much memory. Each map is played in a new process."""

import argparse
import json
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from game.files.maps import load_map
from game.tactics.battle import Battle
from game.tactics.computer import plan_turn
from game.tactics.rules import perform
from game.tactics.solver import solve

from .generated import FIGHTERS, mirrored


def field(side, army, gap, has_wall=False, **numbers):
    """Random terrain, with the armies ``gap`` apart. A wall between them has one far gate."""
    dice, middle = Random(0), side // 2
    rows = [dice.choices(".fh~", [75, 15, 5, 5], k=side) for _ in range(side)]
    for row in rows[:-3] if has_wall else ():
        row[middle] = "X"
    units, tall = [], min(army, side // 2, 50)
    for team, way in (("blue", -1), ("red", 1)):
        for number in range(army):
            x, y = middle + way * (gap // 2 + number // tall), number % tall
            rows[y][x] = "."
            units.append({"team": team, "class": FIGHTERS[number % 8], "at": [x, y], **numbers})
    document = {"tiles": ["".join(row) for row in rows], "units": units, "draw_after": 999}
    return load_map(Path("generated"), json.dumps(document).encode()).content


MAPS = {
    "12 a side on 30x30": lambda: mirrored(0, width=30, height=30, army=12),
    "100 a side on 40x40": lambda: mirrored(0, width=40, height=40, army=100),
    "40 units on 200x200, behind a wall": lambda: field(200, 20, 30, has_wall=True),
    "12 units on 1000x1000": lambda: field(1000, 6, 900),
    "12 units on 1000x1000, behind a wall": lambda: field(1000, 6, 60, has_wall=True),
    "12 units with 99 points and reach 20": lambda: field(1000, 6, 200, move=99, reach=[1, 20]),
    "12 units with 999 points and reach 20": lambda: field(1000, 6, 600, move=999, reach=[1, 20]),
    "2,000 units in battle on 200x200": lambda: field(200, 1000, 8),
    "2,000 units on 1000x1000, behind a wall": lambda: field(1000, 1000, 60, has_wall=True),
    "2,000 units with 99 points and reach 20": lambda: field(
        1000, 1000, 60, move=99, reach=[1, 20]
    ),
}


def think(name, level):
    battle, times = Battle.start(MAPS[name]()), []
    while battle.outcome is None and len(times) < (24 if "a side" in name else 3):
        began = time.process_time()
        commands = plan_turn(battle, level, 0)
        times.append(time.process_time() - began)
        for command in commands:
            battle, _ = perform(battle, command)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return f"{sorted(times)[len(times) // 2]:.2f} / {max(times):.2f} s, {megabytes} MB"


def solving(count):
    from tests.tactics.solver.positions import position

    times, unknown = [], 0
    for seed in range(1000, 1000 + count):
        battle = position(seed, 9, 7, armies=(5, 5), most_points=0, has_events=False)
        began = time.process_time()
        unknown += solve(battle).is_winnable is None
        times.append(time.process_time() - began)
    times.sort()
    return (
        f"solver, {count} positions of five a side: median {times[count // 2]:.3f} s,"
        f" {sum(each < 1 for each in times)} under 1 s, worst {times[-1]:.1f} s, {unknown} unknown"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", default=["easy", "hard", "master"])
    parser.add_argument("--only", default="", help="a part of a map's name, or `solver`")
    options = parser.parse_args()
    for name in (name for name in MAPS if options.only in name):
        for level in options.levels:
            with ProcessPoolExecutor(1) as pool:
                print(f"{name}, {level}: {pool.submit(think, name, level).result()}", flush=True)
    if options.only in "solver":
        print(solving(500))


if __name__ == "__main__":
    main()
