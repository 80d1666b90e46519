"""Makes the author's events happen, and works out where their arrivals would stand."""

from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.commands import Arrived, Event, GroundActed, GroundChanged, Pushed, Said
from game.tactics.frozen_map import FrozenMap
from game.tactics.position import Position
from game.tactics.units import Unit

from .events import ScriptedEvent
from .goals import Facts

P = TypeVar("P", bound=Position)


def happen(battle: P, facts: Facts) -> tuple[P, list[Event]]:
    """Every event that ``facts`` set off, in the order of the map, and any that follow."""
    events: list[Event] = []
    fallen = len(battle.fallen)
    for index, scripted in enumerate(battle.scenario.events):
        if index not in battle.happened and scripted.when.is_met(facts):
            battle, more = carried_out(battle.updated(happened=battle.happened | {index}), scripted)
            events += more
    if lost := battle.fallen[fallen:]:
        battle, more = happen(battle, Facts(facts.turn, fallen=lost))
        events += more
    return battle, events


def carried_out(battle: P, scripted: ScriptedEvent) -> tuple[P, list[Event]]:
    events: list[Event] = [Said(line) for line in scripted.say]
    if symbols := FrozenMap({change.at: change.to for change in scripted.change}):
        battle = battle.updated(changed_field=battle.field.with_cells(symbols))
        events.append(GroundChanged(symbols))
    for unit in filter(None, map(battle.unit_at, symbols)):
        if not battle.field.can_stand(unit.at, unit.kind.movement):
            cell = nearest_free(battle, unit)
            moved = replace(unit, at=cell) if cell else unit.wounded(unit.health)
            battle = battle.with_unit(moved)
            events.append(Pushed(moved, unit.at) if cell else GroundActed(moved, -unit.health))
    for unit in scripted.arrive:
        if cell := nearest_free(battle, unit):
            battle = battle.with_arrival(replace(unit, at=cell))
            events.append(Arrived(battle.units[-1]))
    return battle, events


def nearest_free(battle: Position, unit: Unit) -> Cell | None:
    """Its own cell, or the nearest that it can stand on: of equals, the first by row and column."""
    field, (x, y) = battle.field, unit.at
    radius, longest = 0, field.width + field.height
    while True:
        rows = range(max(0, y - radius), min(field.height, y + radius + 1))
        columns = range(max(0, x - radius), min(field.width, x + radius + 1))
        free = ((i, j) for j in rows for i in columns if battle.is_free_for(unit, (i, j)))
        best = min(free, key=partial(distance, field.shape, unit.at), default=None)
        if radius > longest or (best and distance(field.shape, unit.at, best) <= radius):
            return best
        radius = 2 * radius + 1
