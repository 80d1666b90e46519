"""The traits, one module each. ``trait`` says what one can do, and ``strike`` applies them."""

from collections.abc import Iterable
from functools import cache

from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit

from .aim import Aim
from .brace import Brace
from .charge import Charge
from .hit_and_run import HitAndRun
from .move_or_strike import MoveOrStrike
from .no_counter import NoCounter
from .pierce import Pierce
from .pull import Pull
from .relay import Relay
from .shove import Shove
from .snare import Snare
from .splash import Splash
from .trait import Trait
from .wind_up import WindUp

TRAITS: dict[str, Trait] = {
    trait.key: trait
    for trait in (
        *(Aim(), Brace(), Charge(), HitAndRun(), Shove(), Pierce(), NoCounter()),
        *(MoveOrStrike(), Pull(), Splash(), Snare(), WindUp(), Relay()),
    )
}


def do_clash(key: str, other: str) -> bool:
    """Whether no unit can have both of these traits."""
    return other in TRAITS[key].clashes or key in TRAITS[other].clashes


def combined(keys: Iterable[str]) -> tuple[str, ...]:
    """The traits in their usual order, less any that clashes with one given before it."""
    kept: list[str] = []
    for key in keys:
        if not any(do_clash(key, other) for other in kept):
            kept.append(key)
    return tuple(key for key in TRAITS if key in kept)


class TraitSet:
    """The traits of one unit, and what they come to together."""

    def __init__(self, keys: tuple[str, ...]) -> None:
        self.all = [TRAITS[key] for key in keys]
        bounds = [trait.bound for trait in self.all if trait.bound is not None]
        self._terms = [bound.terms for bound in bounds if bound.terms]
        self.is_unbounded = len(bounds) < len(self.all)  # its blow may do anything to anyone
        self.may_run = any(trait.may_run for trait in self.all)
        self.needs_to_stand = any(trait.needs_to_stand for trait in self.all)
        self.draws_counter = all(trait.draws_counter for trait in self.all)
        self.delayer = next((trait for trait in self.all if trait.is_delayed), None)
        self.helper = next((trait for trait in self.all if trait.helps), None)
        self.spread = max([bound.spread for bound in bounds], default=0)
        self.hits_others = self.is_unbounded or self.spread > 0
        self.may_stray = self.hits_others or bool(self.delayer)  # onto one who was not aimed at
        self.lends = any(bound.lends for bound in bounds)
        self.pushes = any(bound.pushes for bound in bounds)
        self.extra = sum(bound.extra for bound in bounds)
        self.goes_by_points = self.is_unbounded or any(each.goes_by_points for each in bounds)

    def most_terms(self, unit: Unit, target: Unit) -> int:
        """The most that these traits could add to the terms of a blow, by their bounds."""
        return sum([most(unit, target) for most in self._terms]) if self._terms else 0


_trait_set = cache(TraitSet)


def traits_of(unit: Unit) -> TraitSet:
    return _trait_set(unit.kind.traits)


def traits_in(scenario: Scenario) -> TraitSet:
    """All of a scenario's traits together, which tell what no unit of it can ever do."""
    return _trait_set(scenario.traits)


def lenders_among(units: Iterable[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.kind.traits and traits_of(unit).lends]
