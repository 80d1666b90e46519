"""The movement range beside tcod, scipy and networkx, from fresh origins on random terrain.

Each ratio is our time to that of the fastest peer.
"""

import gc
import time
from random import Random

from .grids import terrain
from .peers import Farstep, Networkx, Scipy, Tcod

CASES = [(50, 6), (50, 12), (256, 30), (1000, 6)]
LIBRARIES = {"Farstep": Farstep, "tcod": Tcod, "scipy": Scipy, "networkx": Networkx}
ROUNDS, ORIGINS = 9, 100


def timed(function, *arguments):
    began = time.perf_counter()
    result = function(*arguments)
    return time.perf_counter() - began, result


def race(jobs, rounds):
    """Each job's best time. They take turns, so that a busy spell slows them all alike."""
    times = [[timed(job)[0] for job in jobs.values()] for _ in range(rounds)]
    return dict(zip(jobs, map(min, zip(*times, strict=True)), strict=True))


def measure(side, points):
    """Seconds by question and library: the median of rounds in which the libraries take turns."""
    dice = Random(side + points)
    costs = terrain(side, dice)
    seconds, built = {"build": {}, "count": {}, "read": {}}, {}
    for name, library in LIBRARIES.items():
        seconds["build"][name], built[name] = timed(library, costs)
    gc.freeze()  # or everyone would pay for looking through networkx's million nodes
    cells = [(x, y) for y in range(side) for x in range(side) if costs[y][x]]
    for question in ("count", "read"):
        rounds = {name: [] for name in built}
        origins = dice.sample(cells, ROUNDS * ORIGINS)
        for first in range(ROUNDS):
            answers = []
            for name, library in built.items():
                asked = map(getattr(library, question), origins[first::ROUNDS], [points] * ORIGINS)
                took, answer = timed(list, asked)
                rounds[name].append(took / ORIGINS)
                answers.append(answer)
            if any(answer != answers[0] for answer in answers):
                raise SystemExit(f"the libraries disagree at {side}x{side} with {points} points")
        seconds[question] = {name: sorted(times)[ROUNDS // 2] for name, times in rounds.items()}
    gc.unfreeze()
    return seconds


def main():
    print("\n| Map, points | µs | Range | With every cell read out | Building the grid |")
    print("|---" * 5 + "|")
    for side, points in CASES:
        seconds = measure(side, points)
        microseconds, ratios = seconds["count"]["Farstep"] * 1e6, []
        for question in ("count", "read", "build"):
            ours = seconds[question].pop("Farstep")
            ratios.append(f"{ours / min(seconds[question].values()):.2f}")
        print(
            f"| {side}x{side}, {points} | {microseconds:.0f} | {' | '.join(ratios)} |", flush=True
        )
