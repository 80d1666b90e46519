"""Patches what a table of keys cannot tell alone: units, which have classes, and dialogue."""

import re
from collections.abc import Collection, Sequence

from game.files.maps.dump import Document, event_entry, unit_entry
from game.files.maps.keys import EVENT_KEYS, NUMBER_KEYS, UNIT_KEYS
from game.files.maps.load import Layout
from game.files.maps.sections.dialogue import TypedLine, line_in
from game.files.maps.sections.events import PlacedEvent
from game.files.maps.types.labels import LabelType, language_of
from game.files.maps.types.script import LineType
from game.files.yamltext.fields import entries
from game.files.yamltext.patch import Patch, index_of, own_items
from game.files.yamltext.tree import Branch, Node
from game.files.yamltext.values import folded
from game.tactics.model.events import Line, ScriptedEvent
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import plain_name

from .entries import branch, origins_of, patch_keys, patch_list, patch_own_keys, patch_value

_PLAIN_NAME = re.compile(r"\w[\w .·-]*")  # means nothing to YAML, in quotes or out of them


class ScriptPatcher:
    """Writes the units and the events of ``edited`` into the file that has this layout."""

    def __init__(self, patch: Patch, layout: Layout, edited: Scenario) -> None:
        self._patch, self._layout, self._edited = patch, layout, edited
        self._classes = {kind.key: kind for kind in edited.classes}
        self._top, self._report = branch(layout.top.node), layout.top.report

    def patch_units(self) -> None:
        old, new = [each.unit for each in self._layout.units], self._edited.units
        before, after = (
            [unit_entry(unit, self._classes[unit.kind.key]) for unit in units]
            for units in (old, new)
        )
        origins = [unit.id if unit.id < len(old) else None for unit in new]
        patch_list(self._patch, self._top, "units", before, after, self._patch_unit, origins)

    def _patch_unit(self, parent: Branch, index: int, before: Document, after: Document) -> None:
        if not _is_own(parent, index):
            self._patch.replace(parent, index, after)
            return
        entry = branch(parent.items[index])
        old, new = (NUMBER_KEYS.write(self._classes[each["class"]]) for each in (before, after))
        # A number that the entry does not give comes from the class, which may have changed.
        typed = entries(self._report, entry)
        inherited = {name: value for name, value in new.items() if name not in typed}
        patch_keys(self._patch, entry, UNIT_KEYS, old | before | inherited, new | after)

    def patch_events(self) -> None:
        patch, placed, events = self._patch, self._layout.events, self._edited.events
        before, after = [self._written(p.event) for p in placed], list(map(self._written, events))
        origins, places = origins_of(before, after), own_items(self._top, "events")
        for origin, event, written in zip(origins, events, after, strict=True):
            if places and origin is not None and _is_own(*places[origin]) and "say" in written:
                self._patch_lines(placed[origin], event.say)
        patch_list(patch, self._top, "events", before, after, self._patch_event, origins)

    def _written(self, event: ScriptedEvent) -> Document:
        entry = event_entry(event, self._classes)
        return entry | {"say": list(map(_as_typed, event.say))} if event.say else entry

    def _patch_event(self, parent: Branch, index: int, before: Document, after: Document) -> None:
        if not _is_own(parent, index):
            self._patch.replace(parent, index, after)
            return
        entry = branch(parent.items[index])
        if "arrive" in after:
            old = before.get("arrive", [])
            patch_list(self._patch, entry, "arrive", old, after["arrive"], self._patch_unit)
        done = {name: after[name] for name in ("say", "arrive") if name in after}
        patch_own_keys(self._patch, entry, EVENT_KEYS, before | done, after)

    def _patch_lines(self, placed: PlacedEvent, lines: Sequence[Line]) -> None:
        """Patch an event's lines. Even an unchanged one may need it, if a unit is renamed."""
        patch, event = self._patch, branch(placed.fields.node)
        before, after = list(map(_as_typed, placed.event.say)), list(map(_as_typed, lines))
        index, places = index_of(event, "say"), own_items(event, "say")
        if index and patch.follows_anchor(event, index, after):
            return
        if not places:
            if before != after:
                patch.arrange(event, "say", after)
            return
        ranks = {parent.items[i]: rank for rank, (parent, i) in enumerate(places)}
        spelt_out = (list(map(LineType().write, each)) for each in (placed.event.say, lines))
        origins, order = origins_of(*spelt_out), list[object]()
        is_rearranged = list(origins) != list(range(len(before)))
        for origin, line, written in zip(origins, lines, after, strict=True):
            if origin is None:
                order.append(written)
                continue
            typed = placed.lines[origin]
            own = [ranks[node] for node in typed.nodes]  # YAML may have split the line
            parent, index = places[own[0]]
            would_part = is_rearranged and own[1:] and parent.in_brackets  # at the comma of 1,000
            if would_part or not self._patch_line(parent, index, typed, line):
                patch.replace(parent, index, written)
                own, is_rearranged = own[:1], True
            order += own
        if is_rearranged:
            patch.arrange(event, "say", order)

    def _patch_line(self, parent: Branch, index: int, typed: TypedLine, line: Line) -> bool:
        """Change a line in the form in which it is typed. Return False where that would not do."""
        patch, old, names = self._patch, typed.line, self._edited.name_counts
        if (line_in(typed.bare_text, names) if typed.bare_text else old) == line:
            return True
        if not _is_own(parent, index):
            return False
        if typed.is_spelt_out:
            patch_value(patch, LineType(), parent, index, *map(LineType().write, (old, line)))
            return True
        if line.text == old.text and typed.bare_text:
            return self._rename_in_text(typed, line, names)
        if line.text != old.text and typed.nodes[1:]:
            return False
        texts = LabelType().write(old.text), LabelType().write(line.text)
        if typed.bare_text:
            if is_narrated := not (
                old.speaker or line.speaker or line_in(line.text, names).speaker
            ):
                patch_value(patch, LabelType(), parent, index, *texts)
            return is_narrated
        if not (name := _as_key(line)):
            return False
        for node in (each for each in typed.nodes if isinstance(each, Branch)):
            patch.replace(node, 0, name)
            if line.text != old.text:
                patch_value(patch, LabelType(), node, 1, *texts)
        return True

    def _rename_in_text(self, typed: TypedLine, line: Line, names: Collection[str]) -> bool:
        """Change only the name in ``Elin：Hello``. Return False where that would not do."""
        old, new = dict(typed.line.speaker.texts), dict(line.speaker.texts)
        if not (old and old.keys() == new.keys() and all(map(_PLAIN_NAME.fullmatch, new.values()))):
            return False
        if not any(plain_name(name) in names for name in new.values()):
            return False
        report = self._report
        texts: dict[str | None, Node] = {"": typed.nodes[0]}
        for node in typed.nodes:
            if isinstance(node, Branch):
                texts |= {
                    language_of(key): text for key, (_, text) in entries(report, node).items()
                }
        starts = {c: report.text.find(old[c], texts[c].start, texts[c].end) for c in old}
        if min(starts.values()) < 0:  # written with escapes
            return False
        for code, start in starts.items():
            self._patch.write(start, start + len(old[code]), new[code])
        return True


def _is_own(parent: Branch, index: int) -> bool:
    return index not in parent.aliases


def _as_key(line: Line) -> str:
    """The speaker's name, if as a key it would mean just that."""
    name = dict(line.speaker.texts).get("", "")
    return "" if folded(name) in LineType.keys or language_of(name) else name


def _as_typed(line: Line) -> object:
    """A line as ``{Name: text}``; or spelt out, where that would be read as something else."""
    text = LabelType().write(line.text)
    is_half = isinstance(text, dict) and len(text) == 1  # the next line could be taken to end it
    return {_as_key(line): text} if _as_key(line) and not is_half else LineType().write(line)
