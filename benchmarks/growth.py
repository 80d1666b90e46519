"""Time where a job is very large, or where it is small and the map is not."""

from random import Random

from game.pathfinding import CellSet, Grid, find_nearest, find_path, movement_range
from tests.pathfinding.reference import maze

from .grids import terrain
from .peers import Tcod
from .ranges import race

SIDE, MIDDLE, CORNER = 1000, (500, 500), (999, 999)


def range_with_table(grid, origin, points):
    reach = movement_range(grid, origin, points)
    reach.get(origin)  # the table is made at the first look: count it
    return reach


def large_ranges(maps):
    for name, costs in maps.items():
        grid, tcod = Grid(costs), Tcod(costs)
        if len(range_with_table(grid, MIDDLE, 999)) != tcod.count(MIDDLE, 999):
            raise SystemExit(f"{name}: tcod disagrees")
        jobs = {
            "ours": lambda grid=grid: range_with_table(grid, MIDDLE, 999),
            "tcod": lambda tcod=tcod: tcod.count(MIDDLE, 999),
        }
        ours, theirs = race(jobs, rounds=2).values()
        print(f"| A range of 999 points, {name} | {ours * 1e3:,.0f} | {ours / theirs:.2f} |")


def other_jobs(costs, dice):
    field = Grid([[1] * SIDE] * SIDE)
    copses = [(dice.randrange(SIDE), dice.randrange(SIDE)) for _ in range(10_000)]
    corners = [(0, 1), (1, 0), CORNER, *field.neighbours(CORNER)]
    rough = Grid(costs).with_costs(dict.fromkeys(corners, 1))
    wide = range_with_table(field, MIDDLE, 999)
    wooded = range_with_table(field.with_costs(dict.fromkeys(copses, 2)), MIDDLE, 999)
    corridors = Grid(maze(SIDE - 1, dice))
    jobs = {
        "A range over all of a maze": lambda: range_with_table(corridors, (0, 0), 10**6),
        "200 ranges of 30 points, their `within(1, 20)`, and its union": lambda: CellSet().union(
            *(movement_range(rough, unit, 30).within(1, 20) for unit in copses[:200])
        ),
        "`path_to` the edge of 999 points, open ground": lambda: wide.path_to((1, 0)),
        "The same with 1% forest": lambda: wooded.path_to((10, 10)),
        "`find_path` from corner to corner, mixed": lambda: find_path(rough, (0, 0), CORNER),
        "The same with the goal walled in": lambda: find_path(
            rough, (0, 0), CORNER, blocked=rough.neighbours(CORNER)
        ),
        "`find_nearest` of 10,000 goals": lambda: find_nearest(rough, MIDDLE, copses),
        "`Grid` from lists": lambda: Grid(costs),
    }
    for name, seconds in race(jobs, rounds=2).items():
        print(f"| {name} | {seconds * 1e3:,.{1 if seconds < 0.01 else 0}f} | |")


def main():
    dice = Random(0)
    mostly_cheap = [2000] + [1] * 98
    maps = {
        "mixed": terrain(SIDE, dice),
        "99 costs": [dice.choices(range(1, 100), mostly_cheap, k=SIDE) for _ in range(SIDE)],
    }
    print("\n| On 1000x1000 | ms | Ratio to tcod |\n|---|---|---|")
    large_ranges(maps)
    other_jobs(maps["mixed"], dice)
