"""Patches goals, ways to lose and medals, and the cells and names inside events."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.files.maps.keys import CHANGE_KEYS, EVENT_KEYS, MAP_KEYS
from game.files.maps.load import Layout
from game.files.maps.sections.events import PlacedEvent
from game.files.maps.types.labels import LabelType, language_of
from game.files.yamltext.fields import entries
from game.files.yamltext.patch import Patch, own_branch
from game.files.yamltext.quoting import in_line
from game.files.yamltext.report import Report
from game.files.yamltext.tree import Branch
from game.files.yamltext.value_types import items_of
from game.files.yamltext.values import folded
from game.tactics.editing import SECTIONS, Section, conditions_in
from game.tactics.scenario import Scenario
from game.tactics.script.events import ScriptedEvent
from game.tactics.script.goals import Condition
from game.text.label import Label
from game.text.texts import LANGUAGES

from .entries import branch, patch_fields, patch_unit


def patch_script(patch: Patch, layout: Layout, before: Scenario, after: Scenario) -> None:
    """Events are never added or removed, so they pair off in order."""
    for section in SECTIONS:
        old, new = conditions_in(before, section), conditions_in(after, section)
        if new != old:
            _patch_conditions(patch, branch(layout.top.node), section, old, new)
    for placed, event in zip(layout.events, after.events, strict=True):
        if event != placed.event:
            _patch_event(patch, placed, event, after)


def _patch_conditions(
    patch: Patch, top: Branch, section: Section, old: Sequence[Condition], new: Sequence[Condition]
) -> None:
    written: Any = MAP_KEYS[section].type.write(tuple(new))
    node = own_branch(top, section)
    if not (node and not node.is_mapping and new):
        patch.set(top, section, written[0] if len(new) == 1 else written)
        return
    places = _places(old, new)
    for index, condition, value in zip(places, new, written, strict=False):
        if condition != old[index]:
            patch.replace(node, index, value)
    removed = [index for index in range(len(old)) if index not in places]
    patch.resize(node, removed, [in_line(value) for value in written[len(places) :]])


def _places(old: Sequence[Condition], new: Sequence[Condition]) -> list[int]:
    """The old entry that each new one takes over, so that a comment stays beside its own.

    The list stops short at the first that has to be added.
    """
    if [each.key for each in old] == [each.key for each in new]:
        return list(range(len(new)))
    places: list[int] = []
    for condition in new:
        rest = range(places[-1] + 1 if places else 0, len(old))
        alike = [index for index in rest if old[index].key == condition.key]
        if not alike:
            break
        places.append(next((index for index in alike if old[index] == condition), alike[0]))
    return places


def _patch_event(patch: Patch, placed: PlacedEvent, event: ScriptedEvent, after: Scenario) -> None:
    old, fields, when = placed.event, placed.fields, EVENT_KEYS["when"].type.write
    patch_fields(patch, fields, {"when": when(old.when)}, {"when": when(event.when)})
    for entry, was, change in zip(placed.changes, old.change, event.change, strict=True):
        patch_fields(patch, entry, CHANGE_KEYS.write(was), CHANGE_KEYS.write(change))
    classes = {kind.key: kind for kind in after.classes}
    for arrival, unit in zip(placed.arrivals, event.arrive, strict=True):
        patch_unit(patch, arrival, replace(unit, id=arrival.unit.id), classes[unit.kind.key])
    nodes = items_of(fields["say"]) if old.say else []
    for node, said, line in zip(nodes, old.say, event.say, strict=True):
        if line.speaker != said.speaker:
            _patch_speaker(patch, fields.report, branch(node), line.speaker)


def _patch_speaker(patch: Patch, report: Report, line: Branch, speaker: Label) -> None:
    if "text" in entries(report, line):
        patch.set(line, "speaker", LabelType().write(speaker))
        return
    name = speaker.get("")
    if folded(name) == "text" or language_of(name) in LANGUAGES:  # as a key, it would mean that
        patch.retype(line, 0, f"speaker: {in_line(name)}{patch.between_pairs(line)}text")
    else:
        patch.replace(line, 0, name)
