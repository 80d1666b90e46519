"""Where a map's units could ever get, taking every change of ground at its best."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, cached_property

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent
from game.tactics.model.regions import Region
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import Team
from game.tactics.model.terrain import Field, Movement
from game.tactics.model.units import Unit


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
