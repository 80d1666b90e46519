"""Which events could change the board before the enemy has had its go."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.model.goals import Facts, Falls
from game.tactics.model.units import Unit, plain_name, plain_names

from .approach import as_its_go_begins
from .enemies import Enemies, arm, could_fall_to

Events = frozenset[int]  # by their places among the map's events


class Triggers:
    def __init__(self, enemies: Enemies) -> None:
        self._enemies, self._battle = enemies, enemies.battle
        self._pending = {
            index: event
            for index, event in enumerate(self._battle.scenario.events)
            if index not in self._battle.happened and (event.change or event.arrive)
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
        if by_falls or self._whatever_it_does or any(by_counter):
            return by_falls | self._once_one_has
        return frozenset()

    def by_fall_of(self, units: Iterable[Unit]) -> Events:
        names = plain_names(*(unit.name for unit in units)) if self._by_name else ()
        return frozenset().union(*(self._by_name.get(name, ()) for name in names))

    @cached_property
    def _watched(self) -> list[Unit]:
        """The enemies whose fall sets off an event, as their go begins."""
        watched = (enemy for enemy in self._enemies.all if self.by_fall_of([enemy]))
        return [as_its_go_begins(self._battle.field, enemy) for enemy in watched]

    @cached_property
    def _whatever_it_does(self) -> bool:
        """Whether one could go off that needs neither the unit nor the fall of a friend."""
        friends = self._battle.friends_of(self._enemies.team)

        def may_fall(enemy: Unit) -> bool:
            needs_no_counter = bool(self._enemies.unbounded) or not enemy.health
            return needs_no_counter or any(self._fells(friend, enemy, 0) for friend in friends)

        def can_reach(enemy: Unit, cell: Cell) -> bool:
            return distance(self._battle.field.shape, enemy.at, cell) <= enemy.kind.move

        stopped = [
            enemy.changed(at=cell)
            for cell in self._cells
            for enemy in self._enemies.around(cell, self._enemies.longest_arm)
            if can_reach(enemy, cell)
        ]
        return bool(self._met_by(stopped)) or any(map(may_fall, self._watched))

    @cached_property
    def _once_one_has(self) -> Events:
        """After any event, any enemy may be anywhere, and so may fall or set off another."""
        arrivals = [unit for event in self._pending.values() for unit in event.arrive]
        sides, team = self._battle.scenario.sides, self._enemies.team
        hostile = [unit for unit in arrivals if sides.are_enemies(team, unit.team)]
        one_a_team = {unit.team: unit for unit in (*self._enemies.all, *hostile)}.values()
        stopped = [unit.changed(at=cell) for cell in self._cells for unit in one_a_team]
        return self._met_by(stopped) | self.by_fall_of([*self._watched, *arrivals])

    @property
    def _cells(self) -> set[Cell]:
        return {cell for event in self._pending.values() for cell in event.when.places}

    def _met_by(self, stopped: list[Unit]) -> Events:
        """The events that these ends of moves set off, or the turn that begins before them."""
        is_new_turn = not self._battle.scenario.sides.begins_turn(self._enemies.team)
        facts = Facts(self._battle.turn + is_new_turn, stopped, has_begun=is_new_turn)
        return frozenset(n for n, event in self._pending.items() if event.when.is_met(facts))

    def _fells(self, ours: Unit, enemy: Unit, steps: int) -> bool:
        """Whether the enemy might come at that unit, and fall to its counter."""
        field = self._battle.field
        far = arm(enemy) + steps + self._enemies.pushers
        is_near = distance(field.shape, ours.at, enemy.at) <= far
        return is_near and could_fall_to(enemy, ours, field.least_cover)
