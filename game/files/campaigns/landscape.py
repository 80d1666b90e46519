"""A campaign's ``journey``: a map that is only scenery, and each battle's place on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from pathlib import Path

from game.files.maps.checks.playability import off_map
from game.files.maps.limits import LANDSCAPE_SIDE
from game.files.maps.load import MapFile, load_as
from game.files.maps.map_folder import MapFolder
from game.files.maps.types.units_and_ground import CellType, ShortText
from game.files.yamltext import values
from game.files.yamltext.fields import Fields
from game.files.yamltext.keys import Key, Keys
from game.files.yamltext.problems import BadFileError
from game.files.yamltext.report import MistakeError, Report
from game.files.yamltext.tree import Branch, Node
from game.files.yamltext.typos import shortened
from game.files.yamltext.value_types import Section, items_of
from game.pathfinding import Cell, Grid, find_path
from game.tactics.model.scenario import Scenario
from game.tactics.model.terrain import Field, Terrain
from game.text.phrases import ExplainedError

from .missing import why_no_map

_KEYS = Keys(
    Key("map", Section(ShortText().schema()), synonyms="file landscape tiles 地图"),
    Key("places", Section({"type": "array"}), synonyms="at cells stops battles 地点"),
)


@dataclass(frozen=True)
class Landscape:
    file: MapFile[Scenario]
    places: tuple[Cell, ...]  # one for each battle

    @cached_property
    def ways(self) -> list[list[Cell]]:
        """The cells from each place to the next, by road wherever there is one."""
        field = self.file.content.field
        costs = {symbol: _cost(terrain) for symbol, terrain in field.legend.items()}
        grid = Grid.from_text(field.rows, costs, field.shape)
        paths = (find_path(grid, start, end) for start, end in pairwise(self.places))
        return [path.cells for path in paths if path]


def _cost(terrain: Terrain) -> int:
    """The cost of a way over this ground. Nothing blocks, and with no road it goes by boat."""
    return {"road": 1, "water": 4}.get(terrain.look) or 3 + 2 * min(terrain.cost("foot") or 9, 9)


def read_landscape(report: Report, node: Node, folder: MapFolder, battles: int) -> Landscape:
    """Raises ``BadFileError``, with the map's own errors after those of the campaign's file."""
    with report.noting():
        if not (isinstance(node, Branch) and node.is_mapping):
            raise MistakeError(node.start, "journey.form")
        fields = Fields(report, node, _KEYS)
        if fields.require("map", "journey.form"):
            file = _read_map(report, fields["map"], folder)
            places = _read_places(fields, file.content.field, battles)
            if not report.errors:
                return Landscape(file, places)
    raise report.refusal()


def named_map(report: Report, node: Node, folder: MapFolder) -> Path | None:
    """The landscape's file, without loading it."""
    fields = Fields(report, node, _KEYS)
    return folder.find(ShortText().read(report, fields["map"])) if "map" in fields else None


def typed_places(top: Fields, battles: int) -> list[Cell]:
    """The cells under ``places``, perhaps too few, or off the map. Raises ``BadFileError``."""
    report, journey = top.report, top.section("journey")
    with report.noting():
        if not (isinstance(journey, Branch) and journey.is_mapping):
            raise MistakeError(journey.start if journey else 0, "journey.form")
        fields = Fields(report, journey, _KEYS)
        cells = [CellType().read(report, item) for item in _place_nodes(fields, battles)]
        if not report.errors:
            return cells
    raise report.refusal()


def _read_map(report: Report, node: Node, folder: MapFolder) -> MapFile[Scenario]:
    if isinstance(node, Branch) or values.is_nothing(node):
        raise MistakeError(node.start, "journey.form")
    name = ShortText().read(report, node)
    typed = shortened(name)
    try:
        path = folder.find(name)
    except ExplainedError:
        raise MistakeError(node.start, "campaign.outside", typed=typed) from None
    if cause := why_no_map(path, typed):
        raise MistakeError(node.start, cause.key, **cause.values)
    try:
        file = load_as(Scenario, path, decodes_pictures=folder.decodes_pictures)
    except BadFileError as error:
        folder.used |= dict.fromkeys(error.uses)
        own = (problem for problem in report.problems if not problem.is_warning)
        raise BadFileError([*own, *error.problems]) from None
    folder.used |= dict.fromkeys(file.uses)
    field = file.content.field
    if file.content.cast:
        raise MistakeError(node.start, "journey.has_units", typed=typed)
    if max(field.width, field.height) > LANDSCAPE_SIDE:
        raise MistakeError(node.start, "journey.too_large", typed=typed, limit=LANDSCAPE_SIDE)
    return file


def _place_nodes(journey: Fields, battles: int) -> list[Node]:
    items = items_of(journey["places"]) if "places" in journey else []
    if len(items) > battles:
        raise MistakeError(journey["places"].start, "journey.count", n=len(items), battles=battles)
    return items


def _read_places(journey: Fields, field: Field, battles: int) -> tuple[Cell, ...]:
    report, places = journey.report, list[Cell]()
    for item in _place_nodes(journey, battles):
        with report.noting():
            cell = CellType().read(report, item)
            if cell not in field:
                report.add(item.start, off_map(field, cell))
            elif cell in places:
                report.error(item.start, "journey.shared", x=cell[0], y=cell[1])
            places.append(cell)
    return tuple(one_place_each(places, battles, field))


def one_place_each(typed: Sequence[Cell], battles: int, field: Field) -> list[Cell]:
    """A cell for each battle. Those with none of their own are spread along the middle row."""
    own = {at: cell for at, cell in enumerate(typed) if cell in field and cell not in typed[:at]}
    near = sorted(range(-battles, battles + 1), key=abs)
    for at in (at for at in range(battles) if at not in own):
        x, y = field.width * (at + 1) // (battles + 1), field.height // 2
        cells = ((x + right, y + down) for down, right in product(near, repeat=2))
        own[at] = next((c for c in cells if c in field and c not in own.values()), (x, y))
    return [own[at] for at in range(battles)]
