"""The one model of a blow: the terms that it adds up from, and all that it does to any unit.

The rules apply the result of ``strike``, the panel prints its terms, the risk sums it, and the
computer and the solver read it. A blow goes in this order::

    attack + bonus + traits - defence - cover - the target's traits, but at least 1
    + extra terms, such as that of a shove with no room
    the traits' effects, on any units; and the fall of one that they push into deadly ground
    the counter, if the target still stands and can reach

Every unit here stands where it would at that moment: see ``Unit.standing_on``.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from dataclasses import field as default
from functools import partial

from game.pathfinding import Cell

from .model.targeting import in_reach
from .model.terrain import Field
from .model.units import Unit
from .traits import traits_of
from .traits.trait import DEADLY, Alter, Battlefield, Blow, Effect, Hit, Push, Terms

_LEAST = 1  # so that no fight is hopeless


@dataclass(frozen=True)
class Forecast:
    """What an ``Act`` does. No unit loses more health than it has."""

    damage: int = 0
    counter: int = 0
    healing: int = 0
    effects: tuple[Effect, ...] = default(default=(), hash=False)  # before the counter
    pushed_to: Cell | None = None  # where those leave the target, if they move it
    terms: Terms = default(default_factory=dict, compare=False)  # their sum is not capped
    counter_terms: Terms = default(default_factory=dict, compare=False)
    later: "Forecast | None" = None  # of a blow that is only wound up now, were it to land at once

    def health_changes(self, unit: Unit, target: Unit) -> dict[int, int]:
        """What each unit that is touched gains or loses in all, by its id."""
        changes = {unit.id: -self.counter, target.id: self.healing - self.damage}
        for hit in (effect for effect in self.effects if isinstance(effect, Hit)):
            changes[hit.unit.id] = changes.get(hit.unit.id, 0) - hit.damage
        return changes

    @property
    def on_landing(self) -> "Forecast":
        """What the act does when it lands: in a later go if it is wound up, or else at once."""
        return self.later or self

    def fells(self, target: Unit) -> bool:
        """Whether the target falls, to the blow itself or to what follows it."""
        hits = (e.damage for e in self.effects if isinstance(e, Hit) and e.unit.id == target.id)
        return self.damage + sum(hits) >= target.health


def strike(board: Battlefield, unit: Unit, target: Unit) -> Forecast:
    """All that comes of ``unit`` attacking ``target``."""
    result = landing(board, unit, target)
    if unit.kind.traits and (trait := traits_of(unit).delayer):
        return Forecast(effects=(Alter(unit, trait.key, {"marked": target.at}),), later=result)
    return result


def landing(board: Battlefield, unit: Unit, target: Unit) -> Forecast:
    """All that comes of the unit's blow as it lands on ``target``."""
    field, terms = board.field, all_terms(board, unit, target)
    effects = effects_of(board, unit, target) if unit.kind.traits else []
    damage = min(target.health, sum(terms.values()))
    stood_on, stands = target.at, damage < target.health
    if effects:
        units = {unit.id: unit, target.id: target.wounded(damage)}
        effects = _resolved(field, effects, units)
        unit, target = units[unit.id], units[target.id]
        stands = target.health > 0
    is_answered = stands and unit.health and can_answer(field, target, unit)
    answer = terms_of(field, target, unit, is_counter=True) if is_answered else {}
    counter = min(unit.health, sum(answer.values()))
    pushed_to = target.at if target.at != stood_on else None
    return Forecast(damage, counter, 0, tuple(effects), pushed_to, terms, answer)


def all_terms(board: Battlefield, unit: Unit, target: Unit) -> Terms:
    """The terms of a blow, with the extra ones that go by the board."""
    terms = terms_of(board.field, unit, target)
    for trait in traits_of(unit).all if unit.kind.traits else ():
        terms |= trait.extra_terms(_blow(board, unit, target))
    return terms


def effects_of(board: Battlefield, unit: Unit, target: Unit) -> list[Effect]:
    """The effects that its traits ask for, even on a unit that the blow fells."""
    blow = _blow(board, unit, target)
    effects = [effect for trait in traits_of(unit).all for effect in trait.effects(blow)]
    for effect in list(effects) if board.field.has_deadly_ground else ():
        if isinstance(effect, Push) and board.field.is_deadly(effect.to, effect.unit.kind.movement):
            effects.append(Hit(effect.unit, effect.unit.health, DEADLY))
    return effects


def _blow(board: Battlefield, unit: Unit, target: Unit) -> Blow:
    return Blow(board, unit, target, partial(damage_of, board.field, unit))


