"""The ``classes`` sections of a map and of the files that it includes."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from game.files.maps.checks.conflicts import clash_in
from game.files.maps.keys import BUILT_IN_CLASSES, CLASS_KEYS
from game.files.yamltext import values
from game.files.yamltext.fields import Fields, entries
from game.files.yamltext.near_misses import NearMisses
from game.files.yamltext.report import Report
from game.files.yamltext.tree import Branch, Node, Scalar
from game.files.yamltext.value_types import Choice
from game.tactics.model.units import Unit, UnitClass
from game.text.label import Label

from .units import DEFAULT_CLASS, Classes


@dataclass(frozen=True, eq=False)
class Definition:
    """One file's entry for a class. A later file may have another."""

    report: Report
    name: str
    key: Scalar
    node: Node
    base: str  # as it is given, or else empty
    earlier: "Definition | None"


def read_classes(definitions: Sequence[Definition], built_in: Mapping[str, UnitClass]) -> Classes:
    """The classes, each starting from its base as all the files leave it.

    Only where a base is in turn based on the class does it count as it is so far.
    """
    classes = Classes(dict(built_in), set())
    last = {each.name: each for each in definitions}
    unread = dict.fromkeys(definitions)
    _read_in_order(unread, last, classes)
    first = {each.name: each for each in reversed(definitions) if each.name not in built_in}
    _read_in_order(unread, first, classes)
    if circle := list(unread):
        circle[0].report.error(circle[0].key.start, "unit.base_circle")
        classes.by_key |= {each.name: UnitClass(each.name) for each in circle}
        classes.doubtful.update(each.name for each in circle)
    return classes


def definitions_in(tops: Iterable[Fields]) -> list[Definition]:
    found, latest = [], dict[str, Definition]()
    for top in tops:
        for name, (key, node) in top.entries_under("classes").items():
            base = _base_of(top.report, node)
            latest[name] = Definition(top.report, name, key, node, base, latest.get(name))
            found.append(latest[name])
    return found


def _base_of(report: Report, node: Node) -> str:
    with report.noting():
        given = entries(report, node) if isinstance(node, Branch) and node.is_mapping else {}
        return values.folded(values.plain(given["base"][1])) if "base" in given else ""
    return ""


def _read_in_order(
    unread: dict[Definition, None], awaited: Mapping[str, Definition], classes: Classes
) -> None:
    """Read all the classes that can be, each after the one that ``awaited`` has for its base."""
    waiting: dict[Definition, list[Definition]] = defaultdict(list)
    for first in list(unread):
        ready = [first]
        for each in ready:
            base = each.base
            if base in ("", each.name):
                base = "" if each.name in classes.by_key else DEFAULT_CLASS
            needs = (each.earlier, awaited.get(base))
            if blocker := next((n for n in needs if n in unread and n is not each), None):
                waiting[blocker].append(each)
            else:
                _read_class(each, classes)
                del unread[each]
                ready += waiting.pop(each, ())


def _read_class(definition: Definition, classes: Classes) -> None:
    report, name, key = definition.report, definition.name, definition.key
    known, errors, base = classes.by_key, report.errors, name
    start = known.get(name) or known.get(DEFAULT_CLASS) or UnitClass(name)
    label = Label() if name in BUILT_IN_CLASSES else Label.of(values.plain(key))
    # A base gives no words, but an included file's entry for the same class does.
    own = known.get(name) or UnitClass(name, name=label)

    def made_from(other: UnitClass) -> UnitClass:
        return replace(other, key=name, name=own.name, description=own.description)

    with report.noting():
        if not name.strip("_") or not name.isprintable():
            raise values.wrong(key, "key.not_a_word")
        known[name] = made_from(start)  # in case the rest is bad
        fields = Fields(report, definition.node, CLASS_KEYS)
        base = fields.read("base", name, Choice(known))
        known[name] = fields.applied_to(made_from(known[base]))
        if base not in classes.doubtful and (cause := clash_in(known[name])):
            report.add((fields.section("traits") or fields.section("heal") or key).start, cause)
    if report.errors > errors or base in classes.doubtful:
        classes.doubtful.add(name)


def warn_of_misspelt_classes(
    report: Report, definitions: Sequence[Definition], cast: Collection[Unit]
) -> None:
    """Warns of a new class that nothing uses, and whose name is nearly that of an older one."""
    used = {unit.kind.key for unit in cast} | {each.base for each in definitions}
    older = NearMisses(BUILT_IN_CLASSES)
    for file, of_file in groupby(definitions, lambda each: each.report):
        new = [d for d in of_file if not d.earlier and d.name not in BUILT_IN_CLASSES]
        for each in (each for each in new if not each.base and each.name not in used):
            singular = each.name.removesuffix("s")
            near = [*older.of(each.name), *older.of(singular)]
            if file is not report:  # another map may use it, and `raider` is no misspelt `rider`
                near = [name for name in near if len(singular) <= len(name)]
            if near and len(each.name) > 1:
                file.warn(each.key.start, "unit.unused_class", typed=each.name, meant=near[0])
        for each in new:
            older.add(each.name)
