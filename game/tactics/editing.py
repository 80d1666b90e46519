"""Changes to a scenario. Each gives one in which every unit can still stand where it does."""

from collections.abc import Iterable
from dataclasses import fields, replace

from game.pathfinding import Cell, Shape

from .regions import Region
from .scenario import Scenario
from .script.goals import Rout
from .terrain import Field
from .units import Unit, UnitClass

PLAIN = "."


def painted(scenario: Scenario, cells: Iterable[Cell], symbol: str) -> Scenario:
    """Cells off the map are passed over, and so is ground that its unit could not stand on."""
    field, spared = scenario.field, _spared(scenario, symbol)
    new = {c: symbol for c in cells if c in field and c not in spared and field[c].symbol != symbol}
    return replace(scenario, field=field.with_cells(new)) if new else scenario


def filled(scenario: Scenario, cell: Cell, symbol: str) -> Scenario:
    """Paint the patch of one terrain that ``cell`` lies in. It may have a million cells."""
    field = scenario.field
    changed = [list(row) for row in field.rows]
    for y, start, stop in Region(field, [cell], field[cell].symbol).runs:
        changed[y][start:stop] = symbol * (stop - start)
    for x, y in _spared(scenario, symbol):
        changed[y][x] = field.rows[y][x]
    rows = tuple(map("".join, changed))
    return scenario if rows == field.rows else replace(scenario, field=replace(field, rows=rows))


def _spared(scenario: Scenario, symbol: str) -> set[Cell]:
    terrain = scenario.field.legend[symbol]
    return {unit.at for unit in scenario.units if terrain.cost(unit.kind.movement) is None}


def resized(scenario: Scenario, width: int, height: int) -> Scenario:
    """At the right and the bottom, so that no cell is renumbered. What is cut off is dropped."""
    old = scenario.field
    rows = [row[:width].ljust(width, PLAIN) for row in old.rows[:height]]
    field = Field(old.shape, (*rows, *[PLAIN * width] * (height - len(rows))), old.legend)
    goal = scenario.goal
    return replace(
        scenario,
        field=field,
        units=tuple(unit for unit in scenario.units if unit.at in field),
        goal=Rout() if any(g.flag and g.flag not in field for g in scenario.goals) else goal,
    )


def reshaped(scenario: Scenario, shape: Shape) -> Scenario:
    return replace(scenario, field=replace(scenario.field, shape=shape))


def with_unit(scenario: Scenario, unit: Unit) -> Scenario:
    """Add the unit, or replace the one with its id. The caller has seen that it can stand there."""
    others = (other for other in scenario.units if other.id != unit.id)
    return replace(scenario, units=tuple(sorted((*others, unit), key=lambda each: each.id)))


def without_unit(scenario: Scenario, unit: Unit) -> Scenario:
    return replace(scenario, units=tuple(other for other in scenario.units if other.id != unit.id))


def reclassed(scenario: Scenario, unit: Unit, new: UnitClass) -> Unit:
    """The unit in another class, keeping the numbers that were set for it alone."""
    old = next(kind for kind in scenario.classes if kind.key == unit.kind.key)
    names = (number.name for number in fields(UnitClass))
    own = {n: getattr(unit.kind, n) for n in names if getattr(unit.kind, n) != getattr(old, n)}
    return replace(unit, kind=replace(new, **own))


def renumbered(scenario: Scenario) -> Scenario:
    """With the ids that loading would give."""
    units = tuple(replace(unit, id=index) for index, unit in enumerate(scenario.units))
    return replace(scenario, units=units)
