"""The state of play at one moment."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from game.pathfinding import Cell

from .scenario import Scenario
from .terrain import Field
from .units import Team, Unit


@dataclass(frozen=True)
class Outcome:
    winner: Team | None
    how: str  # the key of a goal, or "draw"


@dataclass(frozen=True)
class Battle:
    """A turn is blue's go and then red's."""

    scenario: Scenario
    units: tuple[Unit, ...]
    turn: int = 1
    team: Team = "blue"
    last_damage: int = 0  # the turn of the latest blow
    outcome: Outcome | None = None
    changed_field: Field | None = None  # once it differs from the scenario's
    arrivals: int = 0  # how many units have joined since the start

    @classmethod
    def start(cls, scenario: Scenario) -> Self:
        return cls(scenario, scenario.units)

    @property
    def field(self) -> Field:
        return self.changed_field or self.scenario.field

    @property
    def quiet_turns(self) -> int:
        """Whole turns since the latest blow."""
        return max(0, self.turn - 1 - self.last_damage)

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

    def with_arrival(self, unit: Unit) -> Self:
        """With one more unit, under an id that no other has had."""
        self._check_footing(self.field, unit)
        if self.unit_at(unit.at):
            raise ValueError(f"{unit.at} is taken")
        first = max((other.id for other in self.scenario.units), default=-1) + 1
        units = (*self.units, replace(unit, id=first + self.arrivals))
        return replace(self, units=units, arrivals=self.arrivals + 1)

    def with_cell(self, cell: Cell, symbol: str) -> Self:
        """With other ground on one cell. The scenario keeps the field as it began."""
        field = self.field.with_cell(cell, symbol)
        if unit := self.unit_at(cell):
            self._check_footing(field, unit)
        return replace(self, changed_field=field)

    @staticmethod
    def _check_footing(field: Field, unit: Unit) -> None:
        if unit.at not in field or field[unit.at].cost(unit.kind.movement) is None:
            raise ValueError(f"the unit cannot stand at {unit.at}")
