"""A scenario as plain data in the map format, which the loader reads back to an equal one."""

from collections.abc import Mapping
from typing import Any

from game.files.yamltext.quoting import in_line
from game.tactics.model.events import ScriptedEvent
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit, UnitClass

from . import limits
from .built_in import built_in
from .keys import (
    CHANGE_KEYS,
    CLASS_KEYS,
    EVENT_KEYS,
    MAP_KEYS,
    MOVEMENT_KEYS,
    NUMBER_KEYS,
    PLACING_KEYS,
    TERRAIN_KEYS,
)

Document = dict[str, Any]


def as_document(scenario: Scenario) -> Document:
    """The scenario with every number spelled out, so that it rests on nothing built in."""
    field, classes = scenario.field, {kind.key: kind for kind in scenario.classes}
    return MAP_KEYS.write(
        scenario,
        format=limits.FORMAT,
        grid=field.shape,
        movements={own.key: MOVEMENT_KEYS.write(own, base=own.base) for own in scenario.movements},
        events=[event_entry(event, classes) for event in scenario.events],
        terrain={symbol: TERRAIN_KEYS.write(kind) for symbol, kind in field.legend.items()},
        tiles=list(field.rows),
        classes={key: CLASS_KEYS.write(kind) for key, kind in classes.items()},
        units=[unit_entry(unit, classes[unit.kind.key]) for unit in scenario.units],
    )


def as_map_text(scenario: Scenario) -> str:
    """A map file as a person would write it: without what is built in."""
    rules, document = built_in(limits.FORMAT), as_document(scenario)
    for symbol, terrain in scenario.field.legend.items():
        if terrain == rules.terrain.get(symbol):
            del document["terrain"][symbol]
    for kind in scenario.classes:
        if kind == rules.classes.get(kind.key):
            del document["classes"][kind.key]
    lines = []
    for key, value in document.items():
        if key == "tiles" and scenario.field.shape == "hex":
            rows = (" " * (y % 2) + " ".join(row) for y, row in enumerate(value))
            lines += ["tiles: |", *(f"  {row}" for row in rows)]
        elif key == "tiles":
            lines += ["tiles: |", *(f"  {row}" for row in value)]
        elif key in ("units", "events"):
            lines += [f"{key}:", *(f"  - {in_line(entry)}" for entry in value)]
        elif key not in ("movements", "terrain", "classes"):
            lines.append(f"{key}: {in_line(value)}")
        elif value:
            lines += [f"{key}:", *(f"  {in_line(k)}: {in_line(v)}" for k, v in value.items())]
    return "\n".join(lines) + "\n"


def unit_entry(unit: Unit, of_class: UnitClass) -> Document:
    """The unit as plain data, with those of its numbers that differ from its class's."""
    entry = PLACING_KEYS.write(unit, **{"class": unit.kind.key})
    if unit.kind == of_class:
        return entry
    usual = NUMBER_KEYS.write(of_class)
    return entry | {
        k: value for k, value in NUMBER_KEYS.write(unit.kind).items() if value != usual[k]
    }


def event_entry(event: ScriptedEvent, classes: Mapping[str, UnitClass]) -> Document:
    change = [CHANGE_KEYS.write(each) for each in event.change]
    arrive = [unit_entry(unit, classes[unit.kind.key]) for unit in event.arrive]
    return EVENT_KEYS.write(event, change=change, arrive=arrive)
