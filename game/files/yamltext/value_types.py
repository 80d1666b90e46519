"""Types of value. Each knows how one is read, how it is written, and its JSON Schema."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast

from .report import MistakeError, Report
from .tree import Branch, Node, Scalar
from .values import advice, folded, is_nothing, plain, wrong

T = TypeVar("T")
Keyword = TypeVar("Keyword", bound=str)
Schema = dict[str, Any]

_WHOLE = re.compile(r"([+-]?[0-9]{1,12})(?:\.0*)?")
_PAIR = re.compile(r"[(\[【]? ?([+-]?[0-9]{1,12}) ?[,、; ] ?([+-]?[0-9]{1,12}) ?[)\]】]?")


class ValueType(ABC, Generic[T]):
    may_be_empty = False  # `key:` with nothing after it is then no mistake

    @abstractmethod
    def read(self, report: Report, node: Node) -> T:
        """The value that was typed. Raises ``MistakeError`` for a bad one."""

    @abstractmethod
    def schema(self) -> Schema:
        """The JSON Schema of its usual spelling."""

    def write(self, value: T) -> object:
        """The plain data that ``read`` turns back into the value. None leaves the key out."""
        return value


@dataclass(frozen=True)
class Number(ValueType[int]):
    least: int
    most: int

    def read(self, report: Report, node: Node) -> int:
        found = _WHOLE.fullmatch(plain(node))
        if not found or not self.least <= int(found[1]) <= self.most:
            raise wrong(node, "value.number", least=self.least, most=self.most)
        return int(found[1])

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


@dataclass(frozen=True)
class Choice(ValueType[Keyword]):
    """One of some words. ``spellings`` are taken for one; ``synonyms`` only lead to advice."""

    choices: Collection[Keyword]
    spellings: Mapping[str, Keyword] = field(default_factory=dict)
    synonyms: Mapping[str, Keyword] = field(default_factory=dict)

    def read(self, report: Report, node: Node) -> Keyword:
        word = folded(plain(node))
        if word in self.choices:
            return cast(Keyword, word)
        if word in self.spellings:
            return self.spellings[word]
        raise wrong(
            node, "value.keyword", advice=advice(word, self.choices, self.synonyms.get(word))
        )

    def schema(self) -> Schema:
        return {"enum": list(self.choices)}


class Switch(ValueType[bool]):
    def read(self, report: Report, node: Node) -> bool:
        word = folded(plain(node))
        if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
            raise wrong(node, "value.switch")
        return word in ("true", "yes", "on", "1")

    def schema(self) -> Schema:
        return {"type": "boolean"}


class Color(ValueType[str]):
    def read(self, report: Report, node: Node) -> str:
        found = re.fullmatch("#?([0-9a-f]{6})|#([0-9a-f]{3})", plain(node).lower())
        if not found:
            raise wrong(node, "value.color")
        return "#" + (found[1] or "".join(digit * 2 for digit in found[2]))

    def schema(self) -> Schema:
        return {"type": "string", "pattern": "^#([0-9a-fA-F]{3}){1,2}$"}


@dataclass(frozen=True)
class Pair(ValueType[tuple[int, int]]):
    """Two whole numbers, as ``[3, 4]``, ``3, 4`` or ``(3，4)``. The caller checks their size."""

    each: Number
    complaint: str

    def read(self, report: Report, node: Node) -> tuple[int, int]:
        if isinstance(node, Scalar):
            typed = plain(node)
        else:
            parts = [] if node.is_mapping else [plain(item) or "?" for item in node.items[:3]]
            typed = ",".join(re.sub(r"\.0+$", "", part) for part in parts)
        if found := _PAIR.fullmatch(" ".join(typed.split())):
            return int(found[1]), int(found[2])
        raise MistakeError(node.start, self.complaint)

    def write(self, value: tuple[int, int]) -> object:
        return list(value)

    def schema(self) -> Schema:
        return {"type": "array", "items": self.each.schema(), "minItems": 2, "maxItems": 2}


@dataclass(frozen=True)
class Section(ValueType[Node]):
    """A value that has a reader and a writer of its own, since it depends on others."""

    rule: Schema

    def read(self, report: Report, node: Node) -> Node:
        return node

    def schema(self) -> Schema:
        return self.rule


@dataclass(frozen=True)
class OrNone(ValueType[T | None]):
    """A value, or ``none`` to take away one that would be inherited."""

    some: ValueType[T]

    def read(self, report: Report, node: Node) -> T | None:
        return None if folded(plain(node)) == "none" else self.some.read(report, node)

    def write(self, value: T | None) -> object:
        return "none" if value is None else self.some.write(value)

    def schema(self) -> Schema:
        return {"anyOf": [self.some.schema(), {"const": "none"}]}


@dataclass(frozen=True)
class ListOf(ValueType[tuple[T, ...]]):
    """A list of values. A single one may be written without a list round it."""

    each: ValueType[T]
    most: int
    may_be_empty: bool = True

    def read(self, report: Report, node: Node) -> tuple[T, ...]:
        if len(items := items_of(node)) > self.most:
            raise MistakeError(node.start, "limit.list", limit=self.most)
        found = []
        for item in items:
            with report.noting():
                found.append(self.each.read(report, item))
        return tuple(found)

    def write(self, value: tuple[T, ...]) -> object:
        return [self.each.write(item) for item in value]

    def schema(self) -> Schema:
        many = {"type": "array", "items": self.each.schema(), "maxItems": self.most}
        return {"anyOf": [self.each.schema(), many]}


def items_of(node: Node) -> list[Node]:
    is_list = isinstance(node, Branch) and not node.is_mapping
    return (
        node.items if isinstance(node, Branch) and is_list else [] if is_nothing(node) else [node]
    )
