"""Loads ``campaign.yaml`` and its battles. A battle that cannot be played spoils no other."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from weakref import WeakValueDictionary

from game.checkpoints import checkpoint
from game.files.disk.places import real_path
from game.files.disk.watching import fingerprint
from game.files.maps import limits
from game.files.maps.catalog import campaign_at, identity
from game.files.maps.keys import MAP_KEYS
from game.files.maps.load import MapFile, load_any
from game.files.maps.map_folder import MapFolder, as_source, not_yet_told, read_bytes
from game.files.maps.types.units_and_ground import ShortText
from game.files.yamltext import values
from game.files.yamltext.fields import Fields
from game.files.yamltext.keys import Key, Keys
from game.files.yamltext.problems import BadFileError, Problem, file_error
from game.files.yamltext.report import MistakeError, Report
from game.files.yamltext.source import Source
from game.files.yamltext.tree import Branch, Node
from game.files.yamltext.typos import parse_explaining, shortened
from game.files.yamltext.value_types import Number, Section, items_of
from game.tactics.model.scenario import Scenario
from game.text.label import Label
from game.text.phrases import ExplainedError, Phrase, phrase
from game.text.texts import printable

from .landscape import Landscape, named_map, read_landscape
from .missing import why_no_map
from .misspelt_heroes import misspelt_heroes

FORMAT = 1
MOST_BATTLES = 100
CAMPAIGN_KEYS = Keys(
    Key("format", Section(Number(1, FORMAT).schema()), synonyms="version"),
    *(MAP_KEYS[name] for name in ("name", "description", "author")),
    Key(
        "battles",
        Section({"type": "array", "items": {"type": "string"}, "maxItems": MOST_BATTLES}),
        "Map files, in order.",
        "maps chapters levels missions stages 关卡",
    ),
    Key("journey", Section({"type": "object"}), synonyms="map world overworld landscape 旅程"),
)


@dataclass(frozen=True)
class Stage:
    """One entry of ``battles``: its map, or else why it cannot be played."""

    name: str  # its path from the campaign's folder; or what was typed, if that is no such path
    path: Path | None = None  # none: outside the folder, or listed already
    file: MapFile[Scenario] | None = None
    errors: tuple[Problem, ...] = ()  # the entry's own, or else the map's
    uses: tuple[Path, ...] = ()
    seen: tuple[object, ...] = field(default=(), compare=False, repr=False)  # files' fingerprints

    @property
    def title(self) -> Label:
        return self.file.content.name if self.file else Label.of(self.name)

    @property
    def is_sandbox(self) -> bool:
        """Whether its map loads, but has nobody to fight."""
        return any(error.cause.key == "campaign.is_sandbox" for error in self.errors)


# A battle that anyone still holds is not loaded again, unless one of its files has changed.
_IN_USE = WeakValueDictionary[object, Stage]()


@dataclass(frozen=True)
class Campaign:
    path: Path  # of its campaign.yaml
    name: Label
    description: Label
    author: Label
    stages: tuple[Stage, ...] = ()
    warnings: tuple[Problem, ...] = ()
    landscape: Landscape | None = None

    @cached_property
    def known_as(self) -> str:
        return identity(self.path.parent)

    @property
    def problems(self) -> tuple[Problem, ...]:
        """The errors, each once however many battles include the broken file; then the warnings."""
        errors = (error for stage in self.stages for error in stage.errors)
        return *not_yet_told(errors, {}), *self.warnings

    @property
    def uses(self) -> list[Path]:
        paths = [path for stage in self.stages for path in (stage.path, *stage.uses) if path]
        file = self.landscape and self.landscape.file
        return [*paths, file.path, *file.uses] if file else paths


def load_campaign(path: Path, decodes_pictures: bool = False) -> Campaign:
    """The campaign. Raises only ``BadFileError``, and not for a mistake that is one battle's."""
    campaign, top, entries = read_list(path)
    folder = MapFolder(path, decodes_pictures=decodes_pictures)
    if journey := top.section("journey"):
        try:
            landscape = read_landscape(top.report, journey, folder, len(entries))
        except BadFileError as error:
            error.uses = tuple(folder.used)
            raise
        campaign = replace(campaign, landscape=landscape)
    stages = stages_in(folder, top, entries)
    heroes = misspelt_heroes([stage.file for stage in stages if stage.file])
    return replace(campaign, stages=tuple(stages), warnings=(*campaign.warnings, *heroes))


def stages_in(folder: MapFolder, top: Fields, entries: list[Node]) -> list[Stage]:
    listed = set[Path]()
    return [_stage(top.report.source, node, folder, listed) for node in entries]


