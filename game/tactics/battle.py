"""The state of play at one moment."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from game.pathfinding import Cell

from .scenario import Scenario
from .terrain import Field
from .units import Team, Unit


@dataclass(frozen=True)
class Outcome:
    winner: Team | None
    how: str  # the key of a goal, or "draw"


class _Index(NamedTuple):
    """Places in ``Battle.units``."""

    by_id: dict[int | None, int]
    by_cell: dict[Cell, int]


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

    def army(self, team: Team) -> list[Unit]:
        return [unit for unit in self.units if unit.team == team]

    @cached_property
    def _index(self) -> _Index:
        by_id: dict[int | None, int] = {unit.id: place for place, unit in enumerate(self.units)}
        return _Index(by_id, {unit.at: place for place, unit in enumerate(self.units)})

    def unit_at(self, cell: Cell) -> Unit | None:
        place = self._index.by_cell.get(cell)
        return None if place is None else self.units[place]

    def unit(self, unit_id: int | None) -> Unit | None:
        place = self._index.by_id.get(unit_id)
        return None if place is None else self.units[place]

    def with_unit(self, changed: Unit) -> Self:
        """This battle with one unit changed, or taken off if it has no health left."""
        return self.updated(changed)

    def updated(self, *changed: Unit, **changes: Any) -> Self:
        """``with_unit`` for several, and ``replace`` too.

        The index is handed on, or every order would take as long as the armies are large.
        """
        (by_id, by_cell), units = self._index, list(self.units)
        is_index_good = all(unit.health > 0 for unit in changed)
        for unit in (unit for unit in changed if unit.id in by_id):
            place = by_id[unit.id]
            left, units[place] = units[place].at, unit
            if left != unit.at:
                is_index_good &= len(by_cell) == len(units) and unit.at not in by_cell
                by_cell = by_cell.copy()
                by_cell.pop(left, None)
                by_cell[unit.at] = place
        if not is_index_good:
            return replace(self, units=tuple([u for u in units if u.health > 0]), **changes)
        battle = replace(self, units=tuple(units), **changes)
        vars(battle)["_index"] = _Index(by_id, by_cell)
        return battle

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
        field = self.field.with_cells({cell: symbol})
        if unit := self.unit_at(cell):
            self._check_footing(field, unit)
        return replace(self, changed_field=field)

    @staticmethod
    def _check_footing(field: Field, unit: Unit) -> None:
        if unit.at not in field or field[unit.at].cost(unit.kind.movement) is None:
            raise ValueError(f"the unit cannot stand at {unit.at}")
