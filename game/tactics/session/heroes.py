"""What a campaign's heroes can gain, and a scenario with what they have gained."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from game.tactics.analysis.reachability import names_for
from game.tactics.model.events import Grant
from game.tactics.model.position import Position
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit, UnitClass, plain_name, plain_names
from game.tactics.script.unit_effects import with_grant
from game.tactics.traits import TRAITS

Improvement = str  # a number of ``STEPS``, one of ``BUNDLES``, or a trait
# Stored picks name these, so none may change its amounts or go, even if it is no longer offered.
STEPS: dict[Improvement, int] = {"health": 4, "attack": 2, "heal": 3, "defense": 1, "move": 1}
BUNDLES = {"tough": ("health", "health", "defense"), "swift": ("move", "move")}
IMPROVEMENTS: tuple[Improvement, ...] = (*STEPS, *BUNDLES, *TRAITS)

# One offer is made for each way to play: a trait that suits the hero, and after that a number.
_NUMBERS = {"strike": "attack", "heal": "heal", "last": "tough", "move": "swift"}
_SUITED = {
    "shooter": {"move": "hit_and_run"},
    "runner": {"strike": "pierce"},
    "wall": {"strike": "pierce", "move": "shove"},
    "fighter": {"strike": "pierce", "move": "hit_and_run"},
}
_FAST, _ARMOURED = 7, 5  # movement points, and defence


@dataclass(frozen=True)
class Gain:
    hero: frozenset[str]  # all of its names, as ``names_of`` gives them
    improvement: Improvement | Grant  # picked after a battle, or granted in it


def names_of(unit: Unit) -> frozenset[str]:
    """A hero's names in every language. Only a named blue unit is a hero, and has any."""
    return frozenset(plain_names(unit.name) if unit.team == "blue" else ())


def as_heroes(scenario: Scenario) -> list[Unit]:
    """The scenario's cast, with those that an event recruits by name as blue already."""
    joins = ((e.when, join) for e in scenario.events for join in e.join if join.team == "blue")
    recruits = {plain_name(name) for when, join in joins for name in names_for(when, join)}
    return [
        replace(unit, team="blue") if recruits & plain_names(unit.name) else unit
        for unit in scenario.cast
    ]


def kept_rewards(battle: Position, earlier: Iterable[Gain] = ()) -> tuple[Gain, ...]:
    """What heroes keep of a won battle's grants, and of those from its ``earlier`` wins.

    Each grant of the map is kept once, by the latest hero to earn it.
    """
    at_last = {unit.id: unit for unit in (*battle.fallen, *battle.units)}  # it may have joined
    heroes = ((names_of(at_last.get(unit.id, unit)), grant) for unit, grant in battle.rewards)
    earned = [Gain(names, grant) for names, grant in heroes if names]
    left = Counter[object](grant for event in battle.scenario.events for grant in event.grant)
    kept = []
    for gain in (*earned, *(Counter(earlier) - Counter(earned)).elements()):
        left[gain.improvement] -= 1
        if left[gain.improvement] >= 0:
            kept.append(gain)
    return tuple(kept)


def amounts_in(improvement: Improvement | Grant) -> dict[str, int]:
    """What it adds to each number, and 1 for each trait."""
    if isinstance(improvement, Grant):
        return improvement.numbers | dict.fromkeys(improvement.traits, 1)
    parts = Counter(BUNDLES.get(improvement, [improvement]))
    return {name: times * STEPS.get(name, 1) for name, times in parts.items()}


def can_use(kind: UnitClass, improvement: Improvement) -> bool:
    """Whether it would gain by that. A unit made unable to strike, heal or move stays so."""
    if trait := TRAITS.get(improvement):
        return kind.move >= trait.needs_points and (kind.attack > 0 or not trait.needs_attack)
    needs = {"attack": kind.attack, "heal": kind.heal and kind.remedies, "move": kind.move}
    return bool(needs.get(improvement, True))


