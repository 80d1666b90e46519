"""What has lost a battle, and what might yet lose it before a team's next go."""

from collections.abc import Iterator
from functools import cache, cached_property, partial
from typing import Literal, NamedTuple

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.analysis.relays import Relays
from game.tactics.analysis.risk import could_be_felled, may_strike, possible_events, risk_of
from game.tactics.battle import Battle
from game.tactics.model.events import ScriptedEvent
from game.tactics.model.goals import All, Condition, Rout
from game.tactics.model.names import unit_name
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit
from game.tactics.movement import Moves
from game.tactics.script.obey_orders import barred_cells
from game.tactics.traits import traits_of
from game.text.phrases import Phrase, phrase

from .allies import as_one_team

_MOST_ROUTED = 30  # units: that a larger army might fall in one go is not worth a warning


class Cause(NamedTuple):
    """What loses a battle. ``unit`` is the one that falls, or that takes the flag."""

    kind: Literal["falls", "flag", "rout", "time", "all"]
    unit: Unit | None = None
    was_struck_down: bool = False  # it fell in the enemy's go

    def in_words(self, section: str) -> Phrase:
        return phrase(f"{section}.{self.kind}", unit=self.unit and unit_name(self.unit))


def cause_of(lost: Battle) -> Cause:
    """Why a battle that has just been won was lost by the other side."""
    condition = lost.outcome and lost.outcome.cause
    if not condition:
        return Cause("rout")
    if condition.flag and (taker := lost.unit_at(condition.flag)):
        return Cause("flag", taker)
    if condition.flag or isinstance(condition, All):  # a flag's taker may have left by an event
        return Cause("all")
    if not condition.named:
        return Cause("time")
    unit = next(unit for unit in reversed(lost.fallen) if unit.is_called(condition.named))
    return Cause("falls", unit, lost.scenario.sides.are_enemies(lost.team, unit.team))


def possible_causes(battle: Battle, team: Team, obeys_orders: bool) -> Iterator[Cause]:
    """The team's defeats that the risk does not rule out once its allies have gone; flags last."""
    scenario = battle.scenario
    is_with_blue = scenario.sides.win_together(team, "blue")
    ways = (*(scenario.lose if is_with_blue else scenario.goals), Rout())
    outlook = _Outlook(battle, team, obeys_orders, is_with_blue)
    return filter(None, map(outlook.cause_by, sorted(ways, key=lambda way: bool(way.flag))))


class _Outlook:
    def __init__(self, battle: Battle, team: Team, obeys_orders: bool, is_with_blue: bool) -> None:
        self._battle, self._obeys_orders = as_one_team(battle, team), obeys_orders
        army = battle.army("blue") if is_with_blue else battle.enemies_of("blue")
        self._army = list(filter(None, (self._battle.unit(unit.id) for unit in army)))
        self._could_fall = cache(self._is_in_danger)

    def cause_by(self, way: Condition) -> Cause | None:
        battle = self._battle
        if isinstance(way, All):
            open_parts = (part for part in way.parts if part not in battle.achieved)
            count = sum(self.cause_by(part) is not None for part in open_parts)
            return Cause("all") if count >= way.missing(battle.achieved) else None
        if isinstance(way, Rout):
            is_small = len(self._army) <= _MOST_ROUTED
            return Cause("rout") if is_small and all(map(self._could_go, self._army)) else None
        if way.flag:
            takers = (u for u in self._takers(way.flag) if not way.named or u.is_called(way.named))
            return next((Cause("flag", unit) for unit in takers), None)
        if way.named:
            named = (unit for unit in battle.units if unit.is_called(way.named))
            return next((Cause("falls", unit) for unit in named if self._could_fall(unit)), None)
        return Cause("time") if battle.turn >= way.turn else None

    def _is_in_danger(self, unit: Unit) -> bool:
        if self._battle.scenario.sides.are_enemies(self._battle.team, unit.team):
            return bool(self._events) or could_be_felled(self._battle, unit)
        if unit.team != self._battle.team and unit.points_next:  # it may walk up to anyone
            steps = unit.points_next + unit.kind.reach[1]
            if may_strike(self._battle, unit, steps):
                return True
        return risk_of(self._battle, unit, self._obeys_orders).is_lethal

    def _could_go(self, unit: Unit) -> bool:
        """Whether the unit could fall, leave, or change its team."""
        names = [join.unit for event in self._events for join in event.join]
        names += [leave.unit for event in self._events for leave in event.leave]
        return self._could_fall(unit) or _is_among(unit, names)

    @cached_property
    def _events(self) -> list[ScriptedEvent]:
        """The events that could happen in the other teams' goes."""
        named = (unit for unit in self._battle.friends_of(self._battle.team) if unit.name)
        return possible_events(self._battle, filter(self._could_fall, named), self._obeys_orders)

    def _takers(self, flag: Cell) -> Iterator[Unit]:
        """The other side's units that could take a flag. After an event, no wall counts."""
        battle, events = self._battle, self._events
        arrivals = (unit for event in events for unit in event.arrive)
        more = sum(grant.move for event in events for grant in event.grant)
        is_ours = partial(battle.scenario.sides.win_together, battle.team)
        defectors = [j.unit for event in events for j in event.join if not is_ours(j.team)]
        relays, cells = Relays(battle, self._obeys_orders), frozenset(battle.taken_cells)
        for unit in (*battle.units, *arrivals):
            if not is_ours(unit.team) or _is_among(unit, defectors):
                unit = relays.lent_to(unit, cells).refreshed()
                is_near = distance(battle.field.shape, unit.at, flag) <= unit.points + more
                if is_near and (events or self._has_a_way(unit, flag)):
                    yield unit

    def _has_a_way(self, enemy: Unit, flag: Cell) -> bool:
        battle = self._battle

        def may_make_way(unit: Unit) -> bool:
            pushers = (each for each in may_strike(battle, unit, 0) if traits_of(each).pushes)
            return unit.team != battle.team or any(pushers) or self._could_fall(unit)

        near = battle.units_near(enemy.at, enemy.points + 1)
        gone = frozenset(u.at for u in near if battle.are_enemies(u, enemy) and may_make_way(u))
        moves = Moves(battle, enemy, enemy.points, ignoring=gone)
        return flag in moves.reach and flag not in barred_cells(moves, self._obeys_orders)


def _is_among(unit: Unit, names: list[str]) -> bool:
    """Whether an effect on one of these could be for the unit. An empty name may be anyone."""
    return any(not name or unit.is_called(name) for name in names)
