"""The one big idea of each map: a river, a ridge, a ruin... Each paints it, and plans the rest."""

from collections.abc import Callable

from game.pathfinding.geometry import distance

from .plan import MIDDLE, Plan, crossed, foothills, over, point_on, pond, pour, winding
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
    Sketch,
)


def river(sketch: Sketch) -> Plan:
    """Paint a river that winds from top to bottom, between the armies."""
    course = winding(sketch, slant=0.24, bend=0.2)
    pour(sketch, course)
    return crossed(sketch, course)


def valley(sketch: Sketch) -> Plan:
    """Paint a river from corner to corner, so that each army has a bank."""
    dice = sketch.dice
    side, bend = dice.pick((-1, 1)), dice.between(0.02, 0.16)
    bends = [(-0.05, 0.44), (0.2, 0.36), (0.32, -bend), (0.68, bend), (0.8, -0.36), (1.05, -0.44)]
    pour(sketch, [(u, dice.about(0.5 + side * drop, 0.05)) for u, drop in bends])
    first, second = (
        (dice.about(0.5, 0.12), 0.5 + way * dice.between(0.15, 0.38)) for way in (side, -side)
    )
    roads = [[(0.13, 0.5 + side * 0.12), first], [second, (0.87, 0.5 - side * 0.12)]]
    ford = [(0.5, 0.5 - side * 0.2), (0.5, 0.5 + side * 0.2)]
    return Plan(0.5 - side * dice.between(0.05, 0.25), roads, [ford])


def island(sketch: Sketch) -> Plan:
    """Paint a river that parts round a fort."""
    dice = sketch.dice
    slant, wide = dice.about(0, 0.14), dice.between(0.15, 0.2)
    tall = 0.5 - 3.4 / sketch.height  # leaves room for a crossing above it, and one below
    top, foot = (0.5 + slant / 2, 0.5 - tall), (0.5 - slant / 2, 0.5 + tall)
    sketch.paint(sketch.line([(0.5 + slant, -0.05), top]), WATER)
    sketch.paint(sketch.line([foot, (0.5 - slant, 1.05)]), WATER)
    for side in (-wide, wide):
        arm = [sketch.shifted((u + side, v), 1) for u, v in (top, foot)]
        sketch.paint(sketch.line([top, *arm, foot]), WATER)
    sketch.paint([sketch.cell_at(MIDDLE)], FORT)
    rim = 1.5 / sketch.height
    road, trail = dice.shuffled([over(top[0], rim), over(foot[0], 1 - rim)])
    return Plan(dice.between(0.3, 0.7), [[MIDDLE], road], [trail])


def lake(sketch: Sketch) -> Plan:
    """Paint a lake that the armies must go round, by one shore or the other."""
    dice = sketch.dice
    lean = dice.about(0, 0.13)
    for point in ((0.43, 0.5 - lean), (0.57, 0.5 + lean)):
        sketch.paint(sketch.clump(point, sketch.share(4.5, 6.5), PLAIN + WATER), WATER)
    for edge in dice.shuffled((-0.05, 1.05))[: dice.pick((0, 1, 1, 2))]:
        stream = [MIDDLE, (dice.about(0.5, 0.15), (0.5 + edge) / 2), (dice.about(0.5, 0.12), edge)]
        sketch.paint(sketch.line(stream), WATER)
    sketch.paint(sketch.clump(sketch.shifted(MIDDLE, 3), sketch.share(1.5, 2.5)), MARSH)
    return Plan(dice.between(0.3, 0.7), [over(0.5, 0.15), over(0.5, 0.85)])


def coast(sketch: Sketch) -> Plan:
    """Paint the sea along one edge, and a river that comes down to it."""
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
    for x, y in sketch.cells_of(WATER):
        corners = [(x + dx, y + dy) for dx in (-1, 1) for dy in (-1, 1) if sketch.shape == "square"]
        sketch.paint(sketch.on_map([*sketch.neighbours[x, y], *corners]), SAND)
    bend = dice.about(0, 0.16)
    course = [(0.5, inland(0.1)), (0.5 + bend, inland(0.5)), (0.5 - bend, inland(0.8))]
    sketch.paint(sketch.line([*course, (dice.about(0.5, 0.1), inland(1.05))]), WATER, PLAIN + SAND)
    ways = [over(0.5, inland(depth)) for depth in (0.5, 0.85)]
    home = inland(dice.between(0.5, 0.75))
    return Plan(home, ways, is_turned=False, edges=(inland(1),))


