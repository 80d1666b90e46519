"""Loads a map file: the whole map, or every problem with it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from game.files.yamltext import values
from game.files.yamltext.fields import Fields
from game.files.yamltext.keys import Keys
from game.files.yamltext.problems import BadFileError, Problem, file_error
from game.files.yamltext.report import MistakeError, Report
from game.files.yamltext.source import Source
from game.files.yamltext.tree import Branch, Node, Tree, tree_of
from game.files.yamltext.typos import parse_explaining
from game.files.yamltext.value_types import Number
from game.pathfinding import Cell, Shape
from game.tactics.model.scenario import Scenario
from game.tactics.model.terrain import Field, Terrain
from game.tactics.model.units import Unit
from game.text.label import Label
from game.text.phrases import phrase
from game.text.texts import printable

from . import limits
from .built_in import built_in
from .cat_puzzles import Puzzle, read_puzzle
from .checks import conflicts, playability
from .frozen_decoder import decode, doubt_about
from .keys import FIRST_MAP_KEYS, GAMES, GRID, LATER_KEYS, MAP_KEYS, NEWEST_KEYS, PUZZLE_KEYS
from .map_folder import MapFolder, read_bytes, why_not_text
from .map_report import MapContext, MapReport, context_of
from .misnamed import misnamed_campaign, misnamed_map
from .sections.classes import warn_of_misspelt_classes
from .sections.events import PlacedEvent, check_script, read_events
from .sections.rulebook import read_rulebook, top_level
from .sections.tiles import Row, RowReader, first_staggered, tidy_symbol
from .sections.units import PlacedUnit, read_units

_LATER_ANCHOR = re.compile(rf"(?i)(?:{'|'.join(LATER_KEYS)})\W{{0,2}}:\s+&")
Content = TypeVar("Content", bound=Scenario | Puzzle, covariant=True)


class Layout(NamedTuple):
    """Where the parts of a map stand in its text."""

    data: bytes
    source: Source
    tree: Tree
    top: Fields
    rows: list[Row]
    units: list[PlacedUnit]
    events: list[PlacedEvent]


@dataclass(frozen=True)
class MapFile(Generic[Content]):
    path: Path
    content: Content
    warnings: tuple[Problem, ...]
    layout: Layout | None = field(default=None, compare=False, repr=False)
    uses: tuple[Path, ...] = ()  # included files and pictures


def load_any(
    path: Path,
    data: bytes | None = None,
    *,
    with_layout: bool = False,
    decodes_pictures: bool = False,
) -> MapFile[Scenario | Puzzle]:
    """The map or cat board in ``data``, or else in the file. Raises ``BadFileError`` alone."""
    content = data or b""
    try:
        content = read_bytes(path) if data is None else data
        file = _load_bytes(path, content, decodes_pictures)
    except BadFileError:
        if cause := why_not_text(content):
            raise file_error(path, cause) from None
        if data is None and (problem := misnamed_campaign(path)):
            raise BadFileError([problem]) from None
        raise
    if warning := misnamed_map(path):
        file = replace(file, warnings=(warning, *file.warnings))
    return file if with_layout else replace(file, layout=None)


def bytes_to_save(source: Source) -> bytes:
    """A map's text in its own encoding, or in marked UTF-8 where that would load as other text."""
    # A letter that the encoding lacks is in double quotes, where YAML reads such escapes.
    data = source.typed.encode(source.encoding, "backslashreplace")
    with suppress(BadFileError):
        if decode(source.name, source.mark + data).typed == data.decode(source.encoding):
            return source.mark + data
    return source.typed.encode("utf-8-sig", "backslashreplace")


def _load_bytes(path: Path, data: bytes, decodes_pictures: bool) -> MapFile[Scenario | Puzzle]:
    context = MapContext(MapFolder(path, decodes_pictures=decodes_pictures))
    if len(data) > limits.FILE_BYTES:
        raise file_error(path, phrase("file.too_big", limit=limits.FILE_BYTES >> 20))
    source = decode(str(path), data)
    try:
        file = _load(path, data, MapReport(source, context))
    except BadFileError as error:
        error.uses = tuple(context.folder.used)
        if not _LATER_ANCHOR.search(source.text):
            raise
        # Release 1.0 let any unknown key hold an anchor, and so one that has a meaning now.
        try:
            context = MapContext(MapFolder(path, decodes_pictures=decodes_pictures))
            file = _load(path, data, MapReport(source, context), FIRST_MAP_KEYS)
        except BadFileError:
            raise error from None
    return replace(file, uses=tuple(context.folder.used))


