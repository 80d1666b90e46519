"""What terrain and units are called: by their own name, or else by their look."""

from collections.abc import Sequence

from game.text.label import Label
from game.text.phrases import Phrase, phrase

from .goals import Condition
from .scenario import Scenario
from .terrain import Movement, Terrain
from .units import Unit, UnitClass


def terrain_name(terrain: Terrain) -> Phrase | Label:
    return terrain.name or phrase(f"terrain.{terrain.look}")


def class_name(kind: UnitClass) -> Phrase | Label:
    return kind.name or phrase(f"class.{kind.look}")


def unit_name(unit: Unit) -> Phrase | Label:
    return unit.name or class_name(unit.kind)


def names_of(units: Sequence[Unit]) -> Phrase | Label:
    """One unit's name, or two; or else the first, and how many others there are."""
    first, *others = map(unit_name, units)
    if len(others) == 1:
        return phrase("common.two", first=first, second=others[0])
    return phrase("common.several", first=first, n=len(others)) if others else first


def movement_name(scenario: Scenario, movement: Movement) -> Phrase | Label:
    own = next((own for own in scenario.movements if own.key == movement), None)
    return own.name if own else phrase(f"movement.{movement}")


def name_of(scenario: Scenario, name: str) -> Label:
    """A unit's name in every language, from its name in one."""
    unit = scenario.called(name)
    return unit.name if unit else Label.of(name)


def in_words(scenario: Scenario, condition: Condition, section: str = "goal") -> Phrase:
    """A condition as a phrase. Its cell is called by its ground, as the board marks it."""
    values, key = dict(vars(condition)), condition.key
    if condition.named:
        values["who"] = name_of(scenario, condition.named)
    if condition.places:
        values["place"] = terrain_name(scenario.field[condition.places[0]])
    return Phrase(f"{section}.{key}{'_by' * bool(values.get('by'))}", values)
