"""How far can I go, and which way? Plain Python that works when copied under any name.

>>> grid = Grid([[1, 2, None], [1, 1, 1]])  # costs[y][x]; None is blocked
>>> reach = movement_range(grid, (0, 0), 3)
>>> reach[1, 0], reach[2, 1], (2, 0) in reach
(1, 0, False)
>>> reach.path_to((2, 1))
[(0, 0), (0, 1), (1, 1), (2, 1)]
>>> find_path(grid, (0, 0), (2, 1)).cost
3
>>> distance_map(grid, [(2, 1)]).to_rows()
[[3, 2, None], [2, 1, 0]]

To learn the searches, read ``dijkstra`` first: it is the range search in fifteen lines. ``methods``
has other ways, step by step. The quick ones begin at ``reach``, ``distances`` and ``paths``.
"""

from .cellset import CellSet
from .distances import DistanceMap, distance_map
from .geometry import Cell, Shape
from .grid import Grid
from .paths import Path, find_nearest, find_path
from .reach import Reach, movement_range

__all__ = [
    "Cell",
    "CellSet",
    "DistanceMap",
    "Grid",
    "Path",
    "Reach",
    "Shape",
    "distance_map",
    "find_nearest",
    "find_path",
    "movement_range",
]
