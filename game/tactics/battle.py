"""The state of play at one moment."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from game.pathfinding import Cell

from .scenario import Scenario
from .terrain import Field
from .units import Team, Unit


@dataclass(frozen=True)
class Battle:
    scenario: Scenario
    units: tuple[Unit, ...]

    @classmethod
    def start(cls, scenario: Scenario) -> Self:
        return cls(scenario, scenario.units)

    @property
    def field(self) -> Field:
        return self.scenario.field

    @cached_property
    def _by_cell(self) -> dict[Cell, Unit]:
        return {unit.at: unit for unit in self.units}

    def unit_at(self, cell: Cell) -> Unit | None:
        return self._by_cell.get(cell)

    def unit(self, unit_id: int | None) -> Unit | None:
        return next((unit for unit in self.units if unit.id == unit_id), None)

    def army(self, team: Team) -> list[Unit]:
        return [unit for unit in self.units if unit.team == team]

    def with_unit(self, changed: Unit) -> Self:
        """This battle with one unit changed, or taken off if it has no health left."""
        units = (changed if unit.id == changed.id else unit for unit in self.units)
        return replace(self, units=tuple(unit for unit in units if unit.wounds < unit.kind.health))
