"""How goals, ways to lose, medals, orders and lines of dialogue are written."""

import dataclasses
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from game.files.maps import limits
from game.files.maps.map_report import context_of
from game.files.yamltext import values
from game.files.yamltext.fields import Entries, Fields, entries
from game.files.yamltext.keys import Key, Keys
from game.files.yamltext.report import AlreadyReportedError, MistakeError, Report
from game.files.yamltext.tree import Branch, Node, Scalar
from game.files.yamltext.value_types import Choice, ListOf, Number, Schema, ValueType, items_of
from game.pathfinding import Cell
from game.tactics.model.events import Line
from game.tactics.model.goals import GOALS, All, Condition, Goal, Rout
from game.tactics.model.teams import TEAMS, Alliances, Team
from game.text.label import Label
from game.text.texts import LANGUAGES

from .labels import LabelType, language_of
from .units_and_ground import CellType, ShortText

T = TypeVar("T")

TEAM: Choice[Team] = Choice(TEAMS, synonyms={"enemy": "red", "player": "blue", "ally": "green"})


class CellsType(ListOf[Cell]):
    """One cell, or a list of them."""

    def read(self, report: Report, node: Node) -> tuple[Cell, ...]:
        items = items_of(node)
        is_list = items != [node] and any(isinstance(item, Branch) for item in items)
        return super().read(report, node) if is_list else (self.each.read(report, node),)

    def write(self, value: tuple[Cell, ...]) -> object:
        return self.each.write(value[0]) if len(value) == 1 else super().write(value)


class UnitName(ShortText):
    def read(self, report: Report, node: Node) -> str:
        if isinstance(node, Branch):
            raise MistakeError(node.start, "event.one_name")
        return super().read(report, node)


class TwoNames(ListOf[str]):
    def read(self, report: Report, node: Node) -> tuple[str, ...]:
        if len(items_of(node)) != self.most:
            raise MistakeError(node.start, "event.two_names")
        return super().read(report, node)

    def schema(self) -> Schema:
        return {"type": "array", "items": self.each.schema(), "minItems": 2, "maxItems": 2}


class PartsType(ListOf[Condition]):
    def read(self, report: Report, node: Node) -> tuple[Condition, ...]:
        if not items_of(node):
            raise MistakeError(node.start, "all.empty")
        for item in items_of(node):
            if All.key in _entries_if_any(report, item):
                raise MistakeError(item.start, "all.nested")
        return super().read(report, node)


# The type of a value goes by the name of its field.
_FIELDS: dict[str, ValueType[Any]] = {
    "cell": CellType(),
    "turns": Number(1, limits.NUMBER),
    "who": UnitName(),
    "by": UnitName(),
    "cells": CellsType(CellType(), limits.CHANGES, may_be_empty=False),
    "team": TEAM,
    "pair": TwoNames(UnitName(), 2, may_be_empty=False),
    "count": Number(1, limits.CONDITIONS),
}


class Tagged(ValueType[T]):
    """One of some classes: its key alone, or ``{key: first field}`` with any other fields."""

    def __init__(self, kinds: Mapping[str, type[T]], complaint: str, **own: ValueType[Any]) -> None:
        self.kinds, self._complaint, types = kinds, complaint, _FIELDS | own
        self._fields = {
            key: [f.name for f in dataclasses.fields(cast(Any, kind))]
            for key, kind in kinds.items()
        }
        self._bare = [key for key, names in self._fields.items() if not names]
        self.tables = {
            key: Keys(
                Key(key, types[names[0]], kinds[key].__doc__ or "", attribute=names[0]),
                *(Key(n, types[n], usual="") for n in names[1:]),
            )
            for key, names in self._fields.items()
            if names
        }
        self.keys = Keys(*(key for table in self.tables.values() for key in table.values()))

    def read(self, report: Report, node: Node) -> T:
        if (word := values.folded(values.plain(node))) in self._bare:
            made = self.kinds[word]()
        elif not (typed := _entries_if_any(report, node)) or typed.keys() & self._bare:
            raise values.wrong(node, self._complaint)
        else:
            errors, fields = report.errors, Fields(report, node, self.keys)
            given = {name: fields.read(name, None) for name in fields.entries}
            if report.errors > errors:
                raise AlreadyReportedError
            tag = next((name for name in given if name in self.tables), None)
            if tag is None or not given.keys() <= self.tables[tag].keys():
                raise values.wrong(node, self._complaint)
            made = self.kinds[tag](**{self.tables[tag].attributes[k]: v for k, v in given.items()})
        context_of(report).mentions.append((made, node))
        return made

    def write(self, value: T) -> object:
        key = next(key for key, kind in self.kinds.items() if type(value) is kind)
        return key if key in self._bare else self.tables[key].write(value)

    def schema(self) -> Schema:
        bare = [{"enum": self._bare}] if self._bare else []
        return {"anyOf": [*bare, *(table.schema(key) for key, table in self.tables.items())]}


