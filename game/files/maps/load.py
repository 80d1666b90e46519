"""Loads a map file: the whole map, or every problem with it."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from game.files.yamltext import values
from game.files.yamltext.fields import Fields, cell
from game.files.yamltext.problems import BadFileError, Problem, printable
from game.files.yamltext.report import MistakeError, Report
from game.files.yamltext.source import Source, decode, doubt_about, read_bytes
from game.files.yamltext.tree import Branch, Node, Scalar, Tree
from game.files.yamltext.typos import parse_explaining
from game.pathfinding import Cell, Shape
from game.tactics.scenario import LEVELS, Goal, Rout, Scenario, Seize, Survive
from game.tactics.terrain import Field
from game.tactics.units import Unit
from game.text.label import Label
from game.text.texts import phrase

from . import limits, playability
from .built_in import built_in
from .puzzles import PUZZLE_KEYS, Puzzle, read_puzzle
from .terrain import read_legend
from .tiles import Row, RowReader
from .units import PlacedUnit, read_classes, read_units

MAP_KEYS = (
    *("format", "game", "name", "description", "grid", "terrain", "tiles", "classes", "units"),
    *("zone_of_control", "goal", "opponent", "draw_after", "tutorial"),
)
Content = TypeVar("Content", bound=Scenario | Puzzle, covariant=True)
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
class MapFile(Generic[Content]):
    path: Path
    content: Content
    warnings: tuple[Problem, ...]
    layout: Layout | None = field(default=None, compare=False, repr=False)


def load_any(
    path: Path, data: bytes | None = None, *, with_layout: bool = False
) -> MapFile[Scenario | Puzzle]:
    """The map or cat board in ``data``, or else in the file. Raises ``BadFileError`` alone."""
    report = Report(decode(str(path), read_bytes(path) if data is None else data))
    if (doubt := doubt_about(report.source)) and (odd := re.search("[^\0-\x7f]", report.text)):
        report.warn(odd.start(), doubt)
    tree = parse_explaining(report)
    with report.noting():
        if tree.root is None:
            raise MistakeError(0, "file.empty")
        if not (isinstance(tree.root, Branch) and tree.root.is_mapping):
            raise values.wrong(tree.root, "file.not_a_map")
        name = Label.of(printable(path.stem))
        if _game_of(tree.root) == "cat":
            if puzzle := read_puzzle(Fields(report, tree.root, PUZZLE_KEYS, tree.reused), name):
                return MapFile(path, puzzle, report.problems)
        elif read := _read_scenario(top := Fields(report, tree.root, MAP_KEYS, tree.reused), name):
            scenario, rows, units = read
            layout = Layout(report.source, tree, top, rows, units) if with_layout else None
            return MapFile(path, scenario, report.problems, layout)
    raise report.refusal()


def load_as(
    kind: type[Content], path: Path, data: bytes | None = None, *, with_layout: bool = False
) -> MapFile[Content]:
    file = load_any(path, data, with_layout=with_layout)
    if not isinstance(file.content, kind):
        raise BadFileError(
            [Problem(str(path), phrase("file.is_cat" if kind is Scenario else "file.is_tactics"))]
        )
    return MapFile(path, file.content, file.warnings, file.layout)


def load_map(path: Path, data: bytes | None = None) -> MapFile[Scenario]:
    return load_as(Scenario, path, data)


def _game_of(root: Branch) -> str:
    """Format and game come first and alone: if they are wrong, so are all other complaints."""
    given = {values.folded(values.plain(key)): node for key, node in root.pairs}
    version = values.number(given["format"], 1, 999_999) if "format" in given else limits.FORMAT
    if version > limits.FORMAT:
        raise MistakeError(given["format"].start, "file.newer", version=version, ours=limits.FORMAT)
    return values.keyword(given["game"], ("tactics", "cat")) if "game" in given else "tactics"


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
    for unit, at, cause in playability.doubts(scenario):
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
        if cause := playability.why_not_stand(scenario.field, entry.unit, taken.get(entry.unit.at)):
            top.report.add(max(entry.fields["at"].start, entry.fields.node.start), cause)
        taken.setdefault(entry.unit.at, entry.unit)
    if isinstance(scenario.goal, Seize) and scenario.goal.cell not in scenario.field:
        top.report.add(top["goal"].start, playability.off_map(scenario.field, scenario.goal.cell))
