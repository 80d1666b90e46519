"""One path at a time, beside tcod and the `pathfinding` package.

Given a folder of Moving AI benchmark maps it uses those, and checks every problem: with four
neighbours against scipy, and with eight against the published length.
"""

from functools import partial
from math import inf, isclose, sqrt
from random import Random

from pathfinding.core.grid import Grid as PeerGrid
from pathfinding.finder.a_star import AStarFinder

from game.pathfinding import Grid, find_path, jumps

from .peers import Scipy, tcod_path_finders
from .ranges import race, terrain, timed

TIMED = 40  # problems a map, spread from short to long
OCTILE = (70, 99)
TOLERANCE = 0.001


def moving_ai(folder):
    """Each map's name, costs, and problems: a start, a goal and the published length."""
    maps = sorted(folder.glob("*.map"))
    if not maps:
        raise SystemExit(f"{folder} has no .map files")
    for path in maps:
        costs = [
            [1 if c in ".GS" else None for c in row] for row in path.read_text().splitlines()[4:]
        ]
        problems = []
        for line in path.with_suffix(".map.scen").read_text().strip().splitlines()[1:]:
            *ends, length = line.split()[4:]
            x, y, goal_x, goal_y = map(int, ends)
            problems.append(((x, y), (goal_x, goal_y), float(length)))
        yield path.stem, costs, problems


def generated():
    dice = Random(0)
    costs = terrain(256, dice)
    cells = [(x, y) for y in range(256) for x in range(256) if costs[y][x]]
    yield "random terrain", costs, [(*dice.sample(cells, 2), None) for _ in range(TIMED)]


def check_against_scipy(name, grid, costs, problems):
    reference = Scipy(costs)
    for start, goal, _ in problems:
        path = find_path(grid, start, goal)
        cost = path.cost if path else inf
        if cost != reference.spent(start, cost)[goal[1] * grid.width + goal[0]]:
            raise SystemExit(f"{name}: scipy disagrees from {start} to {goal}")
    return f"{len(problems):,}"


def check_against_published(name, grid, costs, problems):
    """A published length may be for other rules. Then scipy must find what we do, by ours."""
    reference, errors, differing = Scipy(costs, diagonal=sqrt(2)), [], 0
    for start, goal, published in problems:
        path = find_path(grid, start, goal)
        length = path.cost / OCTILE[0] if path else inf
        if published is not None and abs(length - published) <= TOLERANCE * published:
            errors.append(abs(length - published) / (published or 1))
            continue
        differing += 1
        expected = reference.spent(start)[goal[1] * grid.width + goal[0]]
        if not isclose(length, expected, rel_tol=TOLERANCE):
            raise SystemExit(f"{name}: from {start} to {goal} is {expected}, not {length}")
    matched = f"{len(errors):,} as published, to {max(errors, default=0):.3%}"
    return f"{matched}; {differing} only as scipy" if differing else matched


def find_all(grid, pairs):
    return [find_path(grid, start, goal) for start, goal in pairs]


def by_pathfinding(costs, pairs, paths):
    """Seconds that the `pathfinding` package takes, with four neighbours."""
    peer = PeerGrid(matrix=[[cost or 0 for cost in row] for row in costs])
    seconds = 0
    for (start, goal), path in zip(pairs, paths, strict=True):
        peer.cleanup()  # it must be reset between searches; that is not counted against it
        peer.dirty = False
        took, (nodes, _) = timed(AStarFinder().find_path, peer.node(*start), peer.node(*goal), peer)
        seconds += took
        if sum(node.weight for node in nodes[1:]) != (path.cost if path else 0):
            raise SystemExit(f"pathfinding disagrees from {start} to {goal}")
    return seconds


def measure(name, costs, problems, steps):
    """One row of the table."""
    grid = Grid(costs, steps=steps)
    if steps:
        checked = check_against_published(name, grid, costs, problems)
    else:
        checked = check_against_scipy(name, grid, costs, problems)
    pairs = [problem[:2] for problem in problems[:: max(1, len(problems) // TIMED)]]

    # `with_costs` gives a grid that has been asked nothing, at next to no cost.
    ours = {
        "used": partial(find_all, grid, pairs),
        "new": lambda: find_all(grid.with_costs({}), pairs),
        "tables": lambda: jumps.can_jump(grid) and jumps._Jumps(grid),
    }
    peers = {way: partial(find, pairs) for way, find in tcod_path_finders(costs, steps).items()}
    seconds = race(ours | peers, rounds=5)
    tcod = min(seconds[way] for way in peers)
    each = 1000 / len(pairs)
    other = "" if steps else f"{by_pathfinding(costs, pairs, ours['used']()) * each:.1f}"
    return (
        f"| {name} | {8 if steps else 4} | {checked} | {seconds['used'] * each:.3f} | "
        f"{tcod * each:.3f} | {seconds['used'] / tcod:.2f} | {seconds['new'] / tcod:.2f} | "
        f"{seconds['tables'] * 1000:.2f} | {other} |"
    )


def main(folder):
    print(
        "\n| ms a path | neighbours | checked | Farstep | tcod | ours / tcod | on a new grid "
        "| tables, once | pathfinding |\n" + "|---" * 9 + "|"
    )
    for name, costs, problems in moving_ai(folder) if folder else generated():
        for steps in (None, OCTILE):
            print(measure(name, costs, problems, steps), flush=True)