def improved(kind: UnitClass, improvement: Improvement | Grant) -> UnitClass:
    if isinstance(improvement, Grant):
        return with_grant(kind, improvement)
    amounts = {name: n for name, n in amounts_in(improvement).items() if can_use(kind, name)}
    numbers: dict[str, Any] = {name: n for name, n in amounts.items() if name in STEPS}
    return with_grant(kind, Grant(**numbers, traits=tuple(amounts.keys() - numbers)))


def offers(kind: UnitClass, gained: Collection[object] = ()) -> dict[str, Improvement]:
    """One improvement for each way to play the hero, so that none is a lesser form of another.

    Nothing comes twice while something new is left, as attack upon attack would always be best.
    """
    suited, found = _SUITED[_role(kind)], dict[str, Improvement]()
    for way, number in _NUMBERS.items():
        for each in (suited.get(way, number), number):
            if each not in gained and improved(kind, each) != kind:
                found.setdefault(way, each)
    return offers(kind) if gained and not found else found


def _role(kind: UnitClass) -> str:
    if kind.reach[1] > 1:
        return "shooter"
    if kind.move >= _FAST:
        return "runner"
    return "wall" if kind.defense >= _ARMOURED else "fighter"


def with_gains(scenario: Scenario, gains: Sequence[Gain]) -> Scenario:
    """The scenario with each gain given to its hero, whether that one starts or arrives."""
    if not gains:
        return scenario
    cast = iter(_given(scenario, gains))
    units = tuple(islice(cast, len(scenario.units)))
    events = (replace(e, arrive=tuple(islice(cast, len(e.arrive)))) for e in scenario.events)
    return replace(scenario, units=units, events=tuple(events))


def _given(scenario: Scenario, gains: Sequence[Gain]) -> tuple[Unit, ...]:
    """The cast with its gains. Of several with one name, only the first is the hero."""
    given, heroes = list(scenario.cast), [names_of(unit) for unit in as_heroes(scenario)]
    for gain in gains:
        at = next((at for at, names in enumerate(heroes) if names & gain.hero), None)
        if at is not None:
            given[at] = replace(given[at], kind=improved(given[at].kind, gain.improvement))
    return tuple(given)


def differs_only_by_gains(plain: Scenario, played: Scenario, gains: Iterable[Gain] = ()) -> bool:
    """Whether ``played`` could be ``plain`` with any picks, and with the grants among ``gains``."""
    granted = {
        name
        for gain in gains
        if isinstance(gain.improvement, Grant)
        for name in amounts_in(gain.improvement)
    }

    def could_become(unit: Unit, hero: Unit, other: Unit) -> bool:
        kind = _grown_towards(unit.kind, other.kind, granted) if names_of(hero) else unit.kind
        return replace(unit, kind=kind) == other

    def without_cast(scenario: Scenario) -> Scenario:
        events = tuple(replace(event, arrive=()) for event in scenario.events)
        return replace(scenario, units=(), events=events)

    return (
        len(plain.cast) == len(played.cast)
        and all(map(could_become, plain.cast, as_heroes(plain), played.cast))
        and without_cast(plain) == without_cast(played)
    )


def _grown_towards(kind: UnitClass, played: UnitClass, granted: set[str]) -> UnitClass:
    """The class as near to ``played`` as picks and any rise in what is ``granted`` bring it."""
    rises: dict[str, Any] = {
        name: max(0, getattr(played, name) - getattr(kind, name))
        for name in granted - TRAITS.keys()
    }
    kind = improved(kind, Grant(**rises, traits=tuple(granted.intersection(played.traits))))
    for each in (*STEPS, *TRAITS):
        while _amount(kind, each) < _amount(played, each) and improved(kind, each) != kind:
            kind = improved(kind, each)
    return kind


def _amount(kind: UnitClass, improvement: Improvement) -> int:
    return getattr(kind, improvement) if improvement in STEPS else improvement in kind.traits
