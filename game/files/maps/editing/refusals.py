"""Whether an edited map would still load, by asking the loader itself."""

from dataclasses import replace
from pathlib import Path

from game.files.maps import limits
from game.files.maps.checks.conflicts import conflicts_in
from game.files.maps.dump import as_document
from game.files.maps.load import load_document
from game.files.yamltext.problems import BadFileError
from game.tactics.model.scenario import Scenario
from game.text.phrases import Phrase, phrase

_WITHOUT_ADVICE_ON_TYPING = {
    "playability.blocked": "editor.blocked",
    "event.no_unit": "form.no_cause",
}


def refusal_of(scenario: Scenario) -> Phrase | None:
    """Why the map's heading, goals or events would not load, if they would not."""
    if len(scenario.cast) > limits.UNITS:
        return phrase("limit.units", limit=limits.UNITS)
    # What nothing else depends on is left out, so that a large map is answered quickly too.
    named = tuple(unit for unit in scenario.units if unit.name)
    silent = tuple(replace(event, say=()) for event in scenario.events)
    try:
        load_document(Path("map"), as_document(replace(scenario, units=named, events=silent)))
    except BadFileError as error:
        cause: Phrase | None = next(each.cause for each in error.problems if not each.is_warning)
    else:
        cause = next((conflict for _, conflict in conflicts_in(scenario)), None)
    if cause and cause.key in _WITHOUT_ADVICE_ON_TYPING:
        return Phrase(_WITHOUT_ADVICE_ON_TYPING[cause.key], cause.values)
    return cause and phrase("editor.refused", cause=cause)
