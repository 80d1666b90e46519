"""A map being drawn, and the brushes that draw it.

A *point* is a place on a map of any size: (0, 0) is the top left, and (1, 1) the bottom right.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.pathfinding import Cell, Shape
from game.pathfinding.geometry import adjacent, around, distance
from game.tactics.dice import Dice

Point = tuple[float, float]

PLAIN, ROAD, FORT, FOREST, HILL, MOUNTAIN, WATER, WALL = ".=+fh^~X"
VILLAGE, FORD, MARSH, SAND, PAVING = "vwmsp"  # a skirmish's own terrain
_SMOOTHINGS = 5


class Sketch:
    def __init__(self, width: int, height: int, shape: Shape, dice: Dice) -> None:
        self.width, self.height, self.shape, self.dice = width, height, shape, dice
        self.ground = {(x, y): PLAIN for y in range(height) for x in range(width)}
        self.neighbours = {cell: self.on_map(adjacent(shape, cell)) for cell in self.ground}

    def on_map(self, cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in cells if cell in self.ground]

    @property
    def rows(self) -> tuple[str, ...]:
        return tuple(
            "".join(self.ground[x, y] for x in range(self.width)) for y in range(self.height)
        )

    def cells_of(self, symbols: str) -> list[Cell]:
        return [cell for cell, symbol in self.ground.items() if symbol in symbols]

    def near(self, cell: Cell, steps: int) -> list[Cell]:
        return self.on_map(around(self.shape, cell, 0, steps))

    def touching(self, cell: Cell, symbols: str) -> int:
        """How many of its neighbours are of those kinds."""
        return sum(self.ground[near] in symbols for near in self.neighbours[cell])

    def point_of(self, cell: Cell) -> Point:
        x, y = cell
        return (x + 0.5 + self._stagger(y)) / self.width, (y + 0.5) / self.height

    def cell_at(self, point: Point) -> Cell:
        """The cell at a point; for a point beyond the edge, the cell at the edge."""
        y = min(max(int(point[1] * self.height), 0), self.height - 1)
        return min(max(int(point[0] * self.width - self._stagger(y)), 0), self.width - 1), y

    def _stagger(self, row: int) -> float:
        return row % 2 / 2 - 0.25 if self.shape == "hex" else 0

    def gap(self, cell: Cell, point: Point) -> float:
        """The square of the straight distance from a cell to a point, in cells."""
        u, v = self.point_of(cell)
        across, down = (u - point[0]) * self.width, (v - point[1]) * self.height
        return across * across + down * down

    def nearest(self, point: Point, cells: Iterable[Cell]) -> Cell:
        return min(cells, key=lambda cell: self.gap(cell, point))

    def shifted(self, point: Point, cells: float) -> Point:
        """The point, moved by chance up to so many cells each way."""
        u, v = point
        return self.dice.about(u, cells / self.width), self.dice.about(v, cells / self.height)

    def share(self, least: float, most: float) -> int:
        """A random number of cells, between these percentages of the map."""
        return round(self.dice.between(least, most) * len(self.ground) / 100)

    def paint(self, cells: Iterable[Cell], symbol: str, over: str = PLAIN) -> None:
        for cell in cells:
            if self.ground[cell] in over:
                self.ground[cell] = symbol

    def clump(self, point: Point, size: int, over: str = PLAIN) -> list[Cell]:
        """A rounded patch with a ragged edge. It grows a cell at a time, so its heart is first."""
        start = self.nearest(point, self.cells_of(over))
        patch, edge = list[Cell](), {start: 0.0}
        while edge and len(patch) < size:
            cell = min(edge, key=edge.__getitem__)
            del edge[cell]
            patch.append(cell)
            for near in self.neighbours[cell]:
                if self.ground[near] in over and near not in patch and near not in edge:
                    edge[near] = self.gap(near, point) * self.dice.between(0.6, 1.6)
        return patch

    def line(self, points: Sequence[Point]) -> list[Cell]:
        """An unbroken run of cells, in a curve that the points pull at."""
        cells = [self.cell_at(points[0])]
        for point in _curve(points):
            goal = self.cell_at(point)
            while cells[-1] != goal:
                steps = self.neighbours[cells[-1]]
                cells.append(min(steps, key=lambda step: distance(self.shape, step, goal)))
        return list(dict.fromkeys(cells))

    def band(self, points: Sequence[Point], first: float, last: float) -> list[Cell]:
        """A thick line: ``first`` cells to each side at its start, and ``last`` at its end."""
        curve, cells = _curve(points), self.line(points)
        for index, point in enumerate(curve):
            reach = first + (last - first) * index / len(curve)
            near = self.near(self.cell_at(point), int(reach) + 1)
            cells += [cell for cell in near if self.gap(cell, point) <= reach * reach]
        return list(dict.fromkeys(cells))


def _curve(points: Sequence[Point]) -> list[Point]:
    """A smooth curve by Chaikin's method, which cuts every corner again until none shows."""
    curve = list(points)
    for _ in range(_SMOOTHINGS):
        cuts = [between(a, b, share) for a, b in pairwise(curve) for share in (0.25, 0.75)]
        curve = [curve[0], *cuts, curve[-1]]
    return curve


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
