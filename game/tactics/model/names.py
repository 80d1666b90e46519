"""What terrain, units and teams are called, and a map's goals and events in words."""

from collections.abc import Sequence
from functools import reduce
from typing import assert_never

from game.text.label import Label
from game.text.phrases import Phrase, phrase

from .events import Grant, Join, Leave, NewOrders, ScriptedEvent, UnitEffect
from .goals import All, Condition, Enters, Meets, Rout, Seize, Seized
from .orders import Orders
from .scenario import Scenario
from .teams import Team
from .terrain import Movement, Terrain
from .units import Unit, UnitClass


def terrain_name(terrain: Terrain) -> Phrase | Label:
    return terrain.name or phrase(f"terrain.{terrain.look}")


def class_name(kind: UnitClass) -> Phrase | Label:
    return kind.name or phrase(f"class.{kind.look}")


def unit_name(unit: Unit) -> Phrase | Label:
    return unit.name or class_name(unit.kind)


def names_of(units: Sequence[Unit]) -> Phrase | Label:
    """One unit's name, or two; or else the first, and how many others there are."""
    first, *others = map(unit_name, units)
    if len(others) == 1:
        return phrase("common.two", first=first, second=others[0])
    return phrase("common.several", first=first, n=len(others)) if others else first


def team_name(team: Team) -> Phrase:
    return phrase(f"team.{team}")


def orders_name(orders: Orders | None) -> Phrase:
    return phrase(f"orders.{orders.key}" if orders else "effect.no_orders")


def joined(parts: Sequence[Phrase], by: str = "common.list") -> Phrase:
    """One or more phrases in a row. The text ``by`` joins a ``first`` and a ``second``."""
    return reduce(lambda first, second: phrase(by, first=first, second=second), parts)


def movement_name(scenario: Scenario, movement: Movement) -> Phrase | Label:
    own = next((own for own in scenario.movements if own.key == movement), None)
    return own.name if own else phrase(f"movement.{movement}")


def name_of(scenario: Scenario, name: str) -> Label:
    """A unit's name in every language, from its name in one."""
    unit = scenario.called(name)
    return unit.name if unit else Label.of(name)


def in_words(scenario: Scenario, condition: Condition, section: str = "goal") -> Phrase:
    """A condition as a phrase. Its cell is called by its ground, as the board marks it."""
    condition = in_essence(condition)
    values, key = dict(vars(condition)), condition.key
    if condition.named:
        values["who"] = name_of(scenario, condition.named)
    if condition.places:
        values["place"] = terrain_name(scenario.field[condition.places[0]])
    match condition:
        case All() if is_of_flags(condition):
            return _flags_in_words(condition, section, is_loss=condition in scenario.lose)
        case All():
            is_whole = condition.needed == len(condition.parts)
            key = "all_lost" if condition in scenario.lose else "every" if is_whole else "all"
            values = {"n": condition.needed, "total": len(condition.parts)}
        case Rout() | Seized() if scenario.sides.enemies_of("blue") != ("red",):
            key += "_any"
        case Enters(by=by, team=team) if not by:
            values["who"] = phrase("when.any_of", team=team_name(team or "blue"))
        case Enters(team=team) if team:
            values["who"] = phrase("when.of_team", who=values["who"], team=team_name(team))
        case Meets(pair=pair):
            values = {"first": name_of(scenario, pair[0]), "second": name_of(scenario, pair[1])}
    by_name = condition.named and isinstance(condition, Seize)
    return Phrase(f"{section}.{key}{'_by' if by_name else ''}", values)


def _flags_in_words(whole: All, section: str, is_loss: bool) -> Phrase:
    """The fewest flags that will do, and when; and then how many would do sooner."""
    *sooner, (turn, need) = whole.flags_by_turn.items()
    key = f"{section}.flags{'_lost' * is_loss}{'_at' * bool(turn)}"
    words = phrase(key, n=need, total=len(whole.flags), turns=turn)
    for turn, need in reversed(sooner):
        # A loss counts from within that turn, but a win only as the next one begins.
        when, first = "from" if turn else "sooner", turn if is_loss else turn + 1
        words = phrase(f"{section}.or_{when}", what=words, n=need, turns=first)
    return words


def in_essence(condition: Condition) -> Condition:
    """The condition itself; or for an ``all`` of just one part, that part."""
    parts = condition.parts if isinstance(condition, All) else ()
    return parts[0] if len(parts) == 1 else condition


def is_of_flags(whole: All) -> bool:
    """Whether it asks only for flags that any unit can take, and perhaps for turns to pass."""
    return bool(whole.flags_by_turn)


def grant_in_words(grant: Grant) -> Phrase:
    gains = [phrase(f"effect.{name}", n=n) for name, n in grant.numbers.items()]
    gains += [phrase(f"trait.{trait}") for trait in grant.traits]
    return joined(gains or [phrase("effect.nothing")])


def effects_in_words(scenario: Scenario, event: ScriptedEvent) -> Phrase:
    """All that an event will do. What is said counts only if it does nothing else."""
    cause = event.when.by if isinstance(event.when, Enters) else ""
    effects = [phrase(f"effect.{key}") for key in ("change", "arrive") if getattr(event, key)]
    effects += [_effect_in_words(scenario, effect, cause) for effect in event.unit_effects]
    return joined(effects or [phrase("effect.say")], "common.clauses")


def _effect_in_words(scenario: Scenario, effect: UnitEffect, cause: str) -> Phrase:
    """An effect in words. ``cause`` names the unit that sets it off, if only one can."""
    name = effect.unit or cause
    who = name_of(scenario, name) if name else phrase("effect.its_cause")
    match effect:
        case Join():
            return phrase("effect.join", who=who, what=team_name(effect.team))
        case Grant():
            return phrase("effect.grant", who=who, what=grant_in_words(effect))
        case NewOrders():
            return phrase("effect.orders", who=who, what=orders_name(effect.to))
        case Leave():
            return phrase("effect.leave", who=who)
        case _:
            assert_never(effect)
