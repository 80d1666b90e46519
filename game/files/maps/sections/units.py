"""The ``units`` section, and the units that arrive in events."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.files.maps import limits
from game.files.maps.checks.conflicts import conflict_in_unit
from game.files.maps.keys import NUMBER_KEYS, PLACING_KEYS, UNIT_KEYS
from game.files.yamltext.fields import Fields
from game.files.yamltext.report import Report
from game.files.yamltext.tree import Branch, Node
from game.files.yamltext.value_types import Choice
from game.tactics.model.units import Unit, UnitClass

DEFAULT_CLASS = "soldier"

_NOWHERE = (-1, -1)  # stands in for a cell that is missing or bad


class PlacedUnit(NamedTuple):
    """A unit, and the entry of the file that it came from."""

    unit: Unit
    fields: Fields
    is_sound: bool  # if not, there is no telling what ground it can stand on


@dataclass
class Classes:
    by_key: dict[str, UnitClass]
    doubtful: set[str]  # have an error, or are based on one that has


def read_units(report: Report, section: Node | None, classes: Classes) -> list[PlacedUnit]:
    if section is None:
        return []
    if not isinstance(section, Branch) or section.is_mapping:
        report.error(section.start, "unit.not_a_list")
        return []
    if len(section.items) > limits.UNITS:
        report.error(section.start, "limit.units", limit=limits.UNITS)
        return []
    return placed_units(report, section.items, classes)


def placed_units(report: Report, nodes: Sequence[Node], classes: Classes) -> list[PlacedUnit]:
    placed: list[PlacedUnit] = []
    for node in nodes:
        with report.noting():
            errors = report.errors
            fields = Fields(report, node, UNIT_KEYS)
            fields.require("at", "unit.no_at")
            kind = classes.by_key[fields.read("class", DEFAULT_CLASS, Choice(classes.by_key))]
            kind = fields.applied_to(kind, NUMBER_KEYS)
            unit = fields.applied_to(Unit(len(placed), "blue", kind, _NOWHERE), PLACING_KEYS)
            if unit.at is not _NOWHERE:
                is_sound = report.errors == errors and kind.key not in classes.doubtful
                if is_sound and (cause := conflict_in_unit(unit)):
                    keys = ["wounds"] if unit.health < 1 else ["traits", "heal"]
                    report.add(next((fields[k] for k in keys if k in fields), node).start, cause)
                placed.append(PlacedUnit(unit, fields, is_sound))
    return placed
