"""One path at a time, beside tcod, pyastar2d and w9-pathfinding.

Every way that a peer has is tried and checked, and the fastest sets the mark. Building a grid is
counted for nobody. Our time is given for a *new* grid, with its tables to make, and for a *warm*
one, which has met these problems before. Other actors are ``blocked`` in each of our queries,
while the peers have them as walls already.

Given a folder of Moving AI benchmark maps it uses those too, and checks every published length.
"""

from collections import namedtuple
from functools import partial
from itertools import pairwise
from math import inf, isclose, sqrt
from random import Random

from game.pathfinding import Grid, distance_map, find_path

from .grids import caves, rooms, rubble, terrain
from .peers import Scipy, path_finders
from .ranges import race, timed

PROBLEMS, ACTORS = 30, 50  # for each map
OCTILE, COARSE = (70, 99), (2, 3)  # eight neighbours: on one cost, and on mixed ground
TOLERANCE = 0.001
SMALL = 100  # cells a side

GENERATED = {
    "Caves, 256": partial(caves, 256),
    "Rooms, 256": partial(rooms, 256),
    "10% rubble, 256": partial(rubble, 256, share=0.1),
    "25% rubble, 256": partial(rubble, 256, share=0.25),
    "Mixed, 20": partial(terrain, 20),
    "Mixed, 64": partial(terrain, 64),
    "Mixed, 256": partial(terrain, 256),
}

# Seconds a path: ours on a new grid and on a warm one, and each library's best.
Times = namedtuple("Times", "new warm peers")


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


def count_as_published(name, costs, problems):
    """A published length may be for other rules. Then scipy must find what we do, by ours."""
    grid, reference, matched = Grid(costs, steps=OCTILE), Scipy(costs, diagonal=sqrt(2)), 0
    for start, goal, published in problems:
        path = find_path(grid, start, goal)
        length = path.cost / OCTILE[0] if path else inf
        if abs(length - published) <= TOLERANCE * published:
            matched += 1
            continue
        expected = reference.spent(start)[goal[1] * grid.width + goal[0]]
        if not isclose(length, expected, rel_tol=TOLERANCE):
            raise SystemExit(f"{name}: from {start} to {goal} is {expected}, not {length}")
    return matched


def joined_cells(costs, dice):
    """The cells of the largest region that a few tries find."""
    grid = Grid(costs)
    cells = [(x, y) for y, row in enumerate(costs) for x, cost in enumerate(row) if cost]
    return list(max((distance_map(grid, [cell]) for cell in dice.sample(cells, 5)), key=len))


def find_all(grid, pairs, blocked=()):
    return [find_path(grid, start, goal, blocked=blocked) for start, goal in pairs]


def ask(finder, pairs):
    return [finder(start, goal) for start, goal in pairs]


def are_cheapest(name, grid, their_paths, our_paths):
    """Whether a peer's paths all cost what ours do. One that costs less is our fault."""
    are_equal = True
    for cells, ours in zip(their_paths, our_paths, strict=True):
        steps = [grid.step_cost(*step) for step in pairwise(cells)]
        if None in steps or tuple(cells[-1]) != ours.cells[-1] or sum(steps) < ours.cost:
            raise SystemExit(f"{name} disagrees from {ours.cells[0]} to {ours.cells[-1]}")
        are_equal &= sum(steps) == ours.cost
    return are_equal


def fastest_ways(costs, shape, steps, pairs):
    """For each library, a job that finds all the paths by the fastest of its right methods."""
    grid = Grid(costs, shape, steps=steps)
    cutting = Grid(costs, shape, steps=steps, cut_corners=bool(steps))
    answers = {rules: find_all(rules, pairs) for rules in (grid, cutting)}
    best = {}
    for (library, method), finder in path_finders(costs, shape, steps).items():
        job, rules = partial(ask, finder, pairs), cutting if library == "tcod" else grid
        seconds, paths = min((timed(job) for _ in range(2)), key=lambda run: run[0])
        is_right = are_cheapest(f"{library}'s {method}", rules, paths, answers[rules])
        if is_right and seconds < best.get(library, (inf,))[0]:
            best[library] = seconds, job
    return {library: job for library, (_, job) in best.items()}


