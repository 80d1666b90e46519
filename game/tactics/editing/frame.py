"""Resizing and mirroring the whole map. Every cell that the map names moves with its ground."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, Literal, TypeVar, cast

from game.pathfinding import Cell, Shape
from game.tactics.model.events import ScriptedEvent
from game.tactics.model.scenario import Scenario
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit
from game.text.phrases import phrase

from .conditions import with_each_condition
from .ground import PLAIN
from .refusal import RefusedError
from .units import without_mentions

Axis = Literal["across", "down"]  # left for right, or top for bottom
T = TypeVar("T")


def reshaped(scenario: Scenario, shape: Shape) -> Scenario:
    return replace(scenario, field=replace(scenario.field, shape=shape))


def resized(scenario: Scenario, width: int, height: int, left: int = 0, top: int = 0) -> Scenario:
    """The scenario at a new size, with ``left`` columns and ``top`` rows added, or cut if negative.

    The rest of the change is at the right and the bottom. On hexes ``top`` must be even, or the
    rows would swap their indents and the ground would change its shape.
    """
    old = scenario.field
    assert old.shape == "square" or top % 2 == 0

    def row(y: int) -> str:
        kept = old.rows[y - top][max(0, -left) :] if 0 <= y - top < old.height else ""
        return (PLAIN * left + kept)[:width].ljust(width, PLAIN)

    field = replace(old, rows=tuple(map(row, range(height))))
    return _moved_onto(scenario, field, lambda cell: (cell[0] + left, cell[1] + top))


def mirrored(scenario: Scenario, axis: Axis) -> Scenario:
    """The scenario mirrored. To keep its shape, a hex map may repeat an edge column or row."""
    old, rows = scenario.field, scenario.field.rows
    is_hex = old.shape == "hex"
    if axis == "down":
        rows += rows[-1:] if is_hex and old.height % 2 == 0 else ()  # so odd rows stay odd
        field = replace(old, rows=rows[::-1])
        return _moved_onto(scenario, field, lambda cell: (cell[0], len(rows) - 1 - cell[1]))
    if is_hex and _needs_its_overhang(scenario):
        rows = tuple(row + row[-1] for row in rows)
    last = len(rows[0]) - 1
    rows = tuple(
        row[-2::-1] + row[0] if is_hex and y % 2 else row[::-1] for y, row in enumerate(rows)
    )
    field = replace(old, rows=rows)
    return _moved_onto(scenario, field, lambda c: (last - c[0] - is_hex * (c[1] % 2), c[1]))


def _needs_its_overhang(scenario: Scenario) -> bool:
    """Whether the last cells of odd rows matter, as their mirror images would be off the map."""
    field = scenario.field
    return any(row[-2:-1] != row[-1] for row in field.rows[1::2]) or any(
        x == field.width - 1 and y % 2 for x, y in _cells_named(scenario)
    )


def _cells_named(scenario: Scenario) -> Iterator[Cell]:
    yield from (unit.at for unit in scenario.cast)
    yield from (change.at for event in scenario.events for change in event.change)
    new_orders = (each.to for event in scenario.events for each in event.orders)
    for each in (*scenario.conditions, *(unit.orders for unit in scenario.cast), *new_orders):
        if cell := getattr(each, "cell", None):
            yield cell
        yield from getattr(each, "cells", ())


def _moved_onto(scenario: Scenario, field: Field, move: Callable[[Cell], Cell]) -> Scenario:
    """The scenario moved onto ``field``. What falls off is dropped, but no part of an event may."""

    def moved(thing: T, cell: Callable[[Cell], Cell] = move) -> T:
        if cells := getattr(thing, "cells", None):
            return cast(T, replace(cast(Any, thing), cells=tuple(map(cell, cells))))
        old = getattr(thing, "cell", None)
        return cast(T, replace(cast(Any, thing), cell=cell(old))) if old else thing

    def if_still_on(thing: T) -> T | None:
        old = getattr(thing, "cell", None)
        return None if old and move(old) not in field else moved(thing)

    def needed(cell: Cell) -> Cell:
        if move(cell) not in field:
            raise RefusedError(phrase("editor.event_needs_cell", x=cell[0], y=cell[1]))
        return move(cell)

    def arrival(unit: Unit) -> Unit:
        return replace(unit, at=needed(unit.at), orders=moved(unit.orders, needed))

    def event(old: ScriptedEvent) -> ScriptedEvent:
        change = tuple(replace(each, at=needed(each.at)) for each in old.change)
        arrive = tuple(map(arrival, old.arrive))
        orders = tuple(replace(each, to=moved(each.to, needed)) for each in old.orders)
        when = moved(old.when, needed)
        return replace(old, when=when, change=change, arrive=arrive, orders=orders)

    units = tuple(
        replace(unit, at=move(unit.at), orders=if_still_on(unit.orders))
        for unit in scenario.units
        if move(unit.at) in field
    )
    after = replace(scenario, field=field, units=units, events=tuple(map(event, scenario.events)))
    return without_mentions(with_each_condition(after, if_still_on))
