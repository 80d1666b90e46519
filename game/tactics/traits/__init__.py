"""The traits, one module each. ``trait`` says what one can do, and ``strike`` applies them."""

from functools import cache

from game.tactics.model.units import Unit

from .aim import Aim
from .brace import Brace
from .charge import Charge
from .hit_and_run import HitAndRun
from .shove import Shove
from .trait import Trait

TRAITS: dict[str, Trait] = {
    trait.key: trait for trait in (Aim(), Brace(), Charge(), HitAndRun(), Shove())
}


class TraitSet:
    """The traits of one unit, and what they come to together."""

    def __init__(self, keys: tuple[str, ...]) -> None:
        self.all = [TRAITS[key] for key in keys]
        bounds = [trait.bound for trait in self.all if trait.bound is not None]
        self._terms = [bound.terms for bound in bounds if bound.terms]
        self.is_unbounded = len(bounds) < len(self.all)  # its blow may do anything to anyone
        self.may_run = any(trait.may_run for trait in self.all)
        self.pushes = any(bound.pushes for bound in bounds)
        self.extra = sum(bound.extra for bound in bounds)
        self.goes_by_points = self.is_unbounded or any(each.goes_by_points for each in bounds)

    def most_terms(self, unit: Unit, target: Unit) -> int:
        """The most that these traits could add to the terms of a blow, by their bounds."""
        return sum([most(unit, target) for most in self._terms]) if self._terms else 0


_trait_set = cache(TraitSet)


def traits_of(unit: Unit) -> TraitSet:
    return _trait_set(unit.kind.traits)