def measure(costs, shape, steps, pairs, actors):
    grid = Grid(costs, shape, steps=steps)
    paths = find_all(grid, pairs, actors)
    pairs = [pair for pair, path in zip(pairs, paths, strict=True) if path]
    walled = [list(row) for row in costs]
    for x, y in actors:
        walled[y][x] = None
    if [path.cost for path in paths if path] != [
        path.cost for path in find_all(Grid(walled, shape, steps=steps), pairs)
    ]:
        raise SystemExit("blocked cells and walls disagree")
    ours = {  # `with_costs` gives a grid that has been asked nothing, at next to no cost
        "new": lambda: find_all(grid.with_costs({}), pairs, actors),
        "warm": partial(find_all, grid, pairs, actors),
    }
    seconds = race(ours | fastest_ways(walled, shape, steps, pairs), rounds=3)
    seconds = {name: total / len(pairs) for name, total in seconds.items()}
    return Times(seconds.pop("new"), seconds.pop("warm"), seconds)


def measure_map(costs, dice, has_actors=False):
    """The times on four neighbours, on eight and on hexes, between random cells."""
    cells = dice.sample(joined_cells(costs, dice), 2 * PROBLEMS + ACTORS)
    pairs = list(zip(cells[:PROBLEMS], cells[PROBLEMS : 2 * PROBLEMS], strict=True))
    actors = cells[-ACTORS:] if has_actors else ()
    is_level = len({cost for row in costs for cost in row} - {None}) == 1
    kinds = ("square", None), ("square", OCTILE if is_level else COARSE), ("hex", None)
    return [measure(costs, shape, steps, pairs, actors) for shape, steps in kinds]


def span(numbers):
    """The least and the greatest, or the one number."""
    ends = [
        f"{end:.{0 if end >= 10 else 1 if end >= 0.1 else 2}f}"
        for end in (min(numbers), max(numbers))
    ]
    return " to ".join(dict.fromkeys(ends))


def ratios(measured, library=None):
    """Ours to that library's time, or else to the fastest's: on a new grid / on a warm one."""
    marks = [(t, t.peers[library] if library else min(t.peers.values())) for t in measured]
    new, warm = (
        span([t.new / mark for t, mark in marks]),
        span([t.warm / mark for t, mark in marks]),
    )
    return new if new == warm else f"{new} / {warm}"


def print_row(name, maps):
    four, eight, hexes = zip(*maps, strict=True)
    peers = {min(t.peers, key=t.peers.get) for t in four + eight}
    print(
        f"| {name} | {span([t.warm * 1000 for t in four])} | {ratios(four)} | {ratios(eight)} "
        f"| {ratios(hexes)} | {', '.join(sorted(peers))} |",
        flush=True,
    )


def main(folder, seed=0):
    # Each row's name, the maps that it sums up, and whether they have other actors.
    rows = [(name, [make(Random(f"{name} {seed}"))], False) for name, make in GENERATED.items()]
    rows.insert(1, (f"The same, {ACTORS} actors", rows[0][1], True))
    published = list(moving_ai(folder)) if folder else []
    for size, is_small in ("large", False), ("small", True):
        if maps := [costs for _, costs, _ in published if (len(costs) < SMALL) == is_small]:
            rows.append((f"Moving AI, {len(maps)} {size} maps", maps, False))
            rows.append((f"The same, {ACTORS} actors", maps, True))

    print("\n| Map, and its side | ms, on 4 | 4 neighbours | 8 | Hexes | Fastest on squares |")
    print("|---" * 6 + "|")
    every, among_actors = [], []
    for name, maps, has_actors in rows:
        measured = [measure_map(costs, Random(seed), has_actors) for costs in maps]
        print_row(name, measured)
        every += [times for kinds in measured for times in kinds]
        if has_actors:
            among_actors.append(ratios([t for kinds in measured for t in kinds[:2]], "tcod"))
    print(f"\nTo the fastest peer, new grid / warm: {ratios(every)}.")
    print(f"To tcod, in the rows with actors: {'; '.join(among_actors)}.")
    if published:
        matched = sum(count_as_published(*each) for each in published)
        total = sum(len(problems) for *_, problems in published)
        print(f"Of {total:,} lengths, {matched:,} are as published, and the rest as scipy finds.")
