"""One method's search, taken a step at a time, forwards or back."""

from dataclasses import dataclass, field

from game.pathfinding import Cell, Grid
from game.pathfinding.methods import METHODS, Step

MOST_STEPS = 100_000


@dataclass
class Progress:
    """What the steps so far add up to."""

    left: dict[Cell, int] = field(default_factory=dict)
    improved: set[Cell] = field(default_factory=set)
    waiting: set[Cell] = field(default_factory=set)  # recorded with points left, not yet visited
    path: list[Cell] = field(default_factory=list)
    visits: int = 0
    tries: int = 0
    rounds: int = 0
    replaced: int = 0  # the points left that the latest step was measured against

    def take(self, step: Step) -> None:
        if step.kind == "round":
            self.rounds += 1
        elif step.kind == "visit":
            self.visits += 1
            self.waiting.discard(step.cell)
            self.path.append(step.cell)
        elif step.kind == "leave":
            self.path.pop()
        else:
            self.tries += 1
            self.replaced = self.left.get(step.cell, 0)
        if step.kind == "improve":
            self.improved.add(step.cell)
        if step.kind in ("record", "improve"):
            self.left[step.cell] = step.left
            if step.left:
                self.waiting.add(step.cell)


class Run:
    """Steps are drawn from the method only as they are needed: depth first may have billions."""

    def __init__(self, method: str, grid: Grid, origin: Cell, points: int) -> None:
        self.method, self.origin = method, origin
        self.progress = Progress()
        self.at = 0
        self._source = METHODS[method](grid, origin, points)
        self._steps: list[Step] = []
        self.go_to(1)

    @property
    def step(self) -> Step:
        return self._steps[self.at - 1]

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
            self.progress, self.at = Progress(), 0
        while self.at < min(count, MOST_STEPS) and self._has(self.at + 1):
            self.progress.take(self._steps[self.at])
            self.at += 1

    def _has(self, count: int) -> bool:
        if len(self._steps) < count and (step := next(self._source, None)):
            self._steps.append(step)
        return len(self._steps) >= count
