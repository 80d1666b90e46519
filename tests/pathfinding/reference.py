"""Slow, obvious answers that share no code with the real searches."""

import math
from itertools import pairwise

from hypothesis import strategies as st


def centre(shape, cell):
    x, y = cell
    return (x + y % 2 / 2, y * math.sqrt(3) / 2) if shape == "hex" else (x, y)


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
