"""Whether an edited map would still load, by asking the loader itself."""

from dataclasses import replace
from pathlib import Path

from game.files.maps import limits
from game.files.maps.checks.conflicts import conflict_in_unit, conflicts_in
from game.files.maps.checks.playability import why_not_stand
from game.files.maps.dump import as_document
from game.files.maps.load import load_document
from game.files.yamltext.problems import BadFileError
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit
from game.text.phrases import Phrase, phrase

_WITHOUT_ADVICE_ON_TYPING = {
    "playability.blocked": "editor.blocked",
    "event.no_unit": "form.no_cause",
}


def refusal_of(before: Scenario, scenario: Scenario) -> Phrase | None:
    """Why the map would not load after an edit to its heading, goals or events, if it would not."""
    if len(scenario.cast) > limits.UNITS:
        return phrase("limit.units", limit=limits.UNITS)
    try:
        load_document(Path("map"), as_document(_in_doubt(before, scenario)))
    except BadFileError as error:
        cause: Phrase | None = next(each.cause for each in error.problems if not each.is_warning)
    else:
        cause = next((conflict for _, conflict in conflicts_in(scenario)), None)
    return cause and _for_the_editor(cause)


def why_not_put(scenario: Scenario, unit: Unit) -> Phrase | None:
    """Why the unit cannot start where it is, or as it is. This is quick on any map."""
    if conflict := conflict_in_unit(unit):
        return _for_the_editor(conflict)
    others = (each for each in scenario.units if each.at == unit.at and each.id != unit.id)
    cause = why_not_stand(scenario.field, unit, next(others, None))
    return cause and _for_the_editor(cause)


def _for_the_editor(cause: Phrase) -> Phrase:
    if cause.key in _WITHOUT_ADVICE_ON_TYPING:
        return Phrase(_WITHOUT_ADVICE_ON_TYPING[cause.key], cause.values)
    return phrase("editor.refused", cause=cause)


def _in_doubt(before: Scenario, after: Scenario) -> Scenario:
    """The map with only what the edit may have spoilt, so that a large one is read quickly too."""
    known, field = set(map(id, (*before.events, *before.cast))), after.field

    def matters(unit: Unit) -> bool:
        is_sound = id(unit) in known and field.can_stand(unit.at, unit.kind.movement)
        return bool(unit.name) or not is_sound

    cells, events = {unit.at for unit in after.cast if matters(unit)}, []
    for event in after.events:
        arrive = tuple(filter(matters, event.arrive))
        change = tuple(each for each in event.change if each.at in cells)
        if arrive or change or id(event) not in known:
            events.append(replace(event, say=(), change=change, arrive=arrive))
    return replace(after, units=tuple(filter(matters, after.units)), events=tuple(events))
