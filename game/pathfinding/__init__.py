"""How far can I go, and which way? Plain Python that imports nothing else of the game.

>>> grid = Grid([[1, 2, None], [1, 1, 1]])  # costs[y][x]; None is blocked
>>> reach = movement_range(grid, (0, 0), 3)
>>> reach[1, 0], reach[2, 1], (2, 0) in reach
(1, 0, False)
>>> reach.path_to((2, 1))
[(0, 0), (0, 1), (1, 1), (2, 1)]
>>> find_path(grid, (0, 0), (2, 1)).cost
3
"""

from .astar import Path, find_path
from .geometry import Cell, Shape
from .grid import Grid
from .reach import Reach, movement_range

__all__ = ["Cell", "Grid", "Path", "Reach", "Shape", "find_path", "movement_range"]
