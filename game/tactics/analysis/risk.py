"""What happens to a unit that stands on a cell: the most that the enemy could take next turn.

Each attacker needs a cell of its own, so two soldiers in a corridor count as one::

    # # # # #
    B . r r .      only the cell beside B will do
    # # # # #

docs/rules.md says what the figure assumes.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from game.pathfinding import Cell, CellSet
from game.pathfinding.geometry import adjacent, distance
from game.tactics.battle import Battle
from game.tactics.combat import NO_ROOM, behind, blow, braced, in_reach, momentum
from game.tactics.commands import Act, Move
from game.tactics.model.orders import Hold
from game.tactics.model.units import Unit, other
from game.tactics.movement import Moves
from game.tactics.rules import perform

from .approach import Approach
from .assignment import Place, best_assignment
from .work_budget import Pulse

_FEW = 12


class Strike(NamedTuple):
    unit: Unit
    stand: Cell
    damage: int


@dataclass(frozen=True)
class Risk:
    health: int  # before the strikes
    strikes: tuple[Strike, ...] = ()
    ground: int = 0  # what the ground would take after them

    @property
    def damage(self) -> int:
        """Not capped at the unit's health."""
        return sum(strike.damage for strike in self.strikes)

    @property
    def is_lethal(self) -> bool:
        return self.damage + self.ground >= self.health


def risk_of(battle: Battle, unit: Unit, obeys_orders: bool = True) -> Risk:
    """Where it stands. Orders bind the computer alone."""
    if battle.outcome or battle.scenario.is_sandbox:
        return Risk(unit.health)
    enemies = _Enemies(battle, unit, obeys_orders)
    return enemies.against(unit, [each for each in enemies.near(0) if unit.at in each.threat])


def risk_after(battle: Battle, command: Move | Act, obeys_orders: bool = True) -> Risk:
    """With all that the command brings: a counter-blow, a fallen target, an ambush, a win."""
    after, _ = perform(battle, command)
    unit = after.unit(command.unit)
    return risk_of(after, unit, obeys_orders) if unit else Risk(0)


def risks_across(
    moves: Moves,
    obeys_orders: bool = True,
    among: CellSet | None = None,
    in_full: bool = True,
    pulse: Pulse = lambda: None,
) -> dict[Cell, Risk]:
    """After the cheapest way to each cell of a range. Cells with nothing to fear are left out.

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
        pulse()
        for cell in enemy.threat & cells:
            threats[cell].append(enemy)
    hurting = [cell for cell in cells if field[cell].damage] if field.acts_on_units else []
    risks = {}
    for cell in dict.fromkeys([*threats, *hurting]):
        pulse()
        there = unit.changed(at=cell, spent=unit.kind.move - moves.left_on(cell))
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
    shape = battle.field.shape
    return [
        enemy
        for enemy in battle.army(other(unit.team))
        if enemy.kind.attack
        and distance(shape, enemy.at, unit.at) <= steps + enemy.kind.move + enemy.kind.reach[1]
    ]


class _Enemies:
    """Of one unit, which is taken off the board so that it can be tried on any cell."""

    def __init__(self, battle: Battle, unit: Unit, obeys_orders: bool) -> None:
        self._battle = replace(battle, units=tuple(u for u in battle.units if u.id != unit.id))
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
            {place: strike.damage * (len(enemies) + 1) + 1 for place, strike in each.items()}
            for each in options
        ]
        places = zip(options, best_assignment(bids), strict=True)
        strikes = tuple(each[place] for each, place in places if place)
        terrain = self._battle.field[target.at]
        return Risk(target.health, strikes, max(0, terrain.damage - terrain.heal))

    def _approach(self, enemy: Unit) -> Approach:
        if enemy.id not in self._approaches:
            self._approaches[enemy.id] = Approach(self._battle, enemy, self._obeys_orders)
        return self._approaches[enemy.id]

    def _options(self, enemy: Approach, target: Unit, rivals: int) -> dict[Place, Strike]:
        """By the place that each takes up: its cell, unless it leaves that to the next attacker."""
        unit, field = enemy.unit, self._battle.field
        cover = field[target.at].defense + braced(target, target.points_left)
        stands = self._stands(enemy, target.at)
        if not unit.kind.traits and unit.health > blow(target, unit, self._least_cover):
            damage = blow(unit, target, cover)  # all cells are alike, and its rivals fill only few
            return {cell: Strike(unit, cell, damage) for cell, _ in islice(stands, rivals)}
        options: dict[Place, Strike] = {}
        for cell, left in stands:
            is_cornered = "shove" in unit.kind.traits and self._has_no_room(unit, cell, target)
            damage = blow(unit, target, cover - momentum(field, unit, cell, left))
            damage += NO_ROOM * is_cornered
            leaves = self._can_run(unit, cell, left, target) or self._falls(
                unit, cell, left, target
            )
            place = (-1, unit.id) if leaves else cell
            if place not in options or damage > options[place].damage:
                options[place] = Strike(unit, cell, damage)
        return options

    def _stands(self, enemy: Approach, target: Cell) -> Iterator[tuple[Cell, int]]:
        for cell, left in enemy.stands(target):
            ally = self._battle.unit_at(cell)
            if not ally or ally.id == enemy.unit.id or self._approach(ally).can_step_aside(target):
                yield cell, left

    def _has_no_room(self, unit: Unit, cell: Cell, target: Unit) -> bool:
        """Behind the target of a shove: now, or once another enemy has stepped there."""
        battle, shape = self._battle, self._battle.field.shape
        back = behind(shape, cell, target.at)
        there = battle.unit_at(back)
        if not battle.field.can_stand(back, target.kind.movement) or (
            there and there.id != unit.id
        ):
            return True
        return any(
            self._approach(ally).left_on(back, target.at) is not None
            for ally in battle.army(unit.team)
            if ally.id != unit.id and distance(shape, ally.at, back) <= ally.kind.move
        )

    def _can_run(self, unit: Unit, cell: Cell, left: int, target: Unit) -> bool:
        if "hit_and_run" not in unit.kind.traits or (self._obeys_orders and unit.orders == Hold()):
            return False
        battle = self._battle
        return any(
            (battle.field[near].cost(unit.kind.movement) or left + 1) <= left
            and (battle.unit_at(near) or unit).team == unit.team
            for near in adjacent(battle.field.shape, cell)
            if near != target.at and near in battle.field
        )

    def _falls(self, unit: Unit, cell: Cell, left: int, target: Unit) -> bool:
        """To the counter-blow."""
        field = self._battle.field
        if not (target.kind.attack and in_reach(field, target, target.at, cell)):
            return False
        return blow(target, unit, field[cell].defense + braced(unit, left)) >= unit.health
