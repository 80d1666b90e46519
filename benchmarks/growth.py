"""Time and memory where a job is very large, or where it is small and the map is not."""

import tracemalloc
from functools import partial
from heapq import heappop, heappush
from random import Random

from game.pathfinding import CellSet, Grid, find_path, movement_range
from tests.pathfinding.reference import maze

from .ranges import race, terrain, timed

SIDE, MIDDLE = 1000, (500, 500)


def plain_heap(costs, origin, points):
    """Dijkstra's method as a textbook has it: what each cell in range costs."""
    spent, queue = {origin: 0}, [(0, origin)]
    while queue:
        so_far, (x, y) = heappop(queue)
        if so_far > spent[x, y]:
            continue
        for near in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= near[0] < SIDE and 0 <= near[1] < SIDE and (cost := costs[near[1]][near[0]]):
                total = so_far + cost
                if total < spent.get(near, points + 1):
                    spent[near] = total
                    heappush(queue, (total, near))
    return spent


def range_with_table(grid, origin, points):
    reach = movement_range(grid, origin, points)
    reach.get(origin)  # the table is made at the first look: count it
    return reach


def peak_megabytes(work):
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def large_ranges(maps):
    print("\n| 1000x1000, 999 points | cells | Farstep, ms | a plain heap, ms | ours / heap |")
    print("|---" * 5 + "|")
    for name, costs in maps.items():
        ours = partial(range_with_table, Grid(costs), MIDDLE, 999)
        heap = partial(plain_heap, costs, MIDDLE, 999)
        reach = ours()
        if {cell: 999 - left for cell, left in reach.items()} != heap():
            raise SystemExit(f"{name}: the plain heap disagrees")
        ours, heap = race({"ours": ours, "heap": heap}, rounds=2).values()
        print(f"| {name} | {len(reach):,} | {ours * 1e3:,.0f} | {heap * 1e3:,.0f} |", end=" ")
        print(f"{ours / heap:.2f} |", flush=True)


def other_jobs(maps, dice):
    field, hexes = Grid(maps["open ground"]), Grid(maps["open ground"], "hex")
    rough, pillar = Grid(maps["random terrain"]), field.with_costs({(501, 500): None})
    units = [(dice.randrange(SIDE), dice.randrange(SIDE)) for _ in range(200)]
    wide = range_with_table(field, MIDDLE, 999)
    jobs = {
        "999 points, `within(1, 20)`": lambda: movement_range(field, MIDDLE, 999).within(1, 20),
        "the same on hexes": lambda: movement_range(hexes, MIDDLE, 999).within(1, 20),
        "200 ranges of 30 points, `within(1, 20)`, and their union": lambda: CellSet().union(
            *(movement_range(rough, unit, 30).within(1, 20) for unit in units)
        ),
        "`path_to` the edge of 999 points, open ground": lambda: wide.path_to((1, 0)),
        "`find_path` corner to corner, random terrain": lambda: find_path(
            rough, (0, 0), (SIDE - 1, SIDE - 1), beside=True
        ),
        "`with_costs`, 9 cells": lambda: rough.with_costs(dict.fromkeys(units[:9], 2)),
        "`Grid` from lists": lambda: Grid(maps["random terrain"]),
    }
    print("\n| 1000x1000 | ms |\n|---|---|")
    for name, seconds in race(jobs, rounds=3).items():
        print(f"| {name} | {seconds * 1e3:,.2f} |")
    first = min(timed(find_path, pillar.with_costs({}), MIDDLE, (505, 500))[0] for _ in range(5))
    print(f"| a new grid's first path: 7 steps, round a wall | {first * 1e3:.2f} |")


def main():
    dice = Random(0)
    work = partial(range_with_table, Grid(maze(501, dice)), (0, 0), 10**6)
    print(f"\nAll of a 501x501 maze: {timed(work)[0]:.2f} s, {peak_megabytes(work):.0f} MB at most")
    mostly_cheap = [2000] + [1] * 98
    maps = {
        "open ground": [[1] * SIDE] * SIDE,
        "random terrain": terrain(SIDE, dice),
        "99 costs, mostly 1": [
            dice.choices(range(1, 100), mostly_cheap, k=SIDE) for _ in range(SIDE)
        ],
        "99 costs, evenly": [dice.choices(range(1, 100), k=SIDE) for _ in range(SIDE)],
    }
    large_ranges(maps)
    other_jobs(maps, dice)