def _load(
    path: Path, data: bytes, report: MapReport, keys: Keys = MAP_KEYS
) -> MapFile[Scenario | Puzzle]:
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
        keys = PUZZLE_KEYS if game == "cat" else keys
        top = top_level(report, tree.root, keys, tree.reused, NEWEST_KEYS)
        if game == "cat":
            if found := read_puzzle(top, name):
                layout = Layout(data, report.source, tree, top, found[1], [], [])
                return MapFile(path, found[0], report.problems, layout)
        elif read := _read_scenario(top, name, version):
            scenario, rows, units, events = read
            _check_playability(top, scenario, units)
            layout = Layout(data, report.source, tree, top, rows, units, events)
            included = (p for each in report.context.included for p in each.problems)
            return MapFile(path, scenario, (*report.problems, *included), layout)
    raise report.refusal()


def load_as(
    kind: type[Content],
    path: Path,
    data: bytes | None = None,
    *,
    with_layout: bool = False,
    decodes_pictures: bool = False,
) -> MapFile[Content]:
    file = load_any(path, data, with_layout=with_layout, decodes_pictures=decodes_pictures)
    if not isinstance(file.content, kind):
        raise file_error(path, phrase("file.is_cat" if kind is Scenario else "file.is_tactics"))
    return MapFile(path, file.content, file.warnings, file.layout, file.uses)


def load_map(path: Path, data: bytes | None = None) -> MapFile[Scenario]:
    return load_as(Scenario, path, data)


def load_document(path: Path, document: object) -> Scenario:
    """Read back what ``as_document`` gave, which may be far past the limits on a file's size."""
    context = MapContext(MapFolder(path, checks_pictures=False))
    report, root = MapReport(Source(str(path), ""), context), tree_of(document)
    with report.noting():
        top = Fields(report, root, MAP_KEYS)
        version = top.read("format", 1, Number(1, limits.FORMAT))
        if read := _read_scenario(top, Label.of(printable(path.stem)), version):
            return read[0]
    raise report.refusal()


def _format_and_game(report: Report, root: Branch) -> tuple[int, str]:
    """The format and the game, read first: if they are wrong, so are all other complaints."""
    given = {values.folded(values.plain(key)): node for key, node in root.pairs}
    version = Number(1, 999_999).read(report, given["format"]) if "format" in given else 1
    if version > limits.FORMAT:
        raise MistakeError(given["format"].start, "file.newer", version=version, ours=limits.FORMAT)
    return version, GAMES.read(report, given["game"]) if "game" in given else "tactics"


def _read_scenario(
    top: Fields, name: Label, version: int
) -> tuple[Scenario, list[Row], list[PlacedUnit], list[PlacedEvent]] | None:
    report, rules = top.report, built_in(version)
    book = read_rulebook(top, rules)
    has_tiles = top.require("tiles", "tiles.missing")
    rows = RowReader(report, book.terrain).read(*top.entries["tiles"]) if has_tiles else []
    placed = read_units(report, top.section("units"), book.classes)
    events = read_events(top, book.terrain, book.classes, placed)
    shape: Shape = top.read("grid", "square", GRID)
    scenario = Scenario(
        Field(shape, tuple(row.symbols for row in rows), book.terrain),
        tuple(entry.unit for entry in placed),
        rules.draw_after,
        tuple(book.classes.by_key.values()),
        movements=book.movements,
        events=tuple(entry.event for entry in events),
    )
    scenario = top.applied_to(replace(scenario, **book.settings))
    scenario = replace(scenario, name=scenario.name or name)
    if rows:
        _check_places(top, scenario, placed)
        check_script(top, scenario, events)
    if not report.errors:
        warn_of_misspelt_classes(report, book.class_definitions, scenario.cast)
    if "grid" not in top and (row := first_staggered(report.text, rows)):
        report.warn(row.offsets()[0], "tiles.staggered")
    return None if report.errors else (scenario, rows, placed, events)


def _check_playability(top: Fields, scenario: Scenario, placed: list[PlacedUnit]) -> None:
    """Check a file's map as a whole. A save's is spared: a hero's gains may clash with a grant."""
    places = {id(thing): node for thing, node in context_of(top.report).mentions}
    places |= {id(entry.unit): entry.fields["at"] for entry in placed}
    own_terrain = top.entries_under("terrain", tidy_symbol)
    places |= {id(scenario.field.legend[symbol]): key for symbol, (key, _) in own_terrain.items()}

    def place_of(about: object) -> Node:
        key = about if isinstance(about, str) else "include" if type(about) is Terrain else "goal"
        return places.get(id(about)) or top.section(key) or top.node

    for about, conflict in conflicts.conflicts_in(scenario):
        top.report.add(place_of(about).start, conflict)
    if top.report.errors:
        raise top.report.refusal()
    for about, at, cause in playability.warnings_about(scenario):
        top.report.add_warning(place_of(about).start, cause, at)


def _check_places(top: Fields, scenario: Scenario, placed: list[PlacedUnit]) -> None:
    taken: dict[Cell, Unit] = {}
    for entry in placed:
        cause = playability.why_not_stand(scenario.field, entry.unit, taken.get(entry.unit.at))
        if cause and (entry.is_sound or cause.key != "playability.blocked"):
            top.report.add(max(entry.fields["at"].start, entry.fields.node.start), cause)
        taken.setdefault(entry.unit.at, entry.unit)
