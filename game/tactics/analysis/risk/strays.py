"""Who might strike from further off, or harder, than the board shows.

Events may bring a unit, move it, strengthen it or turn it. And where there are three teams, or a
wound-up blow, a unit may be pushed before its own go begins.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.tactics.model.events import Grant, Join, Leave, ScriptedEvent, UnitEffect
from game.tactics.model.goals import Enters, Meets
from game.tactics.model.units import Unit
from game.tactics.script.unit_effects import with_grant
from game.tactics.traits import TRAITS, lenders_among, traits_of

from .enemies import Enemies


class Stray(NamedTuple):
    unit: Unit  # at its strongest
    steps: int  # that it might be from its cell as its go begins


class Cast:
    """Every unit that could act before the unit's next go, if any of these events may happen."""

    def __init__(self, enemies: Enemies, events: Sequence[ScriptedEvent]) -> None:
        self._enemies = enemies
        arrivals = (unit for event in events for unit in event.arrive)
        # Those that are not on the board get ids that no other unit has.
        units = [*enemies.battle.units, *(u.changed(id=-n) for n, u in enumerate(arrivals, 2))]
        effects = [
            (unit, effect)
            for event in events
            for effect in event.unit_effects
            for unit in units
            if _may_be_for(unit, event, effect)
        ]
        self.affected = {unit.id for unit, _ in effects}
        self._units, self._altered = {unit.id: unit for unit in units}, set[int]()
        for unit, effect in effects:
            if not isinstance(effect, Join | Leave):
                self._units[unit.id] = _at_its_strongest(self._units[unit.id], effect)
                self._altered.add(unit.id)
        self._walks: dict[int, int] = {}  # that a recruit may have made for its old team
        for unit, effect in effects:
            if isinstance(effect, Join):  # it may strike for both teams, so it counts twice
                unit, twin = self._units[unit.id], min(-1, *self._units) - 1
                self._units[twin] = unit.changed(id=twin, team=effect.team, marked=None)
                self._walks[twin] = len(effects) * unit.points_next + enemies.pushers

    def strays(self, put_down: Callable[[Unit, bool], int]) -> dict[int, Stray]:
        """The strays that could hurt the unit. ``put_down`` says how far events might move one."""
        enemies = self._enemies
        acting = [u for u in self._units.values() if u.team != enemies.team or u.marked]
        steps = {u.id: put_down(u, u.id < 0) + self._walks.get(u.id, 0) for u in acting}
        pushed = self._pushes(acting, steps)
        odd = {u.id for u in acting if u.id < 0 or steps[u.id] or pushed[u.id]} | self._altered
        # Once anyone strays, any lender may reach any friend.
        lenders = lenders_among(acting if odd else ())
        found = {}
        for unit in filter(enemies.can_hurt, acting):
            lent = sum(u.points_next for u in lenders if u.team == unit.team and u.id != unit.id)
            if unit.id in odd or lent:
                strongest = unit.changed(next_points=unit.points_next + lent)
                found[unit.id] = Stray(strongest, steps[unit.id] + pushed[unit.id])
        return found

    def _pushes(self, acting: list[Unit], steps: dict[int, int]) -> dict[int, int]:
        """How often each might be pushed before its go, by its id. A push brings more in reach."""
        enemies, sides = self._enemies, self._enemies.battle.scenario.sides
        pushers = [u for u in acting if u.team != enemies.team and traits_of(u).pushes]

        def could_push(pusher: Unit, unit: Unit, slack: int) -> bool:
            goes_first = pusher.team in sides.between(enemies.team, unit.team)
            if pusher.marked:
                is_in_time = goes_first or pusher.team == unit.team
            else:
                is_in_time = goes_first and sides.are_enemies(pusher.team, unit.team)
            slack += steps[pusher.id] + steps[unit.id]
            return is_in_time and pusher is not unit and enemies.could_hit(pusher, unit.at, slack)

        slack = 0
        while True:
            counts = {u.id: sum(could_push(each, u, slack) for each in pushers) for u in acting}
            if (more := 2 * max(counts.values(), default=0) - 1) <= slack:
                return counts
            slack = more


def _may_be_for(unit: Unit, event: ScriptedEvent, effect: UnitEffect) -> bool:
    if effect.unit:
        return unit.is_called(effect.unit)
    if isinstance(event.when, Enters):  # it may have changed its team by then
        return not event.when.by or unit.is_called(event.when.by)
    return not isinstance(event.when, Meets) or event.when.is_for(unit)


def _at_its_strongest(unit: Unit, effect: UnitEffect) -> Unit:
    """The unit with all of a grant that could make it stronger, whether it clashes or not."""
    if not isinstance(effect, Grant):
        return unit
    free = [key for key in effect.traits if not TRAITS[key].hinders]
    kind = replace(with_grant(unit.kind, effect), traits=tuple(sorted({*unit.kind.traits, *free})))
    return unit.changed(kind=kind, next_points=unit.points_next + effect.move)
