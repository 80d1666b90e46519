"""What happens to a unit that stands on a cell: the most that the enemy could take next turn.

Each attacker needs a cell of its own, so two soldiers in a corridor count as one::

    # # # # #
    B . r r .      only the cell beside B will do
    # # # # #

docs/rules.md says what the figure assumes.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from game.checkpoints import checkpoint
from game.pathfinding import Cell, CellSet
from game.pathfinding.geometry import adjacent, distance
from game.tactics.battle import Battle
from game.tactics.commands import Act, Move
from game.tactics.model.orders import Hold
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit
from game.tactics.movement import Moves
from game.tactics.rules import perform
from game.tactics.strike import all_terms, counter_of, damage_of, most_damage, strike
from game.tactics.traits import traits_of
from game.tactics.traits.trait import Hit

from .approach import Approach
from .assignment import Place, best_assignment

_FEW = 12


class Attack(NamedTuple):
    unit: Unit
    stand: Cell
    damage: int


@dataclass(frozen=True)
class Risk:
    health: int  # before the strikes
    strikes: tuple[Attack, ...] = ()
    ground: int = 0  # what the ground would take after them

    @property
    def damage(self) -> int:
        """The sum of the strikes, which is not capped at the unit's health."""
        return sum(strike.damage for strike in self.strikes)

    @property
    def is_lethal(self) -> bool:
        return self.damage + self.ground >= self.health


def risk_of(battle: Battle, unit: Unit, obeys_orders: bool = True) -> Risk:
    """The risk to a unit where it stands. ``obeys_orders`` is false if a person is the enemy."""
    if battle.outcome or battle.scenario.is_sandbox:
        return Risk(unit.health)
    enemies = _Enemies(battle, unit, obeys_orders)
    here = CellSet([unit.at])
    return enemies.against(unit, [each for each in enemies.near(0) if _threatened(each, here)])


def risk_after(battle: Battle, command: Move | Act, obeys_orders: bool = True) -> Risk:
    """The risk to a command's unit after all that it brings, such as a counter or an ambush."""
    after, _ = perform(battle, command)
    unit = after.unit(command.unit)
    return risk_of(after, unit, obeys_orders) if unit else Risk(0)


def risks_across(
    moves: Moves,
    obeys_orders: bool = True,
    among: CellSet | None = None,
    in_full: bool = True,
) -> dict[Cell, Risk]:
    """The risk on each cell of a range, after the cheapest way there. Safe cells are left out.

    Unless ``in_full``, a crowd is counted no further once its first few are lethal.
    """
    battle, unit, field = moves.battle, moves.unit, moves.battle.field
    if battle.outcome or battle.scenario.is_sandbox:
        return {}
    near = (each.at for each in battle.units if abs(each.at[1] - unit.at[1]) <= moves.points)
    cells = moves.reach.within(0, 0) - [cell for cell in near if cell != unit.at]
    cells = cells if among is None else cells & among
    enemies = _Enemies(battle, unit, obeys_orders)
    threats: defaultdict[Cell, list[Approach]] = defaultdict(list)
    for enemy in enemies.near(moves.points):
        checkpoint()
        for cell in _threatened(enemy, cells):
            threats[cell].append(enemy)
    hurting = [cell for cell in cells if field[cell].damage] if field.acts_on_units else []
    risks = {}
    for cell in dict.fromkeys([*threats, *hurting]):
        checkpoint()
        there = moves.unit_on(cell)
        risks[cell] = enemies.against(there, threats[cell][:_FEW])
        if len(threats[cell]) > _FEW and (in_full or not risks[cell].is_lethal):
            risks[cell] = enemies.against(there, threats[cell])
    # A move may set off an event, or end the battle.
    if unit.team == battle.team and battle.unit(unit.id) == unit and not unit.done:
        for cell in {each.flag for each in battle.scenario.conditions if each.flag}:
            if cell in cells and cell != unit.at:
                route = moves.cheapest(cell)
                if moves.cost(route) <= unit.points_left:
                    risks[cell] = risk_after(battle, Move(unit.id, route), obeys_orders)
    return {cell: risk for cell, risk in risks.items() if risk.strikes or risk.ground}


def may_strike(battle: Battle, unit: Unit, steps: int) -> list[Unit]:
    """The enemies that are near enough to matter, if the unit walks so many steps."""

    def is_near(enemy: Unit, target: Unit, slack: int = 0) -> bool:
        furthest = slack + enemy.kind.move + enemy.kind.reach[1]
        return distance(battle.field.shape, enemy.at, target.at) <= furthest

    def may_hit_a_friend(enemy: Unit) -> bool:
        friends = battle.enemies_of(enemy.team) if traits_of(enemy).is_unbounded else ()
        return any(is_near(enemy, friend) for friend in friends)

    armed = (enemy for enemy in battle.enemies_of(unit.team) if enemy.kind.attack)
    return [enemy for enemy in armed if is_near(enemy, unit, steps) or may_hit_a_friend(enemy)]


def _threatened(enemy: Approach, cells: CellSet) -> CellSet:
    """Those of the cells where it might hurt a unit. With no bound, a blow may reach any."""
    return cells if traits_of(enemy.unit).is_unbounded else enemy.threat & cells


