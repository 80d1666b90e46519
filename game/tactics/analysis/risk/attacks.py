"""Finds every blow that could land on one unit, from each cell that an enemy can walk to.

A push changes what the later blows can do, so the unit has a set of places. Each place remembers
the enemies without whose push the unit cannot be there: they have had their blow by then.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from game.checkpoints import checkpoint
from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent, around, distance
from game.tactics.analysis.assignment import Place
from game.tactics.model.orders import Hold
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit
from game.tactics.next_blow import may_land_on, spread_round
from game.tactics.strike import all_terms, damage_of, effects_of
from game.tactics.traits import traits_of
from game.tactics.traits.trait import DEADLY, Hit, Push

from .approach import Approach
from .enemies import NOBODY, Enemies, Gone, could_fall_to
from .figures import Assault, Attack, no_cell

_SOMEONE = -1  # the id of whoever might fill a cell


class Situation(NamedTuple):
    """What the enemy may already have done by the time that a blow lands."""

    gone: Gone = NOBODY
    bystander: Unit | None = None  # the unit that is off the board, if it is not the victim
    is_bystander_fixed: bool = False
    is_unsettled: bool = False  # any cell may have been filled, and any enemy may have left its own
    is_eventful: bool = False  # so any attacker may be gone after its blow


class _Board(NamedTuple):
    field: Field
    unit_at: Callable[[Cell], Unit | None]


class _Blow(NamedTuple):
    striker: Unit  # where it strikes from
    aimed_at: Unit
    damage: int  # to the victim
    pushes_to: set[Cell]


class Attacks:
    """The attacks of ``attackers`` on one victim."""

    def __init__(
        self, enemies: Enemies, attackers: list[Unit], victim: Unit, situation: Situation
    ) -> None:
        self._enemies, self._victim, self._situation = enemies, victim, situation
        self._battle, self._field = enemies.battle, enemies.battle.field
        self._sides = enemies.battle.scenario.sides
        standing = (enemy for enemy in attackers if not enemies.is_felled_first(enemy))
        self._attackers = [
            enemies.approach(e, situation.gone) for e in standing if e.id != victim.id
        ]
        self._places: dict[Cell, frozenset[int]] = {victim.at: frozenset()}
        self._known_blows: dict[tuple[int, Cell, Cell | None], list[_Blow]] = {}

    def assault(self) -> Assault:
        self._find_places()
        options = {enemy.unit.id: self._options(enemy) for enemy in self._attackers}
        ground = max([self._field[place].harm for place in self._places])
        able = {enemy: own for enemy, own in options.items() if own}
        return Assault(self._victim, able, ground, could_be_moved=len(self._places) > 1)

    def _find_places(self) -> None:
        pushers = [each for each in self._attackers if _may_push(each.unit)]
        for _ in pushers:
            pushes = [
                (cell, spent | {enemy.unit.id})
                for enemy in pushers
                for victim, spent in self._victims(enemy)
                for blow in self._blows(enemy, victim)
                for cell in blow.pushes_to
            ]
            before = dict(self._places)
            for cell, spent in pushes:
                self._places[cell] = self._places.get(cell, spent) & spent
            if self._places == before or self._situation.bystander:  # one push removes a friend
                return

    def _victims(self, enemy: Approach) -> Iterator[tuple[Unit, frozenset[int]]]:
        """The victim on each place where this enemy might find it, and who has struck by then."""
        hits_others = traits_of(enemy.unit).hits_others
        for place, spent in self._places.items():
            if enemy.unit.id not in spent and (hits_others or place in enemy.threat):
                yield (
                    self._victim.changed(at=place) if place != self._victim.at else self._victim,
                    spent,
                )

    def _obstacle(self, enemy: Unit) -> Cell | None:
        """The cell of the unit that is off the board, if it is sure to be in this enemy's way."""
        if not self._battle.are_enemies(enemy, self._victim):
            return None
        if bystander := self._situation.bystander:
            return bystander.at if self._situation.is_bystander_fixed else None
        if self._battle.unit(self._victim.id):
            return None
        elsewhere = sum(enemy.id not in spent for spent in self._places.values()) > 1
        return None if elsewhere else self._victim.at

    def _options(self, enemy: Approach) -> dict[Place, Attack]:
        """Its attacks that hurt the victim, each by the place that it takes up.

        That is its cell, unless it may leave the cell to the next attacker.
        """
        options: dict[Place, Attack] = {}
        for victim, _ in self._victims(enemy):
            for place, attack in self._attacks(enemy, victim):
                if attack.damage > (options[place].damage if place in options else 0):
                    options[place] = attack
        return options

    def _attacks(self, enemy: Approach, victim: Unit) -> Iterator[tuple[Place, Attack]]:
        unit, enemies = enemy.unit, self._enemies
        may_fall = could_fall_to(unit, victim, self._field.least_cover)
        may_go = enemies.unbounded or unit.marked or self._situation.is_eventful
        if not (unit.kind.traits or may_fall or may_go):
            damage = damage_of(self._field, unit, victim)  # all cells are alike
            stands = islice(self._stands(enemy, victim), len(self._attackers))  # rivals fill few
            yield from ((cell, Attack(unit, cell, damage)) for cell, _ in stands)
            return
        for blow in self._blows(enemy, victim):
            falls = may_fall and self._fells(self._victim, blow.striker)
            leaves = may_go or falls or blow.aimed_at.id != victim.id or self._can_run(blow)
            cell = blow.striker.at
            yield no_cell(unit) if leaves else cell, Attack(unit, cell, blow.damage)

    def _stands(self, enemy: Approach, aimed_at: Unit) -> Iterator[tuple[Cell, int]]:
        """The cells to strike from, with the points left on each."""
        obstacle = self._obstacle(enemy.unit)
        for cell, left in enemy.stands(aimed_at.at, obstacle):
            there = self._battle.unit_at(cell)
            if not there or there.id == enemy.unit.id or self._may_leave(there, obstacle):
                yield cell, left

    def _blows(self, enemy: Approach, victim: Unit) -> list[_Blow]:
        """Its blows with the victim on one place. Each round of pushes asks for them again."""
        key = enemy.unit.id, victim.at, self._obstacle(enemy.unit)
        if key not in self._known_blows:
            self._known_blows[key] = list(self._find_blows(enemy, victim))
        return self._known_blows[key]

    def _find_blows(self, enemy: Approach, victim: Unit) -> Iterator[_Blow]:
        checkpoint()
        unit, traits = enemy.unit, traits_of(enemy.unit)
        targets = [victim] if may_land_on(self._sides, unit, victim) else []
        if traits.is_unbounded:
            targets += self._others(unit)
        elif near := spread_round(self._field.shape, unit, victim.at):
            cells = (at for at in near if at in enemy.threat)
            targets += [_someone(victim, at) for at in cells if self._may_hold_a_target(at, unit)]
        is_alike = not (traits.is_unbounded or traits.most_terms(unit, victim))  # from any cell
        for aimed_at in targets:
            stands = (stand for stand in self._stands(enemy, aimed_at) if stand[0] != victim.at)
            for cell, most in islice(stands, 1 if is_alike and aimed_at is not victim else None):
                # Without a bound, a longer walk may even make it stronger.
                for left in range(most + 1) if traits.is_unbounded else [most]:
                    yield self._blow(enemy.striking_from(cell, left), aimed_at, victim)

    def _may_hold_a_target(self, cell: Cell, striker: Unit) -> bool:
        """Whether the striker might find a unit on that cell to land its blow on."""
        there, situation = self._battle.unit_at(cell), self._situation
        is_there = there and there.id != self._victim.id
        if there and is_there and may_land_on(self._sides, striker, there):
            return True
        is_ours = may_land_on(self._sides, striker, self._victim)
        return (
            situation.is_unsettled
            or (is_ours and self._may_be_pushed_to(cell, striker))
            or self._enemies.could_come(cell, striker)
        )

    def _others(self, striker: Unit) -> Iterator[Unit]:
        """The victim's friends, each on every cell where the striker might find it."""
        bystander, gone = self._situation.bystander, self._situation.gone
        for unit in (*self._battle.friends_of(self._victim.team), *filter(None, [bystander])):
            if unit.id != self._victim.id:
                may_move = unit.at in gone or unit is bystander
                steps = self._steps_pushed(unit.at, striker) if may_move else 0
                cells = around(self._field.shape, unit.at, 0, steps)
                yield from (unit.changed(at=cell) for cell in cells if cell in self._field)

    def _steps_pushed(self, cell: Cell, striker: Unit) -> int:
        """How far the striker's allies might have pushed the unit that stood on a cell."""
        near = self._enemies.near(cell, self._enemies.pushes(cell) + len(self._enemies.unbounded))
        return sum(_may_push(enemy) for enemy in near if enemy.id != striker.id)

    def _blow(self, striker: Unit, aimed_at: Unit, victim: Unit) -> _Blow:
        """The most that the blow takes from the victim, and where it may push it."""
        traits = traits_of(striker)
        if traits.is_unbounded or (aimed_at is victim and (traits.pushes or traits.extra)):
            boards = [self._board(striker, aimed_at, victim, each) for each in (False, True)]
        elif aimed_at is victim:  # no third unit matters
            return _Blow(striker, aimed_at, damage_of(self._field, striker, victim), set())
        else:
            boards = [_Board(self._field, {victim.at: victim}.get)]
        most, pushes_to = 0, set()
        for board in boards:
            effects = [e for e in effects_of(board, striker, aimed_at) if e.unit.id == victim.id]
            terms = all_terms(board, striker, victim) if aimed_at is victim else {}
            hits = [effect for effect in effects if isinstance(effect, Hit)]
            most = max(most, sum(terms.values()) + sum(e.damage for e in hits if e.cause != DEADLY))
            if any(hit.cause == DEADLY for hit in hits):
                most = max(most, victim.health)
            else:
                pushes_to |= {effect.to for effect in effects if isinstance(effect, Push)}
        return _Blow(striker, aimed_at, most, pushes_to)

    def _board(self, striker: Unit, aimed_at: Unit, victim: Unit, is_crowded: bool) -> _Board:
        """The board with every cell filled that might be; or else only those that must be."""
        obstacle = self._obstacle(striker)

        def unit_at(cell: Cell) -> Unit | None:
            if cell in (victim.at, aimed_at.at):
                return victim if cell == victim.at else aimed_at
            if cell not in self._field:
                return None
            there = self._battle.unit_at(cell)
            if there and there.id not in (striker.id, victim.id):
                is_filled = is_crowded or not self._may_leave(there, obstacle)
            else:
                is_filled = cell == obstacle or (is_crowded and self._may_be_filled(cell, striker))
            return _someone(striker, cell) if is_filled else None

        return _Board(self._field, unit_at)

    def _may_be_filled(self, cell: Cell, striker: Unit) -> bool:
        """Whether an ally of the striker could step onto an empty cell, or push someone there."""
        situation, shape, obstacle = self._situation, self._field.shape, self._obstacle(striker)

        def could_step(ally: Unit) -> bool:
            is_near = distance(shape, ally.at, cell) <= ally.points_next
            if ally.id == striker.id or ally.team != striker.team or not is_near:
                return False
            approach = self._enemies.approach(ally, situation.gone)
            # After its blow, one that runs sets out anew, past any zone.
            return traits_of(ally).may_run or approach.left_on(cell, obstacle) is not None

        return (
            situation.is_unsettled
            or self._enemies.could_come(cell, striker)
            or any(map(could_step, self._enemies.around(cell, self._enemies.longest_arm)))
            or self._may_be_pushed_to(cell, striker)
        )

    def _may_be_pushed_to(self, cell: Cell, striker: Unit) -> bool:
        """Whether the bystander, or a friend that may not stand, could be found on a cell."""
        situation, shape = self._situation, self._field.shape
        loose = [*situation.gone, *([situation.bystander.at] if situation.bystander else [])]
        return any(distance(shape, at, cell) <= self._steps_pushed(at, striker) for at in loose)

    def _may_leave(self, unit: Unit, obstacle: Cell | None) -> bool:
        """Whether a unit on the board might be off its cell in time."""
        enemies, situation = self._enemies, self._situation
        if not self._battle.are_enemies(unit, self._victim):
            return unit.at in situation.gone or unit.id == self._victim.id
        if situation.is_unsettled or any(each.id != unit.id for each in enemies.unbounded):
            return True
        approach = enemies.approach(unit, situation.gone)
        if approach.unit.health <= 0 or approach.can_step_aside(obstacle):
            return True
        ours = (*self._battle.friends_of(self._victim.team), self._victim, situation.bystander)
        return unit.kind.attack > 0 and any(self._fells(u, approach.unit) for u in ours if u)

    def _fells(self, ours: Unit, striker: Unit) -> bool:
        """Whether the striker might fall to that unit's counter, on the cell where it stands."""
        enemies = self._enemies
        if not could_fall_to(striker, ours, self._field[striker.at].defense):
            return False
        if striker.health <= 0:
            return True
        slack = enemies.pushes(ours.at) + len(enemies.unbounded)
        steps, (least, most) = distance(self._field.shape, ours.at, striker.at), ours.kind.reach
        return least - slack <= steps <= most + slack

    def _can_run(self, blow: _Blow) -> bool:
        unit, field = blow.striker, self._field
        holds = self._enemies.obeys_orders and isinstance(unit.orders, Hold)
        if holds or not traits_of(unit).may_run:
            return False

        def is_open(cell: Cell) -> bool:
            there = self._battle.unit_at(cell)
            if there and self._battle.are_enemies(unit, there) and cell not in self._situation.gone:
                return there.id == self._victim.id and bool(blow.pushes_to)
            return cell != self._obstacle(unit) or bool(blow.pushes_to)

        return any(
            (field[near].cost(unit.kind.movement) or unit.points_left + 1) <= unit.points_left
            for near in adjacent(field.shape, unit.at)
            if near in field and is_open(near)
        )


def _someone(like: Unit, cell: Cell) -> Unit:
    return like.changed(id=_SOMEONE, at=cell)


def _may_push(unit: Unit) -> bool:
    return bool(unit.kind.traits) and (traits_of(unit).pushes or traits_of(unit).is_unbounded)
