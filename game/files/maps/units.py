"""The ``classes`` and ``units`` sections."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.files.yamltext import values
from game.files.yamltext.fields import Fields, entries
from game.files.yamltext.report import Report
from game.files.yamltext.tree import Branch, Node
from game.files.yamltext.value_types import Choice
from game.tactics.units import Unit, UnitClass
from game.text.label import Label

from . import limits
from .keys import CLASS_KEYS, FIGURES, NUMBER_KEYS, PLACING_KEYS, UNIT_KEYS

DEFAULT_CLASS = "soldier"
_NOWHERE = (-1, -1)  # stands in for a cell that is missing or bad


@dataclass(frozen=True)
class PlacedUnit:
    """A unit, and the entry of the file that it came from."""

    unit: Unit
    fields: Fields


def read_classes(
    report: Report, section: Node | None, built_in: Mapping[str, UnitClass]
) -> dict[str, UnitClass]:
    classes = dict(built_in)
    with report.noting():
        for name, (key, node) in (entries(report, section) if section else {}).items():
            start = classes.get(name) or classes.get(DEFAULT_CLASS) or UnitClass(name)
            label = Label() if name in FIGURES else Label.of(values.plain(key))
            with report.noting():
                if not name.strip("_") or not name.isprintable():
                    raise values.wrong(key, "key.not_a_word")
                classes[name] = replace(start, key=name, name=label)  # in case the rest is bad
                fields = Fields(report, node, CLASS_KEYS)
                base = classes[fields.read("base", name, Choice(classes))]
                classes[name] = fields.applied_to(replace(base, key=name, name=label))
    return classes


def read_units(
    report: Report, section: Node | None, classes: Mapping[str, UnitClass]
) -> list[PlacedUnit]:
    if section is None:
        return []
    if not isinstance(section, Branch) or section.is_mapping:
        report.error(section.start, "unit.not_a_list")
        return []
    if len(section.items) > limits.UNITS:
        report.error(section.start, "limit.units", limit=limits.UNITS)
        return []
    placed: list[PlacedUnit] = []
    for node in section.items:
        with report.noting():
            errors = report.errors
            fields = Fields(report, node, UNIT_KEYS)
            fields.require("at", "unit.no_at")
            kind = classes[fields.read("class", DEFAULT_CLASS, Choice(classes))]
            kind = fields.applied_to(kind, NUMBER_KEYS)
            unit = fields.applied_to(Unit(len(placed), "blue", kind, _NOWHERE), PLACING_KEYS)
            # If the class is in doubt, so is whether the unit can stand where it does.
            is_sure = report.errors == errors or not ("class" in fields or "movement" in fields)
            if unit.at is not _NOWHERE and is_sure:
                placed.append(PlacedUnit(unit, fields))
    return placed
