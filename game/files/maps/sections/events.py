"""The ``events`` section, and the checks of every cell and name that a map's script mentions."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.files.maps import limits
from game.files.maps.checks import playability
from game.files.maps.keys import CHANGE_KEYS, EVENT_KEYS
from game.files.maps.map_report import context_of
from game.files.yamltext import values
from game.files.yamltext.fields import Fields
from game.files.yamltext.report import MistakeError, Report
from game.files.yamltext.tree import Node
from game.files.yamltext.typos import shortened
from game.files.yamltext.value_types import items_of
from game.tactics.model.events import Change, Line, ScriptedEvent
from game.tactics.model.goals import All, Meets, OnTurn, Won
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import TEAMS
from game.tactics.model.terrain import Terrain
from game.tactics.model.units import plain_name, plain_names
from game.text.label import Label
from game.text.phrases import Phrase, phrase

from .dialogue import TypedLine, as_meant
from .tiles import tidy_symbol
from .units import Classes, PlacedUnit, placed_units


class PlacedEvent(NamedTuple):
    """An event, and the entries of the file that it came from."""

    event: ScriptedEvent
    fields: Fields
    changes: list[Fields]
    arrivals: list[PlacedUnit]
    lines: Sequence[TypedLine] = ()


def read_events(
    top: Fields, legend: Mapping[str, Terrain], classes: Classes, units: list[PlacedUnit]
) -> list[PlacedEvent]:
    report, placed = top.report, []
    for node in _listed(top, "events", limits.EVENTS):
        with report.noting():
            fields = Fields(report, node, EVENT_KEYS)
            fields.require("when", "event.no_when")
            changes = [
                _change(report, each, legend) for each in _listed(fields, "change", limits.CHANGES)
            ]
            arrivals = placed_units(report, _listed(fields, "arrive", limits.UNITS), classes)
            event = ScriptedEvent(
                OnTurn(1),
                change=tuple(change for change, _ in filter(None, changes)),
                arrive=tuple(replace(each.unit, id=0) for each in arrivals),
            )
            entries = [entry for _, entry in filter(None, changes)]
            placed.append(PlacedEvent(fields.applied_to(event), fields, entries, arrivals))
    cast = [*units, *(arrival for each in placed for arrival in each.arrivals)]
    names = plain_names(*(entry.unit.name for entry in cast))
    return placed if report.errors else [_with_lines(each, names) for each in placed]


def _with_lines(placed: PlacedEvent, names: Collection[str]) -> PlacedEvent:
    """The event with its lines as meant, which needs all names: a speaker may arrive later."""
    if not placed.event.say:
        return placed
    lines = as_meant(placed.fields.report, placed.fields["say"], placed.event.say, names)
    event = replace(placed.event, say=tuple(each.line for each in lines))
    return placed._replace(event=event, lines=lines)


def _listed(fields: Fields, name: str, most: int) -> list[Node]:
    items = items_of(fields[name]) if name in fields else []
    if len(items) > most:
        fields.report.error(fields[name].start, "limit.list", limit=most)
        raise fields.report.refusal()
    return items


def _change(
    report: Report, node: Node, legend: Mapping[str, Terrain]
) -> tuple[Change, Fields] | None:
    with report.noting():
        errors, fields = report.errors, Fields(report, node, CHANGE_KEYS)
        _ = fields.require("at", "event.change") and fields.require("to", "event.change")
        change = Change(fields.read("at", (0, 0)), tidy_symbol(fields.read("to", "")))
        if report.errors > errors:
            return None
        if change.to not in legend:
            raise MistakeError(
                fields["to"].start, "tiles.unknown_symbol", typed=shortened(change.to)
            )
        return change, fields
    return None


def check_script(top: Fields, scenario: Scenario, events: list[PlacedEvent]) -> None:
    report, field = top.report, scenario.field
    if len(scenario.cast) > limits.UNITS:
        report.error(top["events"].start, "limit.units", limit=limits.UNITS)
    changed = {change.at for placed in events for change in placed.event.change}
    for placed in events:
        for change, fields in zip(placed.event.change, placed.changes, strict=True):
            if change.at not in field:
                report.add(fields["at"].start, playability.off_map(field, change.at))
        for entry in placed.arrivals:
            is_open = entry.unit.at in field and (entry.unit.at in changed or not entry.is_sound)
            if not is_open and (cause := playability.why_not_stand(field, entry.unit, None)):
                report.add(entry.fields["at"].start, cause)
    names = _Names(scenario)
    is_cast_whole = not report.errors  # a unit with an error may be the one that is named
    ownerless = {
        id(effect): event.when.key
        for event in scenario.events
        if isinstance(event.when, OnTurn | Won)
        for effect in event.unit_effects
        if not effect.unit
    }
    for mention, node in context_of(report).mentions:
        given = vars(mention)
        for cell in given.get("cells", [given["cell"]] if "cell" in given else []):
            if cell not in field:
                report.add(node.start, playability.off_map(field, cell))
        if is_cast_whole:
            for cause in _objections(scenario, names, mention):
                report.add(node.start, cause)
            if id(mention) in ownerless:
                report.error(node.start, "event.no_unit", when=ownerless[id(mention)])
        if isinstance(mention, Line) and (meant := names.misspelt(mention.speaker)):
            report.warn(node.start, "event.speaker", name=mention.speaker, meant=meant)


def _objections(scenario: Scenario, names: "_Names", mention: object) -> Iterator[Phrase]:
    """Yield what is wrong with the names in a goal, a trigger or an effect, or with its parts."""
    given = vars(mention)
    typed = [given["who"]] if "who" in given else given.get("pair", ())
    optional = filter(None, (given.get("by"), given.get("unit")))
    yield from filter(None, map(names.objection, (*typed, *optional)))
    if isinstance(mention, Meets):
        first, second = map(scenario.called, mention.pair)
        if first and first is second:
            yield phrase("event.meets_itself", name=mention.pair[0])
    elif isinstance(mention, All):
        meant = [
            (part.key, scenario.called(part.named), part.flag, vars(part).get("turns"))
            for part in mention.parts
        ]
        if twice := next((each for each in meant if meant.count(each) > 1), None):
            yield phrase("all.twice", key=twice[0])
        if mention.needed > len(mention.parts):
            yield phrase("all.count", count=mention.needed, n=len(mention.parts))


class _Names:
    def __init__(self, scenario: Scenario) -> None:
        self._typed = {
            plain_name(text): text for unit in scenario.cast for _, text in unit.name.texts
        }
        self._counts = scenario.name_counts

    def objection(self, name: str) -> Phrase | None:
        count, shown = self._counts[plain_name(name)], shortened(name)
        if count:
            return phrase("event.many_called", name=shown, count=count) if count > 1 else None
        if plain_name(name) in TEAMS:
            return phrase("event.team_as_name", name=shown)
        if not self._typed:
            return phrase("event.no_names", name=shown)
        meant = self._typed.get(values.nearest(plain_name(name), self._typed) or "")
        return phrase(
            "cli.no_unit", name=shown, advice=values.advice("", list(self._typed.values()), meant)
        )

    def misspelt(self, speaker: Label) -> str | None:
        """The unit's name that the speaker's is nearly, if any. Anyone else may speak too."""
        names = [plain_name(text) for _, text in speaker.texts]
        if not names or any(name in self._typed for name in names):
            return None
        return self._typed.get(values.nearest(names[0], self._typed) or "")