class _Board(NamedTuple):
    field: Field
    unit_at: Callable[[Cell], Unit | None]


class _Enemies:
    """The enemies of one unit, which is taken off the board so that it can be tried on any cell."""

    def __init__(self, battle: Battle, unit: Unit, obeys_orders: bool) -> None:
        self._battle = battle.without({unit.id})
        self._unit, self._obeys_orders = unit, obeys_orders
        self._least_cover = min(terrain.defense for terrain in battle.field.legend.values())
        self._approaches: dict[int, Approach] = {}

    def near(self, steps: int) -> list[Approach]:
        found = map(self._approach, may_strike(self._battle, self._unit, steps))
        return [enemy for enemy in found if enemy.unit.health]  # the ground may fell it first

    def against(self, target: Unit, enemies: list[Approach]) -> Risk:
        options = [self._options(enemy, target, len(enemies)) for enemy in enemies]
        # Of equal totals, the one with more attackers.
        bids = [
            {place: attack.damage * (len(enemies) + 1) + 1 for place, attack in each.items()}
            for each in options
        ]
        places = zip(options, best_assignment(bids), strict=True)
        strikes = tuple(each[place] for each, place in places if place)
        return Risk(target.health, strikes, self._battle.field[target.at].harm)

    def _approach(self, enemy: Unit) -> Approach:
        if enemy.id not in self._approaches:
            self._approaches[enemy.id] = Approach(self._battle, enemy, self._obeys_orders)
        return self._approaches[enemy.id]

    def _options(self, enemy: Approach, target: Unit, rivals: int) -> dict[Place, Attack]:
        """Its attacks that hurt the target, each by the place that it takes up.

        That is its cell, unless it leaves the cell to the next attacker.
        """
        unit, field = enemy.unit, self._battle.field
        may_fall = unit.health <= most_damage(target, unit, self._least_cover, is_counter=True)
        if not (unit.kind.traits or may_fall):
            damage = damage_of(field, unit, target)  # all cells are alike, and its rivals fill few
            stands = islice(self._stands(enemy, target, target), rivals)
            return {cell: Attack(unit, cell, damage) for cell, _ in stands}
        options: dict[Place, Attack] = {}
        others = self._battle.enemies_of(unit.team) if traits_of(unit).is_unbounded else []
        for victim in (target, *others):
            for cell, left in self._stands(enemy, victim, target):
                there = unit.standing_on(cell, left)
                falls = (may_fall or others) and counter_of(field, victim, there) >= unit.health
                place = (-1, unit.id) if falls or self._can_run(there, target) else cell
                damage = self._damage(there, victim, target)
                if damage > (options[place].damage if place in options else 0):
                    options[place] = Attack(unit, cell, damage)
        return options

    def _stands(self, enemy: Approach, victim: Unit, target: Unit) -> Iterator[tuple[Cell, int]]:
        """The cells to strike ``victim`` from, with ``target`` in the way, and the points left."""
        for cell, left in enemy.stands(victim.at, target.at):
            ally = self._battle.unit_at(cell)
            if (
                not ally
                or ally.id == enemy.unit.id
                or self._approach(ally).can_step_aside(target.at)
            ):
                yield cell, left

    def _damage(self, unit: Unit, victim: Unit, target: Unit) -> int:
        """The most that the unit's blow at ``victim`` takes from ``target``."""
        traits = traits_of(unit)
        if not traits.is_unbounded:
            if not traits.extra:  # so no other unit makes any difference
                return damage_of(self._battle.field, unit, target)
            return sum(all_terms(self._board(unit, target, True), unit, target).values())
        most = 0
        for is_crowded in (True, False):
            result = strike(self._board(unit, target, is_crowded), unit, victim)
            hits = (e for e in result.effects if isinstance(e, Hit) and e.unit.id == target.id)
            direct = sum(result.terms.values()) if victim is target else 0
            most = max(most, direct + sum(hit.damage for hit in hits))
        return most

    def _board(self, unit: Unit, target: Unit, is_crowded: bool) -> _Board:
        """The board for the unit's blow. If it is crowded, an ally is wherever one could step."""
        battle = self._battle

        def could_step(ally: Unit, cell: Cell) -> bool:
            is_near = distance(battle.field.shape, ally.at, cell) <= ally.kind.move
            return is_near and self._approach(ally).left_on(cell, target.at) is not None

        def unit_at(cell: Cell) -> Unit | None:
            there = target if cell == target.at else battle.unit_at(cell)
            if there and there.id != unit.id:
                return there
            allies = battle.army(unit.team) if is_crowded else ()
            able = (ally for ally in allies if ally.id != unit.id and could_step(ally, cell))
            return next((ally.changed(at=cell) for ally in able), None)

        return _Board(battle.field, unit_at)

    def _can_run(self, unit: Unit, target: Unit) -> bool:
        if not traits_of(unit).may_run or (self._obeys_orders and isinstance(unit.orders, Hold)):
            return False
        battle, left = self._battle, unit.points_left
        return any(
            (battle.field[near].cost(unit.kind.movement) or left + 1) <= left
            and not battle.are_enemies(unit, battle.unit_at(near) or unit)
            for near in adjacent(battle.field.shape, unit.at)
            if near != target.at and near in battle.field
        )
