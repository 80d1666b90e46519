"""Loads a map file: the whole map, or every problem with it."""

import re
from dataclasses import dataclass
from pathlib import Path

from game.pathfinding import Cell, Shape
from game.tactics.label import Label
from game.tactics.scenario import LEVELS, Goal, Rout, Scenario, Seize, Survive
from game.tactics.terrain import Field
from game.tactics.units import Unit

from . import limits, sense, values
from .armies import PlacedUnit, read_classes, read_units
from .built_in import built_in
from .fields import Fields, cell
from .legend import read_legend
from .problems import Problem, printable
from .report import MistakeError, Report
from .slips import parse_explaining
from .source import WESTERN, Source, decode, read_bytes
from .tiles import Row, RowReader
from .tree import Branch, Node, Scalar, Tree

MAP_KEYS = (
    *("format", "name", "description", "grid", "terrain", "tiles", "classes", "units"),
    *("zone_of_control", "goal", "opponent", "draw_after", "tutorial"),
)
SHAPES: tuple[Shape, ...] = ("square", "hex")


@dataclass(frozen=True)
class Layout:
    """Where the parts of a map stand in its text."""

    source: Source
    tree: Tree
    top: Fields
    rows: list[Row]
    units: list[PlacedUnit]


@dataclass(frozen=True)
class MapFile:
    path: Path
    content: Scenario
    warnings: tuple[Problem, ...]


def load_map(path: Path, data: bytes | None = None) -> MapFile:
    """The map in ``data``, or else in the file. Raises ``BadFileError``, and nothing else."""
    return load_with_layout(path, read_bytes(path) if data is None else data)[0]


def load_with_layout(path: Path, data: bytes) -> tuple[MapFile, Layout]:
    report = Report(decode(str(path), data))
    if report.source.encoding == WESTERN and (odd := re.search("[^\0-\x7f]", report.text)):
        report.warn(odd.start(), "file.western")
    tree = parse_explaining(report)
    with report.noting():
        if tree.root is None:
            raise MistakeError(0, "file.empty")
        if not (isinstance(tree.root, Branch) and tree.root.is_mapping):
            raise values.wrong(tree.root, "file.not_a_map")
        _check_format(tree.root)
        top = Fields(report, tree.root, MAP_KEYS, spare=tree.reused)
        if read := _read_scenario(top, Label.of(printable(path.stem))):
            scenario, rows, units = read
            layout = Layout(report.source, tree, top, rows, units)
            return MapFile(path, scenario, report.problems), layout
    raise report.refusal()


def _check_format(root: Branch) -> None:
    """First and alone: in a newer format, all our other complaints might be wrong."""
    for key, node in root.pairs:
        if values.folded(values.plain(key)) == "format":
            version = values.number(node, 1, 999_999)
            if version > limits.FORMAT:
                raise MistakeError(node.start, "file.newer", version=version, ours=limits.FORMAT)


def _read_scenario(top: Fields, name: Label) -> tuple[Scenario, list[Row], list[PlacedUnit]] | None:
    report, rules = top.report, built_in()
    legend = read_legend(report, top, rules.terrain, rules.looks)
    has_tiles = top.require("tiles", "tiles.missing")
    rows = RowReader(report, legend).read(*top.entries["tiles"]) if has_tiles else []
    classes = read_classes(report, top.section("classes"), rules.classes)
    placed = read_units(report, top.section("units"), classes)
    scenario = Scenario(
        Field(top.keyword("grid", SHAPES, "square"), tuple(row.symbols for row in rows), legend),
        units=tuple(entry.unit for entry in placed),
        draw_after=top.number("draw_after", 1, limits.NUMBER, rules.draw_after),
        classes=tuple(classes.values()),
        name=top.label("name") or name,
        description=top.label("description"),
        goal=top.read("goal", lambda node: _goal(report, node), Rout()),
        zone_of_control=top.read("zone_of_control", values.switch, False),
        opponent=top.keyword("opponent", LEVELS, "hard"),
        tutorial=top.read("tutorial", values.switch, False),
    )
    if rows:
        _check_places(top, scenario, placed)
    if report.errors:
        return None
    for unit, at, cause in sense.doubts(scenario):
        node = placed[unit.id].fields["at"] if unit else top.section("goal") or top.node
        report.warn(node.start, cause.key, cell=at, **cause.values)
    return scenario, rows, placed


def _goal(report: Report, node: Node) -> Goal:
    if isinstance(node, Scalar):
        if values.folded(values.plain(node)) != "rout":
            raise values.wrong(node, "value.goal")
        return Rout()
    fields = Fields(report, node, ("seize", "survive")) if node.is_mapping else None
    if fields is None or len(node.items) != 2:
        raise values.wrong(node, "value.goal")
    if "seize" in fields:
        return fields.read("seize", lambda value: Seize(cell(report, value)), Rout())
    return Survive(fields.number("survive", 1, limits.NUMBER, 1))


def _check_places(top: Fields, scenario: Scenario, placed: list[PlacedUnit]) -> None:
    taken: dict[Cell, Unit] = {}
    for entry in placed:
        if cause := sense.why_not_stand(scenario.field, entry.unit, taken.get(entry.unit.at)):
            top.report.add(max(entry.fields["at"].start, entry.fields.node.start), cause)
        taken.setdefault(entry.unit.at, entry.unit)
    if isinstance(scenario.goal, Seize) and scenario.goal.cell not in scenario.field:
        top.report.add(top["goal"].start, sense.off_map(scenario.field, scenario.goal.cell))
