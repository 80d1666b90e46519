"""The movement range beside tcod, scipy and networkx, from fresh origins on random terrain."""

import gc
import time
from random import Random

from game.pathfinding import Grid, find_path, movement_range

from .peers import Farstep, Networkx, Scipy, Tcod

CASES = [(50, 6), (50, 12), (256, 30), (1000, 6)]
LIBRARIES = {"Farstep": Farstep, "tcod": Tcod, "scipy": Scipy, "networkx": Networkx}
ROUNDS, ORIGINS = 9, 100


def terrain(side, dice):
    return [dice.choices([1, 2, 3, None], [60, 20, 10, 10], k=side) for _ in range(side)]


def timed(function, *arguments):
    began = time.perf_counter()
    result = function(*arguments)
    return time.perf_counter() - began, result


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
    results = {case: measure(*case) for case in CASES}
    for question, title, unit in (
        ("count", "query alone, µs", 1e6),
        ("read", "every cell read out, µs", 1e6),
        ("build", "building the grid, ms", 1e3),
    ):
        print(f"\n| {title} | {' | '.join(LIBRARIES)} | ours / best peer |\n{'|---' * 6}|")
        for (side, points), seconds in results.items():
            ours, *peers = times = seconds[question].values()
            cells = " | ".join(f"{each * unit:,.1f}" for each in times)
            print(f"| {side}x{side}, {points} points | {cells} | {ours / min(peers):.2f} |")
    extremes()


def extremes():
    dice = Random(0)
    rare = [dice.choices(range(1, 100), [2000] + [1] * 98, k=1000) for _ in range(1000)]
    maps = {
        "open ground": [[1] * 1000] * 1000,
        "random terrain": terrain(1000, dice),
        "all 99 costs": rare,
    }
    print("\n| 1000x1000, 999 points | range | with a path to its edge | A* corner to corner |")
    print("|---|---|---|---|")
    for name, costs in maps.items():
        grid = Grid(costs)
        search, reach = timed(movement_range, grid, (500, 500), 999)
        tracing, _ = timed(lambda reach: reach.path_to(next(iter(reach))), reach)
        start, *_, goal = (
            cell for cell in zip(range(5, 995), range(5, 995), strict=True) if grid.cost(cell)
        )
        print(
            f"| {name} | {search:.2f} s | {search + tracing:.2f} s |",
            f"{timed(find_path, grid, start, goal)[0]:.2f} s |",
        )
