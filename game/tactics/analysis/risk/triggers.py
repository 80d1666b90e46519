"""Which events could change the board before the enemy has had its go."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.model.goals import Enters, Facts, Falls, Meets
from game.tactics.model.orders import Hold
from game.tactics.model.units import Unit, plain_name, plain_names
from game.tactics.next_blow import arm

from .enemies import Enemies, could_fall_to

Events = frozenset[int]  # by their places among the map's events


class Triggers:
    def __init__(self, enemies: Enemies) -> None:
        self._enemies, self._battle = enemies, enemies.battle
        self._pending = {
            index: event
            for index, event in enumerate(self._battle.scenario.events)
            if index not in self._battle.happened and event.changes_play
        }
        self._by_name: defaultdict[str, set[int]] = defaultdict(set)
        for index, event in self._pending.items():
            if isinstance(event.when, Falls):
                self._by_name[plain_name(event.when.who)].add(index)

    def possible(self, unit: Unit, steps: int, falling: Iterable[Unit]) -> Events:
        """The events, if the unit is within ``steps`` of its cell and these friends might fall."""
        if not self._pending:
            return frozenset()
        by_falls = self.by_fall_of(falling)
        by_counter = (enemy for enemy in self._watched if self._fells(unit, enemy, steps))
        if by_falls or self._whatever_it_does or any(by_counter) or self._may_meet(unit, steps):
            return by_falls | self._once_one_has
        return frozenset()

    def by_fall_of(self, units: Iterable[Unit]) -> Events:
        names = plain_names(*(unit.name for unit in units)) if self._by_name else ()
        return frozenset().union(*(self._by_name.get(name, ()) for name in names))

    @cached_property
    def _watched(self) -> list[Unit]:
        """The enemies whose fall sets off an event, each at its weakest."""
        watched = (enemy for enemy in self._enemies.all if self.by_fall_of([enemy]))
        return [self._enemies.at_its_weakest(enemy) for enemy in watched]

    @cached_property
    def _whatever_it_does(self) -> bool:
        """Whether one could go off that needs neither the unit nor the fall of a friend."""
        friends = self._battle.friends_of(self._enemies.team)

        def can_enter(unit: Unit, when: Enters) -> bool:
            cells = when.cells if when.is_for(unit) else ()
            return any(self._steps_apart(unit, cell) <= self._range_of(unit) for cell in cells)

        entries = [e.when for e in self._pending.values() if isinstance(e.when, Enters)]
        return (
            bool(self._timed)
            or any(can_enter(unit, when) for when in entries for unit in self._enemies.others)
            or any(map(self._falls_to_others, self._watched))
            or bool(
                self.by_fall_of(
                    u for u in friends if u.team != self._enemies.team and u.kind.attack
                )
            )
        )

    def may_fall(self, enemy: Unit) -> bool:
        """Whether an enemy could fall to its ground, a stray blow, a third team or a counter."""
        return self._falls_to_others(self._enemies.at_its_weakest(enemy))

    def _falls_to_others(self, weakest: Unit) -> bool:
        needs_no_counter = bool(self._enemies.unbounded) or weakest.health <= 0
        friends = self._battle.friends_of(self._enemies.team)
        return needs_no_counter or any(self._fells(friend, weakest, 0) for friend in friends)

    def _may_meet(self, unit: Unit, steps: int) -> bool:
        """Whether a unit of another team could end its move beside the one that it is to meet."""
        for when in (e.when for e in self._pending.values() if isinstance(e.when, Meets)):
            pair = list(filter(when.is_for, [unit, *self._battle.units]))
            if len(pair) == 2 and any(each.team != unit.team for each in pair):
                far = 1 + sum(map(self._range_of, pair)) + steps * (pair[0] is unit)
                if self._steps_apart(pair[0], pair[1].at) <= far:
                    return True
        return False

    def _range_of(self, unit: Unit) -> int:
        """How far from its cell a unit could be, by its own walk or by pushes."""
        enemies = self._enemies
        is_pushed = unit.team == enemies.team or enemies.may_be_pushed
        holds = enemies.obeys_orders and isinstance(unit.orders, Hold) and unit in enemies.all
        walks = unit.team != enemies.team and not holds
        return unit.points_next * walks + enemies.pushers * is_pushed

    def _steps_apart(self, unit: Unit, cell: Cell) -> int:
        return distance(self._battle.field.shape, unit.at, cell)

    @cached_property
    def _once_one_has(self) -> Events:
        """After any event, any enemy may be anywhere, and so may fall or set off another."""
        events, team = self._pending.values(), self._enemies.team
        arrivals = [unit for event in events for unit in event.arrive]
        movers = [*self._enemies.others, *(unit for unit in arrivals if unit.team != team)]
        has_recruits = any(join.team != team for event in events for join in event.join)
        by_moves = {
            index
            for index, event in self._pending.items()
            if isinstance(event.when, Enters | Meets)
            if has_recruits or any(map(event.when.is_for, movers))
        }
        return self._timed | by_moves | self.by_fall_of([*self._watched, *arrivals])

    @cached_property
    def _timed(self) -> Events:
        """The events of the turn that begins before the unit's next go, if one does."""
        is_new_turn = not self._battle.scenario.sides.begins_turn(self._enemies.team)
        facts = Facts(self._battle.turn + is_new_turn, has_begun=is_new_turn)
        return frozenset(n for n, event in self._pending.items() if event.when.is_met(facts))

    def _fells(self, ours: Unit, enemy: Unit, steps: int) -> bool:
        """Whether the enemy might come at that unit, and fall to its counter."""
        field = self._battle.field
        far = arm(enemy) + steps + self._enemies.pushers
        is_near = distance(field.shape, ours.at, enemy.at) <= far
        return is_near and could_fall_to(enemy, ours, field.least_cover)
