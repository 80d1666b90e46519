"""Painting, and kinds of terrain. Every unit can still stand where it starts or arrives."""

import string
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, count

from game.pathfinding import Cell
from game.tactics.model.names import terrain_name, unit_name
from game.tactics.model.regions import Region
from game.tactics.model.scenario import Scenario
from game.tactics.model.terrain import Terrain
from game.tactics.model.units import Unit
from game.text.phrases import phrase

from .refusal import RefusedError

PLAIN = "."
Run = tuple[Cell, str]  # symbols along a row, and the cell of the first


def painted(scenario: Scenario, cells: Iterable[Cell], symbol: str) -> Scenario:
    """The scenario with cells painted, but for those off the map or whose unit could not stay."""
    field, terrain = scenario.field, scenario.field.legend[symbol]
    spared = {u.at for u in _standing(scenario) if terrain.cost(u.kind.movement) is None}
    new = {c: symbol for c in cells if c in field and c not in spared and field[c].symbol != symbol}
    return replace(scenario, field=field.with_cells(new)) if new else scenario


def filled(scenario: Scenario, cell: Cell, symbol: str) -> Scenario:
    """Paint the patch of one terrain that ``cell`` lies in. It may have a million cells."""
    runs = Region(scenario.field, [cell], scenario.field[cell].symbol).runs
    return stamped(scenario, (((start, y), symbol * (stop - start)) for y, start, stop in runs))


def boxed(scenario: Scenario, corner: Cell, opposite: Cell, symbol: str) -> Scenario:
    """Paint a rectangle."""
    (left, right), (top, low) = map(sorted, zip(corner, opposite, strict=True))
    row = symbol * (right - left + 1)
    return stamped(scenario, (((left, y), row) for y in range(top, low + 1)))


def stamped(scenario: Scenario, runs: Iterable[Run]) -> Scenario:
    """The scenario with runs of symbols written on it, but for the cells ``painted`` spares."""
    field = scenario.field
    changed = [list(row) for row in field.rows]
    for (x, y), symbols in runs:
        start, stop = max(x, 0), min(x + len(symbols), field.width)
        if 0 <= y < field.height and start < stop:
            changed[y][start:stop] = symbols[start - x : stop - x]
    for unit in _standing(scenario):
        x, y = unit.at
        if field.legend[changed[y][x]].cost(unit.kind.movement) is None:
            changed[y][x] = field.rows[y][x]
    rows = tuple(map("".join, changed))
    return scenario if rows == field.rows else replace(scenario, field=replace(field, rows=rows))


def with_terrain(scenario: Scenario, terrain: Terrain) -> Scenario:
    """Add a kind of ground, or replace the one with its symbol."""
    field = replace(scenario.field, legend={**scenario.field.legend, terrain.symbol: terrain})
    for unit in _standing(scenario):
        if not field.can_stand(unit.at, unit.kind.movement):
            names = {"unit": unit_name(unit), "terrain": terrain_name(terrain)}
            raise RefusedError(phrase("editor.stands_on_it", **names))
    return replace(scenario, field=field)


def free_symbol(scenario: Scenario, name: str) -> str:
    """A symbol for new terrain: a letter of its name if one is free, as authors read the rows."""
    own = (each for c in name if c in string.ascii_letters for each in (c.lower(), c.upper()))
    letters = chain(own, string.ascii_letters, filter(str.isalpha, map(chr, count(0xC0))))
    return next(letter for letter in letters if letter not in scenario.field.legend)


def _standing(scenario: Scenario) -> Iterable[Unit]:
    """The units whose cells must suit them. One that arrives on changed ground is left out."""
    changed = {change.at for event in scenario.events for change in event.change}
    arrivals = (unit for event in scenario.events for unit in event.arrive)
    return chain(scenario.units, (unit for unit in arrivals if unit.at not in changed))
