"""Where a map's units could ever get, and whether they could before the battle is drawn.

It errs on the hopeful side: every change of ground is taken at its best, and units pass through
each other and waste no points.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, cached_property

from game.pathfinding import Cell, distance_map
from game.pathfinding.geometry import adjacent, distance
from game.tactics.model.regions import Region
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import TWO_TEAMS, Team
from game.tactics.model.terrain import Field, Movement
from game.tactics.model.units import Unit

_MOST_POINTS = 400  # a search that went further would hold up loading


class Reachability:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.blue = [unit for unit in scenario.cast if unit.team == "blue"]
        # With no event and no deadline, nothing but a blow puts off the draw.
        self.is_timeless = scenario.has_draw and not scenario.events
        self.field_for = cache(self._field_for)
        self._region = cache(self._joined)
        self._fastest: dict[tuple[Team, Movement], int] = defaultdict(int)
        for unit in scenario.cast:
            kind = unit.team, unit.kind.movement
            self._fastest[kind] = max(self._fastest[kind], unit.kind.move)

    def entered_by(self, units: Sequence[Unit]) -> Callable[[Cell], bool]:
        """A test of whether any of these units, all of one team, could get to a cell."""
        starts = defaultdict(list)
        for unit in units:
            starts[unit.team, unit.kind.movement].append(unit.at)
        kinds = [(kind[1], self._fastest[kind], tuple(cells)) for kind, cells in starts.items()]
        regions = cache(lambda index: self._region(*kinds[index]))
        return lambda cell: any(cell in regions(index) for index in range(len(kinds)))

    def can_come(self, enemy: Unit) -> bool:
        """Whether that enemy could get to where blue starts."""
        movement = enemy.kind.movement
        return enemy.at in self._region(movement, self._fastest["red", movement], self._blue_cells)

    @cached_property
    def _blue_cells(self) -> tuple[Cell, ...]:
        return tuple(unit.at for unit in self.blue)

    def _field_for(self, movement: Movement) -> Field:
        field, best = self.scenario.field, dict[Cell, str]()
        for change in (change for event in self.scenario.events for change in event.change):
            now = field.legend[best[change.at]] if change.at in best else field[change.at]
            if (field.legend[change.to].cost(movement) or math.inf) < (
                now.cost(movement) or math.inf
            ):
                best[change.at] = change.to
        return field.with_cells(best) if best else field

    def _joined(self, movement: Movement, points: int, starts: tuple[Cell, ...]) -> Region:
        field = self.field_for(movement)
        costs = {symbol: terrain.cost(movement) for symbol, terrain in field.legend.items()}
        symbols = {symbol for symbol, cost in costs.items() if cost and cost <= points}
        seeds = [cell for at in starts for cell in (at, *adjacent(field.shape, at))]
        return Region(field, [cell for cell in seeds if cell in field], symbols)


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
    return [[unit for unit in scenario.units if unit.team == team] for team in TWO_TEAMS]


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
