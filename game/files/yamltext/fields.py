"""A YAML mapping read key by key, with merges applied and every stray key reported."""

import re
from collections.abc import Callable, Collection
from typing import TypeVar

from game.pathfinding import Cell
from game.text.label import Label

from . import values
from .problems import printable
from .report import MistakeError, Report
from .tree import Branch, Node, Scalar
from .typos import shortened, typo_in

T = TypeVar("T")
Default = TypeVar("Default")
Entries = dict[str, tuple[Scalar, Node]]  # by tidied key: the key as typed, and the value

_LANGUAGE = re.compile("([a-z]{2})(?:_[a-z0-9_]+)?")
_OPTIONAL_TEXT = ("name", "description")


def entries(report: Report, node: Node, tidy: Callable[[str], str] = values.folded) -> Entries:
    """A mapping's own entries over those that ``<<`` brings in."""
    if not (isinstance(node, Branch) and node.is_mapping):
        raise values.wrong(node, "value.mapping")
    own: Entries = {}
    merged: Entries = {}
    for key, value in node.pairs:
        if not isinstance(key, Scalar):
            report.error(key.start, "key.not_a_word")
        elif key.text == "<<" and not key.style:
            several = isinstance(value, Branch) and not value.is_mapping
            for base in value.items if isinstance(value, Branch) and several else [value]:
                merged = entries(report, base, tidy) | merged
        elif (name := tidy(key.text)) in own:
            first = report.line_of(own[name][0].start)
            report.error(key.start, "key.twice", key=shortened(key.text), line=first)
        else:
            own[name] = key, value
    return merged | own


class Fields:
    """A mapping whose keys are known in advance. ``spare`` values may stand under any key."""

    def __init__(
        self, report: Report, node: Node, known: Collection[str], spare: Collection[Node] = ()
    ) -> None:
        self.report = report
        self.node = node
        self.entries: Entries = {}
        self._has_stray_key = False
        for name, (key, value) in entries(report, node).items():
            if name in known:
                self.entries[name] = key, value
            elif value not in spare and not self._is_rest_of_cell(key):
                self._has_stray_key = True
                mistake = _stray(key, value, values.advice(name, known))
                report.add(mistake.at, mistake.cause)

    def _is_rest_of_cell(self, key: Scalar) -> bool:
        """In ``{at: (0, 2)}`` the comma starts a key ``2)``. The error about ``at`` says enough."""
        at = self.section("at")
        typed = self.report.text[at.start : key.end] if at and key.end - at.start < 30 else ""
        return bool(re.fullmatch(r"\(?\d+, *\d+\)?", typed))

    def __contains__(self, name: str) -> bool:
        return name in self.entries

    def __getitem__(self, name: str) -> Node:
        return self.entries[name][1]

    def require(self, name: str, complaint: str) -> bool:
        """Whether ``name`` is there. A misspelt key has been told already, and may be this one."""
        if name not in self and not self._has_stray_key:
            self.report.error(self.node.start, complaint)
        return name in self

    def read(self, name: str, reader: Callable[[Node], T], default: Default) -> T | Default:
        """The value under ``name``. A bad one is reported, and ``default`` stands in for it."""
        if name not in self:
            return default
        key, node = self.entries[name]
        with self.report.noting():
            if not (isinstance(node, Scalar) and node.is_empty):
                return reader(node)
            if found := re.match(r" +(#\S.*)", self.report.rest_of_line(node.end)):
                typed = shortened(found[1].rstrip())
                raise MistakeError(node.end + found.start(1), "value.hash", typed=typed)
            if name not in _OPTIONAL_TEXT:
                raise MistakeError(key.start, "value.missing", key=key.text)
        return default

    def number(self, name: str, least: int, most: int, default: int) -> int:
        return self.read(name, lambda node: values.number(node, least, most), default)

    def keyword(
        self, name: str, choices: Collection[values.Word], default: values.Word
    ) -> values.Word:
        return self.read(name, lambda node: values.keyword(node, choices), default)

    def label(self, name: str, default: Label | None = None) -> Label:
        return self.read(name, lambda node: _label(self.report, node), default or Label())

    def section(self, name: str) -> Node | None:
        """A list or mapping that may be left out or left empty."""
        return None if name not in self or values.is_nothing(self[name]) else self[name]


def cell(report: Report, node: Node) -> Cell:
    """``[x, y]`` or ``{x: …, y: …}``."""
    if not (isinstance(node, Branch) and node.is_mapping):
        return values.pair(node, "value.cell")
    parts = entries(report, node)
    for name, (key, _) in parts.items():
        if name not in ("x", "y") and (typo := typo_in(key.text, key.start)):
            raise typo
    items = [parts[name][1] for name in "xy"] if parts.keys() == {"x", "y"} else []
    return values.pair(Branch(node.start, node.end, False, True, items), "value.cell")


def _stray(key: Scalar, value: Node, advice: object) -> MistakeError:
    # In {name: Tom, the Brave}, the comma starts a new key, which has no value.
    cut_off = isinstance(value, Scalar) and value.is_empty and value.start <= key.end + 1
    if cut_off and " " in key.text:
        return values.wrong(key, "key.after_comma")
    return values.wrong(key, "key.unknown", advice=advice)


def language_of(key: str) -> str | None:
    """``zh`` for ``zh-CN``, ``ZH`` or ``cn``."""
    found = _LANGUAGE.fullmatch(values.folded(key))
    return found[1].replace("cn", "zh") if found else None


def _label(report: Report, node: Node) -> Label:
    if isinstance(node, Scalar):
        return Label.of(_text(report, node))
    if not node.is_mapping:
        raise values.wrong(node, "value.text")
    texts: dict[str, str] = {}
    for name, (key, value) in entries(report, node).items():
        language = language_of(name)
        if not language:
            raise values.wrong(key, "value.language")
        if not isinstance(value, Scalar):
            raise values.wrong(value, "value.text")
        texts.setdefault(language, _text(report, value))
    return Label(tuple(pair for pair in texts.items() if pair[1]))


_SWALLOWED_KEY = re.compile(
    r"(?:[，、；\n]|  )\s{0,40}+"
    r"((?i:at|team|class|move|health|attack|defen[sc]e|reach|cost|colou?r|look|grid|goal|zh|en)"
    r"(?:：|:(?=\S)))"
)


def _text(report: Report, node: Scalar) -> str:
    """Any text will do for a name, so here a typo would pass unseen unless we look for it."""
    if not node.style:
        if found := _SWALLOWED_KEY.search(report.text, node.start, node.end):
            typo = typo_in(
                found[0].strip(), found.start() if found[0][0] in "，、" else found.start(1)
            )
            raise typo or values.wrong(node, "value.text")
        if found := re.match(r" (#[^\s#].*)", report.rest_of_line(node.end)):
            report.warn(node.end + 1, "value.cut_by_hash", typed=shortened(found[1]))
    return "\n".join(printable(line) for line in node.text.strip().split("\n"))
