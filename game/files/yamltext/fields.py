"""A YAML mapping read key by key, with merges applied and every stray key reported."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, TypeVar, cast

from . import values
from .keys import Keys
from .report import MistakeError, Report
from .tree import Branch, Node, Scalar
from .typos import shortened
from .value_types import Pair, ValueType
from .value_warnings import warn_of_plus, warn_of_swallowed_key

T = TypeVar("T")
Entries = dict[str, tuple[Scalar, Node]]  # by tidied key: the key as typed, and the value
_KEY_ENDS = re.compile("[:：=]")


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
        self, report: Report, node: Node, known: Keys, spare: Collection[Node] = ()
    ) -> None:
        self.report = report
        self.node = node
        self.keys = known
        self.entries: Entries = {}
        self._has_stray_key = False
        for name, (key, value) in entries(report, node).items():
            if name in known:
                self.entries[name] = key, value
            elif value not in spare and not self._is_rest_of_pair(key):
                self._has_stray_key = True
                meant = known.meant.get(name) or values.nearest(name, known)
                mistake = _unknown_key(key, value, values.advice(name, known, meant))
                report.add(mistake.at, mistake.cause)
                # Read on under the right name, or each use of what it defines would be an error.
                if (
                    meant
                    and known[meant].defines
                    and isinstance(value, Branch)
                    and value.is_mapping
                ):
                    self.entries.setdefault(meant, (key, value))

    def _is_rest_of_pair(self, key: Scalar) -> bool:
        """Whether the key is the ``2)`` of ``{k: (0, 2)}``, where the error at ``k`` is enough."""
        pairs = (self[name] for name in self.entries if isinstance(self.keys[name].type, Pair))
        typed = (self.report.text[at.start : key.end] for at in pairs if key.end - at.start < 30)
        return any(re.fullmatch(r"\(?\d+, *\d+\)?", text) for text in typed)

    def __contains__(self, name: str) -> bool:
        return name in self.entries

    def __getitem__(self, name: str) -> Node:
        return self.entries[name][1]

    def require(self, name: str, complaint: str) -> bool:
        """Whether ``name`` is there. A misspelt key has been told already, and may be this one."""
        if name not in self and not self._has_stray_key:
            self.report.error(self.node.start, complaint)
        return name in self

    def read(self, name: str, default: T, as_type: ValueType[Any] | None = None) -> T:
        """The value under ``name``. A bad one is reported, and ``default`` stands in for it."""
        if name not in self:
            return default
        (key, node), as_type = self.entries[name], as_type or self.keys[name].type
        with self.report.noting():
            if not (isinstance(node, Scalar) and node.is_empty):
                value = as_type.read(self.report, node)
                if isinstance(node, Scalar) and _KEY_ENDS.search(node.text):
                    warn_of_swallowed_key(self.report, node, self._missing_keys())
                return cast(T, value)
            if found := re.match(r" +(#\S.*)", self.report.rest_of_line(node.end)):
                typed = shortened(found[1].rstrip())
                raise MistakeError(node.end + found.start(1), "value.hash", typed=typed)
            if not as_type.may_be_empty:
                raise MistakeError(key.start, "value.missing", key=key.text)
        return default

    def _missing_keys(self) -> dict[str, str]:
        """The keys that are not given, by their names; and in braces, by their synonyms too."""
        words = {name: name for name in self.keys}
        if isinstance(self.node, Branch) and self.node.in_brackets:
            words |= self.keys.meant
        return {word: name for word, name in words.items() if name not in self}

    def applied_to(self, thing: T, keys: Keys | None = None) -> T:
        """A copy of a frozen dataclass, with the values given here for ``keys``, or for all."""
        attributes = (self.keys if keys is None else keys).attributes
        changes = {}
        for name, attribute in attributes.items():
            if name in self:
                inherited = getattr(thing, attribute)
                changes[attribute] = self.read(name, inherited)
                warn_of_plus(self.report, self[name], inherited)
        return cast(T, replace(cast(Any, thing), **changes)) if changes else thing

    def section(self, name: str) -> Node | None:
        """A list or mapping that may be left out or left empty."""
        return None if name not in self or values.is_nothing(self[name]) else self[name]

    def entries_under(self, name: str, tidy: Callable[[str], str] = values.folded) -> Entries:
        """The entries of a section. One that is no mapping is reported, and has none."""
        with self.report.noting():
            return entries(self.report, node, tidy) if (node := self.section(name)) else {}
        return {}


def _unknown_key(key: Scalar, value: Node, advice: object) -> MistakeError:
    # In {name: Tom, the Brave}, the comma starts a new key, which has no value.
    cut_off = isinstance(value, Scalar) and value.is_empty and value.start <= key.end + 1
    if cut_off and " " in key.text:
        return values.wrong(key, "key.after_comma")
    return values.wrong(key, "key.unknown", advice=advice)
