"""Loads a map file: the whole map, or every problem with it."""

import re
import stat
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Generic, TypeVar

from game.files.disk.writing import system_reason
from game.files.yamltext import values
from game.files.yamltext.fields import Fields
from game.files.yamltext.problems import BadFileError, Problem
from game.files.yamltext.report import MistakeError, Report
from game.files.yamltext.source import Source
from game.files.yamltext.tree import Branch, Tree, tree_of
from game.files.yamltext.typos import parse_explaining
from game.files.yamltext.value_types import Number
from game.pathfinding import Cell, Shape
from game.tactics.scenario import Scenario
from game.tactics.terrain import Field
from game.tactics.units import Unit
from game.text.label import Label
from game.text.phrases import phrase
from game.text.texts import printable

from . import limits, playability
from .built_in import built_in
from .frozen_decoder import decode, doubt_about
from .keys import GAMES, GRID, MAP_KEYS, PUZZLE_KEYS
from .puzzles import Puzzle, read_puzzle
from .terrain import read_legend
from .tiles import Row, RowReader
from .units import PlacedUnit, read_classes, read_units

Content = TypeVar("Content", bound=Scenario | Puzzle, covariant=True)


@dataclass(frozen=True)
class Layout:
    """Where the parts of a map stand in its text."""

    data: bytes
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


def read_bytes(path: Path) -> bytes:
    """The file's content. Reads no further than the size limit, and never from a pipe or device."""
    try:
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):
            with path.open("rb") as file:
                return file.read(limits.FILE_BYTES + 1)
        cause = phrase("file.folder" if stat.S_ISDIR(mode) else "file.special")
    except (FileNotFoundError, ValueError):
        cause = phrase("file.missing")
    except OSError as error:
        cause = phrase("file.unreadable", reason=system_reason(error))
    raise BadFileError([Problem(str(path), cause)])


def load_any(
    path: Path, data: bytes | None = None, *, with_layout: bool = False
) -> MapFile[Scenario | Puzzle]:
    """The map or cat board in ``data``, or else in the file. Raises ``BadFileError`` alone."""
    data = read_bytes(path) if data is None else data
    if len(data) > limits.FILE_BYTES:
        raise BadFileError(
            [Problem(str(path), phrase("file.too_big", limit=limits.FILE_BYTES >> 20))]
        )
    report = Report(decode(str(path), data))
    if (doubt := doubt_about(report.source)) and (odd := re.search("[^\0-\x7f]", report.text)):
        report.warn(odd.start(), doubt)
    tree = parse_explaining(report, limits.DIALECT)
    with report.noting():
        if tree.root is None:
            raise MistakeError(0, "file.empty")
        if not (isinstance(tree.root, Branch) and tree.root.is_mapping):
            raise values.wrong(tree.root, "file.not_a_map")
        name = Label.of(printable(path.stem))
        version, game = _format_and_game(report, tree.root)
        if game == "cat":
            if puzzle := read_puzzle(Fields(report, tree.root, PUZZLE_KEYS, tree.reused), name):
                return MapFile(path, puzzle, report.problems)
        elif read := _read_scenario(
            top := Fields(report, tree.root, MAP_KEYS, tree.reused), name, version
        ):
            scenario, rows, units = read
            _warn_of_doubts(top, scenario, units)
            layout = Layout(data, report.source, tree, top, rows, units) if with_layout else None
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


def load_document(path: Path, document: object) -> Scenario:
    """What ``as_document`` gave. Spelt out, a map may be far past the limits on a file's size."""
    report, root = Report(Source(str(path), "")), tree_of(document)
    with report.noting():
        top = Fields(report, root, MAP_KEYS)
        version = top.read("format", 1, Number(1, limits.FORMAT))
        if read := _read_scenario(top, Label.of(printable(path.stem)), version):
            return read[0]
    raise report.refusal()


def _format_and_game(report: Report, root: Branch) -> tuple[int, str]:
    """They come first and alone: if they are wrong, so are all other complaints."""
    given = {values.folded(values.plain(key)): node for key, node in root.pairs}
    version = Number(1, 999_999).read(report, given["format"]) if "format" in given else 1
    if version > limits.FORMAT:
        raise MistakeError(given["format"].start, "file.newer", version=version, ours=limits.FORMAT)
    return version, GAMES.read(report, given["game"]) if "game" in given else "tactics"


def _read_scenario(
    top: Fields, name: Label, version: int
) -> tuple[Scenario, list[Row], list[PlacedUnit]] | None:
    report, rules = top.report, built_in(version)
    legend = read_legend(report, top, rules.terrain, rules.looks)
    has_tiles = top.require("tiles", "tiles.missing")
    rows = RowReader(report, legend).read(*top.entries["tiles"]) if has_tiles else []
    classes = read_classes(report, top.section("classes"), rules.classes)
    placed = read_units(report, top.section("units"), classes)
    shape: Shape = top.read("grid", "square", GRID)
    ground = Field(shape, tuple(row.symbols for row in rows), legend)
    units = tuple(entry.unit for entry in placed)
    scenario = top.applied_to(
        Scenario(ground, units, rules.draw_after, tuple(classes.by_key.values()))
    )
    scenario = replace(scenario, name=scenario.name or name)
    if rows:
        _check_places(top, scenario, placed)
    if report.errors:
        return None
    return scenario, rows, placed


def _warn_of_doubts(top: Fields, scenario: Scenario, placed: list[PlacedUnit]) -> None:
    for unit, at, cause in playability.doubts(scenario):
        node = placed[unit.id].fields["at"] if unit else top.section("goal") or top.node
        top.report.add_warning(node.start, cause, at)


def _check_places(top: Fields, scenario: Scenario, placed: list[PlacedUnit]) -> None:
    taken: dict[Cell, Unit] = {}
    for entry in placed:
        cause = playability.why_not_stand(scenario.field, entry.unit, taken.get(entry.unit.at))
        if cause and (entry.is_sound or cause.key != "playability.blocked"):
            top.report.add(max(entry.fields["at"].start, entry.fields.node.start), cause)
        taken.setdefault(entry.unit.at, entry.unit)
    if (flag := scenario.goal.flag) and flag not in scenario.field:
        top.report.add(top["goal"].start, playability.off_map(scenario.field, flag))
