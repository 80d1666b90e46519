"""What a landform tells the later steps, and the pieces that landforms are made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from .sketch import HILL, MOUNTAIN, PLAIN, WATER, Point, Sketch, between

Way = Sequence[Point]  # places to pass, from blue's side to red's
MIDDLE = (0.5, 0.5)


@dataclass(frozen=True)
class Plan:
    home: float  # how far down the left edge blue's keep stands
    roads: Sequence[Way]
    trails: Sequence[Way] = ()  # unpaved: a ford through water, a saddle through mountains
    is_turned: bool = True  # red's half answers blue's by a half turn; or else left for right
    edges: Sequence[float] = (0, 1)  # those of the top and bottom that are land

    def twin(self, point: Point) -> Point:
        """The place that is to red what ``point`` is to blue."""
        return 1 - point[0], 1 - point[1] if self.is_turned else point[1]


def winding(sketch: Sketch, slant: float, bend: float) -> list[Point]:
    """A course from top to bottom by the middle, in an S that leaves each army as much room."""
    dice = sketch.dice
    slant, bend = dice.about(0, slant), dice.pick((-bend, bend)) * dice.between(0.5, 1)
    sideways = (slant, slant / 2 + bend, 0, -slant / 2 - bend, -slant)
    down = (-0.05, 0.25, 0.5, 0.75, 1.05)
    return [(dice.about(0.5 + u, 0.04), v) for u, v in zip(sideways, down, strict=True)]


def point_on(course: Sequence[Point], down: float) -> Point:
    """The point of a course from top to bottom that is so far down."""
    above, below = next(pair for pair in pairwise(course) if pair[1][1] >= down)
    return between(above, below, (down - above[1]) / (below[1] - above[1]))


def over(across: float, down: float) -> Way:
    """A short way from one side of that point to the other."""
    return (across - 0.14, down), (across + 0.14, down)


def crossed(sketch: Sketch, course: Sequence[Point]) -> Plan:
    """A plan with two roads over the course and, where there is room, a trail."""
    dice = sketch.dice
    downs = (0.15, 0.5, 0.85) if sketch.width > 15 or dice.chance(0.4) else (0.22, 0.78)
    ways = [over(*point_on(course, dice.about(down, 0.05))) for down in dice.shuffled(downs)]
    return Plan(dice.between(0.25, 0.75), ways[:2], ways[2:])


def pour(sketch: Sketch, course: Sequence[Point]) -> None:
    """Paint a river along the course, which widens as it goes."""
    first, last = sketch.dice.shuffled((0.4, sketch.width / 19))
    sketch.paint(sketch.band(course, first, last), WATER)


def pond(sketch: Sketch, point: Point) -> None:
    sketch.paint(sketch.clump(point, sketch.share(3, 4.5)), WATER)


def foothills(sketch: Sketch, point: Point) -> None:
    edge = [cell for cell in sketch.cells_of(PLAIN) if sketch.touching(cell, MOUNTAIN)]
    edge.sort(key=lambda cell: sketch.gap(cell, point))
    sketch.paint(edge[: sketch.share(1, 2)], HILL)
