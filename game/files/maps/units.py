"""The ``classes`` and ``units`` sections."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.files.yamltext import values
from game.files.yamltext.fields import Fields, cell, entries
from game.files.yamltext.report import MistakeError, Report
from game.files.yamltext.tree import Branch, Node
from game.tactics.terrain import MOVEMENTS
from game.tactics.units import TEAMS, Unit, UnitClass
from game.text.label import Label

from . import limits

FIGURES = ("soldier", "archer", "guard", "healer", "rider", "flyer")
NUMBER_KEYS = (
    *("move", "movement", "health", "attack", "defense"),
    *("reach", "bonus", "heal", "remedies", "look"),
)
CLASS_KEYS = ("name", "base", *NUMBER_KEYS)
UNIT_KEYS = ("name", "at", "team", "class", *NUMBER_KEYS)
DEFAULT_CLASS = "soldier"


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
                base = classes[fields.keyword("base", classes, name)]
                named = replace(base, key=name, name=fields.label("name", label))
                classes[name] = _with_numbers(fields, named)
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
            at = fields.read("at", lambda value: cell(report, value), None)
            kind = classes[fields.keyword("class", classes, DEFAULT_CLASS)]
            team, name = fields.keyword("team", TEAMS, "blue"), fields.label("name")
            kind = _with_numbers(fields, kind)
            # If the class is in doubt, so is whether the unit can stand where it does.
            if at and (report.errors == errors or not ("class" in fields or "movement" in fields)):
                placed.append(PlacedUnit(Unit(len(placed), team, kind, at, name), fields))
    return placed


def _with_numbers(fields: Fields, kind: UnitClass) -> UnitClass:
    if "movement" in fields and values.plain(fields["movement"]).isdigit():
        fields.report.error(fields["movement"].start, "unit.movement_is_a_kind")
        return kind
    return replace(
        kind,
        look=fields.keyword("look", FIGURES, kind.look),
        health=fields.number("health", 1, limits.NUMBER, kind.health),
        attack=fields.number("attack", 0, limits.NUMBER, kind.attack),
        defense=fields.number("defense", 0, limits.NUMBER, kind.defense),
        move=fields.number("move", 0, limits.POINTS, kind.move),
        movement=fields.keyword("movement", MOVEMENTS, kind.movement),
        reach=fields.read("reach", _reach, kind.reach),
        bonus=fields.read("bonus", lambda node: _bonus(fields.report, node), kind.bonus),
        heal=fields.number("heal", 0, limits.NUMBER, kind.heal),
        remedies=fields.number("remedies", 0, limits.NUMBER, kind.remedies),
    )


def _reach(node: Node) -> tuple[int, int]:
    """``[least, greatest]``, or the greatest alone."""
    if values.plain(node).isdigit():
        return 1, values.number(node, 1, limits.REACH)
    least, most = values.pair(node, "unit.reach")
    if not 1 <= least <= most <= limits.REACH:
        raise MistakeError(node.start, "unit.reach")
    return least, most


def _bonus(report: Report, node: Node) -> tuple[int, ...]:
    fields = Fields(report, node, MOVEMENTS)
    return tuple(fields.number(kind, 0, limits.NUMBER, 0) for kind in MOVEMENTS)
