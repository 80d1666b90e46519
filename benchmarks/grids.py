"""Generated maps for the searches, as ``costs[y][x]`` with ``None`` for a wall."""

from itertools import product

import numpy as np
from scipy.ndimage import gaussian_filter


def terrain(side, dice):
    return [dice.choices([1, 2, 3, None], [60, 20, 10, 10], k=side) for _ in range(side)]


def rubble(side, dice, share):
    """Open ground on which each cell is a wall by this chance."""
    return [dice.choices([1, None], [1 - share, share], k=side) for _ in range(side)]


def rooms(side, dice, room=16):
    """Square rooms, with a door one cell wide in four walls out of five."""
    costs = [[1 if x % room and y % room else None for x in range(side)] for y in range(side)]
    for wall, first in product(range(room, side, room), range(0, side, room)):
        if dice.random() < 0.8:
            costs[wall][first + dice.randrange(1, room)] = 1
        if dice.random() < 0.8:
            costs[first + dice.randrange(1, room)][wall] = 1
    return costs


def caves(side, dice):
    """Halls and passages with ragged walls, as a game's map has: blurred noise, cut at a level."""
    noise = np.random.default_rng(dice.getrandbits(32)).random((side, side))
    heights = gaussian_filter(noise, 6)
    is_open = heights < np.quantile(heights, 0.62)
    return [[1 if cell else None for cell in row] for row in is_open.tolist()]
