"""A roguelike's turn on 80x50 mixed terrain, beside tcod: a distance map, and a new grid."""

from functools import partial
from random import Random

import numpy as np
import tcod.path

from game.pathfinding import Grid, distance_map

from .grids import terrain
from .peers import as_array
from .ranges import race

WIDTH, HEIGHT, MONSTERS, TARGETS = 80, 50, 50, 20
FAR = 2**31 - 1


def our_map(grid, targets, monsters):
    field = distance_map(grid, targets)
    field.get(targets[0])  # the table is made at the first look: count it
    return field, [field.path_from(cell) for cell in monsters]


def tcod_map(costs, steps, targets, monsters):
    """``costs[x, y]``. Each cell is given its way to a target, plus its own cost."""
    spent, at = np.full(costs.shape, FAR, np.int32), tuple(zip(*targets, strict=True))
    spent[at] = costs[at]
    tcod.path.dijkstra2d(spent, costs, *(steps or (1, None)), out=spent)
    climb = tcod.path.hillclimb2d
    return spent, [climb(spent, cell, True, bool(steps)).tolist() for cell in monsters]


def report(work, ours, peers):
    """``peers`` are tcod's ways of doing the same work: the quickest counts."""
    seconds = race({"ours": ours, **dict(enumerate(peers))}, rounds=25)
    ours, tcod = seconds.pop("ours") * 1000, min(seconds.values()) * 1000
    print(f"| {work} | {ours:.2f} | {ours / tcod:.2f} |")


def main():
    dice = Random(0)
    costs = terrain(WIDTH, dice)[:HEIGHT]
    cells = list(distance_map(Grid(costs), [(WIDTH // 2, HEIGHT // 2)]))  # all joined up
    targets, monsters = dice.sample(cells, TARGETS), dice.sample(cells, MONSTERS)
    arrays = [as_array(costs).T.astype(kind, order="C") for kind in (np.int8, np.int32)]
    theirs, _ = tcod_map(arrays[1], None, targets, [])
    if dict(distance_map(Grid(costs), targets)) != {c: theirs[c] - arrays[1][c] for c in cells}:
        raise SystemExit("tcod disagrees about the distance map")

    print("\n| Work | ms | Ratio to tcod |\n|---|---|---|")
    for steps in (None, (2, 3)):
        report(
            f"A distance map and {MONSTERS} paths down it, {8 if steps else 4} neighbours",
            partial(our_map, Grid(costs, steps=steps), targets, monsters),
            [partial(tcod_map, array, steps, targets, monsters) for array in arrays],
        )
    array = np.random.default_rng(0).integers(0, 4, (256, 256))
    report(
        "A grid from a 256x256 array",
        partial(Grid, array, wall=0),
        [lambda: tcod.path.AStar(array.astype(np.int8))],
    )