def ridge(sketch: Sketch) -> Plan:
    """Paint mountains that part the armies, but for the passes."""
    course = winding(sketch, slant=0.2, bend=0.12)
    half = sketch.width / 16
    sketch.paint(sketch.band(course, half, half), MOUNTAIN)
    for end in (course[0], course[-1]):
        sketch.paint(sketch.clump(end, sketch.share(3, 5), PLAIN + MOUNTAIN), MOUNTAIN)
    for point in course[1:]:
        foothills(sketch, sketch.shifted(point, 2))
    pond(sketch, sketch.dice.pick([(0.25, 0.02), (0.75, 0.02), (0.25, 0.98), (0.75, 0.98)]))
    return crossed(sketch, course)


def forest(sketch: Sketch) -> Plan:
    """Paint a deep wood with a clearing, and in it a brook or a pool."""
    dice = sketch.dice
    course = winding(sketch, slant=0.25, bend=0.15)
    if dice.chance(0.6):
        sketch.paint(sketch.line(course), WATER)
    else:
        sketch.paint(sketch.clump(sketch.shifted(MIDDLE, 1), sketch.share(2, 3.5)), WATER)
    for point in course:
        for side in (-0.1, 0.1):
            heart = sketch.shifted((point[0] + side, point[1]), 1)
            sketch.paint(sketch.clump(heart, sketch.share(2.5, 4)), FOREST)
    sketch.paint(sketch.clump(MIDDLE, sketch.share(8, 11), FOREST + WATER + PLAIN), PLAIN, FOREST)
    first, last = dice.shuffled([point_on(course, 0.15), point_on(course, 0.85)])
    return Plan(dice.between(0.25, 0.75), [over(*MIDDLE), over(*first)], [over(*last)])


def fen(sketch: Sketch) -> Plan:
    """Paint pools in a marsh, with causeways between them."""
    dice = sketch.dice
    course = winding(sketch, slant=0.25, bend=0.2)
    sketch.paint(sketch.line(course), dice.pick((WATER, MARSH)))
    pools = [sketch.shifted(point_on(course, down), 1.5) for down in (0.03, 0.5, 0.97)]
    for pool in pools:
        wet = PLAIN + WATER + MARSH
        sketch.paint(sketch.clump(pool, sketch.share(2.5, 4), wet), WATER, wet)
    for u, v in pools:
        for side in (-0.12, 0.12):
            sketch.paint(sketch.clump((u + side, dice.about(v, 0.1)), sketch.share(2, 3)), MARSH)
    ways = [over(*point_on(course, down)) for down in (0.26, 0.74)]
    return Plan(dice.between(0.25, 0.75), ways)


def downs(sketch: Sketch) -> Plan:
    """Paint open country, with a hill fort in the middle and a stream across a corner or two."""
    dice = sketch.dice
    side = dice.pick((-1, 1))
    sketch.paint([sketch.cell_at(MIDDLE)], FORT)
    for lean in (-0.14, 0.14):
        heart = sketch.shifted((0.5 + dice.about(0, 0.05), 0.5 + lean), 0.5)
        sketch.paint(sketch.clump(heart, sketch.share(3, 4.5)), HILL)
    for turn in (-1, 1):
        bends = [(0.02, 0.55), (0.12, 0.36), (0.3, 0.36), (0.55, dice.between(0.2, 0.4))]
        stream = [sketch.shifted((0.5 + turn * u, 0.5 + turn * side * v), 0.7) for u, v in bends]
        if dice.chance(0.6):
            sketch.paint(sketch.line(stream), WATER)
        else:
            pond(sketch, stream[2])
    return Plan(0.5 + side * dice.between(0.1, 0.25), [[MIDDLE], over(0.5, dice.pick((0.2, 0.8)))])


def meadows(sketch: Sketch) -> Plan:
    """Paint a river before each army, so that they meet on the land between."""
    dice = sketch.dice
    course = winding(sketch, slant=0.13, bend=0.17)
    for side in (-0.16, 0.16):
        sketch.paint(sketch.line([(dice.about(u + side, 0.04), v) for u, v in course]), WATER)
    ways = [
        [(point_on(course, down)[0] + side, dice.about(down, 0.1)) for side in (-0.27, 0, 0.27)]
        for down in (0.25, 0.75)
    ]
    return Plan(dice.between(0.3, 0.7), ways)


def ruin(sketch: Sketch) -> Plan:
    """Paint a town whose walls are falling, to be fought through or gone round."""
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
    pond(sketch, (dice.about(0.5, 0.15), edge))
    return Plan(dice.between(0.3, 0.7), [over(*MIDDLE), over(0.5, 0.88 - 0.76 * edge)])


LANDFORMS: dict[str, Callable[[Sketch], Plan]] = {
    form.__name__: form
    for form in (river, valley, island, meadows, lake, coast, ridge, downs, forest, fen, ruin)
}
