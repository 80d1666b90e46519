"""The searches written to be watched: each yields its steps. Read ``dijkstra`` before these.

Three of them find the same range as ``movement_range``, and differ only in how much work it
takes. ``a_star`` finds a path as cheap as ``find_path``'s, and ``distances`` the same map as
``distance_map``. What sets them apart is which of the waiting cells they visit next::

    ring_by_ring      the one that has waited longest
    depth_first       the newest
    cheapest_first    the one with most points left
    a_star            the least cost so far + a guess at the rest
    distances         the least cost to a target
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from .astar import guesser
from .geometry import Cell, CellLike
from .grid import Grid
from .inputs import as_cells, as_count


class Waiting(NamedTuple):
    """A cell in the queue. ``value`` is its points left in a range, and otherwise its cost."""

    cell: Cell
    value: int
    guess: int = 0


@dataclass(slots=True)
class SearchStep:
    """One thing that a search does, on ``cell``, having come from ``before``.

    A range counts the points ``left`` there by the way being tried. The other searches count
    what that way has ``spent``, and A* adds its ``guess`` at the rest.
    """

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
        "trace",  # A* has arrived, and follows its way back through this cell
    ]
    cell: Cell
    left: int = 0
    before: Cell | None = None
    spent: int = 0
    guess: int = 0
    _moments: tuple[tuple["_Queue", int], ...] = field(default=(), repr=False, compare=False)

    @property
    def waiting(self) -> list[Waiting]:
        """The queue as it was after this step; the cell whose turn is next comes first."""
        return [entry for queue, moment in self._moments for entry in queue.as_it_was(moment)]


Method = Callable[[Grid, Cell, int], Iterator[SearchStep]]
Rank = tuple[int | Cell, ...]


class _Queue:
    """Gives out cells lowest rank first. It keeps a log: a copy for each step would be too much."""

    def __init__(self) -> None:
        self.ranks: dict[Cell, Rank] = {}
        self.log: list[tuple[Cell, tuple[Rank, Waiting] | None]] = []
        self._heap: list[tuple[Rank, Cell]] = []

    def __len__(self) -> int:
        return len(self.ranks)

    def put(self, entry: Waiting, rank: Rank = ()) -> None:
        """Add a cell. With no rank it joins the back, or keeps its place if it waits already."""
        rank = self.ranks[entry.cell] = rank or self.ranks.get(entry.cell, (len(self.log),))
        heappush(self._heap, (rank, entry.cell))
        self.log.append((entry.cell, (rank, entry)))

    def take(self) -> Cell:
        rank, cell = heappop(self._heap)
        while self.ranks.get(cell) != rank:  # a place that the cell has since left
            rank, cell = heappop(self._heap)
        del self.ranks[cell]
        self.log.append((cell, None))
        return cell

    def as_it_was(self, moment: int) -> list[Waiting]:
        latest = dict(self.log[:moment])
        return [entry for _, entry in sorted(filter(None, latest.values()))]


def _showing(step: SearchStep, *queues: _Queue) -> SearchStep:
    """Return the step, having noted in it what the queues hold just now."""
    step._moments = tuple([(queue, len(queue.log)) for queue in queues])
    return step


def _on(grid: Grid, cell: CellLike, role: str) -> Cell:
    return grid._whole.cell(grid._number(cell, role))


def _try(grid: Grid, best: dict[Cell, int], cell: Cell, left: int, near: Cell) -> SearchStep:
    """Try the step from ``cell`` to ``near``, and note it in ``best`` if it is an improvement."""
    cost = grid.step_cost(cell, near)
    if cost is None:
        return SearchStep("blocked", near, -1, cell)
    if cost > left:
        return SearchStep("too_dear", near, left - cost, cell)
    if left - cost <= best.get(near, -1):
        return SearchStep("no_better", near, left - cost, cell)
    step = SearchStep("improve" if near in best else "record", near, left - cost, cell)
    best[near] = step.left
    return step


def ring_by_ring(grid: Grid, origin: CellLike, points: int) -> Iterator[SearchStep]:
    """Round n takes n steps. A longer way may be cheaper, so a cell can be improved later on."""
    origin, points = _on(grid, origin, "origin"), as_count(points, "points")
    best, following = {origin: points}, _Queue()
    if points:
        following.put(Waiting(origin, points))
    yield _showing(SearchStep("record", origin, points), following)
    while following:
        ring, following = following, _Queue()
        yield _showing(SearchStep("round", origin), ring)
        while ring:
            cell = ring.take()
            yield _showing(SearchStep("visit", cell, best[cell]), ring, following)
            for near in grid.neighbours(cell):
                step = _try(grid, best, cell, best[cell], near)
                if step.kind in ("record", "improve") and step.left:
                    following.put(Waiting(near, step.left))
                    if near in ring.ranks:  # its turn in this round is still to come
                        ring.put(Waiting(near, step.left))
                yield _showing(step, ring, following)


def depth_first(grid: Grid, origin: CellLike, points: int) -> Iterator[SearchStep]:
    """Walk every path that does not cross itself. Each point nearly triples the work.

    The cells that wait are those of the path: the walk will come back to each in turn.
    """
    origin, points = _on(grid, origin, "origin"), as_count(points, "points")
    best, path = {origin: points}, _Queue()

    def walk(cell: Cell, left: int) -> Iterator[SearchStep]:
        path.put(Waiting(cell, left), rank=(-len(path),))
        yield _showing(SearchStep("visit", cell, left), path)
        for near in grid.neighbours(cell) if left else ():
            if near in path.ranks:
                yield _showing(SearchStep("on_path", near, -1, cell), path)
                continue
            yield _showing(step := _try(grid, best, cell, left, near), path)
            if step.left >= 0:  # even if it is no better: this method remembers nothing
                yield from walk(near, step.left)
        yield _showing(SearchStep("leave", path.take(), left), path)

    yield SearchStep("record", origin, points)
    yield from walk(origin, points)


def cheapest_first(grid: Grid, origin: CellLike, points: int) -> Iterator[SearchStep]:
    """Always go on from the cell with most points left. Then no cell is visited twice.

    Nor is one ever improved, unless there are diagonals: a later step may then be a shorter one.
    """
    origin, points = _on(grid, origin, "origin"), as_count(points, "points")
    best, queue = {origin: points}, _Queue()
    if points:
        queue.put(Waiting(origin, points))
    yield _showing(SearchStep("record", origin, points), queue)
    while queue:
        cell = queue.take()
        yield _showing(SearchStep("visit", cell, best[cell]), queue)
        for near in grid.neighbours(cell):
            step = _try(grid, best, cell, best[cell], near)
            if step.kind in ("record", "improve") and step.left:
                queue.put(Waiting(near, step.left), rank=(-step.left, near))
            yield _showing(step, queue)


METHODS: dict[str, Method] = {
    "rings": ring_by_ring,
    "depth": depth_first,
    "cheapest": cheapest_first,
}


def _offer(spent: dict[Cell, int], cell: Cell, near: Cell, cost: int | None) -> SearchStep:
    """Try the step from ``cell`` to ``near``, and note it in ``spent`` if it is an improvement."""
    if cost is None:
        return SearchStep("blocked", near, before=cell)
    total = spent[cell] + cost
    if near in spent and spent[near] <= total:
        return SearchStep("no_better", near, before=cell, spent=total)
    step = SearchStep("improve" if near in spent else "record", near, before=cell, spent=total)
    spent[near] = total
    return step


def a_star(grid: Grid, start: CellLike, goal: CellLike) -> Iterator[SearchStep]:
    """Go on from the cell whose cost so far, plus a guess at the rest, is least.

    If there is a way, the last steps trace it from the goal back to the start.
    """
    start, goal = _on(grid, start, "start"), _on(grid, goal, "goal")
    guess_for_number = guesser(grid, [grid._whole.number(goal)])

    def guess(cell: Cell) -> int:
        return guess_for_number(grid._whole.number(cell))

    spent, queue = {start: 0}, _Queue()
    before: dict[Cell, Cell] = {}
    queue.put(Waiting(start, 0, guess(start)))
    yield _showing(SearchStep("record", start, guess=guess(start)), queue)
    while queue:
        cell = queue.take()
        yield _showing(SearchStep("visit", cell, spent=spent[cell], guess=guess(cell)), queue)
        if cell == goal:
            yield from (_showing(step, queue) for step in _trace(goal, before, spent))
            return
        for near in grid.neighbours(cell):
            step = _offer(spent, cell, near, grid.step_cost(cell, near))
            step.guess = guess(near)
            if step.kind in ("record", "improve"):
                before[near] = cell
                # Of two cells that tie, the one that seems nearer to the goal goes first.
                rank = (step.spent + step.guess, step.guess, near)
                queue.put(Waiting(near, step.spent, step.guess), rank)
            yield _showing(step, queue)


def _trace(goal: Cell, before: dict[Cell, Cell], spent: dict[Cell, int]) -> Iterator[SearchStep]:
    cell: Cell | None = goal
    while cell is not None:
        yield SearchStep("trace", cell, before=before.get(cell), spent=spent[cell])
        cell = before.get(cell)


def distances(grid: Grid, targets: Iterable[CellLike]) -> Iterator[SearchStep]:
    """Search cheapest first from every target at once. A step's ``before`` is the way downhill."""
    spent: dict[Cell, int] = {}
    queue = _Queue()
    for target in dict.fromkeys(_on(grid, cell, "target") for cell in as_cells(targets, "targets")):
        spent[target] = 0
        queue.put(Waiting(target, 0), rank=(0, target))
        yield _showing(SearchStep("record", target), queue)
    while queue:
        cell = queue.take()
        yield _showing(SearchStep("visit", cell, spent=spent[cell]), queue)
        for near in grid.neighbours(cell):
            # The walk will go the other way, so it is `cell` that is paid for.
            step = _offer(spent, cell, near, grid.cost(near) and grid.step_cost(near, cell))
            if step.kind in ("record", "improve"):
                queue.put(Waiting(near, step.spent), rank=(step.spent, near))
            yield _showing(step, queue)
