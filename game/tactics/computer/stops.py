"""Ways on which it matters where each move ends: on harmful ground, or on a cell that is taken.

Ground harms only a unit that stops on it. With five points a unit runs across four cells of lava
unhurt, but must stop once in five::

    . L L L L .        . L L L L L .
    o------->o         o--------->o---> and is burnt

A distance map cannot tell those two apart. So this is Dijkstra's search, outward from the goals,
in which each way also carries the harm on it and the points to its next stop. It goes on from a
cell again whenever it gets there with less of either.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from heapq import heappop, heappush

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit

ONLY_PASSING = 500_000  # added for a cell that has a way on, but not for a unit that stops there

# In choosing a way, a point of health counts as one of movement. In the cost that is given for it,
# it counts as more, so that getting a burn behind it is worth the burn to whoever weighs the two.
_POINTS_A_WOUND = 5


def costs_by_stops(
    field: Field,
    unit: Unit,
    goals: Iterable[Cell],
    cells: Collection[Cell],
    taken: Collection[Cell],
) -> dict[Cell, int]:
    """The cost of the way on from each of ``cells`` from which the unit could reach a goal alive.

    A cost takes in the harm of later stops, but not that of the cell itself. It may pass the
    ``taken`` cells, but not stop on them.
    """
    move, movement, health = unit.kind.move, unit.kind.movement, unit.health
    costs: dict[Cell, int] = {}
    searched: defaultdict[Cell, list[tuple[int, int]]] = defaultdict(list)
    queue = sorted((0, 0, 0, goal) for goal in goals)

    def is_beaten(cell: Cell, harm: int, to_stop: int) -> bool:
        return any(less <= harm and fewer <= to_stop for less, fewer in searched[cell])

    while queue:
        points_and_harm, harm, to_stop, cell = heappop(queue)
        if is_beaten(cell, harm, to_stop):
            continue
        terrain, is_goal = field[cell], not points_and_harm
        burn, entry = 0 if is_goal else terrain.harm, terrain.cost(movement) or 0
        can_stop = is_goal or (cell not in taken and harm + burn < health)
        is_free_stop = can_stop and not burn
        searched[cell].append((harm, 0 if is_free_stop else to_stop))
        cost = points_and_harm + (_POINTS_A_WOUND - 1) * harm
        if costs.get(cell, ONLY_PASSING) >= ONLY_PASSING:
            costs[cell] = cost if can_stop else costs.get(cell, cost + ONLY_PASSING)

        ways = [(points_and_harm + entry + burn, harm + burn, entry)] if can_stop else []
        if not is_free_stop and to_stop + entry <= move:
            ways.append((points_and_harm + entry, harm, to_stop + entry))
        for near in adjacent(field.shape, cell):
            for way in ways if near in cells else ():
                if not is_beaten(near, way[1], way[2]):
                    heappush(queue, (*way, near))
    return costs
