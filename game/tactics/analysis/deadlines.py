"""Whether a battle would be drawn before blue could get anywhere.

Estimates err on the hopeful side: units pass through each other, and waste no points.
"""

from collections.abc import Callable, Sequence

from game.pathfinding import Cell, distance_map
from game.pathfinding.geometry import distance
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import TEAMS
from game.tactics.model.units import Unit

_MOST_POINTS = 400  # a search that went further would hold up loading


def is_flag_too_far(scenario: Scenario, flag: Cell) -> bool:
    """Whether the draw comes before blue could get there. A fight on the way puts the draw off."""
    blue, red = _armies(scenario)
    from_start = _reaches_in_time(scenario, blue, [unit.at for unit in blue])
    if from_start(flag):
        return False
    met = [unit.at for unit in red if from_start(unit.at)]
    return not (met and _reaches_in_time(scenario, blue, met)(flag))


def are_armies_too_far(scenario: Scenario) -> bool:
    """Whether the draw comes before a first blow, even if each marches straight at the other."""
    blue, red = _armies(scenario)
    shape, reach = scenario.field.shape, max(unit.kind.reach[1] for unit in scenario.units)
    both = sum(_points_before_draw(scenario, army) for army in (blue, red))
    return all(distance(shape, a.at, b.at) > both + reach for a in blue for b in red)


def _armies(scenario: Scenario) -> list[list[Unit]]:
    return [[unit for unit in scenario.units if unit.team == team] for team in TEAMS]


def _points_before_draw(scenario: Scenario, units: Sequence[Unit]) -> int:
    return scenario.draw_after * max(unit.kind.move for unit in units)


def _reaches_in_time(
    scenario: Scenario, units: Sequence[Unit], starts: Sequence[Cell]
) -> Callable[[Cell], bool]:
    """Whether the fastest of the units could walk to a cell from any of ``starts``."""
    field, points = scenario.field, _points_before_draw(scenario, units)
    if points > _MOST_POINTS:
        return lambda cell: any(distance(field.shape, at, cell) <= points for at in starts)
    maps = []
    for grid in {field.grid(unit.kind.movement) for unit in units}:
        # A distance map leads back to a start, so it pays for that cell and not for the last.
        dearest = max(grid.cost(at) or 1 for at in starts)
        maps.append(distance_map(grid, starts, max_cost=points + dearest - 1))
    return lambda cell: any(cell in each for each in maps)
