"""A scenario as plain data in the map format, which the loader reads back to an equal one."""

from typing import Any

from game.files.yamltext.quoting import in_line
from game.tactics.scenario import Goal, Scenario, Seize, Survive
from game.tactics.terrain import MOVEMENTS, Terrain
from game.tactics.units import Unit, UnitClass
from game.text.label import Label

from . import limits
from .built_in import built_in

Document = dict[str, Any]


def as_document(scenario: Scenario) -> Document:
    """Spells out every number, so it means the same after the built-in ones change."""
    classes = {kind.key: kind for kind in scenario.classes}
    return {
        "format": limits.FORMAT,
        **_labelled("name", scenario.name),
        **_labelled("description", scenario.description),
        "grid": scenario.field.shape,
        "terrain": {symbol: _terrain(kind) for symbol, kind in scenario.field.legend.items()},
        "tiles": list(scenario.field.rows),
        "classes": {
            key: _labelled("name", k.name) | numbers_entry(k) for key, k in classes.items()
        },
        "units": [unit_entry(unit, classes[unit.kind.key]) for unit in scenario.units],
        "zone_of_control": scenario.zone_of_control,
        "goal": goal_entry(scenario.goal),
        "opponent": scenario.opponent,
        "draw_after": scenario.draw_after,
        "tutorial": scenario.tutorial,
    }


def as_map_text(scenario: Scenario) -> str:
    """A map file as a person would write it: without what is built in."""
    rules, document = built_in(), as_document(scenario)
    for symbol, terrain in scenario.field.legend.items():
        if terrain == rules.terrain.get(symbol):
            del document["terrain"][symbol]
    for kind in scenario.classes:
        if kind == rules.classes.get(kind.key):
            del document["classes"][kind.key]
    lines = []
    for key, value in document.items():
        if key == "tiles":
            lines += ["tiles: |", *(f"  {row}" for row in value)]
        elif key == "units":
            lines += ["units:", *(f"  - {in_line(unit)}" for unit in value)]
        elif key not in ("terrain", "classes"):
            lines.append(f"{key}: {in_line(value)}")
        elif value:
            lines += [f"{key}:", *(f"  {in_line(k)}: {in_line(v)}" for k, v in value.items())]
    return "\n".join(lines) + "\n"


def unit_entry(unit: Unit, of_class: UnitClass) -> Document:
    usual = numbers_entry(of_class)
    own = {key: value for key, value in numbers_entry(unit.kind).items() if value != usual[key]}
    place = {"class": unit.kind.key, "team": unit.team, "at": list(unit.at)}
    return _labelled("name", unit.name) | place | own


def goal_entry(goal: Goal) -> object:
    if isinstance(goal, Seize):
        return {"seize": list(goal.cell)}
    return {"survive": goal.turns} if isinstance(goal, Survive) else "rout"


def label_entry(label: Label) -> object:
    texts = dict(label.texts)
    return texts.get("", texts)


def _labelled(key: str, label: Label) -> Document:
    return {key: label_entry(label)} if label else {}


def _terrain(terrain: Terrain) -> Document:
    costs = {movement: terrain.cost(movement) or "blocked" for movement in MOVEMENTS}
    entry = {"look": terrain.look, "cost": costs, "defense": terrain.defense}
    return (
        _labelled("name", terrain.name)
        | entry
        | ({"color": terrain.color} if terrain.color else {})
    )


def numbers_entry(kind: UnitClass) -> Document:
    plain = ("look", "health", "attack", "defense", "move", "movement", "heal", "remedies")
    numbers: Document = {key: getattr(kind, key) for key in plain}
    return numbers | {
        "reach": list(kind.reach),
        "bonus": dict(zip(MOVEMENTS, kind.bonus, strict=True)),
    }