def _resolved(field: Field, effects: list[Effect], units: dict[int, Unit]) -> list[Effect]:
    """The effects that take place, one after another. ``units`` is brought up to date with them."""
    resolved: list[Effect] = []
    filled: set[Cell] = set()
    for effect in effects:
        unit = units.get(effect.unit.id, effect.unit)
        if isinstance(effect, Hit):
            effect = effect._replace(damage=min(effect.damage, unit.health))
            is_spared = effect.cause == DEADLY and field.can_stand(unit.at, unit.kind.movement)
            takes_place = effect.damage > 0 and not is_spared
        else:
            takes_place = unit.health > 0 and not (isinstance(effect, Push) and effect.to in filled)
        if takes_place:
            units[unit.id] = after_effect(unit, effect)
            resolved.append(effect)
            filled |= {effect.to} if isinstance(effect, Push) else set()
    return resolved


def after_effect(unit: Unit, effect: Effect) -> Unit:
    """The unit as an effect on it leaves it."""
    if isinstance(effect, Hit):
        return unit.wounded(effect.damage)
    return unit.put_on(effect.to) if isinstance(effect, Push) else unit.changed(**effect.changes)


def terms_of(field: Field, unit: Unit, target: Unit, is_counter: bool = False) -> Terms:
    """The terms of a blow, as far as they go by these two units alone. Some may be 0."""
    own = traits_of(unit).all if unit.kind.traits and not is_counter else ()
    cover = field[target.at].defense
    terms = {"attack": unit.kind.attack, "bonus": _bonus(unit, target)}
    for trait in own:
        if attack := trait.attack(field, unit):
            terms[trait.key] = attack
    terms["defense"], terms["cover" if cover > 0 else "exposed"] = -target.kind.defense, -cover
    for trait in traits_of(target).all if target.kind.traits else ():
        if (defense := trait.defense(target)) > 0:
            terms[trait.key] = terms.get(trait.key, 0) - defense
    for trait in own:
        terms = trait.amend(terms)
    if (total := sum(terms.values())) < _LEAST:
        terms["least"] = _LEAST - total
    return terms


def may_answer(target: Unit, striker: Unit) -> bool:
    """Whether the target would strike back, if it lived through the blow and could reach."""
    return target.kind.attack > 0 and (not striker.kind.traits or traits_of(striker).draws_counter)


def can_answer(field: Field, target: Unit, striker: Unit) -> bool:
    """Whether the target would strike back, if it lived through the striker's blow."""
    return may_answer(target, striker) and in_reach(field, target.kind.reach, target.at, striker.at)


def damage_of(field: Field, unit: Unit, target: Unit, is_counter: bool = False) -> int:
    """What a blow deals without its extra terms, however little health the target has."""
    if not (unit.kind.traits or target.kind.traits):
        return most_damage(unit, target, field[target.at].defense)
    return sum(terms_of(field, unit, target, is_counter).values())


def counter_of(field: Field, target: Unit, striker: Unit) -> int:
    """What the target would strike back for, however little health the striker has."""
    return damage_of(field, target, striker, True) if can_answer(field, target, striker) else 0


def trait_attack(field: Field, unit: Unit) -> int:
    """What its traits would add to its attack on any target."""
    return sum(trait.attack(field, unit) for trait in traits_of(unit).all)


def trait_defense(unit: Unit, against: Unit | None = None) -> int:
    """What its traits add to its defence; or what of that counts in a blow by ``against``."""
    if against is None:
        return sum(trait.defense(unit) for trait in traits_of(unit).all)
    terms = {trait.key: -trait.defense(unit) for trait in traits_of(unit).all}
    for trait in traits_of(against).all:
        terms = trait.amend(terms)
    return -sum(terms.values())


def strength_of(field: Field, unit: Unit) -> Hashable:
    """All that its points left decide: two ways to one cell are alike if this is the same."""
    if traits_of(unit).is_unbounded or traits_of(unit).helper:
        return unit.points_left
    return trait_attack(field, unit), trait_defense(unit)


def most_damage(unit: Unit, target: Unit, cover: int, is_counter: bool = False) -> int:
    """A bound on a blow at a target with that much cover, wherever the two stand.

    Between two units without traits it is exact. It leaves out any trait that has no bound.
    """
    total = unit.kind.attack + _bonus(unit, target) - target.kind.defense - cover
    if is_counter or not unit.kind.traits:
        return max(_LEAST, total)
    traits = traits_of(unit)
    return max(_LEAST, total + traits.most_terms(unit, target)) + traits.extra


def _bonus(unit: Unit, target: Unit) -> int:
    kind, against = target.kind, unit.kind.bonuses
    bonus: int = against.get(kind.movement, 0)
    return bonus if kind.key == kind.movement else bonus + against.get(kind.key, 0)