def listed_files(path: Path, with_journey: bool = False) -> list[Path]:
    """The battles' files, without loading them. None of them, if the list cannot be read."""
    folder = MapFolder(path)
    try:
        _, top, entries = read_list(path)
    except BadFileError:
        return []
    for node in entries:
        with suppress(MistakeError, ExplainedError):
            folder.find(ShortText().read(Report(top.report.source), node))
    if with_journey and (journey := top.section("journey")):
        with suppress(MistakeError, ExplainedError, BadFileError):
            named_map(top.report, journey, folder)
    return list(folder.used)


def campaign_of(path: Path) -> Path | None:
    """The file of the nearest campaign that has this map as a battle or as its landscape."""
    real = real_path(path)
    for campaign in filter(None, map(campaign_at, real.parents)):
        if real in map(real_path, listed_files(campaign, with_journey=True)):
            return campaign
    return None


def read_list(path: Path, data: bytes | None = None) -> tuple[Campaign, Fields, list[Node]]:
    """The campaign without its maps, its keys, and its entries. Raises ``BadFileError``."""
    data = read_bytes(path) if data is None else data
    if len(data) > limits.FILE_BYTES:
        cause = phrase("include.too_big", file=path.name, limit=limits.FILE_BYTES >> 20)
        raise file_error(path, cause)
    report = Report(as_source(path, data))
    tree = parse_explaining(report, limits.DIALECT)
    with report.noting():
        if not (isinstance(tree.root, Branch) and tree.root.is_mapping):
            raise MistakeError(tree.root.start if tree.root else 0, "campaign.no_battles")
        _check_format(report, tree.root)
        top, real = Fields(report, tree.root, CAMPAIGN_KEYS, tree.reused), real_path(path)
        campaign = top.applied_to(Campaign(real, Label(), Label(), Label()))
        entries = _entries(top) if top.require("battles", "campaign.no_battles") else []
        if not report.errors:
            name = campaign.name or Label.of(printable(real.parent.name))
            return replace(campaign, name=name, warnings=report.problems), top, entries
    raise report.refusal()


def _check_format(report: Report, root: Branch) -> None:
    """Refuse a newer format before anything else, or all its keys would be complained of."""
    for key, node in root.pairs:
        is_format = values.folded(values.plain(key)) == "format"
        if is_format and (version := Number(1, 999_999).read(report, node)) > FORMAT:
            raise MistakeError(node.start, "campaign.newer", version=version, ours=FORMAT)


def _entries(top: Fields) -> list[Node]:
    key, node = top.entries["battles"]
    if not (entries := items_of(node)):
        raise MistakeError(key.start, "campaign.no_battles")
    if len(entries) > MOST_BATTLES:
        raise MistakeError(entries[MOST_BATTLES].start, "limit.list", limit=MOST_BATTLES)
    return entries


def _stage(source: Source, node: Node, folder: MapFolder, listed: set[Path]) -> Stage:
    """Load one entry. ``listed`` has the real paths of those before it, and gains its own."""
    checkpoint()
    report = Report(source)  # its own, so that its mistakes stop nothing else

    def broken(stage: Stage, cause: Phrase) -> Stage:
        report.add(node.start, cause)
        return replace(stage, errors=report.problems)

    if isinstance(node, Branch) or values.is_nothing(node):
        return broken(Stage("?"), phrase("campaign.not_a_file"))
    name = ShortText().read(report, node)
    typed = shortened(name)
    try:
        path = folder.find(name)
    except ExplainedError:
        return broken(Stage(typed), phrase("campaign.outside", typed=typed))
    if (real := real_path(path)) in listed:
        return broken(Stage(typed), phrase("campaign.twice", typed=typed))
    if path == folder.root:
        return broken(Stage(typed), phrase("campaign.not_a_file"))
    listed.add(real)
    stage = Stage(path.relative_to(folder.root).as_posix(), path)
    if cause := why_no_map(path, typed):
        return broken(stage, cause)
    key, seen = (folder.root, path, folder.decodes_pictures), fingerprint(path)
    known = _IN_USE.get(key)
    if known and known.seen == (seen, *map(fingerprint, known.uses)):
        return known
    try:
        file = load_any(path, decodes_pictures=folder.decodes_pictures)
    except BadFileError as error:
        return replace(stage, uses=error.uses, errors=error.problems)
    stage = replace(stage, uses=file.uses, seen=(seen, *map(fingerprint, file.uses)))
    if not isinstance(file.content, Scenario):
        return broken(stage, phrase("campaign.is_cat", typed=typed))
    if file.content.is_sandbox:
        return broken(stage, phrase("campaign.is_sandbox", typed=typed))
    battle = MapFile(path, file.content, file.warnings, uses=file.uses)
    _IN_USE[key] = stage = replace(stage, file=battle)
    return stage
