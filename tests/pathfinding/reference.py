"""Slow, obvious answers that share no code with the real searches."""

import heapq
import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from hypothesis import strategies as st

from game.pathfinding import Grid


def centre(shape, cell):
    x, y = cell
    return (x + y % 2 / 2, y * math.sqrt(3) / 2) if shape == "hex" else (x, y)


@cache
def touching(shape, cell):
    """Neighbours are the cells whose centres lie one unit away."""
    x, y = cell
    block = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
    return [c for c in block if math.isclose(math.dist(centre(shape, c), centre(shape, cell)), 1)]


def brute_range(costs, shape, origin, points, blocked=(), stops=()):
    """Improve every cell from every neighbour until nothing changes."""
    left = {origin: points}
    changed = True
    while changed:
        changed = False
        for cell in list(left):
            if cell in stops and cell != origin:
                continue
            for x, y in touching(shape, cell):
                on_grid = 0 <= y < len(costs) and 0 <= x < len(costs[0])
                if on_grid and costs[y][x] and (x, y) not in blocked:
                    after = left[cell] - costs[y][x]
                    if after > left.get((x, y), -1):
                        left[x, y] = after
                        changed = True
    return left


def turns(shape, path):
    points = [centre(shape, cell) for cell in path]
    steps = [(round(b[0] - a[0], 3), round(b[1] - a[1], 3)) for a, b in pairwise(points)]
    return sum(a != b for a, b in pairwise(steps))


@st.composite
def worlds(draw, widest=20, tallest=9):
    """Costs, a shape, and a strategy for cells on them."""
    width, height = draw(st.integers(1, widest)), draw(st.integers(1, tallest))
    random = draw(st.randoms(use_true_random=True))
    kinds = draw(st.sampled_from([[1], [1, 1, 1, 2, 3, None], [2, 5, 99], [1, 1, None]]))
    costs = [[random.choice(kinds) for _ in range(width)] for _ in range(height)]
    cells = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    return costs, draw(st.sampled_from(["square", "hex"])), cells


# Square, hex and eight neighbours; the last with each kind of ratio between its steps.
KINDS = {
    "square": {},
    "hex": {"shape": "hex"},
    "eight": {"steps": (2, 3)},
    "eight, fine": {"steps": (70, 99)},
    "eight, level": {"steps": (1, 1)},
    "eight, dear diagonals": {"steps": (1, 3)},
    "eight, cut corners": {"steps": (2, 3), "cut_corners": True},
}
TERRAINS = [
    [1],
    [1, 1, None],
    [3] * 6 + [None],
    [1, 1, 1, 2, 3, None],
    [2, 5, 99, 255],
    [*range(1, 30), None],
]


@dataclass
class World:
    """A map, and the rules of walking on it spelled out."""

    costs: list
    shape: str = "square"
    steps: tuple | None = None
    cut_corners: bool = False

    @classmethod
    def random(cls, dice, kind, width, height, terrain=None):
        terrain = terrain or dice.choice(TERRAINS)
        return cls([dice.choices(terrain, k=width) for _ in range(height)], **KINDS[kind])

    def grid(self):
        return Grid(self.costs, self.shape, steps=self.steps, cut_corners=self.cut_corners)

    def cells(self):
        return [(x, y) for y, row in enumerate(self.costs) for x in range(len(row))]

    def some_cells(self, dice, most):
        return set(dice.choices(self.cells(), k=dice.randint(0, most)))

    def cost(self, cell, blocked=()):
        x, y = cell
        on_grid = 0 <= y < len(self.costs) and 0 <= x < len(self.costs[0])
        return self.costs[y][x] if on_grid and cell not in blocked else None

    def touching(self, cell):
        x, y = cell
        if self.shape == "hex":
            return touching("hex", cell)
        straight = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        if not self.steps:
            return straight
        return [*straight, (x - 1, y - 1), (x - 1, y + 1), (x + 1, y - 1), (x + 1, y + 1)]

    def step_cost(self, cell, near, blocked=()):
        cost = self.cost(near, blocked)
        if not cost or not self.steps:
            return cost
        if cell[0] == near[0] or cell[1] == near[1]:
            return cost * self.steps[0]
        corners = (cell[0], near[1]), (near[0], cell[1])
        if self.cut_corners or all(self.cost(corner, blocked) for corner in corners):
            return cost * self.steps[1]
        return None

    def dijkstra(self, starts, blocked=(), stops=(), limit=math.inf, inward=False):
        """The cost of walking from the nearest start to each cell, or ``inward``, back."""
        blocked, stops = set(blocked) - set(starts), set(stops) - set(starts)
        spent, queue = {}, [(0, start) for start in sorted(starts)]
        while queue:
            so_far, cell = heapq.heappop(queue)
            if cell in spent or so_far > limit:
                continue
            spent[cell] = so_far
            for near in () if cell in stops else self.touching(cell):
                step = (near, cell) if inward else (cell, near)
                if self.cost(near, blocked) and (cost := self.step_cost(*step, blocked)):
                    heapq.heappush(queue, (so_far + cost, near))
        return spent

    def walk(self, path, blocked=(), stops=()):
        """What a path costs. Fails unless it is allowed."""
        assert all(b in self.touching(a) for a, b in pairwise(path))
        assert not set(path[1:-1]) & set(stops)
        costs = [self.step_cost(a, b, blocked) for a, b in pairwise(path)]
        assert None not in costs
        return sum(costs)


def maze(side, dice):
    """Corridors one cell wide with one way between any two cells. ``side`` is odd."""
    costs = [[None] * side for _ in range(side)]
    costs[0][0], path = 1, [(0, 0)]
    while path:
        x, y = path[-1]
        ahead = [(x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)]
        if fresh := [
            (u, v) for u, v in ahead if 0 <= min(u, v) <= max(u, v) < side and not costs[v][u]
        ]:
            u, v = dice.choice(fresh)
            costs[v][u] = costs[(y + v) // 2][(x + u) // 2] = 1
            path.append((u, v))
        else:
            path.pop()
    return costs
