"""What stands on the land. Each thing on blue's side has a twin on red's: about as large, and
about as well placed, but with a shape of its own. So the map is fair, and yet no mirror."""

from collections.abc import Iterator

from game.pathfinding import Cell

from .plan import Plan
from .sketch import (
    FOREST,
    FORT,
    HILL,
    MARSH,
    MOUNTAIN,
    PLAIN,
    ROAD,
    SAND,
    VILLAGE,
    WATER,
    Point,
    Sketch,
)

_ELBOW_ROOM = 2  # cells between buildings
_CELLS_TO_A_COPSE = 90


def build_keeps(sketch: Sketch, plan: Plan) -> tuple[Cell, Cell]:
    """Build blue's keep and red's, where the armies start, and return their cells."""
    places = (0, plan.home), plan.twin((0, plan.home))
    blue, red = (min(max(sketch.cell_at(place)[1], 2), sketch.height - 3) for place in places)
    keeps = (1, blue), (sketch.width - 2, red)
    for keep in keeps:
        sketch.ground[keep] = FORT
    return keeps


def settle(sketch: Sketch, plan: Plan) -> None:
    """Add villages and, on a larger map, forts: by a road, and near enough to the fight."""
    dice = sketch.dice
    buildings = [VILLAGE, FORT, VILLAGE][: 1 + (sketch.width > 15) + (sketch.width > 17)]
    roadside = [c for c in sketch.cells_of(PLAIN + SAND + FOREST) if sketch.touching(c, ROAD) == 1]
    for symbol, down in zip(buildings, dice.shuffled((0.2, 0.5, 0.8)), strict=False):
        for point in _twins(sketch, plan, (dice.between(0.28, 0.42), dice.about(down, 0.1)), 1):
            if plots := [cell for cell in roadside if _has_room(sketch, cell)]:
                sketch.ground[sketch.nearest(point, plots)] = symbol


def raise_hills(sketch: Sketch, plan: Plan) -> None:
    """Add a range in a far corner, with its peaks at the edge, and a knoll nearer the middle."""
    dice = sketch.dice
    corner = dice.between(0, 0.2), max(plan.edges, key=lambda edge: abs(edge - plan.home))
    for point in _twins(sketch, plan, corner, 2):
        hills = sketch.clump(point, sketch.share(2.5, 5))
        sketch.paint(hills[: int(len(hills) * dice.between(0.2, 0.6))], MOUNTAIN)
        sketch.paint(hills, HILL)
    if dice.chance(0.7):
        for point in _twins(sketch, plan, _open_ground(sketch), 1):
            sketch.paint(sketch.clump(point, sketch.share(1.2, 1.8)), HILL)


def plant_woods(sketch: Sketch, plan: Plan) -> None:
    """Add large woods to frame the map, and copses to give cover in the open."""
    dice = sketch.dice
    for edge in plan.edges:
        for point in _twins(sketch, plan, (dice.between(0, 0.42), edge), 2.5):
            sketch.paint(sketch.clump(point, sketch.share(2, 4)), FOREST)
    for _ in range(round(len(sketch.ground) / _CELLS_TO_A_COPSE)):
        size = dice.whole(3, 5)
        for point in _twins(sketch, plan, _open_ground(sketch), 1.5):
            sketch.paint(sketch.clump(point, size), FOREST)


def tidy(sketch: Sketch) -> None:
    """Remove the specks that no author would draw: a lone tree, a puddle, a shut-in meadow."""
    for symbol, kin in ((FOREST, FOREST), (MARSH, MARSH + WATER), (HILL, HILL + MOUNTAIN)):
        lone = [cell for cell in sketch.cells_of(symbol) if not sketch.touching(cell, kin)]
        sketch.paint(lone, PLAIN, symbol)
    for cell in sketch.cells_of(PLAIN + SAND):
        around = [sketch.ground[near] for near in sketch.neighbours[cell]]
        if all(symbol in WATER + MOUNTAIN + FOREST + HILL for symbol in around):
            sketch.ground[cell] = max(around, key=around.count)


def _twins(sketch: Sketch, plan: Plan, point: Point, slack: float) -> Iterator[Point]:
    """A point and its twin on red's side, each up to ``slack`` cells from its exact place."""
    for each in sketch.dice.shuffled((point, plan.twin(point))):
        yield sketch.shifted(each, slack)


def _has_room(sketch: Sketch, cell: Cell) -> bool:
    around = (sketch.ground[near] for near in sketch.near(cell, _ELBOW_ROOM))
    return not any(symbol in FORT + VILLAGE for symbol in around)


def _open_ground(sketch: Sketch) -> Point:
    """One of the emptiest places between blue's camp and the middle."""

    def emptiness(cell: Cell) -> float:
        bare = sum(sketch.ground[near] == PLAIN for near in sketch.near(cell, 2))
        return sketch.dice.about(bare, 1.5)

    ahead = [cell for cell in sketch.ground if 3 <= cell[0] <= sketch.width // 2]
    return sketch.point_of(max(ahead, key=emptiness))
