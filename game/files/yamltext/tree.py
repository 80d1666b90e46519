"""YAML as a tree that keeps what was typed, and where.

``yaml.safe_load`` turns ``No`` into false and ``010`` into 8, drops a repeated key, and can be
made to exhaust memory or the stack. So the tree is built here from the parser's events: every
value stays text, nothing recurses, nothing is constructed, and the limits are checked as it grows.
"""

import gc
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from game.text.texts import TextLoader

from .report import MistakeError

_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_HARMLESS_TAGS = {"!", *(f"tag:yaml.org,2002:{n}" for n in ("str", "int", "bool", "seq", "map"))}


class Limit(NamedTuple):
    most: int
    complaint: str  # a key of the language file

    def passed_at(self, at: int) -> MistakeError:
        return MistakeError(at, self.complaint, limit=self.most)


class Dialect(NamedTuple):
    """What is special to one kind of file. Its limits keep any file quick to open or to refuse."""

    depth: Limit
    values: Limit  # with aliases expanded
    bulk_key: str  # the one top-level key that may hold very many values, as a list of lists
    bulk_side: Limit  # the length of each of those lists
    outside_bulk: Limit  # so any other flood of values is refused early
    list_lengths: Mapping[str, Limit]  # by top-level key
    text_keys: tuple[str, ...]  # take free text, in which a colon is a likely typo


@dataclass(slots=True, eq=False)
class Scalar:
    start: int
    length: int  # rather than an end: small numbers cost no memory, and there may be a million
    text: str
    style: str  # "" if plain, or else one of ' " | >

    @property
    def end(self) -> int:
        return self.start + self.length

    @property
    def is_empty(self) -> bool:
        return not self.text and not self.style


@dataclass(slots=True, eq=False)
class Branch:
    """A list, or a mapping whose ``items`` are its keys and values by turns."""

    start: int
    end: int
    is_mapping: bool
    in_brackets: bool
    items: list["Scalar | Branch"] = field(default_factory=list)
    # An item that is an alias is its anchor's node, so its own start and end are kept here.
    aliases: dict[int, tuple[int, int]] = field(default_factory=dict)

    @property
    def pairs(self) -> list[tuple["Scalar | Branch", "Scalar | Branch"]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True))


Node = Scalar | Branch


class Tree(NamedTuple):
    root: Node | None
    reused: frozenset[Node]  # the nodes that some alias stands for


def parse(text: str, dialect: Dialect) -> Tree:
    """The text's tree. Raises ``MistakeError`` past a limit, or ``yaml.MarkedYAMLError``."""
    if control := _CONTROL.search(text):
        raise MistakeError(control.start(), "yaml.control", code=f"U+{ord(control[0]):04X}")
    if text.startswith("\ufeff"):  # a second mark, which the parser would skip without counting
        raise MistakeError(0, "yaml.control", code="U+FEFF")
    parser = TextLoader(text)
    if collecting := gc.isenabled():
        gc.disable()  # a large tree has no cycles, and looking for them doubles the time
    try:
        return _Builder(dialect).build(parser)
    finally:
        parser.dispose()
        if collecting:
            gc.enable()


def branch_in(text: str, dialect: Dialect) -> Branch | None:
    """The list or mapping that the text is; None for anything else, or for any mistake."""
    try:
        root = parse(text, dialect).root
    except (MistakeError, yaml.YAMLError):
        return None
    return root if isinstance(root, Branch) else None


@dataclass
class _Open:
    """A branch whose end has not come yet."""

    branch: Branch
    anchor: str | None
    values_before: int
    height: int = 1


