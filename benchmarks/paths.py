"""A* beside the `pathfinding` package, with every cost checked against scipy.

Given a folder of Moving AI benchmark maps it uses those, with four neighbours to a cell.
"""

from random import Random

from pathfinding.core.grid import Grid as PeerGrid
from pathfinding.finder.a_star import AStarFinder

from game.pathfinding import Grid, find_path

from .peers import Scipy
from .ranges import terrain, timed

TIMED = 40  # problems a map, spread from short to long


def moving_ai(folder):
    for path in sorted(folder.glob("*.map")):
        costs = [
            [1 if c in ".GS" else None for c in row] for row in path.read_text().splitlines()[4:]
        ]
        lines = path.with_suffix(".map.scen").read_text().strip().splitlines()[1:]
        ends = [tuple(map(int, line.split()[4:8])) for line in lines]
        yield path.stem, costs, [(end[:2], end[2:]) for end in ends]


def generated():
    dice = Random(0)
    costs = terrain(256, dice)
    cells = [(x, y) for y in range(256) for x in range(256) if costs[y][x]]
    yield "random terrain", costs, [dice.sample(cells, 2) for _ in range(TIMED)]


def main(folder):
    print(
        "\n| A*, ms a path | checked | Farstep | pathfinding | times faster |\n" + "|---" * 5 + "|"
    )
    for name, costs, problems in moving_ai(folder) if folder else generated():
        grid, reference = Grid(costs), Scipy(costs)
        for start, goal in problems:
            path = find_path(grid, start, goal)
            if (path.cost if path else float("inf")) != reference.spent(start)[
                goal[1] * grid.width + goal[0]
            ]:
                raise SystemExit(f"{name}: scipy disagrees from {start} to {goal}")
        peer = PeerGrid(matrix=[[cost or 0 for cost in row] for row in costs])
        ours = theirs = 0
        sample = problems[:: max(1, len(problems) // TIMED)]
        for start, goal in sample:
            took, path = timed(find_path, grid, start, goal)
            ours += took
            peer.cleanup()  # it must be reset between searches; that is not counted against it
            peer.dirty = False
            took, (nodes, _) = timed(
                AStarFinder().find_path, peer.node(*start), peer.node(*goal), peer
            )
            theirs += took
            if sum(node.weight for node in nodes[1:]) != (path.cost if path else 0):
                raise SystemExit(f"{name}: pathfinding disagrees from {start} to {goal}")
        each = 1000 / len(sample)
        print(
            f"| {name} | {len(problems):,} | {ours * each:.2f} | {theirs * each:.2f} |",
            f"{theirs / ours:.1f} |",
        )
