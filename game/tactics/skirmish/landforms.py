"""The one big idea of each map: a river, a ridge, a ruin... Each paints it, and plans the rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.pathfinding.geometry import distance

from .sketch import (
    FOREST,
    FORT,
    HILL,
    MARSH,
    MOUNTAIN,
    PAVING,
    PLAIN,
    SAND,
    VILLAGE,
    WALL,
    WATER,
    Point,
    Sketch,
    between,
)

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


def river(sketch: Sketch) -> Plan:
    """It winds from top to bottom, between the armies."""
    course = _winding(sketch, slant=0.24, bend=0.2)
    _pour(sketch, course)
    return _crossed(sketch, course)


def valley(sketch: Sketch) -> Plan:
    """The river runs the length of the map, and each army has a bank."""
    dice = sketch.dice
    side, bend = dice.pick((-1, 1)), dice.between(0.04, 0.18)
    drops = (0.42, 0.3, -bend, bend, -0.3, -0.42)
    along = (-0.05, 0.2, 0.38, 0.62, 0.8, 1.05)
    course = [
        (u, dice.about(0.5 + side * drop, 0.04)) for u, drop in zip(along, drops, strict=True)
    ]
    _pour(sketch, course)
    first, second, third = dice.about(0.3, 0.04), 0.5, dice.about(0.7, 0.04)
    ways = [
        [(u - 0.03, v - side * 0.22), (u + 0.03, v + side * 0.22)]
        for u, v in ((first, 0.5 + side * 0.08), (third, 0.5 - side * 0.08), (second, 0.5))
    ]
    return Plan(0.5 - side * 0.24, ways[:2], ways[2:] if sketch.width > 15 else ())


def island(sketch: Sketch) -> Plan:
    """The river parts round a fort."""
    dice = sketch.dice
    slant, wide = dice.about(0, 0.14), dice.between(0.16, 0.24)
    tall = 0.5 - 3.4 / sketch.height  # leaves room for a crossing above it, and one below
    top, foot = (0.5 + slant / 2, 0.5 - tall), (0.5 - slant / 2, 0.5 + tall)
    sketch.paint(sketch.line([(0.5 + slant, -0.05), top]), WATER)
    sketch.paint(sketch.line([foot, (0.5 - slant, 1.05)]), WATER)
    for side in (-wide, wide):
        arm = [sketch.shifted((u + side, v), 1) for u, v in (top, foot)]
        sketch.paint(sketch.line([top, *arm, foot]), WATER)
    sketch.paint([sketch.cell_at(MIDDLE)], FORT)
    rim = 1.5 / sketch.height
    road, trail = dice.shuffled([_over(top[0], rim), _over(foot[0], 1 - rim)])
    return Plan(dice.between(0.3, 0.7), [[MIDDLE], road], [trail])


def lake(sketch: Sketch) -> Plan:
    """The armies must go round it, by one shore or the other."""
    dice = sketch.dice
    lean = dice.about(0, 0.13)
    for point in ((0.43, 0.5 - lean), (0.57, 0.5 + lean)):
        sketch.paint(sketch.clump(point, sketch.share(4.5, 6.5), PLAIN + WATER), WATER)
    for edge in dice.shuffled((-0.05, 1.05))[: dice.whole(1, 2)]:
        stream = [MIDDLE, (dice.about(0.5, 0.15), (0.5 + edge) / 2), (dice.about(0.5, 0.12), edge)]
        sketch.paint(sketch.line(stream), WATER)
    _fringe(sketch, MARSH, WATER, sketch.shifted(MIDDLE, 4), sketch.share(1, 2))
    return Plan(dice.between(0.3, 0.7), [_over(0.5, 0.15), _over(0.5, 0.85)])


def coast(sketch: Sketch) -> Plan:
    """The sea is on one hand, and a river comes down to it."""
    dice = sketch.dice
    is_north = dice.chance(0.5)

    def inland(depth: float) -> float:
        return depth if is_north else 1 - depth

    shore = [(u / 5, inland(dice.between(-0.15, 0.12))) for u in range(6)]
    sketch.paint(sketch.band(shore, sketch.height / 9, sketch.height / 9), WATER)
    sketch.paint(
        sketch.clump((dice.about(0.5, 0.15), inland(0)), sketch.share(6, 9), PLAIN + WATER), WATER
    )
    sketch.paint(sketch.line([(0, inland(0)), (1, inland(0))]), WATER)
    sketch.paint([cell for cell in sketch.ground if sketch.touching(cell, WATER)], SAND)
    bend = dice.about(0, 0.16)
    course = [(0.5, inland(0.1)), (0.5 + bend, inland(0.5)), (0.5 - bend, inland(0.8))]
    sketch.paint(sketch.line([*course, (dice.about(0.5, 0.1), inland(1.05))]), WATER, PLAIN + SAND)
    ways = [_over(0.5, inland(depth)) for depth in (0.5, 0.85)]
    home = inland(dice.between(0.5, 0.75))
    return Plan(home, ways, is_turned=False, edges=(inland(1),))


def ridge(sketch: Sketch) -> Plan:
    """Mountains part the armies, but for the passes."""
    course = _winding(sketch, slant=0.2, bend=0.12)
    half = sketch.width / 16
    sketch.paint(sketch.band(course, half, half), MOUNTAIN)
    for end in (course[0], course[-1]):
        sketch.paint(sketch.clump(end, sketch.share(3, 5), PLAIN + MOUNTAIN), MOUNTAIN)
    for point in course[1:]:
        _fringe(sketch, HILL, MOUNTAIN, sketch.shifted(point, 2), sketch.share(1, 2))
    _pond(sketch, sketch.dice.pick([(0.25, 0.02), (0.75, 0.02), (0.25, 0.98), (0.75, 0.98)]))
    return _crossed(sketch, course)


def forest(sketch: Sketch) -> Plan:
    """A deep wood, with a brook, and a village in a clearing."""
    dice = sketch.dice
    course = _winding(sketch, slant=0.25, bend=0.1)
    sketch.paint(sketch.line(course), WATER)
    for point in course:
        for side in (-0.1, 0.1):
            heart = sketch.shifted((point[0] + side, point[1]), 1)
            sketch.paint(sketch.clump(heart, sketch.share(2.5, 4)), FOREST)
    sketch.paint(sketch.clump(MIDDLE, sketch.share(5, 7), FOREST + WATER), PLAIN, FOREST)
    first, last = dice.shuffled([_at(course, 0.15), _at(course, 0.85)])
    return Plan(dice.between(0.25, 0.75), [_over(*MIDDLE), _over(*first)], [_over(*last)])


def fen(sketch: Sketch) -> Plan:
    """Pools in a marsh, with causeways between them."""
    dice = sketch.dice
    course = _winding(sketch, slant=0.25, bend=0.2)
    sketch.paint(sketch.line(course), WATER)
    pools = [sketch.shifted(_at(course, down), 1.5) for down in (0.03, 0.5, 0.97)]
    for pool in pools:
        sketch.paint(sketch.clump(pool, sketch.share(3, 4.5), PLAIN + WATER), WATER)
    for u, v in pools:
        for side in (-0.12, 0.12):
            sketch.paint(sketch.clump((u + side, dice.about(v, 0.1)), sketch.share(2, 3)), MARSH)
    ways = [_over(*_at(course, down)) for down in (0.26, 0.74)]
    return Plan(dice.between(0.25, 0.75), ways)


def ruin(sketch: Sketch) -> Plan:
    """A town whose walls are falling, to be fought through or gone round."""
    dice, middle = sketch.dice, sketch.cell_at(MIDDLE)
    reach = 2 if sketch.width < 19 else 3

    def ring(x: int, y: int) -> int:
        if sketch.shape == "hex":
            return distance("hex", middle, (x, y))
        return max(abs(x - middle[0]), abs(y - middle[1]))

    sketch.paint([cell for cell in sketch.ground if ring(*cell) < reach], PAVING)
    sketch.paint([cell for cell in sketch.ground if ring(*cell) == reach], WALL)
    side = dice.pick((-1, 1))
    for corner in ((0.5 - side * 0.2, 0.2), (0.5 + side * 0.2, 0.8)):
        fallen = sketch.clump(sketch.shifted(corner, 2), dice.whole(2, 2 * reach), WALL + PAVING)
        sketch.paint(fallen, PLAIN, WALL + PAVING)
    for point in ((0.5 + side * 0.2, 0.3), (0.5 - side * 0.2, 0.7))[: 2 * (reach > 2)]:
        sketch.paint([sketch.nearest(point, sketch.cells_of(PAVING))], VILLAGE, PAVING)
    sketch.ground[middle] = FORT
    edge = dice.pick((0, 1))
    _pond(sketch, (dice.about(0.5, 0.15), edge))
    return Plan(dice.between(0.3, 0.7), [_over(*MIDDLE), _over(0.5, 0.88 - 0.76 * edge)])


LANDFORMS: dict[str, Callable[[Sketch], Plan]] = {
    form.__name__: form for form in (river, valley, island, lake, coast, ridge, forest, fen, ruin)
}


def _winding(sketch: Sketch, slant: float, bend: float) -> list[Point]:
    """From top to bottom by way of the middle, in an S that leaves each army as much room."""
    dice = sketch.dice
    slant, bend = dice.about(0, slant), dice.pick((-bend, bend)) * dice.between(0.5, 1)
    sideways = (slant, slant / 2 + bend, 0, -slant / 2 - bend, -slant)
    down = (-0.05, 0.25, 0.5, 0.75, 1.05)
    return [(dice.about(0.5 + u, 0.04), v) for u, v in zip(sideways, down, strict=True)]


def _at(course: Sequence[Point], down: float) -> Point:
    """Where a course from top to bottom is, that far down."""
    above, below = next(pair for pair in pairwise(course) if pair[1][1] >= down)
    return between(above, below, (down - above[1]) / (below[1] - above[1]))


def _over(across: float, down: float) -> Way:
    """From one side of that point to the other."""
    return (across - 0.14, down), (across + 0.14, down)


def _crossed(sketch: Sketch, course: Sequence[Point]) -> Plan:
    """Two roads over it and, where there is room, a trail."""
    dice = sketch.dice
    downs = (0.15, 0.5, 0.85) if sketch.width > 15 or dice.chance(0.4) else (0.22, 0.78)
    ways = [_over(*_at(course, dice.about(down, 0.05))) for down in dice.shuffled(downs)]
    return Plan(dice.between(0.25, 0.75), ways[:2], ways[2:])


def _pour(sketch: Sketch, course: Sequence[Point]) -> None:
    """A river, which widens as it goes."""
    first, last = sketch.dice.shuffled((0.4, sketch.width / 19))
    sketch.paint(sketch.band(course, first, last), WATER)


def _pond(sketch: Sketch, point: Point) -> None:
    sketch.paint(sketch.clump(point, sketch.share(3, 4.5)), WATER)


def _fringe(sketch: Sketch, symbol: str, beside: str, point: Point, size: int) -> None:
    """Along the edge of other ground: reeds by water, foothills under mountains."""
    edge = [cell for cell in sketch.cells_of(PLAIN) if sketch.touching(cell, beside)]
    sketch.paint(sorted(edge, key=lambda cell: sketch.gap(cell, point))[:size], symbol)
