"""The types of value that only maps have: cells, costs, reach, bonuses and pictures."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any

from game.files.maps import limits
from game.files.maps.map_report import context_of
from game.files.yamltext import values
from game.files.yamltext.fields import Fields, entries
from game.files.yamltext.keys import Key, Keys
from game.files.yamltext.report import MistakeError, Report
from game.files.yamltext.tree import Branch, Node
from game.files.yamltext.typos import typo_in
from game.files.yamltext.value_types import Choice, ListOf, Number, Pair, Schema, ValueType
from game.files.yamltext.value_warnings import warn_of_plus, warn_of_stray_quote
from game.pathfinding import Cell
from game.tactics.model.frozen_map import FrozenMap
from game.tactics.model.terrain import MOVEMENTS, Costs, Movement, same_cost
from game.tactics.traits import TRAITS, combined, do_clash
from game.text.phrases import ExplainedError
from game.text.texts import printable

_COORDINATE = Number(0, limits.SIDE - 1)
_XY = Keys(Key("x", _COORDINATE), Key("y", _COORDINATE))


class CellType(Pair):
    """``[x, y]`` or ``{x: …, y: …}``."""

    def __init__(self) -> None:
        super().__init__(_COORDINATE, "value.cell")

    def read(self, report: Report, node: Node) -> Cell:
        if isinstance(node, Branch) and node.is_mapping:
            parts = entries(report, node)
            for name, (key, _) in parts.items():
                if name not in _XY and (typo := typo_in(key.text, key.start)):
                    raise typo
            items = [parts[name][1] for name in _XY] if parts.keys() == set(_XY) else []
            node = Branch(node.start, node.end, False, True, items)
        return super().read(report, node)

    def schema(self) -> Schema:
        about = "[column, row], from 0 at the top left."
        return {"description": about, "anyOf": [super().schema(), _XY.schema(*_XY)]}


class ReachType(ValueType[tuple[int, int]]):
    """``[least, greatest]``, or the greatest alone."""

    _both = Pair(Number(1, limits.REACH), "unit.reach")

    def read(self, report: Report, node: Node) -> tuple[int, int]:
        if values.plain(node).isdigit():
            return 1, self._both.each.read(report, node)
        least, most = self._both.read(report, node)
        if not 1 <= least <= most <= limits.REACH:
            raise MistakeError(node.start, "unit.reach")
        return least, most

    def write(self, value: tuple[int, int]) -> object:
        return list(value)

    def schema(self) -> Schema:
        return {"anyOf": [self._both.each.schema(), self._both.schema()]}


class CostType(ValueType[int | None]):
    _number = Number(1, limits.COST)

    def read(self, report: Report, node: Node) -> int | None:
        if values.folded(values.plain(node)) == "blocked":
            return None
        try:
            return self._number.read(report, node)
        except MistakeError:
            raise values.wrong(node, "terrain_entry.cost", most=limits.COST) from None

    def schema(self) -> Schema:
        return {"anyOf": [self._number.schema(), {"enum": ["blocked"]}]}


def _each_of(names: Iterable[str], value: ValueType[Any]) -> Keys:
    return Keys(*(Key(name, value) for name in names))


def _any_of(value: ValueType[Any]) -> Schema:
    """The schema of a mapping from the built-in movements, for completion, or any other word."""
    return _each_of(MOVEMENTS, value).schema() | {"additionalProperties": value.schema()}


class MovementType(ValueType[Movement]):
    def read(self, report: Report, node: Node) -> Movement:
        known = context_of(report).movements
        if values.plain(node).isdigit() and values.plain(node) not in known:
            raise MistakeError(node.start, "unit.movement_is_a_kind")
        return Choice(known).read(report, node)

    def schema(self) -> Schema:
        return {"type": "string", "examples": list(MOVEMENTS)}


class BonusType(ValueType[FrozenMap[str, int]]):
    _amount = Number(0, limits.NUMBER)

    def read(self, report: Report, node: Node) -> FrozenMap[str, int]:
        context, given = context_of(report), entries(report, node)
        known = [*context.movements, *(name for name in given if name in context.class_keys)]
        if not given.keys() <= set(known):  # so that the advice can name any class
            known += sorted(context.class_keys)
        fields = Fields(report, node, _each_of(known, self._amount))
        return FrozenMap({name: bonus for name in known if (bonus := fields.read(name, 0))})

    def write(self, value: FrozenMap[str, int]) -> object:
        return dict(value)

    def schema(self) -> Schema:
        return _any_of(self._amount)


@dataclass(frozen=True)
class CostsType(ValueType[Costs]):
    """One cost for foot, horse and wing; or one for each movement named.

    Those left out are ``base``'s, or else as on foot. A map's own movements are filled in later.
    """

    base: Costs | None = None

    def read(self, report: Report, node: Node) -> Costs:
        if not (isinstance(node, Branch) and node.is_mapping):
            return same_cost(CostType().read(report, node))
        fields = Fields(report, node, _each_of(context_of(report).movements, CostType()))
        if not self.base:
            fields.require("foot", "terrain_entry.no_foot")
        base = self.base or same_cost(fields.read("foot", 1))
        if not self.base:
            warn_of_plus(report, node, {**base, "foot": None})
        return FrozenMap({**base, **{kind: fields.read(kind, 1) for kind in fields.entries}})

    def write(self, value: Costs) -> object:
        return {movement: cost or "blocked" for movement, cost in value.items()}

    def schema(self) -> Schema:
        return {"anyOf": [CostType().schema(), _any_of(CostType())]}


class TraitsType(ListOf[str]):
    def __init__(self) -> None:
        super().__init__(Choice(TRAITS), 2 * len(TRAITS))

    def read(self, report: Report, node: Node) -> tuple[str, ...]:
        given = super().read(report, node)
        for first, second in combinations(given, 2):
            if do_clash(first, second):
                raise MistakeError(node.start, "unit.clash", first=first, second=second)
        return combined(given)


class ShortText(ValueType[str]):
    """Short text, such as a unit's name in one language."""

    def read(self, report: Report, node: Node) -> str:
        if isinstance(node, Branch):
            raise values.wrong(node, "value.text")
        warn_of_stray_quote(report, node)
        return printable(node.text.strip())

    def schema(self) -> Schema:
        return {"type": ["string", "number"]}


class ImageType(ValueType[str]):
    """A picture's path, kept as from the map's folder, whichever file it was written in."""

    def read(self, report: Report, node: Node) -> str:
        folder, name = context_of(report).folder, ShortText().read(report, node)
        if not folder.checks_pictures:
            return name
        try:
            path = folder.find(name, Path(report.source.name))
            folder.check_picture(path)
        except ExplainedError as error:
            raise MistakeError(node.start, error.cause.key, **error.cause.values) from None
        return path.relative_to(folder.root).as_posix()

    def schema(self) -> Schema:
        return {"type": "string"}
