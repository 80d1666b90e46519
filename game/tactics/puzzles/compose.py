"""Makes a puzzle from its answer.

Red is put down first, in the gates and behind them, and cannot die. Blue's units then join one at a
time, each to give one blow. A unit is best placed where the blows so far have only just made that
one possible, and where a harder blow was tempting it from the start. When blue is done with an
enemy, that one is given just the health that it has lost, and falls. One that is pushed into deadly
ground is given more than one blow could take. A unit that relays gives no blow: it is put down with
red, and its points go to the first whose blow needs them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import starmap, zip_longest
from typing import NamedTuple

from game.pathfinding import Cell
from game.pathfinding.geometry import adjacent, distance
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.combat import forecast_for, targets
from game.tactics.commands import Act
from game.tactics.dice import Dice
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit
from game.tactics.movement import Moves
from game.tactics.next_blow import spread, strikes_at_once
from game.tactics.rules import unit_with_id
from game.tactics.solver.deeds import Deed
from game.tactics.traits import lenders_among, traits_of

_UNDYING, _MOST_HEALTH = 999, 26
_LEAST_BLOW = 3
_FALL = 15  # the health that a fall into deadly ground is planned to take
_STARTS = 4  # the cells that are tried for each unit


class _Blow(NamedTuple):
    harm: int
    pushes: bool
    cell: Cell
    splashed: dict[int, int]  # the harm to each other enemy, by its id


class _Choice(NamedTuple):
    moves: Moves
    target: Unit
    cell: Cell
    harms: dict[int, int]  # to the target and to any that it splashes, by id
    pushes: bool
    is_fall: bool  # into deadly ground
    is_twist: bool  # it could not have been given first
    is_tempted: bool  # a harder one could


def compose(
    dice: Dice, budget: WorkBudget, cast: Scenario, gates: Sequence[Cell]
) -> tuple[Scenario, list[Deed]] | None:
    """A puzzle made from the ground and the units of ``cast``, and the deeds planned to win it.

    The deeds were the plan. Nothing is proven: one who joined later may be in their way.
    """
    plan = _Plan(dice, budget, cast, gates)
    waiting = [unit for unit in cast.units if unit.team == "blue" and strikes_at_once(unit)]
    while waiting:
        # One with no blow to give yet may have one after the next unit's.
        unit, choices = next(
            ((u, found) for u in waiting if (found := plan.choices(u))), (None, [])
        )
        if unit is None:
            return None
        waiting.remove(unit)
        plan.strike(dice.pick(choices, [*map(plan.liking, choices)]), is_last=not waiting)
    if plan.gifts or not any(blow.is_twist for blow in plan.blows):
        return None
    # `easy` goes by the order of the list, so those that are tempted come first.
    blows = sorted(plan.blows, key=lambda blow: not blow.is_tempted)
    red = [_with_health(u, lost) for u in plan.start.units if (lost := plan.lost(u))]
    blue = [blow.moves.unit for blow in blows]
    units = [*(unit.changed(extra_points=0) for unit in blue), *plan.lenders, *red]
    ids = {unit.id: index for index, unit in enumerate(units)}
    deeds = [Deed(ids[blow.moves.unit.id], ids[blow.target.id]) for blow in blows]
    deeds += [Deed(ids[by.id], ids[u.id]) for by in plan.lenders for u in blue if u.extra_points]
    return replace(cast, units=tuple(unit.changed(id=ids[unit.id]) for unit in units)), deeds


class _Plan:
    def __init__(
        self, dice: Dice, budget: WorkBudget, cast: Scenario, gates: Sequence[Cell]
    ) -> None:
        self._dice, self._budget, self._field, self._gates = dice, budget, cast.field, gates
        self._free = [(x, y) for y in range(cast.field.height) for x in range(cast.field.width)]
        red = [unit for unit in cast.units if unit.team == "red"]
        self.start = self._now = Battle(cast, tuple(starmap(self._posted, zip_longest(red, gates))))
        self.blows: list[_Choice] = []
        self.lenders = [placed for u in lenders_among(cast.units) for placed in self._placed(u, 1)]
        self.gifts: dict[Cell, int] = {}  # the points left to relay from each cell, until given
        for unit in self.lenders:
            self._free.remove(unit.at)
            self.gifts |= self._moves(self.start, unit).reach.items()

    def lost(self, enemy: Unit) -> int:
        return sum(blow.harms.get(enemy.id, 0) for blow in self.blows)

    def _posted(self, unit: Unit, at: Cell | None) -> Unit:
        """The unit on that cell; or else on a random one, likeliest near a gate and behind it."""

        def liking(cell: Cell) -> int:
            steps = min(distance(self._field.shape, cell, gate) for gate in self._gates)
            return (9 if cell[0] > self._gates[0][0] else 2) * (20 if steps < 4 else 1)

        cells = self._cells_for(unit)
        self._free.remove(at := at or self._dice.pick(cells, [*map(liking, cells)]))
        self._budget.spend(4 * len(cells))
        return _with_health(unit, _UNDYING).changed(at=at)

    def _cells_for(self, unit: Unit) -> list[Cell]:
        return [cell for cell in self._free if self._field.can_stand(cell, unit.kind.movement)]

    def _placed(self, unit: Unit, count: int) -> list[Unit]:
        """The unit on each of a few random cells that are free on blue's side."""
        cells = self._cells_for(unit)
        cells = [at for at in cells if at[0] < self._gates[0][0] and not self._now.unit_at(at)]
        return [unit.changed(at=at) for at in self._dice.shuffled(cells)[:count]]

    def choices(self, unit: Unit) -> list[_Choice]:
        """The unit's hardest blow on each enemy, from each of a few starts on blue's side."""
        found = list[_Choice]()
        for placed in self._placed(unit, _STARTS):
            moves, blows = self._hardest(self._now, placed)
            found += self._marked(placed, moves, blows)
            if gift := max(self.gifts.get(at, 0) for at in adjacent(self._field.shape, placed.at)):
                moves, further = self._hardest(self._now, placed.changed(extra_points=gift))
                new = {enemy: blow for enemy, blow in further.items() if enemy not in blows}
                found += self._marked(placed, moves, new)
        return found

    def _marked(self, unit: Unit, moves: Moves, blows: dict[int, _Blow]) -> Iterator[_Choice]:
        """Those blows that are of use, each set against what the unit could give first."""
        if spread(unit):
            blows = {enemy: blow for enemy, blow in blows.items() if blow.splashed}
        obvious = self._hardest(self.start, unit)[1] if blows else {}
        for target, (harm, pushes, cell, splashed) in blows.items():
            enemy = unit_with_id(self._now, target)
            is_fall = harm == enemy.health  # no blow could do that to the undying
            damage = _FALL if is_fall else harm
            if _LEAST_BLOW <= damage <= _MOST_HEALTH - enemy.wounds:
                is_twist = target not in obvious or obvious[target].harm < harm
                is_tempted = any(other.harm > harm for other in obvious.values())
                marks = pushes, is_fall, is_twist, is_tempted
                yield _Choice(moves, enemy, cell, {target: damage, **splashed}, *marks)

    def _moves(self, battle: Battle, unit: Unit) -> Moves:
        return self._budget.moves(replace(battle, units=(*battle.units, unit)), unit)

    def _hardest(self, battle: Battle, unit: Unit) -> tuple[Moves, dict[int, _Blow]]:
        """Its moves if it joined that battle; and by enemy, its hardest blow and from where."""
        moves, blows = self._moves(battle, unit), {}
        for target, cells in targets(moves):
            self._budget.spend(30 + 8 * len(cells))
            are_alike = not (traits_of(unit).pushes or traits_of(unit).may_run)
            cells = [self._dice.pick(cells)] if are_alike else cells
            blows[target.id] = max(_blow_from(moves, at, target) for at in cells)
        return moves, blows

    def liking(self, choice: _Choice) -> int:
        is_urgent = choice.target.wounds > 0 or choice.target.at in self._gates
        liking = (1 + 19 * choice.is_twist) * (1 + 9 * choice.is_tempted) * (1 + 5 * is_urgent)
        uses_trait = choice.pushes or choice.moves.unit.extra_points > 0
        return liking * (1 + 99 * uses_trait) * (1 + 999 * choice.is_fall)

    def strike(self, blow: _Choice, is_last: bool) -> None:
        battle, unit, target = blow.moves.battle, blow.moves.unit, blow.target
        self.blows.append(blow)
        self._free.remove(unit.at)
        if unit.extra_points:
            self.gifts = {}
        chance = 0 if blow.pushes else 90 if target.wounds else 35
        if is_last or (len(battle.army("red")) > 1 and self._dice.chance(chance / 100)):
            battle = battle.with_unit(_with_health(target, self.lost(target)))
        act = Act(unit.id, self._budget.route(blow.moves, blow.cell), target.id)
        self._now = self._budget.after(battle, act)


def _blow_from(moves: Moves, cell: Cell, target: Unit) -> _Blow:
    result = forecast_for(moves, cell, target)
    harm = target.health if result.fells(target) else result.damage
    changes = result.health_changes(moves.unit, target) if spread(moves.unit) else {}
    others = (enemy.id for enemy in moves.battle.army("red") if enemy.id != target.id)
    splashed = {other: -changes[other] for other in others if other in changes}
    return _Blow(harm, result.pushed_to is not None, cell, splashed)


def _with_health(unit: Unit, health: int) -> Unit:
    return unit.changed(kind=replace(unit.kind, health=health))
