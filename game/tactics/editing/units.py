"""Adding, removing and renaming units, together with all that the script says of them."""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any, TypeVar

from game.tactics.model.events import Line, ScriptedEvent, UnitEffect
from game.tactics.model.goals import Condition
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit, UnitClass, plain_name
from game.text.label import Label
from game.text.phrases import phrase

from .conditions import with_each_condition
from .refusal import RefusedError

C = TypeVar("C", bound=Condition | UnitEffect)


def with_unit(scenario: Scenario, unit: Unit) -> Scenario:
    """Add the unit, or replace the one with its id. The caller has seen that it can stand there.

    A new name is taken up by goals, ways to lose, events and dialogue.
    """
    was = next((other.name for other in scenario.units if other.id == unit.id), Label())
    others = (other for other in scenario.units if other.id != unit.id)
    after = replace(scenario, units=tuple(sorted((*others, unit), key=lambda each: each.id)))
    return after if was == unit.name else _following_name(after, was, unit.name)


def without_unit(scenario: Scenario, unit: Unit) -> Scenario:
    units = tuple(other for other in scenario.units if other.id != unit.id)
    return without_mentions(replace(scenario, units=units))


def without_mentions(scenario: Scenario) -> Scenario:
    """Drop the goals, ways to lose and medals that name a unit which is gone."""

    def is_orphan(condition: Condition) -> bool:
        return bool(condition.named) and scenario.called(condition.named) is None

    counts = scenario.name_counts
    if lost := next((n for n in _names_in_events(scenario) if not counts[plain_name(n)]), None):
        raise RefusedError(phrase("editor.event_needs_unit", name=lost))
    return with_each_condition(scenario, lambda each: None if is_orphan(each) else each)


def _names_in_events(scenario: Scenario) -> Iterator[str]:
    for event in scenario.events:
        yield from event.when.names
        yield from (effect.unit for effect in event.unit_effects if effect.unit)


def _following_name(after: Scenario, was: Label, name: Label) -> Scenario:
    languages = {plain_name(text): language for language, text in was.texts}

    def follow(old: str) -> str:
        if plain_name(old) not in languages or after.called(old):
            return old
        return name.get(languages[plain_name(old)]) or old

    def renamed(thing: C) -> C:
        values = vars(thing)
        new: dict[str, Any] = {k: follow(values[k]) for k in ("who", "by", "unit") if values.get(k)}
        if "pair" in values:
            new["pair"] = tuple(map(follow, values["pair"]))
        return replace(thing, **new)

    def in_line(line: Line) -> Line:
        texts = tuple((language, follow(text)) for language, text in line.speaker.texts)
        return replace(line, speaker=Label(texts))

    def in_event(event: ScriptedEvent) -> ScriptedEvent:
        return replace(
            event,
            when=renamed(event.when),
            say=tuple(map(in_line, event.say)),
            join=tuple(map(renamed, event.join)),
            grant=tuple(map(renamed, event.grant)),
            orders=tuple(map(renamed, event.orders)),
            leave=tuple(map(renamed, event.leave)),
        )

    result = with_each_condition(replace(after, events=tuple(map(in_event, after.events))), renamed)
    return _with_sound_names(result)


def with_names_followed(before: Scenario, after: Scenario) -> Scenario:
    """The scenario after an edit to its events. If it renamed an arrival, the script follows."""
    if len(before.cast) == len(after.cast):
        names = ((old.name, new.name) for old, new in zip(before.cast, after.cast, strict=True))
        if len(changed := [pair for pair in names if pair[0] != pair[1]]) == 1:
            return _following_name(after, *changed[0])
    return _with_sound_names(after)


def _with_sound_names(scenario: Scenario) -> Scenario:
    """The scenario itself. Raises ``RefusedError`` unless each name that it uses is one unit's."""
    in_goals = (each.named for each in scenario.conditions if each.named)
    for mention in (*in_goals, *_names_in_events(scenario)):
        if (count := scenario.name_counts[plain_name(mention)]) != 1:
            key = "editor.name_taken" if count else "editor.name_needed"
            raise RefusedError(phrase(key, name=mention))
    return scenario


def unique_names(scenario: Scenario, language: str) -> Iterator[tuple[Unit, str]]:
    """Each unit with a name that no other has, in ``language`` if it can, for the script to use."""
    counts = scenario.name_counts
    for unit in scenario.cast:
        names = (unit.name.get(language), *(text for _, text in unit.name.texts))
        if name := next((name for name in names if counts[plain_name(name)] == 1), None):
            yield unit, name


def reclassed(scenario: Scenario, unit: Unit, new: UnitClass) -> Unit:
    """The unit in another class, keeping the numbers that were set for it alone."""
    old = next(kind for kind in scenario.classes if kind.key == unit.kind.key)
    names = (number.name for number in fields(UnitClass))
    own = {n: getattr(unit.kind, n) for n in names if getattr(unit.kind, n) != getattr(old, n)}
    return replace(unit, kind=replace(new, **own))


def renumbered(scenario: Scenario) -> Scenario:
    """The scenario as loading its map would give it: with those unit ids, and no places."""
    units = tuple(replace(unit, id=index) for index, unit in enumerate(scenario.units))
    return replace(scenario, units=units, places=())
