"""A rectangle of ground, copied to be pasted elsewhere."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.pathfinding import Cell, Shape
from game.tactics.model.scenario import Scenario
from game.tactics.model.terrain import Field

from .frame import Axis
from .ground import Run, stamped


@dataclass(frozen=True)
class Clip:
    rows: tuple[str, ...]
    indent: int  # of the first row: 1 if, on hexes, it sits half a cell right of the second

    def mirrored(self, axis: Axis) -> "Clip":
        if axis == "across":
            return Clip(tuple(row[::-1] for row in self.rows), 1 - self.indent)
        return Clip(self.rows[::-1], (self.indent + len(self.rows) - 1) % 2)

    def runs(self, shape: Shape, middle: Cell) -> Iterator[Run]:
        """The clip's rows, centred on a cell. On hexes some shift, to keep the ground's shape."""
        left = middle[0] - (len(self.rows[0]) - 1) // 2
        top = middle[1] - (len(self.rows) - 1) // 2
        shift = top % 2 - self.indent if shape == "hex" else 0
        for down, row in enumerate(self.rows):
            yield (left + shift * (down % 2), top + down), row


def copied(field: Field, corner: Cell, opposite: Cell) -> Clip | None:
    """The part of the rectangle that is on the map, if any is."""
    (left, right), (top, low) = map(sorted, zip(corner, opposite, strict=True))
    left, top = max(left, 0), max(top, 0)
    rows = tuple(row[left : max(right + 1, 0)] for row in field.rows[top : max(low + 1, 0)])
    return Clip(rows, top % 2) if any(rows) else None


def pasted(scenario: Scenario, clip: Clip, middle: Cell) -> Scenario:
    return stamped(scenario, clip.runs(scenario.field.shape, middle))
