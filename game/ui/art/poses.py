"""How far a figure is through a blow, and where that puts what it holds."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.ui.toolkit.theme import Point

Hold = tuple[float, float, float]  # a hand's x and y, and degrees clockwise from the right


def turned(point: Point, degrees: float) -> Point:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


class Grip(NamedTuple):
    """A hand. A weapon is drawn as if held at (0, 0) and pointing right, and is placed by this."""

    x: float
    y: float
    degrees: float

    def at(self, along: float, across: float = 0) -> Point:
        x, y = turned((along, across), self.degrees)
        return self.x + x, self.y + y

    def place(self, points: Iterable[Point]) -> list[Point]:
        return [self.at(*point) for point in points]


class Pose(NamedTuple):
    stage: float = 0  # 0 at rest, 1 wound up, 2 having struck, 3 at rest again
    aim: int = 0  # degrees by which the target is below straight ahead

    def pick(self, rest: float, wound: float, struck: float) -> float:
        """A number that has these values at the three stages, and glides between them."""
        values, index = (rest, wound, struck, rest), min(2, int(self.stage))
        return values[index] + (values[index + 1] - values[index]) * (self.stage - index)

    def grip(self, rest: Hold, wound: Hold, struck: Hold) -> Grip:
        x, y, degrees = map(self.pick, rest, wound, struck)
        aim = self.pick(0, self.aim, self.aim)
        return Grip(*turned((x, y), aim / 2), degrees + aim)

    @property
    def has_let_go(self) -> bool:
        """Whether the arrow or the flame has left the hand."""
        return 1.5 <= self.stage < 3


REST = Pose()
