"""Each library's way of building a grid and asking it for a range, and the peers' ways to a path.

`count` is the query alone: how many cells are in range. `read` also gives every cell with its
points left, as a Python dict.
"""

from functools import partial

import networkx
import numpy as np
import pyastar2d
import tcod.path
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra
from w9_pathfinding import envs, pf

from game.pathfinding import Grid, movement_range


class Farstep:
    def __init__(self, costs):
        self.grid = Grid(costs)

    def count(self, origin, points):
        return len(movement_range(self.grid, origin, points))

    def read(self, origin, points):
        return dict(movement_range(self.grid, origin, points).items())


def as_array(costs):
    return np.array([[cost or 0 for cost in row] for row in costs], dtype=np.int32)


class Tcod:
    """On a window cropped to the range."""

    def __init__(self, costs):
        self.costs = as_array(costs)

    def _spent(self, origin, points):
        x, y = origin
        left, top = max(0, x - points), max(0, y - points)
        window = self.costs[top : y + points + 1, left : x + points + 1]
        spent = np.full(window.shape, 2**31 - 1, dtype=np.int32)
        spent[y - top, x - left] = 0
        tcod.path.dijkstra2d(spent, window, 1, None, out=spent)
        return spent, left, top

    def count(self, origin, points):
        return np.count_nonzero(self._spent(origin, points)[0] <= points)

    def read(self, origin, points):
        spent, left, top = self._spent(origin, points)
        ys, xs = np.nonzero(spent <= points)
        cells = zip((xs + left).tolist(), (ys + top).tolist(), strict=True)
        return dict(zip(cells, (points - spent[ys, xs]).tolist(), strict=True))


class Scipy:
    """With the length of a ``diagonal`` step, it has eight neighbours and cuts no corners."""

    def __init__(self, costs, diagonal=None):
        entry = as_array(costs)
        self.width = entry.shape[1]
        index = np.arange(entry.size, dtype=np.int32).reshape(entry.shape)
        first = np.concatenate([index[:, :-1].ravel(), index[:-1].ravel()])
        second = np.concatenate([index[:, 1:].ravel(), index[1:].ravel()])
        lengths = np.ones(first.size)
        if diagonal:
            corners = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
            a, b, c, d = (corner.ravel() for corner in corners)  # clockwise round each 2x2 block
            is_open = entry.ravel() > 0
            first, second = np.concatenate([first, a, b]), np.concatenate([second, c, d])
            has_room = np.concatenate([is_open[b] & is_open[d], is_open[a] & is_open[c]])
            lengths = np.concatenate([lengths, has_room * diagonal])
        starts, ends = np.concatenate([first, second]), np.concatenate([second, first])
        weights = entry.ravel()[ends] * np.tile(lengths, 2)
        edges = (weights[weights > 0], (starts[weights > 0], ends[weights > 0]))
        self.graph = csr_array(edges, shape=(entry.size, entry.size))

    def spent(self, origin, points=np.inf):
        return dijkstra(self.graph, indices=origin[1] * self.width + origin[0], limit=points)

    def count(self, origin, points):
        return np.count_nonzero(self.spent(origin, points) <= points)

    def read(self, origin, points):
        spent = self.spent(origin, points)
        [found] = np.nonzero(spent <= points)
        cells = zip((found % self.width).tolist(), (found // self.width).tolist(), strict=True)
        return dict(zip(cells, (points - spent[found]).astype(int).tolist(), strict=True))


class Networkx:
    def __init__(self, costs):
        self.graph = networkx.DiGraph()
        self.graph.add_weighted_edges_from(
            ((x + dx, y + dy), (x, y), cost)
            for y, row in enumerate(costs)
            for x, cost in enumerate(row)
            for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))
            if cost and 0 <= x + dx < len(row) and 0 <= y + dy < len(costs)
        )

    def _spent(self, origin, points):
        if origin not in self.graph:
            return {origin: 0}
        return networkx.single_source_dijkstra_path_length(self.graph, origin, cutoff=points)

    def count(self, origin, points):
        return len(self._spent(origin, points))

    def read(self, origin, points):
        return {cell: points - spent for cell, spent in self._spent(origin, points).items()}


def path_finders(costs, shape, steps):
    """Every peer's ways to find a path on such a grid, by library and method.

    Each takes a start and a goal, and gives the cells in the form that is its own.
    """
    finders = _w9_finders(costs, shape, steps)
    if shape == "square":
        finders |= _tcod_finders(costs, steps)
    if shape == "square" and not steps:  # its diagonal steps cost no more than straight ones
        weights = as_array(costs).T.astype(np.float32, order="C")
        weights[weights == 0] = np.inf
        finders["pyastar2d", "astar_path"] = partial(pyastar2d.astar_path, weights)
    return finders


def _tcod_finders(costs, steps):
    """Its diagonal steps cut corners, so with eight neighbours its paths are shorter."""
    array = as_array(costs).T.astype(np.int8, order="C")
    straight, diagonal = steps or (1, 0)
    a_star = tcod.path.AStar(array, diagonal=diagonal / straight)
    graph = tcod.path.SimpleGraph(cost=array, cardinal=straight, diagonal=diagonal)

    def by_pathfinder(start, goal):
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(start)
        return finder.path_to(goal)

    def by_path2d(start, goal):
        return tcod.path.path2d(
            array, start_points=[start], end_points=[goal], cardinal=straight, diagonal=diagonal
        )

    return {
        ("tcod", "AStar"): lambda start, goal: [start, *a_star.get_path(*start, *goal)],
        ("tcod", "Pathfinder"): by_pathfinder,
        ("tcod", "path2d"): by_path2d,
    }


def _w9_finders(costs, shape, steps):
    weights = [[cost or -1 for cost in row] for row in costs]
    grid = envs.HexGrid(weights) if shape == "hex" else envs.Grid(weights)
    methods = [pf.AStar, pf.BiAStar, pf.BiDijkstra]
    if steps:
        grid.diagonal_movement = envs.DiagonalMovement.only_when_no_obstacle
        grid.diagonal_movement_cost_multiplier = steps[1] / steps[0]
    elif len({cost for row in costs for cost in row} - {None}) == 1:
        methods += [pf.BFS, pf.BiBFS]  # these count steps, whatever they cost
    return {("w9", method.__name__): method(grid).find_path for method in methods}
