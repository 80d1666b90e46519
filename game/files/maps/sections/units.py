"""The ``classes`` and ``units`` sections."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.files.maps import limits
from game.files.maps.keys import BUILT_IN_CLASSES, CLASS_KEYS, NUMBER_KEYS, PLACING_KEYS, UNIT_KEYS
from game.files.yamltext import values
from game.files.yamltext.fields import Entries, Fields, entries
from game.files.yamltext.report import Report
from game.files.yamltext.tree import Branch, Node, Scalar
from game.files.yamltext.value_types import Choice
from game.tactics.units import Unit, UnitClass
from game.text.label import Label

DEFAULT_CLASS = "soldier"
_NOWHERE = (-1, -1)  # stands in for a cell that is missing or bad


@dataclass(frozen=True)
class PlacedUnit:
    """A unit, and the entry of the file that it came from."""

    unit: Unit
    fields: Fields
    is_sound: bool  # if not, there is no telling what ground it can stand on


@dataclass
class Classes:
    by_key: dict[str, UnitClass]
    doubtful: set[str]  # have an error, or are based on one that has


def read_classes(report: Report, section: Node | None, classes: Classes) -> None:
    """Adds them in the order of the file; but one whose base is still to come waits for it."""
    found: Entries = {}
    with report.noting():
        found = entries(report, section) if section else {}
    waiting: dict[str, list[str]] = defaultdict(list)  # by their base
    for first in found:
        base = _base_of(report, found[first][1])
        if base in found and base not in classes.by_key and base != first:
            waiting[base].append(first)
            continue
        ready = [first]
        for name in ready:
            _read_class(report, name, *found[name], classes)
            ready += waiting.pop(name, ())
    if circle := [name for names in waiting.values() for name in names]:
        report.error(found[circle[0]][0].start, "unit.base_circle")
        classes.by_key |= {name: UnitClass(name) for name in circle}
        classes.doubtful.update(circle)


def _base_of(report: Report, node: Node) -> str:
    given = entries(report, node) if isinstance(node, Branch) and node.is_mapping else {}
    return values.folded(values.plain(given["base"][1])) if "base" in given else ""


def _read_class(report: Report, name: str, key: Scalar, node: Node, classes: Classes) -> None:
    known, errors, base = classes.by_key, report.errors, name
    start = known.get(name) or known.get(DEFAULT_CLASS) or UnitClass(name)
    label = Label() if name in BUILT_IN_CLASSES else Label.of(values.plain(key))
    label = known[name].name if name in known else label  # an included file may have named it
    with report.noting():
        if not name.strip("_") or not name.isprintable():
            raise values.wrong(key, "key.not_a_word")
        known[name] = replace(start, key=name, name=label)  # in case the rest is bad
        fields = Fields(report, node, CLASS_KEYS)
        base = fields.read("base", name, Choice(known))
        known[name] = fields.applied_to(replace(known[base], key=name, name=label))
    if report.errors > errors or base in classes.doubtful:
        classes.doubtful.add(name)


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
                placed.append(PlacedUnit(unit, fields, is_sound))
    return placed
