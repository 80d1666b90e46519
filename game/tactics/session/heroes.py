"""What a campaign's heroes can gain, and a scenario with what they have gained."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from game.tactics.model.scenario import Scenario
from game.tactics.model.units import MOST, Unit, UnitClass, plain_names
from game.tactics.traits import TRAITS, combined

Improvement = str  # a number of ``STEPS``, or a trait
STEPS: dict[Improvement, int] = {"health": 4, "attack": 2, "heal": 3, "defense": 1, "move": 1}
IMPROVEMENTS: tuple[Improvement, ...] = (*STEPS, *TRAITS)
_TRAITS_OFFERED = 2
_FAST = 6  # movement points


@dataclass(frozen=True)
class Gain:
    hero: frozenset[str]  # all of its names, as ``names_of`` gives them
    improvement: Improvement


def names_of(unit: Unit) -> frozenset[str]:
    """A hero's names in every language. Only a named blue unit is a hero, and has any."""
    return frozenset(plain_names(unit.name) if unit.team == "blue" else ())


def can_use(kind: UnitClass, improvement: Improvement) -> bool:
    """Whether it would gain by that. A unit made unable to strike, heal or move stays so."""
    if trait := TRAITS.get(improvement):
        return kind.move >= trait.needs_points and (kind.attack > 0 or not trait.needs_attack)
    needs = {"attack": kind.attack, "heal": kind.heal and kind.remedies, "move": kind.move}
    return bool(needs.get(improvement, True))


def improved(kind: UnitClass, improvement: Improvement) -> UnitClass:
    if not can_use(kind, improvement):
        return kind
    if improvement in STEPS:
        raised: dict[str, Any] = {
            improvement: min(MOST, getattr(kind, improvement) + STEPS[improvement])
        }
        return replace(kind, **raised)
    return replace(kind, traits=combined([*kind.traits, improvement]))


def offers(kind: UnitClass) -> list[Improvement]:
    """Every number that can rise, and the traits that best suit how it fights."""
    if kind.reach[1] > 1:
        suited = "aim", "hit_and_run", "brace", "shove", "charge"
    elif kind.move >= _FAST:
        suited = "charge", "hit_and_run", "shove", "brace", "aim"
    else:
        suited = "brace", "shove", "charge", "aim", "hit_and_run"
    traits = [trait for trait in suited if improved(kind, trait) != kind]
    return [*(each for each in STEPS if improved(kind, each) != kind), *traits[:_TRAITS_OFFERED]]


def with_gains(scenario: Scenario, gains: Sequence[Gain]) -> Scenario:
    """The scenario with each gain given to its hero, whether that one starts or arrives."""
    if not gains:
        return scenario
    cast = iter(_given(scenario.cast, gains))
    units = tuple(islice(cast, len(scenario.units)))
    events = (replace(e, arrive=tuple(islice(cast, len(e.arrive)))) for e in scenario.events)
    return replace(scenario, units=units, events=tuple(events))


def _given(units: Iterable[Unit], gains: Sequence[Gain]) -> tuple[Unit, ...]:
    """The units with their gains. Of several with one name, only the first is the hero."""
    given = list(units)
    for gain in gains:
        at = next((at for at, unit in enumerate(given) if names_of(unit) & gain.hero), None)
        if at is not None:
            given[at] = replace(given[at], kind=improved(given[at].kind, gain.improvement))
    return tuple(given)


def differs_only_by_gains(plain: Scenario, played: Scenario) -> bool:
    """Whether ``played`` could be ``plain`` with some gains or other."""

    def without_cast(scenario: Scenario) -> Scenario:
        events = tuple(replace(event, arrive=()) for event in scenario.events)
        return replace(scenario, units=(), events=events)

    return (
        len(plain.cast) == len(played.cast)
        and all(map(_could_become, plain.cast, played.cast))
        and without_cast(plain) == without_cast(played)
    )


def _could_become(plain: Unit, played: Unit) -> bool:
    kind = plain.kind
    for each in IMPROVEMENTS if names_of(plain) else ():
        while _amount(kind, each) < _amount(played.kind, each) and improved(kind, each) != kind:
            kind = improved(kind, each)
    return replace(plain, kind=kind) == played


def _amount(kind: UnitClass, improvement: Improvement) -> int:
    return getattr(kind, improvement) if improvement in STEPS else improvement in kind.traits
