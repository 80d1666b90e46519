"""The state of play at one moment."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

from game.pathfinding import Cell

from .scenario import Scenario
from .terrain import Field
from .units import Team, Unit

Ending = Literal["rout", "seize", "survive", "draw"]


@dataclass(frozen=True)
class Outcome:
    winner: Team | None
    how: Ending


@dataclass(frozen=True)
class Battle:
    """A turn is blue's go and then red's."""

    scenario: Scenario
    units: tuple[Unit, ...]
    turn: int = 1
    team: Team = "blue"
    last_damage: int = 0  # the turn of the latest blow
    outcome: Outcome | None = None

    @classmethod
    def start(cls, scenario: Scenario) -> Self:
        return cls(scenario, scenario.units)

    @property
    def field(self) -> Field:
        return self.scenario.field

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
