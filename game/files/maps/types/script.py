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
from game.files.yamltext.value_types import ListOf, Number, Schema, ValueType, items_of
from game.tactics.model.events import Line
from game.tactics.model.goals import GOALS, Goal, Rout
from game.text.label import Label
from game.text.texts import LANGUAGES

from .labels import LabelType, language_of
from .units_and_ground import CellType, ShortText

T = TypeVar("T")

# The type of a value goes by the name of its field.
_FIELDS: dict[str, ValueType[Any]] = {
    "cell": CellType(),
    "turns": Number(1, limits.NUMBER),
    "who": ShortText(),
    "by": ShortText(),
}


class Tagged(ValueType[T]):
    """One of some classes: its key alone, or ``{key: first field}`` with any other fields."""

    def __init__(self, kinds: Mapping[str, type[T]], complaint: str) -> None:
        self._kinds, self._complaint = kinds, complaint
        self._fields = {
            key: [f.name for f in dataclasses.fields(cast(Any, kind))]
            for key, kind in kinds.items()
        }
        self._bare = [key for key, names in self._fields.items() if not names]
        self._tables = {
            key: Keys(
                Key(key, _FIELDS[names[0]], kinds[key].__doc__ or "", attribute=names[0]),
                *(Key(n, _FIELDS[n], usual="") for n in names[1:]),
            )
            for key, names in self._fields.items()
            if names
        }
        self._all = Keys(*(key for table in self._tables.values() for key in table.values()))

    def read(self, report: Report, node: Node) -> T:
        if (word := values.folded(values.plain(node))) in self._bare:
            made = self._kinds[word]()
        elif isinstance(node, Scalar) or not node.is_mapping:
            raise values.wrong(node, self._complaint)
        else:
            errors, fields = report.errors, Fields(report, node, self._all)
            given = {name: fields.read(name, None) for name in fields.entries}
            if report.errors > errors:
                raise AlreadyReportedError
            tag = next((name for name in given if name in self._tables), None)
            if tag is None or not given.keys() <= self._tables[tag].keys():
                raise values.wrong(node, self._complaint)
            made = self._kinds[tag](
                **{self._tables[tag].attributes[k]: v for k, v in given.items()}
            )
        context_of(report).mentions.append((made, node))
        return made

    def write(self, value: T) -> object:
        key = next(key for key, kind in self._kinds.items() if type(value) is kind)
        return key if key in self._bare else self._tables[key].write(value)

    def schema(self) -> Schema:
        bare = [{"enum": self._bare}] if self._bare else []
        return {"anyOf": [*bare, *(table.schema(key) for key, table in self._tables.items())]}


class GoalType(ValueType[Goal | tuple[Goal, ...]]):
    """One goal, or a list of which any wins."""

    _list = ListOf(Tagged(GOALS, "value.goal"), limits.CONDITIONS)

    def read(self, report: Report, node: Node) -> Goal | tuple[Goal, ...]:
        if not items_of(node):
            raise values.wrong(node, "value.goal")
        goals = self._list.read(report, node) or (Rout(),)
        return goals if len(goals) > 1 else goals[0]

    def write(self, value: Goal | tuple[Goal, ...]) -> object:
        return self._list.write(value) if isinstance(value, tuple) else self._list.each.write(value)

    def schema(self) -> Schema:
        return self._list.schema()


class LineType(ValueType[Line]):
    """``{Name: text}``; text alone, for the narrator; or ``{speaker: …, text: …}``."""

    _keys = Keys(Key("speaker", LabelType()), Key("text", LabelType()))

    def read(self, report: Report, node: Node) -> Line:
        given = entries(report, node) if isinstance(node, Branch) and node.is_mapping else {}
        if "text" in given or "speaker" in given:
            line = Fields(report, node, self._keys).applied_to(Line())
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
        return self._keys.write(value)

    def schema(self) -> Schema:
        return {"type": ["string", "number", "object"]}


def _are_languages(given: Entries) -> bool:
    return len(given) > 1 and all(map(language_of, given))