def with_all(kinds: Mapping[str, type[Any]], complaint: str) -> Tagged[Any]:
    """One of these kinds of condition, or an ``all`` of several."""
    parts = PartsType(Tagged(kinds, complaint), limits.CONDITIONS, may_be_empty=False)
    return Tagged({**kinds, All.key: All}, complaint, parts=parts)


@dataclasses.dataclass(frozen=True)
class EffectType(ValueType[T]):
    """What an event does to a unit. The keys that are left out are as in ``blank``."""

    blank: T
    keys: Keys
    complaint: str
    required: tuple[str, ...] = ()
    may_be_a_name: bool = False  # alone, which stands for `{unit: name}`

    def read(self, report: Report, node: Node) -> T:
        made: T = dataclasses.replace(cast(Any, self.blank))
        if isinstance(node, Branch) and node.is_mapping:
            fields = Fields(report, node, self.keys)
            for name in self.required:
                fields.require(name, self.complaint)
            made = fields.applied_to(made)
        elif self.may_be_a_name and isinstance(node, Scalar) and node.text.strip():
            made = dataclasses.replace(cast(Any, made), unit=UnitName().read(report, node))
        else:
            raise values.wrong(node, self.complaint)
        context_of(report).mentions.append((made, node))
        return made

    def write(self, value: T) -> object:
        return self.keys.write(value)

    def schema(self) -> Schema:
        whole = self.keys.schema(*self.required)
        return {"anyOf": [UnitName().schema(), whole]} if self.may_be_a_name else whole


class AlliesType(ListOf[tuple[Team, ...]]):
    """Groups of teams, or one group without a list round it."""

    def __init__(self) -> None:
        super().__init__(ListOf(TEAM, len(TEAMS)), len(TEAMS))

    def read(self, report: Report, node: Node) -> Alliances:
        items = items_of(node)
        is_flat = bool(items) and all(isinstance(item, Scalar) for item in items)
        # `allies: green` is meant as blue's ally, and would read as a team that fights everyone.
        if items == [node] or (is_flat and len(items) == 1):
            raise values.wrong(node, "value.allies")
        groups = (self.each.read(report, node),) if is_flat else super().read(report, node)
        seen = set()
        for team in (team for item in items for team in items_of(item)):
            if (name := values.folded(values.plain(team))) in seen and name in TEAMS:
                raise MistakeError(team.start, "value.allied_twice", team=name)
            seen.add(name)
        return groups

    def schema(self) -> Schema:
        group = {"type": "array", "items": TEAM.schema(), "uniqueItems": True}
        return {"anyOf": [group | {"minItems": 2}, {"type": "array", "items": group}]}


class GoalType(ValueType[Goal | tuple[Goal, ...]]):
    """One goal, or a list of which any wins."""

    items = ListOf(with_all(GOALS, "value.goal"), limits.CONDITIONS)

    def read(self, report: Report, node: Node) -> Goal | tuple[Goal, ...]:
        if not items_of(node):
            raise values.wrong(node, "value.goal")
        goals = self.items.read(report, node) or (Rout(),)
        return goals if len(goals) > 1 else goals[0]

    def write(self, value: Goal | tuple[Goal, ...]) -> object:
        return self.items.write(value) if isinstance(value, tuple) else self.items.each.write(value)

    def schema(self) -> Schema:
        return self.items.schema()


class Speaker(LabelType):
    """Who says a line: a unit, anyone else, or with no name the narrator."""


class Symbol(ShortText):
    """The symbol of one of the map's terrains."""


class LineType(ValueType[Line]):
    """``{Name: text}``; text alone, for the narrator; or ``{speaker: …, text: …}``."""

    keys = Keys(Key("speaker", Speaker()), Key("text", LabelType()))

    def read(self, report: Report, node: Node) -> Line:
        given = _entries_if_any(report, node)
        if "text" in given or "speaker" in given:
            line = Fields(report, node, self.keys).applied_to(Line())
        elif all(language_of(name) in LANGUAGES for name in given) or _are_languages(given):
            line = Line(LabelType().read(report, node))
        elif len(given) == 1:
            [(speaker, text)] = given.values()
            line = Line(LabelType().read(report, text), Label.of(ShortText().read(report, speaker)))
        else:
            raise MistakeError(list(given.values())[1][0].start, "event.one_speaker")
        if not line.text:
            raise MistakeError(node.start, "event.no_text")
        context_of(report).mentions.append((line, node))
        return line

    def write(self, value: Line) -> object:
        return self.keys.write(value)

    def schema(self) -> Schema:
        return {"type": ["string", "number", "object"]}


def _entries_if_any(report: Report, node: Node) -> Entries:
    return entries(report, node) if isinstance(node, Branch) and node.is_mapping else {}


def _are_languages(given: Entries) -> bool:
    return len(given) > 1 and all(map(language_of, given))
