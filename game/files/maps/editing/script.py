"""Patches goals, ways to lose and medals, and the cells and names inside events."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from game.files.maps.keys import CHANGE_KEYS, EFFECTS, EVENT_KEYS, MAP_KEYS
from game.files.maps.load import Layout
from game.files.maps.sections.dialogue import TypedLine, line_in
from game.files.maps.sections.events import PlacedEvent
from game.files.maps.types.labels import LabelType, language_of
from game.files.maps.types.script import LineType
from game.files.yamltext.fields import Fields, entries
from game.files.yamltext.patch import Patch, own_branch
from game.files.yamltext.quoting import in_line
from game.files.yamltext.report import Report
from game.files.yamltext.tree import Branch, Node
from game.files.yamltext.value_types import items_of
from game.files.yamltext.values import folded
from game.tactics.editing.conditions import SECTIONS, Section, conditions_in
from game.tactics.model.events import Line, ScriptedEvent, UnitEffect
from game.tactics.model.goals import Condition
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import plain_name
from game.text.label import Label
from game.text.texts import LANGUAGES

from .entries import branch, patch_fields, patch_keys, patch_unit

_PLAIN_NAME = re.compile(r"\w[\w .·-]*")  # means nothing to YAML, in quotes or out of them


def patch_script(patch: Patch, layout: Layout, before: Scenario, after: Scenario) -> None:
    """Patch the conditions and the events. Events are never added or removed, so they pair off."""
    for section in SECTIONS:
        old, new = conditions_in(before, section), conditions_in(after, section)
        if new != old:
            _patch_conditions(patch, branch(layout.top.node), section, old, new)
    names = set(after.name_counts)
    for placed, event in zip(layout.events, after.events, strict=True):
        if event != placed.event:
            _patch_event(patch, placed, event, after)
        _patch_lines(patch, placed, event.say, names)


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
    for name in EFFECTS:
        for index, pair in enumerate(zip(getattr(old, name), getattr(event, name), strict=True)):
            _patch_effect(patch, fields, name, index, *pair)


def _patch_effect(
    patch: Patch, event: Fields, name: str, index: int, was: UnitEffect, effect: UnitEffect
) -> None:
    """Patch one of the effects under ``name``. It may be typed as a unit's name alone."""
    if effect == was:
        return
    node, keys = items_of(event[name])[index], EFFECTS[name].keys
    if isinstance(node, Branch):
        patch_keys(patch, node, keys, keys.write(was), keys.write(effect))
    elif node is event[name]:
        patch.set(branch(event.node), name, effect.unit)
    else:
        patch.replace(branch(event[name]), index, effect.unit)


def _patch_lines(
    patch: Patch, placed: PlacedEvent, lines: Sequence[Line], names: Collection[str]
) -> None:
    """Patch an event's lines. Even an unchanged one may need it, if its speaker is renamed."""
    report, spelt_out = placed.fields.report, []
    for typed, line in zip(placed.lines, lines, strict=True):
        if typed.bare_text:
            is_kept = line_in(typed.bare_text, names) == line
            if not (is_kept or _rename_in_text(patch, report, typed, line, names)):
                spelt_out.append((typed, line))
        elif line.speaker != typed.line.speaker:
            for node in typed.nodes:
                if isinstance(node, Branch):
                    _patch_speaker(patch, report, node, line.speaker)
    event = branch(placed.fields.node)
    if spelt_out and (say := own_branch(event, "say")) and not say.is_mapping:
        _spell_out(patch, say, spelt_out)
    elif spelt_out:
        patch.set(event, "say", EVENT_KEYS["say"].type.write(tuple(lines)))


def _rename_in_text(
    patch: Patch, report: Report, typed: TypedLine, line: Line, names: Collection[str]
) -> bool:
    """Changes only the name in ``Elin：Hello``. Returns False where that would not do."""
    old, new = dict(typed.line.speaker.texts), dict(line.speaker.texts)
    if not (old and old.keys() == new.keys() and all(map(_PLAIN_NAME.fullmatch, new.values()))):
        return False
    if not any(plain_name(name) in names for name in new.values()):
        return False
    texts: dict[str | None, Node] = {"": typed.nodes[0]}
    for node in typed.nodes:
        if isinstance(node, Branch):
            texts |= {language_of(key): text for key, (_, text) in entries(report, node).items()}
    starts = {code: report.text.find(old[code], texts[code].start, texts[code].end) for code in old}
    if min(starts.values()) < 0:  # written with escapes
        return False
    for code, start in starts.items():
        patch.write(start, start + len(old[code]), new[code])
    return True


def _spell_out(patch: Patch, say: Branch, lines: Sequence[tuple[TypedLine, Line]]) -> None:
    """Writes each line as ``{speaker: …, text: …}``, in place of the entries that it came from."""
    whole = {typed.nodes[0]: in_line(LineType().write(line)) for typed, line in lines}
    rest = {node for typed, _ in lines for node in typed.nodes[1:]}
    for index, node in enumerate(say.items):
        if node in whole:
            patch.retype(say, index, whole[node])
    patch.resize(say, [index for index, node in enumerate(say.items) if node in rest])


def _patch_speaker(patch: Patch, report: Report, line: Branch, speaker: Label) -> None:
    if "text" in entries(report, line):
        patch.set(line, "speaker", LabelType().write(speaker))
        return
    name = speaker.get("")
    if folded(name) == "text" or language_of(name) in LANGUAGES:  # as a key, it would mean that
        patch.retype(line, 0, f"speaker: {in_line(name)}{patch.between_pairs(line)}text")
    else:
        patch.replace(line, 0, name)
