"""One method's search, taken a step at a time, forwards or back."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.pathfinding import Cell, Grid
from game.pathfinding.methods import METHODS, SearchStep, Waiting, a_star, distances

MOST_STEPS = 100_000
NAMES = (*METHODS, "astar", "distances")


@dataclass(frozen=True)
class Question:
    """A range needs ``origin`` and ``points``; A* a ``goal``; a distance map its ``targets``."""

    grid: Grid
    origin: Cell
    points: int
    goal: Cell
    targets: frozenset[Cell]

    def steps(self, method: str) -> Iterator[SearchStep]:
        if method == "astar":
            return a_star(self.grid, self.origin, self.goal)
        if method == "distances":
            return distances(self.grid, sorted(self.targets))
        return METHODS[method](self.grid, self.origin, self.points)


@dataclass
class SearchState:
    """What the steps so far add up to."""

    is_range: bool  # a range counts the points left, and the others the cost so far
    best: dict[Cell, int] = field(default_factory=dict)
    came_from: dict[Cell, Cell | None] = field(default_factory=dict)
    improved: set[Cell] = field(default_factory=set)
    waiting: set[Cell] = field(default_factory=set)  # recorded, and still to be visited
    path: list[Cell] = field(default_factory=list)
    traced: list[Cell] = field(default_factory=list)  # from the goal back
    visits: int = 0
    tries: int = 0
    rounds: int = 0
    replaced: int = 0  # the number that the latest step was measured against

    def value_of(self, step: SearchStep) -> int:
        return step.left if self.is_range else step.spent

    def take(self, step: SearchStep) -> None:
        if step.kind == "round":
            self.rounds += 1
        elif step.kind == "visit":
            self.visits += 1
            self.waiting.discard(step.cell)
            self.path.append(step.cell)
        elif step.kind == "leave":
            self.path.pop()
        elif step.kind == "trace":
            self.traced.append(step.cell)
        else:
            self.tries += 1
            self.replaced = self.best.get(step.cell, 0)
        # Outside a range, a cell is only ever improved while it waits, and no work is lost.
        if step.kind == "improve" and self.is_range:
            self.improved.add(step.cell)
        if step.kind in ("record", "improve"):
            self.best[step.cell], self.came_from[step.cell] = self.value_of(step), step.before
            if step.left or not self.is_range:
                self.waiting.add(step.cell)

    def way_back(self, cell: Cell | None) -> list[Cell]:
        """The cells from ``cell`` to where the search began, which on a distance map is down."""
        way = []
        while cell and cell in self.came_from:
            way.append(cell)
            cell = self.came_from[cell]
        return way


class Run:
    """A search whose steps are made only as they are needed: depth first may have billions."""

    def __init__(self, method: str, question: Question) -> None:
        self.method, self.question = method, question
        self.progress = SearchState(method in METHODS)
        self.at = 0
        self._source = question.steps(method)
        self._steps: list[SearchStep] = []
        self._queue: tuple[int, list[Waiting]] = 0, []
        self.go_to(1)

    @property
    def step(self) -> SearchStep:
        return self._steps[self.at - 1]

    @property
    def queue(self) -> list[Waiting]:
        if self._queue[0] != self.at:
            self._queue = self.at, self.step.waiting
        return self._queue[1]

    @property
    def is_finished(self) -> bool:
        return not self._has(self.at + 1)

    @property
    def is_cut_short(self) -> bool:
        return self.at == MOST_STEPS and not self.is_finished

    @property
    def is_over(self) -> bool:
        return self.is_finished or self.is_cut_short

    def go_to(self, count: int) -> None:
        if count < self.at:
            self.progress, self.at = SearchState(self.progress.is_range), 0
        while self.at < min(count, MOST_STEPS) and self._has(self.at + 1):
            self.progress.take(self._steps[self.at])
            self.at += 1

    def _has(self, count: int) -> bool:
        if len(self._steps) < count and (step := next(self._source, None)):
            self._steps.append(step)
        return len(self._steps) >= count
