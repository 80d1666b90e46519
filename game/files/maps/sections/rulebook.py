"""A map's movements, terrain and classes: what is built in, what it includes, and then its own."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from game.files.disk.places import real_path
from game.files.maps import limits
from game.files.maps.built_in import BuiltIn
from game.files.maps.keys import MOVEMENT_KEYS, RULES_KEYS, SHARED_SETTINGS
from game.files.maps.map_folder import as_source, read_named
from game.files.maps.map_report import MapReport, context_of
from game.files.maps.types.units_and_ground import ShortText
from game.files.yamltext import values
from game.files.yamltext.fields import Fields, entries
from game.files.yamltext.keys import Keys
from game.files.yamltext.problems import BadFileError
from game.files.yamltext.report import Report
from game.files.yamltext.tree import Node, Scalar
from game.files.yamltext.typos import parse_explaining, shortened
from game.files.yamltext.value_types import Choice, Number, items_of
from game.tactics.model.frozen_map import FrozenMap
from game.tactics.model.terrain import MOVEMENTS, OwnMovement, Terrain
from game.text.label import Label
from game.text.phrases import ExplainedError, phrase

from .classes import Definition, definitions_in, read_classes
from .terrain import read_legend
from .units import Classes


class Rulebook(NamedTuple):
    movements: tuple[OwnMovement, ...]
    terrain: dict[str, Terrain]
    classes: Classes
    class_definitions: list[Definition]
    settings: dict[str, Any]  # what the included files say for `SHARED_SETTINGS`


def read_rulebook(top: Fields, rules: BuiltIn) -> Rulebook:
    """Raises ``BadFileError`` for an included file's problems, which it names."""
    context, files = context_of(top.report), _Includes()
    files.follow(top, [real_path(Path(top.report.source.name))])
    tops = [*files.tops, top]
    movements = _read_movements(tops)
    context.movements += [own.key for own in movements]
    context.class_keys.update(rules.classes, *(each.entries_under("classes") for each in tops))
    context.included += [each.report for each in files.tops]
    terrain = dict(rules.terrain)
    for each in tops:
        terrain = read_legend(each, terrain, rules.looks)
    definitions = definitions_in(tops)
    classes = read_classes(definitions, rules.classes)
    settings = {
        name: value
        for each in files.tops
        for name in SHARED_SETTINGS
        if (value := each.read(name, None)) is not None
    }
    if problems := [p for each in files.tops if each.report.errors for p in each.report.problems]:
        raise BadFileError(problems)
    if movements:
        terrain = {symbol: _with_costs_for(kind, movements) for symbol, kind in terrain.items()}
    return Rulebook(movements, terrain, classes, definitions, settings)


class _Includes:
    """Collects the included files: each once, after those that it includes itself."""

    def __init__(self) -> None:
        self.tops: list[Fields] = []
        self._seen: set[Path] = set()
        self._bytes = 0

    def follow(self, top: Fields, chain: list[Path]) -> None:
        report, section = top.report, top.section("include")
        for node in items_of(section) if section else ():
            with report.noting():
                try:
                    self._include(report, ShortText().read(report, node), chain)
                except ExplainedError as error:
                    report.add(node.start, error.cause)
            if report.errors:  # or everything that the file defines would be an error too
                raise report.refusal()

    def _include(self, report: Report, name: str, chain: list[Path]) -> None:
        context = context_of(report)
        path = context.folder.find(name, chain[-1])
        if real_path(path) in chain:
            raise ExplainedError(phrase("include.loop", file=path.name))
        if real_path(path) in self._seen:
            return
        self._seen.add(real_path(path))
        data = read_named(path, context.folder.root)
        self._bytes += len(data)
        if len(self._seen) > limits.INCLUDES or self._bytes > limits.FILE_BYTES:
            raise ExplainedError(
                phrase("include.too_many", files=limits.INCLUDES, limit=limits.FILE_BYTES >> 20)
            )
        if top := rules_file(MapReport(as_source(path, data), context)):
            self.follow(top, [*chain, real_path(path)])
            self.tops.append(top)


def rules_file(report: MapReport) -> Fields | None:
    """The top level of a file of shared rules; None if it is empty. Raises ``BadFileError``."""
    tree = parse_explaining(report, limits.DIALECT)
    if tree.root is None:
        return None
    with report.noting():
        top = top_level(report, tree.root, RULES_KEYS, tree.reused, SHARED_SETTINGS)
        top.read("format", 1, Number(1, limits.FORMAT))
        return top
    raise report.refusal()


def top_level(
    report: Report, root: Node, keys: Keys, anchors: Collection[Node], newer: Collection[str]
) -> Fields:
    """A file's own keys. One of the ``newer`` that holds an anchor is only a place for it.

    It was so before that key had a meaning. A value that would do for the key gets a warning.
    """
    known = dict(keys)
    for name, (key, node) in entries(report, root).items():
        if name in newer and name in known and node in anchors:
            trial = Report(report.source)
            with suppress(BadFileError), trial.noting():
                known.pop(name).type.read(trial, node)
            if not trial.errors:
                report.warn(key.start, "key.only_an_anchor", key=name)
    return Fields(report, root, Keys(*known.values()), anchors)


def _read_movements(tops: list[Fields]) -> tuple[OwnMovement, ...]:
    given = {
        name: (top.report, *entry)
        for top in tops
        for name, entry in top.entries_under("movements").items()
    }
    bases, found = Choice(["blocked", *MOVEMENTS, *given]), dict[str, OwnMovement]()
    for name, (report, key, node) in given.items():
        if len(found) == limits.OWN_MOVEMENTS:
            report.error(key.start, "limit.list", limit=limits.OWN_MOVEMENTS)
            raise report.refusal()
        if name in ("blocked", *MOVEMENTS) or not (name.strip("_") and name.isprintable()):
            report.error(key.start, "movement_entry.taken", typed=shortened(key.text))
            continue
        found[name] = own = OwnMovement(name, name=Label.of(values.plain(key)))
        with report.noting():
            if isinstance(node, Scalar):
                found[name] = replace(own, base=bases.read(report, node))
            else:
                fields = Fields(report, node, MOVEMENT_KEYS)
                found[name] = OwnMovement(
                    name,
                    fields.read("base", "blocked", bases),
                    fields.read("name", own.name) or own.name,
                )
    for name in found:
        line = [name]
        while line[-1] in found and found[line[-1]].base not in line:
            line.append(found[line[-1]].base)
        if line[-1] in found:
            given[name][0].error(given[name][1].start, "movement_entry.circle")
            found[line[-1]] = replace(found[line[-1]], base="blocked")
    return tuple(found.values())


def _with_costs_for(terrain: Terrain, movements: tuple[OwnMovement, ...]) -> Terrain:
    said, bases = terrain.cost_by_movement, {own.key: own.base for own in movements}

    def cost(movement: str) -> int | None:
        return (
            said.get(movement)
            if movement in said or movement not in bases
            else cost(bases[movement])
        )

    return replace(
        terrain, cost_by_movement=FrozenMap({kind: cost(kind) for kind in (*MOVEMENTS, *bases)})
    )