class _Builder:
    def __init__(self, dialect: Dialect) -> None:
        self._limits = dialect
        self._open = [_Open(Branch(0, 0, False, False), None, 0)]  # holds the documents
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # name -> node, values, height
        self._reused: set[Node] = set()
        self._values = 0
        self._outside_bulk = 0
        self._section = ""

    def build(self, parser: Any) -> Tree:
        for event in iter(parser.get_event, None):
            if isinstance(event, yaml.ScalarEvent):
                self._scalar(event)
            elif isinstance(event, yaml.CollectionStartEvent):
                self._begin(event)
                if self._section == self._limits.bulk_key and len(self._open) == 4:
                    self._take_row(parser)
            elif isinstance(event, yaml.CollectionEndEvent):
                self._finish(event)
            elif isinstance(event, yaml.AliasEvent):
                self._alias(event)
        documents = self._open[0].branch.items
        documents = [node for node in documents if isinstance(node, Branch) or not node.is_empty]
        if len(documents) > 1:
            raise MistakeError(documents[1].start, "yaml.second_document")
        return Tree(documents[0] if documents else None, frozenset(self._reused))

    def _scalar(self, event: Any) -> None:
        start = event.start_mark.index
        node = Scalar(start, event.end_mark.index - start, event.value, event.style or "")
        if event.anchor:
            # Long text counts as many values, or a few aliases could stand for gigabytes.
            self._anchors[event.anchor] = node, 1 + len(node.text) // 4, 0
        self._add(node, start, event.tag)

    def _take_row(self, parser: Any) -> None:
        """Take a row's ordinary values with no check but a count: there may be a million."""
        row = self._open[-1].branch
        room = min(self._limits.bulk_side.most, self._limits.values.most - self._values)
        for _ in range(0 if row.is_mapping else room):
            event = parser.peek_event()
            if type(event) is not yaml.ScalarEvent or event.anchor or event.tag:
                break
            start = parser.get_event().start_mark.index
            length = event.end_mark.index - start  # type: ignore[union-attr]
            row.items.append(Scalar(start, length, event.value, event.style or ""))
        self._values += len(row.items)

    def _begin(self, event: Any) -> None:
        start = event.start_mark.index
        _check(len(self._open), self._limits.depth, start)
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        branch = Branch(start, start, is_mapping, bool(event.flow_style))
        self._add(branch, start, event.tag)
        self._open.append(_Open(branch, event.anchor, self._values - 1))

    def _finish(self, event: Any) -> None:
        done = self._open.pop()
        done.branch.end = event.end_mark.index
        self._open[-1].height = max(self._open[-1].height, done.height + 1)
        if done.anchor:
            values = self._values - done.values_before
            self._anchors[done.anchor] = done.branch, values, done.height

    def _alias(self, event: Any) -> None:
        at = event.start_mark.index
        if event.anchor not in self._anchors:
            raise MistakeError(at, "yaml.unknown_alias", name=event.anchor)
        node, values, height = self._anchors[event.anchor]
        _check(len(self._open) - 1 + height, self._limits.depth, at)
        self._open[-1].height = max(self._open[-1].height, height + 1)
        self._values += values - 1
        self._reused.add(node)
        parent = self._open[-1].branch
        parent.aliases[len(parent.items)] = at, event.end_mark.index
        self._add(node, at, None)

    def _add(self, node: Node, at: int, tag: str | None) -> None:
        if tag and tag not in _HARMLESS_TAGS:
            raise MistakeError(at, "yaml.tag")
        parent = self._open[-1].branch
        depth = len(self._open) - 1
        if depth == 1 and len(parent.items) % 2 == 0:
            self._section = node.text.casefold() if isinstance(node, Scalar) else ""
        parent.items.append(node)
        self._values += 1
        _check(self._values, self._limits.values, at)
        if self._section == self._limits.bulk_key and depth <= 3 and not parent.is_mapping:
            _check(len(parent.items), self._limits.bulk_side, at)
            return
        if depth == 2 and (limit := self._limits.list_lengths.get(self._section)):
            _check(len(parent.items), limit, at)
        self._outside_bulk += 1
        _check(self._outside_bulk, self._limits.outside_bulk, at)


def _check(count: int, limit: Limit, at: int) -> None:
    if count > limit.most:
        raise limit.passed_at(at)


def tree_of(data: object) -> Node:
    """The tree of plain data, such as JSON gives. Its nodes have no place in any text."""
    if isinstance(data, dict):
        return Branch(0, 0, True, True, [tree_of(part) for pair in data.items() for part in pair])
    if isinstance(data, list):
        return Branch(0, 0, False, True, [tree_of(item) for item in data])
    return Scalar(0, 0, str(data), '"')
