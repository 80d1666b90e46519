"""Three ways to find a movement range, written to be watched: each yields its steps.

All three find the same range as ``movement_range``, and differ only in how much work it takes.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from .geometry import Cell
from .grid import Grid


class Step(NamedTuple):
    """``left`` is the points left on ``cell`` by the way being tried, from ``before``."""

    kind: Literal[
        "round",  # a new round begins
        "visit",  # stand on the cell, to try its neighbours
        "leave",  # step back off it
        "record",  # the first way found to the cell
        "improve",  # a better way than the one recorded
        "no_better",
        "too_dear",
        "blocked",
        "on_path",  # the path would cross itself
    ]
    cell: Cell
    left: int = 0
    before: Cell | None = None


Method = Callable[[Grid, Cell, int], Iterator[Step]]


def _try(grid: Grid, best: dict[Cell, int], cell: Cell, left: int, near: Cell) -> Step:
    """Try the step from ``cell`` to ``near``, and note it in ``best`` if it is an improvement."""
    cost = grid.cost(near)
    if cost is None:
        return Step("blocked", near, -1, cell)
    if cost > left:
        return Step("too_dear", near, left - cost, cell)
    if left - cost <= best.get(near, -1):
        return Step("no_better", near, left - cost, cell)
    step = Step("improve" if near in best else "record", near, left - cost, cell)
    best[near] = step.left
    return step


def ring_by_ring(grid: Grid, origin: Cell, points: int) -> Iterator[Step]:
    """Round n takes n steps. A longer way may be cheaper, so a cell can be improved later on."""
    best = {origin: points}
    yield Step("record", origin, points)
    ring = [origin] if points else []
    while ring:
        yield Step("round", origin)
        following = []
        for cell in ring:
            yield Step("visit", cell, best[cell])
            for near in grid.neighbours(cell):
                yield (step := _try(grid, best, cell, best[cell], near))
                if step.kind in ("record", "improve") and step.left and near not in following:
                    following.append(near)
        ring = following


def depth_first(grid: Grid, origin: Cell, points: int) -> Iterator[Step]:
    """Walk every path that does not cross itself. Each point nearly triples the work."""
    best = {origin: points}
    path: set[Cell] = set()

    def walk(cell: Cell, left: int) -> Iterator[Step]:
        path.add(cell)
        yield Step("visit", cell, left)
        for near in grid.neighbours(cell) if left else ():
            if near in path:
                yield Step("on_path", near, -1, cell)
                continue
            yield (step := _try(grid, best, cell, left, near))
            if step.left >= 0:  # even if it is no better: this method remembers nothing
                yield from walk(near, step.left)
        path.remove(cell)
        yield Step("leave", cell, left)

    yield Step("record", origin, points)
    yield from walk(origin, points)


def cheapest_first(grid: Grid, origin: Cell, points: int) -> Iterator[Step]:
    """Always go on from the cell with most points left. Then no cell is ever improved."""
    best = {origin: points}
    yield Step("record", origin, points)
    waiting = [(-points, origin)] if points else []
    while waiting:
        _, cell = heappop(waiting)
        yield Step("visit", cell, best[cell])
        for near in grid.neighbours(cell):
            yield (step := _try(grid, best, cell, best[cell], near))
            if step.kind == "record" and step.left:
                heappush(waiting, (-step.left, near))


METHODS: dict[str, Method] = {
    "rings": ring_by_ring,
    "depth": depth_first,
    "cheapest": cheapest_first,
}
