"""The types of value that only maps have: cells, costs, reach, bonuses and goals."""

import dataclasses
from dataclasses import dataclass
from typing import Any

from game.files.yamltext import values
from game.files.yamltext.fields import Fields, entries
from game.files.yamltext.keys import Key, Keys
from game.files.yamltext.report import MistakeError, Report
from game.files.yamltext.tree import Branch, Node, Scalar
from game.files.yamltext.typos import typo_in
from game.files.yamltext.value_types import Choice, Number, Pair, Schema, ValueType
from game.pathfinding import Cell
from game.tactics.frozen_map import FrozenMap
from game.tactics.goals import GOALS, Goal, Rout
from game.tactics.terrain import MOVEMENTS, Costs, Movement, same_cost

from . import limits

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


class MovementType(Choice[Movement]):
    def read(self, report: Report, node: Node) -> Movement:
        if values.plain(node).isdigit():
            raise MistakeError(node.start, "unit.movement_is_a_kind")
        return super().read(report, node)


class BonusType(ValueType[FrozenMap[Movement, int]]):
    _keys = Keys(*(Key(movement, Number(0, limits.NUMBER)) for movement in MOVEMENTS))

    def read(self, report: Report, node: Node) -> FrozenMap[Movement, int]:
        fields = Fields(report, node, self._keys)
        return FrozenMap({kind: bonus for kind in MOVEMENTS if (bonus := fields.read(kind, 0))})

    def write(self, value: FrozenMap[Movement, int]) -> object:
        return {movement: value.get(movement, 0) for movement in MOVEMENTS}

    def schema(self) -> Schema:
        return self._keys.schema()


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


@dataclass(frozen=True)
class CostsType(ValueType[Costs]):
    """One cost, or one for each movement. Those left out are ``base``'s, or else as on foot."""

    base: Costs | None = None
    _keys = Keys(*(Key(movement, CostType()) for movement in MOVEMENTS))

    def read(self, report: Report, node: Node) -> Costs:
        if not (isinstance(node, Branch) and node.is_mapping):
            return same_cost(CostType().read(report, node))
        fields = Fields(report, node, self._keys)
        if not self.base:
            fields.require("foot", "terrain_entry.no_foot")
        base = self.base or same_cost(fields.read("foot", 1))
        return FrozenMap({kind: fields.read(kind, cost) for kind, cost in base.items()})

    def write(self, value: Costs) -> object:
        return {movement: cost or "blocked" for movement, cost in value.items()}

    def schema(self) -> Schema:
        return {"anyOf": [CostType().schema(), self._keys.schema()]}


# The type of a goal's value goes by the name of its one field.
_GOAL_VALUES: dict[str, ValueType[Any]] = {"cell": CellType(), "turns": Number(1, limits.NUMBER)}


class GoalType(ValueType[Goal]):
    """A goal's key alone, or ``{key: value}``."""

    _keys = Keys(
        *(
            Key(key, _GOAL_VALUES[value.name], kind.__doc__ or "")
            for key, kind in GOALS.items()
            for value in dataclasses.fields(kind)
        )
    )
    _bare = tuple(key for key, kind in GOALS.items() if not dataclasses.fields(kind))

    def read(self, report: Report, node: Node) -> Goal:
        if (word := values.folded(values.plain(node))) in self._bare:
            return self._made(word)
        if isinstance(node, Scalar) or not node.is_mapping:
            raise values.wrong(node, "value.goal")
        fields = Fields(report, node, self._keys)
        if len(node.items) != 2:
            raise values.wrong(node, "value.goal")
        for key in filter(fields.__contains__, self._keys):
            if (value := fields.read(key, None)) is not None:
                return self._made(key, value)
        return Rout()

    def write(self, value: Goal) -> object:
        if value.key in self._bare:
            return value.key
        return {value.key: self._keys[value.key].type.write(*vars(value).values())}

    def schema(self) -> Schema:
        one_key = self._keys.schema() | {"minProperties": 1, "maxProperties": 1}
        return {"anyOf": [{"enum": list(self._bare)}, one_key]}

    @staticmethod
    def _made(key: str, *value: Any) -> Goal:
        return GOALS[key](*value)
