"""What cannot go together in a map. The loader and the editor both refuse it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from game.files.maps.limits import LANDSCAPE_SIDE
from game.tactics.analysis.reachability import names_for
from game.tactics.model.names import unit_name
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit, UnitClass
from game.tactics.traits import TRAITS, do_clash
from game.text.phrases import Phrase, phrase


def clash_in(kind: UnitClass) -> Phrase | None:
    """Why no unit can have all of these traits and numbers, if none can."""
    for first, second in combinations(kind.traits, 2):
        if do_clash(first, second):
            return phrase("unit.clash", first=first, second=second)
    helper = next((key for key in kind.traits if TRAITS[key].helps), None)
    return phrase("unit.clash", first=helper, second="heal") if helper and kind.heal else None


def conflict_in_unit(unit: Unit) -> Phrase | None:
    if unit.health < 1:
        return phrase("unit.wounds", wounds=unit.wounds, health=unit.kind.health)
    return clash_in(unit.kind)


def conflicts_in(scenario: Scenario) -> Iterator[tuple[object, Phrase]]:
    """Yield each conflict between the parts of a map, after the key or the grant that has it."""
    if not scenario.is_sandbox and "blue" not in scenario.teams:
        yield "units", phrase("playability.no_blue")
    side = max(scenario.field.width, scenario.field.height)
    if scenario.places and (scenario.cast or side > LANDSCAPE_SIDE):
        yield "tiles", phrase("pieces.scenery", limit=LANDSCAPE_SIDE)
    grants = [(event.when, grant) for event in scenario.events for grant in event.grant]
    for when, grant in grants:
        granted = UnitClass("", heal=grant.heal, traits=grant.traits)
        takers = list(filter(None, map(scenario.called, names_for(when, grant))))
        clashes = [clash_in(_with_own(granted, unit.kind)) for unit in takers]
        if cause := clash_in(granted):
            yield grant, cause
        elif clashes and all(clashes):
            yield grant, phrase("event.grant_clash", unit=unit_name(takers[0]), cause=clashes[0])


def _with_own(granted: UnitClass, own: UnitClass) -> UnitClass:
    return replace(granted, heal=own.heal + granted.heal, traits=own.traits + granted.traits)
